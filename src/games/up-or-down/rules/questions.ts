import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';
import type { Random } from '../../../core/random.ts';
import type { Instrument } from '../../../core/sound.ts';
import { DIRECTION_CHECK } from '../../../learning/checks.ts';
import { nextGap } from '../../../learning/trials.ts';
import { choiceCount, taskOf } from './options.ts';
import { centredHeights, heightsOf, SHAPES, spanOf, type Shape } from './shapes.ts';
import { isCheck, trialsOf, type Progress, type Question } from './state.ts';
import type { Task } from './steps.ts';

export const MIDDLE_PITCH = 74;
/** No note lies further than this from the middle: C4 to E6. */
const REACH_SEMITONES = 14;
const LESSON_ROVE_SEMITONES = 4;
const ROVE_DECIBELS = 2;
const SOFT_DECIBELS = -9;

/** The ladder changes instrument for variety. Glides and the check keep to the steady flute. */
export const TUNE_INSTRUMENTS: readonly Instrument[] = ['flute', 'piano', 'trumpet', 'harp'];

export function drawChoices(task: Task, random: Random): Shape[] {
  const dealt = random.shuffled(task.shapes).slice(0, choiceCount(task));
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

export function drawQuestion(progress: Progress, random: Random): Question {
  const { options, choices, answers } = progress;
  const task = taskOf(options);
  // A lesson must show both ways. Elsewhere earlier answers must tell nothing about the next.
  const stale = task.picture && lastTwoAlike(answers.map(({ shape }) => shape));
  const shape = random.pick(choices.filter((choice) => choice !== stale));
  const keepsToFlute = isCheck(progress) || task.manner === 'glide';
  const gapCents = isCheck(progress) ? nextGap(DIRECTION_CHECK, trialsOf(progress)) : task.gapCents;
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
    repeats: 0,
  };
}
