import { DIRECTION_CHECK, nextGap } from '../../../learning/checks.ts';
import { gapOfTwo } from '../../../learning/scale.ts';
import { inColumns } from '../../../listening/rules/log.ts';
import type { Quiz, QuizState } from '../../../listening/rules/quiz/quiz.ts';
import { TuneLogSchema } from './log.ts';
import { cheer, play } from './phrases.ts';
import {
  drawChoices,
  drawQuestion,
  exampleOf,
  QuestionSchema,
  TUNE_INSTRUMENTS,
  type UpOrDown,
} from './questions.ts';
import { startAt, STEPS, WIDEST_CENTS } from './steps.ts';

export type UpDownState = QuizState<UpOrDown>;

/** A child who is steadily wrong this early never had the pictures straight, so the check restarts. */
const OPENING_ANSWERS = 8;
/** The check gives up on a child who is steadily wrong this often. */
const MIX_UPS_TO_END = 3;

export const quiz: Quiz<UpOrDown> = {
  steps: STEPS,
  startAt,
  scale: gapOfTwo(WIDEST_CENTS),
  schemas: { question: QuestionSchema, choice: QuestionSchema.entries.shape, log: TuneLogSchema },
  voices: TUNE_INSTRUMENTS,
  choices: drawChoices,
  draw: drawQuestion,
  example: exampleOf,
  play,
  cheer,
  // Side by side, the notes show what the wait hid.
  encore: (question, step) => play(question, step?.manner === 'pause' ? undefined : step),
  answerTo: ({ shape }) => shape,
  measure: ({ gapCents }, step) =>
    !step || (step.shapes.join() === 'u,d' && !step.manner && !step.picture) ? gapCents : undefined,
  logOf: ({ answers }, unscored) => ({
    unscored,
    ...inColumns(answers, ['gapCents', 'centre', 'shape', 'chosen', 'repeats']),
    wasSeen: answers.map(({ isSeen }) => isSeen),
  }),
  check: {
    level: 'check',
    keepsTeaching: true,
    length: DIRECTION_CHECK.trialsPerRun,
    unscored: ({ mixedUpAt: [first = 0] }) => (first <= OPENING_ANSWERS ? first : 0),
    nextValue: (_progress, trials) => nextGap(DIRECTION_CHECK, trials),
    givesUp: ({ mixedUpAt }) => mixedUpAt.length >= MIX_UPS_TO_END,
  },
};
