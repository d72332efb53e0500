// The simulated children. docs/today.md has this model as a table. It was fixed before any ladder or
// plan was tuned to it: if a target is missed, change the product and never these figures.
import type { Random } from '../../../src/core/random.ts';
import { gaussian } from '../simulated-listeners.ts';

/**
 * An ordinary child on the first day.
 * - `difference`: the gap in cents that is found among three notes 70.7% of the time.
 * - `direction`: the gap whose direction is named 79% of the time. It catches up with age.
 * - `span`: the length of tune that is kept in mind half of the time.
 * - `voice`: the standard deviation of a sung note, in cents. Kindergarten children are near 135.
 * - `spread`: the standard deviation of a tap about the beat, in milliseconds.
 * - `lapses`: answers given without listening. One in ten leaves a plain two-way choice 95% right.
 * - `quits`: plays that are left half done, and the day's lesson with them. Twice as many after a loss.
 */
// prettier-ignore
const AGES = {
  4:  { difference: 150, direction: 300, span: 3.5, voice: 160, spread: 70, lapses: 0.1,  quits: 0.04 },
  6:  { difference: 80,  direction: 160, span: 4.5, voice: 125, spread: 55, lapses: 0.07, quits: 0.03 },
  8:  { difference: 45,  direction: 80,  span: 5.5, voice: 90,  spread: 38, lapses: 0.04, quits: 0.02 },
  10: { difference: 30,  direction: 45,  span: 6.5, voice: 70,  spread: 28, lapses: 0.03, quits: 0.01 },
};

/** `errors` multiplies all but the span. Endless practice takes away the share `gain` of the noise. */
const PACES = {
  slow: { errors: 1.5, span: -0.5, gain: 0.3 },
  ordinary: { errors: 1, span: 0, gain: 0.5 },
  quick: { errors: 1 / 1.5, span: 0.5, gain: 0.65 },
};

/** This much practice brings 63% of all that there is to gain. */
const MINUTES_TO_LEARN = 300;
/** The span grows by twice the gain: a whole note for an ordinary child. */
const SPAN_PER_GAIN = 2;
const DAYS_VARY_BY_DOUBLINGS = 0.3;
/** A gap at each threshold, in standard deviations of the noise on one note. */
const DIFFERENCE_IN_NOISE = 2.55;
const DIRECTION_IN_NOISE = 1.14;
/** The size of a leap is judged to within this share of it. */
const LEAP_ERROR = 0.15;
/** A remembered note's variance doubles in this time. Each note heard meanwhile costs a second. */
const SECONDS_TO_BLUR = 3;
/** Further noise in semitones, between two instruments and across an octave. */
const TIMBRE_NOISE = 0.5;
const OCTAVE_NOISE = 1;
/** Naming a note with no other to go by, in semitones. */
const NAMING_NOISE = 1.5;
/**
 * An ordinary eight-year-old's noise on each reading of test/support/tune-listeners.ts, in its own
 * unit. Other ears differ by the square root of their noise on a note. These are guesses.
 */
// prettier-ignore
const CLUE_NOISE = {
  loud: 1.5, swell: 2, faster: 0.1, drift: 0.25, touch: 0.06, top: 0.15, summit: 0.1, last: 1.5,
  finish: 0.4, same: 1.2, where: 1.5, what: 1.5, metre: 4, mood: 0.45,
};

export const CHILDREN = Object.entries(AGES).flatMap(([age, traits]) =>
  Object.entries(PACES).map(([pace, scale]) => ({
    name: `${age}, ${pace}`,
    age: Number(age),
    traits,
    scale,
    isDeaf: false,
  })),
);

/** The thirteenth hears nothing, and never forgets, lapses or quits. */
export const UNHEARING = {
  name: '8, hears nothing',
  age: 8,
  traits: { ...AGES[8], span: Infinity, lapses: 0, quits: 0 },
  scale: PACES.ordinary,
  isDeaf: true,
};

const ORDINARY = CHILDREN.filter(({ scale }) => scale === PACES.ordinary);
const unchanging = (more) =>
  ORDINARY.map((child) => ({ ...child, scale: { ...child.scale, gain: 0 }, ...more }));

