import * as v from 'valibot';
import { SeedSchema } from '../../../core/random.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import { INSTRUMENTS } from '../../../core/sound.ts';
import { DIRECTION_CHECK } from '../../../learning/checks.ts';
import type { Trial } from '../../../learning/trials.ts';
import { passMark, taskOf, UpDownOptionsSchema } from './options.ts';
import { SHAPES, type Shape } from './shapes.ts';

const ShapeSchema = v.picklist(SHAPES);

const TuneSchema = v.object({
  shape: ShapeSchema,
  gapCents: v.pipe(AmountSchema, v.gtValue(0)),
  /** The pitch halfway between the lowest note and the highest. */
  centre: AmountSchema,
  instrument: v.picklist(INSTRUMENTS),
  /** Each note's level. */
  decibels: v.array(AmountSchema),
});
export type Tune = v.InferOutput<typeof TuneSchema>;

const QuestionSchema = v.object({
  ...TuneSchema.entries,
  /** The hill is in view while the tune plays. */
  isSeen: v.boolean(),
  repeats: CountSchema,
});
export type Question = v.InferOutput<typeof QuestionSchema>;

const AnswerSchema = v.object({ ...QuestionSchema.entries, chosen: ShapeSchema });
export type Answer = v.InferOutput<typeof AnswerSchema>;

export const UpDownStateSchema = v.object({
  options: UpDownOptionsSchema,
  random: SeedSchema,
  /** The pictures to choose among, in the order shown. */
  choices: v.pipe(v.array(ShapeSchema), v.minLength(2)),
  answers: v.array(AnswerSchema),
  /** How many answers had been given each time that the child was found steadily wrong. */
  mixedUpAt: v.array(CountSchema),
  /** The question in hand, or the one just answered. */
  question: QuestionSchema,
  phase: v.picklist(['ready', 'demonstrating', 'playing', 'asking', 'answered']),
  /** The shape that a demonstration has come to. */
  example: v.nullable(ShapeSchema),
  /** How many notes of the tune have begun. */
  notesHeard: CountSchema,
  /** An example, or a tune played again after a miss, has ended, and its picture is pointed out. */
  isPointing: v.boolean(),
  /** Time left in which an answer is cheered or mended. */
  waitMs: CountSchema,
});
export type UpDownState = v.InferOutput<typeof UpDownStateSchema>;

export type Progress = Pick<UpDownState, 'options' | 'choices' | 'answers' | 'mixedUpAt'>;

export type UpDownAction =
  | { readonly type: 'answer'; readonly shape: Shape }
  | { readonly type: 'hear-again' }
  // The rest come from the phrase, as it is heard.
  | { readonly type: 'example'; readonly shape: Shape }
  | { readonly type: 'note'; readonly count: number }
  | { readonly type: 'point' }
  | { readonly type: 'demonstrated' }
  | { readonly type: 'ask' };

export const isRight = ({ shape, chosen }: Answer): boolean => shape === chosen;

export const isCheck = ({ options }: Progress): boolean => options.mode === 'check';

/** A child who is steadily wrong this early never had the pictures straight, so the check restarts. */
const OPENING_ANSWERS = 8;
/** The check gives up on a child who is steadily wrong this often. */
const MIX_UPS_TO_END = 3;

export function unscoredCount(progress: Progress): number {
  const [first = 0] = progress.mixedUpAt;
  return isCheck(progress) && first <= OPENING_ANSWERS ? first : 0;
}

export const trialsOf = (progress: Progress): Trial[] =>
  progress.answers
    .slice(unscoredCount(progress))
    .map((answer) => ({ gapCents: answer.gapCents, right: isRight(answer) }));

export const questionCount = (progress: Progress): number =>
  isCheck(progress)
    ? unscoredCount(progress) + DIRECTION_CHECK.trialsPerRun
    : passMark(taskOf(progress.options)).questions;

export const isComplete = (progress: Progress): boolean =>
  progress.answers.length >= questionCount(progress);

export const isFinished = (progress: Progress): boolean =>
  isComplete(progress) || (isCheck(progress) && progress.mixedUpAt.length >= MIX_UPS_TO_END);
