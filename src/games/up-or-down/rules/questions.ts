import type { Random } from '../../../core/random.ts';
import type { Instrument } from '../../../core/sound.ts';
import { DIRECTION_CHECK } from '../../../ear/checks.ts';
import { nextGap } from '../../../ear/trials.ts';
import { taskOf } from './options.ts';
import { heightsOf, movesOf, SHAPES, type Shape } from './shapes.ts';
import { isCheck, trialsOf, type Progress, type Question, type Tune } from './state.ts';
import type { Task } from './steps.ts';

export const MIDDLE_PITCH = 74;
/** So wide that where a note lies says next to nothing about which way the tune went. */
const ROVE_SEMITONES = 7;
const ROVE_DECIBELS = 2;
const SOFT_DECIBELS = -9;
const MOST_CHOICES = 4;

/** The ladder changes instrument for variety. Glides and the check keep to the steady flute. */
export const TUNE_INSTRUMENTS: readonly Instrument[] = ['flute', 'piano', 'trumpet', 'harp'];

export function drawChoices({ shapes }: Task, random: Random): Shape[] {
  const dealt = random.shuffled(shapes).slice(0, MOST_CHOICES);
  return SHAPES.filter((shape) => dealt.includes(shape));
}

/** What the last two have in common, if anything. */
function lastTwoAlike<T>(values: readonly T[]): T | undefined {
  return values.at(-1) === values.at(-2) ? values.at(-1) : undefined;
}

const startsUp = (shape: Shape): boolean => movesOf(shape).find((move) => move !== 0) === 1;

const isHighAndUpOrLowAndDown = ({ shape, centre }: Tune): boolean =>
  startsUp(shape) === centre > MIDDLE_PITCH;

/** Taking "high" for "up" is never right, or wrong, three times running, so luck cannot build up. */
function drawCentre(shape: Shape, earlier: readonly Tune[], random: Random): number {
  const twice = lastTwoAlike(earlier.map(isHighAndUpOrLowAndDown));
  const agrees = twice === undefined ? random.pick([true, false]) : !twice;
  return MIDDLE_PITCH + random.between(0, ROVE_SEMITONES) * (agrees === startsUp(shape) ? 1 : -1);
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
  return {
    shape,
    gapCents: isCheck(progress) ? nextGap(DIRECTION_CHECK, trialsOf(progress)) : task.gapCents,
    centre: drawCentre(shape, answers, random),
    instrument: keepsToFlute ? 'flute' : random.pick(TUNE_INSTRUMENTS),
    decibels: drawLevels(shape, task, random),
    isSeen: task.picture === 'always' || (task.picture === 'half' && answers.length % 2 === 0),
    repeats: 0,
  };
}
