import * as v from 'valibot';
import { BIRDS, type Bird } from './log.ts';
import { SeedSchema } from '../../../core/random.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import { DIFFERENCE_CHECK } from '../../../learning/checks.ts';

export const RIGHT_IN_A_ROW_TO_BEGIN = 3;
const WARM_UP_MISSES_TO_END = 6;
/** How long the birds celebrate the end of the warm-up. */
export const CELEBRATION_MS = 1600;

/** There is nothing to choose: every run must measure the same thing. */
export const OddOptionsSchema = v.record(v.string(), v.never());
export type OddOptions = v.InferOutput<typeof OddOptionsSchema>;

const BirdSchema = v.picklist(BIRDS);

const QuestionSchema = v.object({
  gapCents: v.pipe(AmountSchema, v.gtValue(0)),
  commonPitch: AmountSchema,
  oddPitch: AmountSchema,
  oddBird: BirdSchema,
  repeats: CountSchema,
});

const AnswerSchema = v.object({
  ...QuestionSchema.entries,
  chosenBird: BirdSchema,
  right: v.boolean(),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

export const OddStateSchema = v.object({
  options: OddOptionsSchema,
  random: SeedSchema,
  warmUp: v.array(AnswerSchema),
  trials: v.array(AnswerSchema),
  /** The trial in hand, or the one just answered. */
  question: QuestionSchema,
  /** Each bird's level in this trial. */
  decibels: v.tuple([AmountSchema, AmountSchema, AmountSchema]),
  phase: v.picklist(['ready', 'singing', 'asking', 'answered']),
  /** The bird that is being heard. */
  singer: v.nullable(BirdSchema),
  /** Time left until the next trial, or the result. */
  waitMs: CountSchema,
});
export type OddState = v.InferOutput<typeof OddStateSchema>;

export type Answers = Pick<OddState, 'warmUp' | 'trials'>;

export type OddAction =
  | { readonly type: 'answer'; readonly bird: Bird }
  | { readonly type: 'hear-again' }
  // These two come from the phrase, as it is heard.
  | { readonly type: 'singer'; readonly bird: Bird | null }
  | { readonly type: 'ask' };

export const lastAnswer = ({ warmUp, trials }: Answers): Answer | undefined =>
  trials.at(-1) ?? warmUp.at(-1);

/** The right answers since the warm-up's last miss. */
export const warmUpStreak = ({ warmUp }: Answers): number =>
  warmUp.length - 1 - warmUp.findLastIndex(({ right }) => !right);

export const warmUpMisses = ({ warmUp }: Answers): number =>
  warmUp.filter(({ right }) => !right).length;

export const isWarmedUp = (log: Answers): boolean => warmUpStreak(log) >= RIGHT_IN_A_ROW_TO_BEGIN;

export const isComplete = ({ trials }: Answers): boolean =>
  trials.length >= DIFFERENCE_CHECK.trialsPerRun;

/** Complete, or ended in the warm-up for a child who is not ready for the game. */
export const isFinished = (log: Answers): boolean =>
  isComplete(log) || warmUpMisses(log) >= WARM_UP_MISSES_TO_END;

/** Whether the latest answer was the warm-up's last, whichever way it ended. */
export const hasJustLeftWarmUp = (log: Answers): boolean =>
  log.trials.length === 0 && (isWarmedUp(log) || isFinished(log));

export const isCelebrating = (state: OddState): boolean =>
  state.phase === 'answered' && hasJustLeftWarmUp(state) && state.waitMs <= CELEBRATION_MS;
