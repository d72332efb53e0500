// What is on a board's cards, and how each sounds.
import { HIGH_C, MIDDLE_C, OCTAVE } from '../../../music/pitch.ts';
import { clamp } from '../../../core/maths.ts';
import type { Note } from '../../../core/sound.ts';
import { BOARD_INSTRUMENTS, boardNotes, type BoardInstrument, type PitchOptions } from './board.ts';
import { ROUND, STEPS_BY_ID, type CardTune, type PathStep } from './steps.ts';

/** The cards of one question. A board of two pairs has a third sound in store for it. */
export const CHOICES = 3;
export const TUNE_NOTE_SECONDS = 0.4;

/** From a third up, a gap is a whole number of keys, so that each card has its note's look. */
const WHOLE_GAPS = [3, 4, 5, 7, 8, 9, 11];
/** A tune is stretched to no more than this many semitones. */
const TALLEST_TUNE = 19;
/** Notes within this many semitones share one recording, or its timbre would give them away. */
const ONE_RECORDING_SPAN = 8;
/** Has no factor in common with any room that a board has to move in, so every place comes up. */
const ROVE = 29;

/** None for a free choice. */
export const stepOf = ({ step, mode }: PitchOptions): PathStep | undefined =>
  mode ? ROUND : STEPS_BY_ID.get(step ?? '');

/** In semitones. None for the boards of free choice. */
export const gapOf = (options: PitchOptions): number | undefined =>
  options.gap ?? stepOf(options)?.gap;

/** The nearest gap at which a step's notes stay in range, and no two are an octave apart by chance. */
export function gapNear(cents: number, { board, hasOctaves }: PathStep): number {
  const wanted = cents / 100;
  if (wanted < 2.75) return Math.round(cents) / 100;
  const gaps = Math.max(board.pairs, CHOICES) - 1;
  const room = HIGH_C - MIDDLE_C - (hasOctaves ? OCTAVE : 0);
  return WHOLE_GAPS.filter((gap) => gap * gaps <= room && (gap * gaps) % OCTAVE !== 0).reduce(
    (best, gap) => (Math.abs(gap - wanted) < Math.abs(best - wanted) ? gap : best),
  );
}

/** For a coarser ear a tune keeps its shape, on wider steps. It is never squeezed between the keys. */
function stretched(tunes: readonly CardTune[], times: number): number[][] {
  const by = clamp(times, 1, TALLEST_TUNE / Math.max(...tunes.flat()));
  return tunes.map((tune) => tune.map((offset) => Math.round(offset * by)));
}

/** Whether a card's face is the piano key that it sounds. Tunes and notes between keys are only numbered. */
export const facesAreKeys = (options: PitchOptions): boolean =>
  !stepOf(options)?.tunes && Number.isInteger(gapOf(options) ?? 1);

/** Whether both cards of every pair are one and the same piano key, so that a mix-up can be named. */
export function hasPlainCards(options: PitchOptions): boolean {
  const { hasOctaves, hasTwoInstruments } = stepOf(options) ?? {};
  return facesAreKeys(options) && !hasOctaves && !hasTwoInstruments;
}

/** The pitches that each face plays, lowest first. */
export function pitchesByFace(options: PitchOptions): ReadonlyMap<number, readonly number[]> {
  const { pairs, revisit, variety = 0 } = options;
  const { tunes, hasOctaves, gap: own } = stepOf(options) ?? {};
  if (!own) return new Map(boardNotes(options, revisit).map((note) => [note, [note]]));

  const gap = options.gap ?? own;
  const shapes = tunes
    ? stretched(tunes, gap / own)
    : Array.from({ length: Math.max(pairs, CHOICES) }, (_, n) => [n * gap]);
  const height = Math.max(shapes.length, Math.ceil(Math.max(...shapes.flat())));
  const room = HIGH_C - MIDDLE_C - height - (hasOctaves ? OCTAVE : 0) + 1;
  const raised = revisit[0] === undefined ? (variety * ROVE) % room : revisit[0] - MIDDLE_C;
  const lowest = MIDDLE_C + Math.min(raised, room - 1);
  const spread = facesAreKeys(options) ? gap : 1;
  return new Map(
    shapes.map((shape, n) => [lowest + n * spread, shape.map((offset) => lowest + offset)]),
  );
}

export const facesOf = (options: PitchOptions): number[] => [...pitchesByFace(options).keys()];

/** The faces that are dealt. */
export const boardFaces = (options: PitchOptions): number[] =>
  facesOf(options).slice(0, options.pairs);

export const instrumentInTurn = (turn: number): BoardInstrument =>
  BOARD_INSTRUMENTS[turn % BOARD_INSTRUMENTS.length] ?? 'trumpet';

/** The next in turn, so that a blown instrument always meets a struck or plucked one. */
export const partnerOf = (instrument: BoardInstrument): BoardInstrument =>
  instrumentInTurn(BOARD_INSTRUMENTS.indexOf(instrument) + 1);

/** The sound of a card. `isMate` picks the second card of the pair, which on some steps differs. */
export function soundsOf(options: PitchOptions, face: number, isMate = false): Note[] {
  const step = stepOf(options);
  const byFace = pitchesByFace(options);
  const all = [...byFace.values()].flat();
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const sharesRecording = step?.gap
    ? high - low <= ONE_RECORDING_SPAN
    : options.spacing === 'semitones';
  const raised = isMate && step?.hasOctaves ? OCTAVE : 0;
  const { instrument } = options;
  return (byFace.get(face) ?? []).map((pitch, index) => ({
    voice: isMate && step?.hasTwoInstruments ? partnerOf(instrument) : instrument,
    pitch: pitch + raised,
    ...(sharesRecording && { recordedNear: (low + high) / 2 + raised }),
    ...(step?.tunes && { seconds: TUNE_NOTE_SECONDS, delay: index * TUNE_NOTE_SECONDS }),
  }));
}
