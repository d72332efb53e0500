import * as v from 'valibot';
import type { Random } from '../../../core/random.ts';
import { AmountSchema } from '../../../core/records.ts';
import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';

/** Counted from the left. */
export const BIRDS = [0, 1, 2] as const;
export type Bird = (typeof BIRDS)[number];

export const QuestionSchema = v.object({
  gapCents: v.pipe(AmountSchema, v.gtValue(0)),
  /** The note of the two birds that agree. */
  commonPitch: AmountSchema,
  oddPitch: AmountSchema,
  oddBird: v.picklist(BIRDS),
  /** Each bird's level. */
  decibels: v.array(AmountSchema),
});
export type Question = v.InferOutput<typeof QuestionSchema>;

/** The flute's E5 wobbles by less than the smallest gap. */
export const RECORDED_PITCH = 76;

const ROVE_SEMITONES = 2;
const ROVE_DECIBELS = 2;
const EXAMPLE_CENTS = 900;

/** Were the odd note always further from the recording, its timbre would give it away. */
function straddling(
  centre: number,
  way: number,
  gapCents: number,
): Omit<Question, 'oddBird' | 'decibels'> {
  const half = (way * gapCents) / CENTS_PER_SEMITONE / 2;
  return { gapCents, commonPitch: centre - half, oddPitch: centre + half };
}

export function drawQuestion(gapCents: number, random: Random): Question {
  const centre = RECORDED_PITCH + random.between(-ROVE_SEMITONES, ROVE_SEMITONES);
  return {
    ...straddling(centre, random.pick([-1, 1]), gapCents),
    oddBird: random.pick(BIRDS),
    decibels: BIRDS.map(() => random.between(-ROVE_DECIBELS, ROVE_DECIBELS)),
  };
}

/** The middle bird's is the lower note, or a child would learn to look for a high one. */
export const exampleOf = (oddBird: Bird): Question => ({
  ...straddling(RECORDED_PITCH, oddBird === 1 ? -1 : 1, EXAMPLE_CENTS),
  oddBird,
  decibels: [],
});