/** The ordinary children of each age, and their twins whose ears never change. */
export const TWINS = {
  learns: ORDINARY,
  same: unchanging({}),
  varies: unchanging({ daysVaryBy: 0.5 }),
  attends: unchanging({ lapsesAfter: (lessons) => 0.35 - (0.32 * Math.min(lessons, 130)) / 130 }),
  deaf: ORDINARY.map(({ age }) => ({ ...UNHEARING, name: `${age}, hears nothing`, age })),
};

/** One child's ear, memory and attention on one day. Pitches are in semitones. */
export class Mind {
  constructor(child, minutesPractised: number, random: Random, lessonsTaken = 0) {
    const { age, traits, scale, isDeaf, daysVaryBy = DAYS_VARY_BY_DOUBLINGS, lapsesAfter } = child;
    const gained = scale.gain * (1 - Math.exp(-minutesPractised / MINUTES_TO_LEARN));
    const today = 2 ** (daysVaryBy * gaussian(random));
    const semitones = (cents) => (cents / 100) * scale.errors * (1 - gained) * today;
    this.random = random;
    this.isDeaf = isDeaf;
    this.noise = semitones(traits.difference) / DIFFERENCE_IN_NOISE;
    this.directionNoise = semitones(traits.direction) / DIRECTION_IN_NOISE;
    this.namingNoise = Math.hypot(NAMING_NOISE, this.directionNoise);
    this.voiceNoise = semitones(traits.voice);
    this.tapNoise = (traits.spread / 1000) * scale.errors * (1 - gained) * today;
    this.span = traits.span + scale.span + SPAN_PER_GAIN * gained;
    this.lapseRate = lapsesAfter?.(lessonsTaken) ?? traits.lapses * scale.errors;
    this.quitRate = traits.quits * scale.errors;
    this.secondsToAnswer = 2.2 - age / 8;
  }

  chance(share) {
    return this.random.next() < share;
  }

  blur(pitch, noise) {
    return pitch + noise * gaussian(this.random);
  }

  /** Whether this answer owes nothing to the sound. */
  guesses() {
    return this.isDeaf || this.chance(this.lapseRate);
  }

  quits(hasJustLost) {
    return this.chance(this.quitRate * (hasJustLost ? 2 : 1));
  }

  noiseOfClue(puzzle) {
    return (
      CLUE_NOISE[puzzle] * Math.sqrt((this.noise * DIFFERENCE_IN_NOISE * 100) / AGES[8].difference)
    );
  }

  hear(pitch) {
    return this.blur(pitch, this.noise);
  }

  fade(pitch, seconds) {
    return this.blur(pitch, this.noise * Math.sqrt(seconds / SECONDS_TO_BLUR));
  }

  /** How unlike two sounds seem, each a list of `{ pitch, voice }` as they were heard. */
  distance(first, second, ignoresOctaves) {
    const gaps = first.map(({ pitch, voice }, index) => {
      const other = second[index];
      const octaves = ignoresOctaves ? Math.round((other.pitch - pitch) / 12) : 0;
      const noise = Math.hypot(voice === other.voice ? 0 : TIMBRE_NOISE, octaves && OCTAVE_NOISE);
      return this.blur(other.pitch - pitch - 12 * octaves, noise);
    });
    return Math.hypot(...gaps);
  }

  seemsSame(gap) {
    return Math.abs(gap) < DIFFERENCE_IN_NOISE * this.noise;
  }

  /** Each move of a tune: whether it seemed to stay on its note, and else which way and how far. */
  moves(pitches) {
    const plain = pitches.map((pitch) => this.hear(pitch));
    const placed = pitches.map((pitch) => this.blur(pitch, this.directionNoise));
    return pitches.slice(1).map((pitch, index) => ({
      isSame: this.seemsSame(plain[index + 1] - plain[index]),
      size: this.blur(placed[index + 1] - placed[index], LEAP_ERROR * (pitch - pitches[index])),
    }));
  }

  /** Seeing a tune as well adds a note to the span, and each further hearing half of one. */
  keeps(notes, { isSeen = false, hearings = 1 } = {}) {
    const span = this.span + Number(isSeen) + (hearings - 1) / 2;
    return this.chance(1 / (1 + Math.exp(2 * (notes - span))));
  }

  /** Asked of each known card, in each turn. */
  forgetsCard() {
    return this.chance(0.5 / this.span);
  }
}
