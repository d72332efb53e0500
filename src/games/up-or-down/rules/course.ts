import type { Mark } from '../../../core/marks.ts';
import type { Learner } from '../../../core/records.ts';
import { DIRECTION_CHECK } from '../../../ear/checks.ts';
import type { Course, Purpose } from '../../../ear/course.ts';
import { winsToPass } from '../../../ear/ladder.ts';
import { choiceCount, passMark, practise, taskOf, type UpDownOptions } from './options.ts';
import { isCheckOpen, optionsOnLadder, placeOf } from './place.ts';
import { FIRST_STEP, STEPS } from './steps.ts';

/** A warm-up is one of the latest steps passed, but not the very latest, which may still be hard. */
const WARM_UP_CHOICES = 5;

/** With the child's answer and the cheer, besides the notes themselves. */
const SECONDS_PER_QUESTION = 3.3;
const SECONDS_PER_NOTE = 0.65;

function warmUp(marks: readonly Mark[], learner: Learner): UpDownOptions | undefined {
  const place = placeOf(marks, learner);
  const passed = STEPS.filter(
    (step, index) => index < place.step && (place.wins[index] ?? 0) >= winsToPass(step),
  );
  const mastered = passed.length > 1 ? passed.slice(-WARM_UP_CHOICES - 1, -1) : passed;
  const lastPlayed = (id: string): number => marks.findLastIndex(({ step }) => step === id);
  const [stalest] = mastered.sort((a, b) => lastPlayed(a.id) - lastPlayed(b.id));
  return stalest && practise(stalest.id);
}

function optionsFor(
  purpose: Purpose,
  marks: readonly Mark[],
  learner: Learner,
): UpDownOptions | undefined {
  if (purpose === 'warm-up') return warmUp(marks, learner);
  if (purpose === 'work') return optionsOnLadder(marks, learner);
  if (purpose === 'check' && isCheckOpen(marks))
    return { ...practise(FIRST_STEP.id), mode: 'check' };
  return undefined;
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
