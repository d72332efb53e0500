// The record of a play.
import * as v from 'valibot';
import { column, CountSchema, isCount, type Options, type Play } from '../../../core/records.ts';
import type { Trial } from '../../../learning/trials.ts';
import { SHAPES, type Shape } from './shapes.ts';

/** The `level` of a check. Any other play's is its step's id. */
export const CHECK_LEVEL = 'check';

const shapes = column<Shape>((value) => SHAPES.some((shape) => shape === value), 'shapes');
const amounts = column<number>(
  (value) => Number.isFinite(value) && (value as number) > 0,
  'positive numbers',
);

/** Every answer of a play, kept as columns, which IndexedDB reads much faster than rows. */
export const TuneLogSchema = v.pipe(
  v.object({
    /** How many of a check's first answers were dropped because the pictures were swapped. */
    unscored: CountSchema,
    gapCents: amounts,
    /** The pitch halfway between the tune's lowest and highest notes. */
    centre: amounts,
    shape: shapes,
    chosen: shapes,
    /** Whether the hill was in view before the answer. */
    wasSeen: column<boolean>((value) => typeof value === 'boolean', 'booleans'),
    /** How often the tune was played again before its answer. */
    repeats: column<number>(isCount, 'counts'),
  }),
  v.check(
    (log) =>
      [log.centre, log.shape, log.chosen, log.wasSeen, log.repeats].every(
        ({ length }) => length === log.gapCents.length,
      ),
    'The columns differ in length',
  ),
);
export type TuneLog = v.InferOutput<typeof TuneLogSchema>;

export type UpDownPlay = Play<Options, TuneLog>;

export const scoredTrials = ({ unscored, gapCents, shape, chosen }: TuneLog): Trial[] =>
  gapCents
    .map((gap, index) => ({ gapCents: gap, right: shape[index] === chosen[index] }))
    .slice(unscored);
