// The one number by which a skill's standard question gets harder. docs/hearing.md explains it.
import { clamp } from '../core/maths.ts';

/** A level is a value in doublings, on which lower is finer, so that all skills share one fit. */
export interface Scale {
  readonly kind: 'gap' | 'length' | 'error';
  levelOf(value: number): number;
  valueAt(level: number): number;
  /** The nearest value that can be asked. */
  askable(value: number): number;
  /** The level of the easiest question. A threshold beyond it cannot be told from guessing. */
  readonly easiest: number;
  /** Asking this far above the threshold, with some easy questions, gets four in five right. */
  readonly aim: number;
  /** The chance of an answer from a child at this level who is listening. */
  listening(level: number, value: number, right: boolean): number;
  /** The same from one who is not. */
  guessing(value: number, right: boolean): number;
}

const NARROWEST_CENTS = 3;

/** A Weibull curve, which rises from luck and passes `rightAtThreshold` at the child's level. */
function choosing(
  levelOf: Scale['levelOf'],
  luck: (value: number) => number,
  slope: number,
  rightAtThreshold: number,
): Pick<Scale, 'levelOf' | 'listening' | 'guessing'> {
  return {
    levelOf,
    listening(level, value, right) {
      const missed = 1 - luck(value);
      const missedAtThreshold = Math.min(0.5, (1 - rightAtThreshold) / missed);
      const wrong = missed * missedAtThreshold ** (2 ** (slope * (levelOf(value) - level)));
      return right ? 1 - wrong : wrong;
    },
    guessing: (value, right) => (right ? luck(value) : 1 - luck(value)),
  };
}

const inCents = (widest: number): Pick<Scale, 'valueAt' | 'askable' | 'easiest'> => ({
  valueAt: (level) => 2 ** level,
  // Rounded, because engines differ in the last digits of `exp` and `log2`, and plays must replay.
  askable: (cents) => Math.round(clamp(cents, NARROWEST_CENTS, widest) * 10) / 10,
  easiest: Math.log2(widest),
});

/** One of three notes is to be found. The threshold is the gap that is right 70.7% of the time. */
export const gapAmongThree = (widestCents: number): Scale => ({
  kind: 'gap',
  ...inCents(widestCents),
  ...choosing(Math.log2, () => 1 / 3, 1.5, Math.SQRT1_2),
  aim: 0.25,
});

/** There are two answers. The threshold is the gap that is right 79% of the time. */
export const gapOfTwo = (widestCents: number): Scale => ({
  kind: 'gap',
  ...inCents(widestCents),
  ...choosing(Math.log2, () => 1 / 2, 1.1, 0.79),
  aim: 0.3,
});

/** A tune twice as long is about as much harder as a gap an eighth as wide. */
const levelOfLength = (notes: number): number => 12 - 3 * Math.log2(notes);

/** A tune is to be played back. The threshold is the length that is right 70% of the time. */
export const tuneLength = (tunes: {
  shortest: number;
  longest: number;
  /** The chance of playing one back without hearing it. */
  luck: (notes: number) => number;
}): Scale => ({
  kind: 'length',
  valueAt: (level) => 2 ** ((12 - level) / 3),
  askable: (notes) => Math.round(clamp(notes, tunes.shortest, tunes.longest)),
  easiest: levelOfLength(tunes.shortest),
  ...choosing(levelOfLength, tunes.luck, 1.2, 0.7),
  aim: 0.3,
});

/** Half of all errors lie within this many standard deviations. */
const MEDIAN_DEVIATIONS = 0.6745;

const spreadAbout = (median: number, error: number): number =>
  Math.exp(-(((MEDIAN_DEVIATIONS * error) / median) ** 2) / 2) / median;

/**
 * The answer is itself a number, such as the cents that a voice was off. The threshold is the median
 * error, and `aimless` that of a child who takes no notice of the question.
 */
export const errorOf = (aimless: number): Scale => ({
  kind: 'error',
  ...inCents(aimless),
  levelOf: Math.log2,
  listening: (level, error) => spreadAbout(2 ** level, error),
  // The tail is long, so that one wild answer cannot outweigh all the others.
  guessing: (error) => 0.99 * spreadAbout(aimless, error) + 0.01 / aimless,
  aim: 0,
});
