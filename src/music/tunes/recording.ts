import type { Animal, Melody } from '../../core/records.ts';
import { INSTRUMENTS, type Instrument } from '../../core/sound.ts';
import { BAR_PITCHES } from '../songs/notation.ts';

export const LONGEST_TUNE_MS = 30_000;
export const MOST_NOTES = 200;
/** Notes this close together are one chord. */
export const CHORD_MS = 60;

/** The animals that are not in the band. A link holds a place in this list, so only add to its end. */
// prettier-ignore
export const TUNE_PICTURES = [
  'butterfly', 'whale', 'ladybird', 'horse', 'bee', 'dolphin',
  'flamingo', 'snail', 'wolf', 'peacock', 'hamster', 'parrot',
] as const satisfies readonly Animal[];
export type TunePicture = (typeof TUNE_PICTURES)[number];

export interface Strike {
  readonly bar: number;
  readonly atMs: number;
}

// A tune from a backup may name an instrument or a picture that this release lacks.

export const instrumentOf = ({ instrument }: Melody): Instrument =>
  INSTRUMENTS.find((known) => known === instrument) ?? 'xylophone';

export const pictureOf = ({ picture }: Melody): TunePicture | undefined =>
  TUNE_PICTURES.find((known) => known === picture?.id);

/** The notes that the bars can play, in order of time, whatever a backup held. */
export const notesOf = ({ pitches, onsetsMs }: Melody): Strike[] =>
  pitches
    .slice(0, MOST_NOTES)
    .map((pitch, index) => ({ bar: BAR_PITCHES.indexOf(pitch), atMs: onsetsMs[index] ?? Infinity }))
    .filter(({ bar, atMs }) => bar >= 0 && atMs <= LONGEST_TUNE_MS)
    .sort((a, b) => a.atMs - b.atMs);

/** The band hears a tune as finely as a link holds it, so that it plays both alike. */
export const GRAIN_MS = 10;

export const roundedNotesOf = (melody: Melody): Strike[] =>
  notesOf(melody).map(({ bar, atMs }) => ({ bar, atMs: GRAIN_MS * Math.round(atMs / GRAIN_MS) }));
