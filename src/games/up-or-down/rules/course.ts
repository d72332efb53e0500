import type { Mark } from '../../../core/marks.ts';
import type { Learner, Purpose } from '../../../core/records.ts';
import { DIRECTION_CHECK } from '../../../learning/checks.ts';
import { stepFor, type Course } from '../../../learning/course.ts';
import { choiceCount, passMark, practise, taskOf, type UpDownOptions } from './options.ts';
import { isCheckOpen, optionsOnLadder, placeOf } from './place.ts';
import { FIRST_STEP, stepAt, STEPS } from './steps.ts';

/** With the child's answer and the cheer, besides the notes themselves. */
const SECONDS_PER_QUESTION = 3.3;
const SECONDS_PER_NOTE = 0.65;

function optionsFor(
  purpose: Purpose,
  marks: readonly Mark[],
  learner: Learner,
): UpDownOptions | undefined {
  if (purpose === 'work') return optionsOnLadder(marks, learner);
  if (purpose === 'check' && isCheckOpen(marks))
    return { ...practise(FIRST_STEP.id), mode: 'check' };
  const index = stepFor(purpose, placeOf(marks, learner));
  return index === undefined ? undefined : practise(stepAt(index).id);
}

function secondsOf(options: UpDownOptions): number {
  const task = taskOf(options);
  const questions =
    options.mode === 'check' ? DIRECTION_CHECK.trialsPerRun : passMark(task).questions;
  const tunes = questions + (task.demonstrates ? choiceCount(task) : 0);
  const notes = (task.shapes[0]?.length ?? 1) + 1;
  return Math.round(tunes * (SECONDS_PER_QUESTION + notes * SECONDS_PER_NOTE));
}

export const course: Course<UpDownOptions> = {
  ladder: { steps: STEPS, place: placeOf },
  activity(purpose, marks, learner) {
    const options = optionsFor(purpose, marks, learner);
    return options && { options, seconds: secondsOf(options) };
  },
};
