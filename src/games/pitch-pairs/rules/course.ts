import { stepFor, type Course } from '../../../learning/course.ts';
import type { PitchOptions } from './board.ts';
import { stepOf } from './cards.ts';
import { inEffect } from './options.ts';
import { optionsForStep, placeAfter } from './path.ts';
import { questionPhrase } from './quiz-sounds.ts';
import { drawQuestion, findsNeeded } from './quiz.ts';
import { PATH_STEPS } from './steps.ts';

const SECONDS_PER_PAIR = 9;
/** To think, to tap and to hear how it went. */
const SECONDS_PER_ANSWER = 2;

function secondsFor(options: PitchOptions): number {
  const board = SECONDS_PER_PAIR * options.pairs;
  if (!stepOf(options)?.recall) return board;
  const { seconds } = questionPhrase(options, drawQuestion(options, 0).question);
  return Math.round(board + (findsNeeded(options) + 1) * (seconds + SECONDS_PER_ANSWER));
}

export const course: Course<PitchOptions> = {
  ladder: { steps: PATH_STEPS, place: (marks, { age }) => placeAfter(marks, age) },

  activity(purpose, marks, { age }) {
    const place = placeAfter(marks, age);
    const index = purpose === 'work' ? place.next.index : stepFor(purpose, place);
    if (index === undefined) return undefined;
    const options = inEffect(optionsForStep(index, marks, age));
    return { options, seconds: secondsFor(options) };
  },
};
