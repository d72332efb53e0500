import type { Activity, Course } from '../../../ear/course.ts';
import { placeOnLadder, winsToPass } from '../../../ear/ladder.ts';
import { optionsAt, optionsOnLadder, type SingOptions } from './options.ts';
import { asksOneNote, STEPS, taskOf } from './steps.ts';

const SECONDS = { game: 35, notes: 60, tunes: 75 };
/** A warm-up is one of this many steps passed last, in turn. */
const WARM_UPS = 3;

function activityOf(options: SingOptions): Activity<SingOptions> {
  const task = taskOf(options);
  const kind = task.kind !== 'notes' ? 'game' : asksOneNote(task) ? 'notes' : 'tunes';
  return { options, seconds: SECONDS[kind] };
}

export const course: Course<SingOptions> = {
  ladder: { steps: STEPS, place: (marks) => placeOnLadder(STEPS, marks) },

  activity(purpose, marks) {
    if (purpose === 'work') return activityOf(optionsOnLadder(marks));
    if (purpose !== 'warm-up') return undefined;
    const { step: inHand, wins } = placeOnLadder(STEPS, marks);
    const passed = STEPS.flatMap((step, index) =>
      index < inHand && wins[index] === winsToPass(step) ? [index] : [],
    ).slice(-WARM_UPS);
    const index = passed[marks.length % passed.length];
    return index === undefined ? undefined : activityOf(optionsAt(index));
  },
};
