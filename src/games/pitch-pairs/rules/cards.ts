// What is on a board's cards, and how each sounds.
import { HIGH_C, MIDDLE_C, OCTAVE } from '../../../music/pitch.ts';
import type { Note } from '../../../core/sound.ts';
import { BOARD_INSTRUMENTS, boardNotes, type BoardInstrument, type PitchOptions } from './board.ts';
import { releasedStep } from './released.ts';
import { indexOfStep, PATH_STEPS, type PathStep } from './steps.ts';

/** The cards of one question. A board of two pairs has a third sound in store for it. */
export const CHOICES = 3;
export const TUNE_NOTE_SECONDS = 0.4;

/** Past the last step, each stretch leaves this share of the gap. */
const NARROWING = 0.85;
const NARROWEST_GAP = 0.05;
/** Notes within this many semitones share one recording, or its timbre would give them away. */
const ONE_RECORDING_SPAN = 8;
/** Has no factor in common with any room that a board has to move in, so every place comes up. */
const ROVE = 29;

/** The step that the options name, by its id of today or of the first release. */
export const stepOf = ({ step }: Pick<PitchOptions, 'step'>): PathStep | undefined =>
  PATH_STEPS[releasedStep(step)?.index ?? indexOfStep(step)];

/** In semitones. None for tunes and for the boards of free choice. */
export function gapOf(options: PitchOptions): number | undefined {
  const gap = stepOf(options)?.gap;
  return gap && Math.max(NARROWEST_GAP, gap * NARROWING ** (options.stretch ?? 0));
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
  const { tunes, hasOctaves } = stepOf(options) ?? {};
  const gap = gapOf(options);
  const { pairs, revisit, variety = 0 } = options;
  const shapes =
    tunes ?? (gap && Array.from({ length: Math.max(pairs, CHOICES) }, (_, n) => [n * gap]));
  if (!shapes) return new Map(boardNotes(options, revisit).map((note) => [note, [note]]));

  const height = Math.max(shapes.length, Math.ceil(Math.max(...shapes.flat())));
  const room = HIGH_C - MIDDLE_C - height - (hasOctaves ? OCTAVE : 0) + 1;
  const raised = revisit[0] === undefined ? (variety * ROVE) % room : revisit[0] - MIDDLE_C;
  const lowest = MIDDLE_C + Math.min(raised, room - 1);
  const spread = facesAreKeys(options) ? (gap ?? 1) : 1;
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
  const sharesRecording =
    (step?.gap ?? step?.tunes) ? high - low <= ONE_RECORDING_SPAN : options.spacing === 'semitones';
  const raised = isMate && step?.hasOctaves ? OCTAVE : 0;
  const { instrument } = options;
  return (byFace.get(face) ?? []).map((pitch, index) => ({
    voice: isMate && step?.hasTwoInstruments ? partnerOf(instrument) : instrument,
    pitch: pitch + raised,
    ...(sharesRecording && { recordedNear: (low + high) / 2 + raised }),
    ...(step?.tunes && { seconds: TUNE_NOTE_SECONDS, delay: index * TUNE_NOTE_SECONDS }),
  }));
}
