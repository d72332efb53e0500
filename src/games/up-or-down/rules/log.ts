// The record of a play.
import type * as v from 'valibot';
import { CountSchema } from '../../../core/records.ts';
import { amounts, counts, flags, logSchema, oneOf } from '../../../listening/rules/log.ts';
import { SHAPES } from './shapes.ts';

export const TuneLogSchema = logSchema({
  /** How many of a check's first answers were dropped because the pictures were swapped. */
  unscored: CountSchema,
  gapCents: amounts,
  centre: amounts,
  shape: oneOf(SHAPES),
  chosen: oneOf(SHAPES),
  wasSeen: flags,
  repeats: counts,
});
export type TuneLog = v.InferOutput<typeof TuneLogSchema>;
