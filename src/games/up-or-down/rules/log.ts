// The record of a play.
import type * as v from 'valibot';
import { CountSchema } from '../../../core/records.ts';
import type { Trial } from '../../../learning/trials.ts';
import { amounts, counts, flags, logSchema, oneOf } from '../../../listening/rules/log.ts';
import { SHAPES } from './shapes.ts';

/** The `level` of a check. */
export const CHECK_LEVEL = 'check';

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

export const scoredTrials = ({ unscored, gapCents, shape, chosen }: TuneLog): Trial[] =>
  gapCents
    .map((gap, index) => ({ gapCents: gap, right: shape[index] === chosen[index] }))
    .slice(unscored);
