// The listening path as a ladder: where a child starts, and how each step is put to them.
import { isYoung } from '../../../core/growing.ts';
import { estimateOf } from '../../../learning/estimate.ts';
import { isWin, STANDARD } from '../../../learning/ladder.ts';
import type { Climber, LadderGame } from '../../../listening/rules/ladder-game.ts';
import type { Board, PitchOptions } from './board.ts';
import { gapNear, instrumentInTurn, stepOf } from './cards.ts';
import { examplePhrase, questionPhrase } from './quiz-sounds.ts';
import { FINDS, findsNeeded, newQuiz, SCALE } from './quiz.ts';
import { PATH_STEPS, ROUND, STEPS_BY_ID, type PathStep } from './steps.ts';

/** A round's board is for finding one's ears, so its gap is this many times the child's edge. */
const EASE_OF_BOARD = 2.5;
/** A board's time grows with the square of its pairs. */
const SECONDS_PER_PAIR_SQUARED = 2.2;
/** To think, to tap and to hear how it went. */
const SECONDS_PER_ANSWER = 2.5;
const QUESTIONS_PER_FIND = 1.15;

/** None for a free choice. */
export function boardOnPath(options: PitchOptions): Board | undefined {
  const { isSmall, variety = 0 } = options;
  const board = stepOf(options)?.board;
  return board && { ...board, ...(isSmall && { pairs: 2 }), instrument: instrumentInTurn(variety) };
}

function optionsAt({ id, board }: PathStep, child?: Climber): PitchOptions {
  // Only finished games count, so that starting again brings the same instrument.
  const variety = child?.marks.filter(({ outcome }) => outcome !== 'abandoned').length ?? 0;
  return { ...board, instrument: instrumentInTurn(variety), step: id, revisit: [], variety };
}

function findsFor({ marks, learner }: Climber): number {
  const status = estimateOf(SCALE, marks)?.status;
  if (status === 'guessing') return FINDS.most;
  return status === 'heard' && isYoung(learner) ? FINDS.young : FINDS.usual;
}

/** Its questions are long, so a young child's board is small. */
const asksSlowly = ({ recall, tunes }: PathStep): boolean =>
  !!tunes || recall === 'short-wait' || recall === 'long-wait' || recall === 'bird';

/** Whether the child has won a step whose questions were put as this one's are. */
const knows = ({ marks }: Climber, { kind = STANDARD, recall }: PathStep): boolean =>
  marks.some(({ step, grade }) => {
    const won = isWin(grade) ? STEPS_BY_ID.get(step ?? '') : undefined;
    return !!won && won.recall === recall && (won.kind ?? STANDARD) === kind;
  });

export const path: LadderGame<PitchOptions, PathStep> = {
  steps: PATH_STEPS,
  scale: SCALE,
  // Older children skip some lessons, and nobody skips them all.
  startAt: (age) => (age < 6 ? 0 : age < 8 ? 2 : 4),

  optionsFor: ({ step, value, child }) => ({
    ...optionsAt(step, child),
    ...(step.gap && value && value !== step.value && { gap: gapNear(value, step) }),
    ...(child && { finds: findsFor(child) }),
    ...(child && isYoung(child.learner) && asksSlowly(step) && { isSmall: true, pairs: 2 }),
    ...(child && knows(child, step) && { demonstrates: false }),
  }),

  roundFor(from, child) {
    // A lesson must first have shown what the elephant wants.
    if (!child.marks.some(({ measure }) => (measure?.found ?? 0) >= FINDS.lesson)) return undefined;
    const edge = estimateOf(SCALE, child.marks)?.value ?? Infinity;
    return {
      ...optionsAt(ROUND, child),
      ...{ step: null, mode: 'round', from, finds: FINDS.most },
      ...((!!from || knows(child, ROUND)) && { demonstrates: false }),
      gap: gapNear(SCALE.askable(edge * EASE_OF_BOARD), ROUND),
      ...(isYoung(child.learner) && { isSmall: true, pairs: 2, finds: FINDS.usual }),
    };
  },

  secondsOf(options) {
    const board = SECONDS_PER_PAIR_SQUARED * options.pairs ** 2;
    if (!stepOf(options)?.recall) return Math.round(board);
    const { seconds } = questionPhrase(options, newQuiz(options, 0, []).question);
    const questions = findsNeeded(options) * QUESTIONS_PER_FIND;
    const example = options.demonstrates === false ? 0 : examplePhrase(options).seconds;
    return Math.round(board + example + questions * (seconds + SECONDS_PER_ANSWER));
  },
};
