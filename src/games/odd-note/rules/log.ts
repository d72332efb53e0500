// The record of a run.
import * as v from 'valibot';
import { column, CountSchema, isCount, type Options, type Play } from '../../../core/records.ts';

/** Counted from the left. */
export const BIRDS = [0, 1, 2] as const;
export type Bird = (typeof BIRDS)[number];

const birds = column<Bird>((value) => BIRDS.some((bird) => bird === value), 'birds');
const amounts = column<number>(
  (value) => Number.isFinite(value) && (value as number) > 0,
  'positive numbers',
);

/** Every answer of a run, kept as columns, which IndexedDB reads much faster than rows. */
export const AnswerLogSchema = v.pipe(
  v.object({
    /** How many of the first answers were the warm-up, which is never scored. */
    warmUp: CountSchema,
    gapCents: amounts,
    /** The note of the two birds that agree. */
    commonPitch: amounts,
    oddPitch: amounts,
    oddBird: birds,
    chosenBird: birds,
    /** How often the trial was sung again before its answer, on request or after an interruption. */
    repeats: column<number>(isCount, 'counts'),
  }),
  v.check(
    (log) =>
      [log.commonPitch, log.oddPitch, log.oddBird, log.chosenBird, log.repeats].every(
        ({ length }) => length === log.gapCents.length,
      ),
    'The columns differ in length',
  ),
);
export type AnswerLog = v.InferOutput<typeof AnswerLogSchema>;

export type OddNotePlay = Play<Options, AnswerLog>;

/** The answers after the warm-up. */
export const scoredTrials = ({
  warmUp,
  gapCents,
  oddBird,
  chosenBird,
}: AnswerLog): { gapCents: number; right: boolean }[] =>
  gapCents.slice(warmUp).map((gap, index) => ({
    gapCents: gap,
    right: oddBird[warmUp + index] === chosenBird[warmUp + index],
  }));
