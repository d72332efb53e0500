// The record of a run of Odd Note, shared by the game and by whatever reads its log.
import * as v from 'valibot';
import { AmountSchema, CountSchema, type Options, type Play } from './records.ts';

/** Counted from the left. */
export const BIRDS = [0, 1, 2] as const;
export const BirdSchema = v.picklist(BIRDS);
export type Bird = v.InferOutput<typeof BirdSchema>;

export const QuestionSchema = v.object({
  gapCents: v.pipe(AmountSchema, v.gtValue(0)),
  /** The note of the two birds that agree. */
  commonPitch: AmountSchema,
  oddPitch: AmountSchema,
  oddBird: BirdSchema,
  /** How often it was sung again before the answer, on request or after an interruption. */
  repeats: CountSchema,
});

const AnswerSchema = v.object({
  ...QuestionSchema.entries,
  chosenBird: BirdSchema,
  right: v.boolean(),
});
export type Answer = v.InferOutput<typeof AnswerSchema>;

export const AnswerLogSchema = v.object({
  /** Never scored. */
  warmUp: v.array(AnswerSchema),
  trials: v.array(AnswerSchema),
});
export type AnswerLog = v.InferOutput<typeof AnswerLogSchema>;

export type OddNotePlay = Play<Options, AnswerLog>;
