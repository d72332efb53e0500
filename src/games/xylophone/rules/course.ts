import type { Course } from '../../../learning/course.ts';
import { INSTRUMENTS } from '../../../core/sound.ts';
import type { ToyOptions } from './state.ts';

const TREAT_SECONDS = 60;

/** Free play is only ever a treat. It opens on the xylophone, and then on each instrument in turn. */
export const course: Course<ToyOptions> = {
  activity(purpose, marks) {
    const instrument = INSTRUMENTS.at((marks.length % INSTRUMENTS.length) - 1) ?? 'xylophone';
    return purpose === 'treat' ? { options: { instrument }, seconds: TREAT_SECONDS } : undefined;
  },
};
