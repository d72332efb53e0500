// The record of a play.
import type * as v from 'valibot';
import { CountSchema } from '../../../core/records.ts';
import { amounts, counts, logSchema, oneOf } from '../../../listening/rules/log.ts';
import { BIRDS } from './questions.ts';

export const AnswerLogSchema = logSchema({
  /** How many of a check's first answers were its warm-up, which is never scored. */
  warmUp: CountSchema,
  gapCents: amounts,
  commonPitch: amounts,
  oddPitch: amounts,
  oddBird: oneOf(BIRDS),
  chosenBird: oneOf(BIRDS),
  repeats: counts,
});
export type AnswerLog = v.InferOutput<typeof AnswerLogSchema>;
