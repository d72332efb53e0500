// A skill's figures in words. A "key" is the step from one piano key to its neighbour, black or white.
import { msg, str } from '@lit/localize';
import { CENTS_PER_SEMITONE } from '../../music/pitch.ts';
import type { Note } from '../../core/sound.ts';
import { plural } from '../../platform/language/format.ts';

export interface Unit {
  /** Heads a table's column of bare numbers. */
  name(): string;
  inWords(figure: number): string;
  /** A chart's lines lie at doublings of this. */
  readonly base: number;
  /** The label of the line that lies so many doublings above the base. */
  line(doublings: number): string;
  readonly isMoreFiner?: boolean;
  /** Lets a parent hear a figure. */
  asNotes?(figure: number): Note[];
}

const SPOKEN_GAPS: readonly (readonly [keys: number, name: () => string])[] = [
  [1 / 20, () => msg('a twentieth of a piano key')],
  [1 / 10, () => msg('a tenth of a piano key')],
  [1 / 6, () => msg('a sixth of a piano key')],
  [1 / 4, () => msg('a quarter of a piano key')],
  [1 / 3, () => msg('a third of a piano key')],
  [1 / 2, () => msg('half a piano key')],
  [3 / 4, () => msg('three quarters of a piano key')],
  [1, () => msg('one piano key')],
  [3 / 2, () => msg('one and a half piano keys')],
  [2, () => msg('two piano keys')],
  [3, () => msg('three piano keys')],
  [4, () => msg('four piano keys')],
];

function gapInWords(cents: number): string {
  const keys = cents / CENTS_PER_SEMITONE;
  const whole = Math.round(keys);
  if (whole > 4) return plural(whole, msg(str`${whole} piano key`), msg(str`${whole} piano keys`));
  const distance = ([spoken]: (typeof SPOKEN_GAPS)[number]): number =>
    Math.abs(Math.log(keys / spoken));
  return SPOKEN_GAPS.reduce((nearest, each) =>
    distance(each) < distance(nearest) ? each : nearest,
  )[1]();
}

/** Two notes that far apart, on the flute that gaps are measured with. */
function gapAsNotes(cents: number): Note[] {
  const centre = 76;
  const half = cents / CENTS_PER_SEMITONE / 2;
  return [centre - half, centre + half].map((pitch) => ({
    voice: 'flute',
    pitch,
    recordedNear: centre,
    seconds: 0.6,
  }));
}

/** A gap, or how far a voice was off. */
export const CENTS: Unit = {
  name: () => msg('Cents'),
  inWords: gapInWords,
  base: CENTS_PER_SEMITONE,
  line(doublings) {
    const keys = 2 ** Math.abs(doublings);
    if (doublings === 0) return msg('1 key');
    return doublings > 0 ? msg(str`${keys} keys`) : msg(str`1/${keys} key`);
  },
  asNotes: gapAsNotes,
};

const notesInWords = (notes: number): string =>
  plural(notes, msg(str`${notes} note`), msg(str`${notes} notes`));

/** The length of a tune. */
export const NOTES: Unit = {
  name: () => msg('Notes'),
  inWords: (notes) => notesInWords(Math.floor(notes)),
  base: 1,
  line: (doublings) => notesInWords(2 ** doublings),
  isMoreFiner: true,
};
