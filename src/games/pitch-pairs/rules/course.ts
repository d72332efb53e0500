import type { Mark } from '../../../core/marks.ts';
import type { Course } from '../../../ear/course.ts';
import type { PitchOptions } from './board.ts';
import { stepOf } from './cards.ts';
import { inEffect } from './options.ts';
import { optionsForStep, placeAfter } from './path.ts';
import { questionPhrase } from './quiz-sounds.ts';
import { drawQuestion, findsNeeded } from './quiz.ts';
import { PATH_STEPS, stepAt } from './steps.ts';

const SECONDS_PER_PAIR = 9;
/** To think, to tap and to hear how it went. */
const SECONDS_PER_ANSWER = 2;
/** A warm-up lies between so many steps below the one in hand. */
const WARM_UP_BELOW = { least: 3, most: 8 };

function secondsFor(options: PitchOptions): number {
  const board = SECONDS_PER_PAIR * options.pairs;
  if (!stepOf(options)?.recall) return board;
  const { seconds } = questionPhrase(options, drawQuestion(options, 0).question);
  return Math.round(board + (findsNeeded(options) + 1) * (seconds + SECONDS_PER_ANSWER));
}

/** Of the steps that are comfortably behind, the one played longest ago. */
function warmUpStep(inHand: number, marks: readonly Mark[]): number | undefined {
  if (inHand === 0 || !marks.some(({ step }) => step)) return undefined;
  const [lowest, highest] = [inHand - WARM_UP_BELOW.most, inHand - WARM_UP_BELOW.least];
  const lastPlayed = (index: number): number =>
    marks.findLastIndex(({ step }) => step === stepAt(index).id);
  return [...PATH_STEPS.keys()]
    .filter((index) => index >= lowest && index <= Math.max(0, highest))
    .sort((a, b) => lastPlayed(a) - lastPlayed(b) || b - a)[0];
}

export const course: Course<PitchOptions> = {
  ladder: { steps: PATH_STEPS, place: (marks, { age }) => placeAfter(marks, age) },

  activity(purpose, marks, { age }) {
    if (purpose !== 'work' && purpose !== 'warm-up') return undefined;
    const { step, next } = placeAfter(marks, age);
    const index = purpose === 'work' ? next.index : warmUpStep(step, marks);
    if (index === undefined) return undefined;
    const options = inEffect(optionsForStep(index, marks, age));
    return { options, seconds: secondsFor(options) };
  },
};
