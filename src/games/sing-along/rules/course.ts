import { stepFor, type Activity, type Course } from '../../../learning/course.ts';
import { placeOnLadder } from '../../../learning/ladder.ts';
import { optionsAt, optionsOnLadder, type SingOptions } from './options.ts';
import { asksOneNote, STEPS, taskOf } from './steps.ts';

const SECONDS = { game: 35, notes: 60, tunes: 75 };

function activityOf(options: SingOptions): Activity<SingOptions> {
  const task = taskOf(options);
  const kind = task.kind !== 'notes' ? 'game' : asksOneNote(task) ? 'notes' : 'tunes';
  return { options, seconds: SECONDS[kind] };
}

export const course: Course<SingOptions> = {
  ladder: { steps: STEPS, place: (marks) => placeOnLadder(STEPS, marks) },

  activity(purpose, marks) {
    if (purpose === 'work') return activityOf(optionsOnLadder(marks));
    const index = stepFor(purpose, placeOnLadder(STEPS, marks));
    return index === undefined ? undefined : activityOf(optionsAt(index));
  },
};
