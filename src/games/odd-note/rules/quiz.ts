import { DIFFERENCE_CHECK, nextGap } from '../../../learning/checks.ts';
import { gapAmongThree } from '../../../learning/scale.ts';
import { inColumns } from '../../../listening/rules/log.ts';
import type { Quiz, QuizState } from '../../../listening/rules/quiz/quiz.ts';
import { AnswerLogSchema, type AnswerLog } from './log.ts';
import {
  BIRDS,
  drawQuestion,
  exampleOf,
  QuestionSchema,
  type Bird,
  type Question,
} from './questions.ts';
import { singAlone, singInTurn } from './songs.ts';
import { CELEBRATION, warmUpOf } from './warm-up.ts';

export interface OddNote {
  step: never;
  question: Question;
  choice: Bird;
  log: AnswerLog;
}
export type OddState = QuizState<OddNote>;

/** Each right answer in the warm-up narrows its gap by this much, towards the first trial's. */
const WARM_UP_STEP_CENTS = 100;

export const quiz: Quiz<OddNote> = {
  steps: [],
  scale: gapAmongThree(DIFFERENCE_CHECK.largestGapCents),
  schemas: {
    question: QuestionSchema,
    choice: QuestionSchema.entries.oddBird,
    log: AnswerLogSchema,
  },
  voices: ['flute'],
  choices: () => BIRDS,
  draw: ({ value, random }) => drawQuestion(value, random),
  example: exampleOf,
  play: singInTurn,
  encore: singAlone,
  answerTo: ({ oddBird }) => oddBird,
  measure: ({ gapCents }) => gapCents,
  logOf: ({ answers }, warmUp) => ({
    warmUp,
    ...inColumns(answers, ['gapCents', 'commonPitch', 'oddPitch', 'oddBird', 'repeats']),
    chosenBird: answers.map(({ chosen }) => chosen),
  }),
  check: {
    level: 'three-birds',
    keepsTeaching: false,
    length: DIFFERENCE_CHECK.trialsPerRun,
    unscored: ({ answers }) => warmUpOf(answers).length,
    nextValue({ answers }, trials) {
      const { isPassed, streak } = warmUpOf(answers);
      return isPassed
        ? nextGap(DIFFERENCE_CHECK, trials)
        : DIFFERENCE_CHECK.largestGapCents - WARM_UP_STEP_CENTS * streak;
    },
    givesUp: ({ answers }) => warmUpOf(answers).isFailed,
    interlude: ({ answers }) => (warmUpOf(answers).hasJustEnded ? CELEBRATION : undefined),
  },
};

export const isCelebrating = ({ options, answers, phase, waitMs }: OddState): boolean =>
  options.mode === 'check' &&
  phase === 'answered' &&
  warmUpOf(answers).hasJustEnded &&
  waitMs <= CELEBRATION.seconds * 1000;
