// The steps of the listening path. Ids are stored with every play, so none may change.
import { STANDARD, type LadderStep } from '../../../learning/ladder.ts';
import type { Board, Spacing } from './board.ts';

/** What comes between the note to find and the cards: the note again, silence, or a bird's song. */
export type Recall = 'reminded' | 'at-once' | 'short-wait' | 'long-wait' | 'bird';

/** Two notes, in semitones above the board's lowest. */
export type CardTune = readonly [first: number, second: number];

export interface PathStep extends LadderStep {
  readonly board: Omit<Board, 'instrument'>;
  /** Semitones between neighbouring cards. Without it, the board is one of free choice. */
  readonly gap?: number;
  readonly tunes?: readonly CardTune[];
  /** One card of each pair plays on another instrument. */
  readonly hasTwoInstruments?: boolean;
  /** One card of each pair plays an octave higher. */
  readonly hasOctaves?: boolean;
  /** How many pairs are blank on Medium, if not half of them. */
  readonly blanks?: number;
  /** How the questions after the board are put. The very first lesson has none. */
  readonly recall?: Recall;
}

type Pairs = Board['pairs'];
type Rest = Omit<PathStep, 'id' | 'board'>;

const lesson = (id: string, level: Board['level'], pairs: Pairs, rest: Rest = {}): PathStep => ({
  id,
  board: { level, pairs, spacing: 'wide' },
  isLesson: true,
  ...rest,
});

/** With a plain note and no more than the usual wait, a step only narrows the gap. */
function apart(id: string, pairs: Pairs, gap: number, rest: Rest = {}): PathStep {
  const spacing = gap > 2 ? 'wide' : gap > 1 ? 'steps' : 'semitones';
  const board = { level: 'hard', pairs, spacing } as const;
  return {
    id,
    board,
    gap,
    value: Math.round(gap * 100),
    kind: STANDARD,
    recall: 'at-once',
    ...rest,
  };
}

/** A bigger board, from among those of free choice. Its notes are about `value` cents apart. */
const big = (id: string, pairs: Pairs, spacing: Spacing, value: number): PathStep => ({
  id,
  board: { level: 'hard', pairs, spacing },
  value,
  kind: 'big',
  recall: 'at-once',
});

/** The first few shapes are each a kind of their own, so that every child meets them. */
const tunes = (id: string, gap: number, list: readonly CardTune[], rest: Rest = {}): PathStep =>
  apart(id, list.length === 3 ? 3 : 4, gap, { tunes: list, kind: id, ...rest });

const reminded: Rest = { recall: 'reminded' };
const shortWait: Rest = { kind: 'short-wait', recall: 'short-wait' };
const longWait: Rest = { kind: 'long-wait', recall: 'long-wait' };
const bird: Rest = { kind: 'bird', recall: 'bird' };
const alike: Rest = { kind: 'tunes-alike' };
const duet: Rest = { kind: 'duet', hasTwoInstruments: true };
const octaves: Rest = { kind: 'octaves', hasOctaves: true };

/** An id that names an instrument means nothing by it: every step takes the instruments in turn. */
// prettier-ignore
export const PATH_STEPS: readonly PathStep[] = [
  lesson('two-coloured-trumpet', 'easy', 2),
  lesson('two-coloured-find', 'easy', 2, { gap: 9, ...reminded }),
  lesson('three-coloured-trumpet', 'easy', 3, reminded),
  lesson('three-one-blank', 'medium', 3, { blanks: 1, ...reminded }),
  lesson('three-half-blank-piano', 'medium', 3, reminded),
  lesson('three-half-blank-fifths', 'medium', 3, { gap: 7, ...reminded }),
  lesson('four-half-blank-flute', 'medium', 4, reminded),

  apart('two-sevenths-reminded', 2, 11, reminded),
  apart('two-sixths-reminded', 2, 9, reminded),
  apart('three-sixths-reminded', 3, 9, reminded),
  apart('small-sixths-reminded', 3, 8, reminded),
  apart('fifths-reminded', 3, 7, reminded),
  apart('sixths', 3, 9),
  apart('small-sixths', 3, 8),

  apart('fifths', 3, 7),
  big('four-blank-harp', 4, 'wide', 700),
  apart('fifths-short-wait', 3, 7, shortWait),
  apart('fifths-long-wait', 3, 7, longWait),
  apart('fourths', 3, 5),
  apart('fourths-short-wait', 3, 5, shortWait),
  apart('fourths-bird', 3, 5, bird),

  apart('thirds', 3, 4),
  apart('thirds-short-wait', 3, 4, shortWait),
  apart('thirds-bird', 3, 4, bird),
  apart('small-thirds', 3, 3),
  apart('small-thirds-long-wait', 3, 3, longWait),
  apart('small-thirds-bird', 3, 3, bird),
  apart('250-cents', 3, 2.5),

  apart('tones', 3, 2),
  apart('tones-short-wait', 3, 2, shortWait),
  big('four-steps-piano', 4, 'steps', 150),
  big('six-steps-harp', 6, 'steps', 125),
  apart('150-cents', 3, 1.5),
  apart('125-cents', 3, 1.25),
  apart('semitones', 3, 1),
  big('six-semitones-piano', 6, 'semitones', 100),

  tunes('tunes-leaping', 7, [[7, 0], [7, 7], [7, 14]]),
  tunes('tunes-stepping', 2, [[2, 0], [2, 2], [2, 4]]),
  tunes('tunes-rising', 1, [[0, 4], [0, 5], [0, 7]]),
  tunes('tunes-arriving', 2, [[0, 7], [2, 7], [4, 7]], alike),
  tunes('tunes-mirrored', 2, [[0, 2], [2, 0], [2, 4], [4, 2]], alike),
  tunes('tunes-close', 1, [[0, 4], [0, 5], [1, 4], [1, 5]], alike),
  tunes('tunes-close-short-wait', 1, [[0, 4], [0, 5], [1, 4], [1, 5]], { ...shortWait, ...alike }),

  apart('duet-fifths', 3, 7, duet),
  apart('duet-fourths', 3, 5, duet),
  apart('duet-thirds', 3, 4, duet),
  apart('duet-small-thirds', 3, 3, duet),
  apart('duet-tones', 3, 2, duet),
  apart('duet-semitones', 3, 1, duet),

  apart('octaves-thirds-reminded', 3, 4, { ...octaves, ...reminded }),
  apart('octaves-thirds', 3, 4, octaves),
  apart('octaves-small-thirds', 3, 3, octaves),
  apart('octaves-tones', 3, 2, octaves),
  apart('octaves-duet-tones', 3, 2, { ...duet, ...octaves }),
  apart('octaves-semitones', 3, 1, octaves),

  apart('semitones-bird', 3, 1, bird),
  apart('80-cents', 3, 0.8),
  apart('65-cents', 3, 0.65),
  apart('quarter-tones', 3, 0.5),
  apart('four-quarter-tones', 4, 0.5),
  apart('quarter-tones-long-wait', 4, 0.5, longWait),
  apart('40-cents', 3, 0.4),
];

/** Played as a step is, but off the path. Its questions follow the child's answers. */
export const ROUND = apart('round', 3, 9);

export const STEPS_BY_ID = new Map(PATH_STEPS.map((step) => [step.id, step]));
