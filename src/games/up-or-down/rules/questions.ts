import * as v from 'valibot';
import { clamp } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';
import { AmountSchema } from '../../../core/records.ts';
import { INSTRUMENTS, type Instrument } from '../../../core/sound.ts';
import type { Deal } from '../../../listening/rules/quiz/quiz.ts';
import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';
import type { TuneLog } from './log.ts';
import { centredHeights, heightsOf, SHAPES, spanOf, type Shape } from './shapes.ts';
import { TWO_NOTES, widestGap, type GoatStep, type Task } from './steps.ts';

export const QuestionSchema = v.object({
  shape: v.picklist(SHAPES),
  gapCents: v.pipe(AmountSchema, v.gtValue(0)),
  /** The pitch halfway between the lowest note and the highest. */
  centre: AmountSchema,
  instrument: v.picklist(INSTRUMENTS),
  /** Each note's level. */
  decibels: v.array(AmountSchema),
  /** The hill is in view while the tune plays. */
  isSeen: v.boolean(),
});
export type Question = v.InferOutput<typeof QuestionSchema>;

export interface UpOrDown {
  step: GoatStep;
  question: Question;
  choice: Shape;
  log: TuneLog;
}

export const MIDDLE_PITCH = 74;
/** No note lies further than this from the middle: C4 to E6. */
const REACH_SEMITONES = 14;
const LESSON_ROVE_SEMITONES = 4;
const ROVE_DECIBELS = 2;
const SOFT_DECIBELS = -9;
const MOST_CHOICES = 4;
const NARROWEST_EXAMPLE_CENTS = 400;

/** The ladder changes instrument for variety. Glides and measurements keep to the steady flute. */
export const TUNE_INSTRUMENTS: readonly Instrument[] = ['flute', 'piano', 'trumpet', 'harp'];

export function drawChoices(task = TWO_NOTES, random: Random): Shape[] {
  const dealt = random.shuffled(task.shapes).slice(0, MOST_CHOICES);
  return SHAPES.filter((shape) => dealt.includes(shape));
}

/** What the last two have in common, if anything. */
function lastTwoAlike<T>(values: readonly T[]): T | undefined {
  return values.at(-1) === values.at(-2) ? values.at(-1) : undefined;
}

/**
 * Children take a high last note for "up". So the last note is drawn without regard to the shape,
 * from as wide a range as every choice leaves room for, and the tune is built back from it.
 */
function hiddenCentre(
  shape: Shape,
  choices: readonly Shape[],
  gapCents: number,
  random: Random,
): number {
  const move = gapCents / CENTS_PER_SEMITONE;
  const rove = REACH_SEMITONES - move * Math.max(...choices.map(spanOf));
  const lastPitch = MIDDLE_PITCH + random.between(-rove, rove);
  return lastPitch - move * (centredHeights(shape).at(-1) ?? 0);
}

function drawLevels(shape: Shape, { manner }: Task, random: Random): number[] {
  const notes = heightsOf(shape);
  if (manner !== 'loud') return notes.map(() => random.between(-ROVE_DECIBELS, ROVE_DECIBELS));
  const loudest = random.below(notes.length);
  return notes.map((_, index) => (index === loudest ? ROVE_DECIBELS : SOFT_DECIBELS));
}

export function drawQuestion({ step, value, choices, answers, random }: Deal<UpOrDown>): Question {
  const task = step ?? TWO_NOTES;
  // A lesson must show both ways. Elsewhere earlier answers must tell nothing about the next.
  const stale = task.picture && lastTwoAlike(answers.map(({ shape }) => shape));
  const shape = random.pick(choices.filter((choice) => choice !== stale));
  const keepsToFlute = !step || task.manner === 'glide';
  const gapCents = Math.min(value, widestGap(task));
  const isSeen = task.picture === 'always' || (task.picture === 'half' && answers.length % 2 === 0);
  return {
    shape,
    gapCents,
    centre: isSeen
      ? MIDDLE_PITCH + random.between(-LESSON_ROVE_SEMITONES, LESSON_ROVE_SEMITONES)
      : hiddenCentre(shape, choices, gapCents, random),
    instrument: keepsToFlute ? 'flute' : random.pick(TUNE_INSTRUMENTS),
    decibels: drawLevels(shape, task, random),
    isSeen,
  };
}

/** A wide, plain tune of this shape. */
export const exampleOf = (shape: Shape, task = TWO_NOTES): Question => ({
  shape,
  gapCents: clamp(task.value, NARROWEST_EXAMPLE_CENTS, widestGap(task)),
  centre: MIDDLE_PITCH,
  instrument: 'flute',
  decibels: [],
  isSeen: true,
});
