// The goat's tunes, and its cheer.
import type { Note, Sound } from '../../../core/sound.ts';
import { FIRST_NOTE_AT, heard, inTurn } from '../../../listening/rules/quiz/phrases.ts';
import type { Beat, Feedback } from '../../../listening/rules/quiz/quiz.ts';
import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';
import { MIDDLE_PITCH, type Question } from './questions.ts';
import { centredHeights } from './shapes.ts';
import { TWO_NOTES } from './steps.ts';

export const GLIDE_SECONDS = 1.1;
/** Each note's length, and the time from its start to the next one's. */
const PACES = {
  usual: { seconds: 0.5, apart: 0.65 },
  pause: { seconds: 0.5, apart: 2 },
  quick: { seconds: 0.26, apart: 0.32 },
};

export const pitchesOf = ({ shape, centre, gapCents }: Question): number[] =>
  centredHeights(shape).map((height) => centre + (height * gapCents) / CENTS_PER_SEMITONE);

/** The notes share a length and the recording nearest their centre, so only pitch tells the way. */
export function play(question: Question, { manner } = TWO_NOTES): Beat[] {
  const { seconds, apart } = PACES[manner === 'pause' || manner === 'quick' ? manner : 'usual'];
  const notes = pitchesOf(question).map((pitch, index): Note => ({
    voice: question.instrument,
    pitch,
    recordedNear: question.centre,
    decibels: question.decibels[index] ?? 0,
    seconds,
  }));
  const [from, to] = notes;
  if (manner !== 'glide' || !from || !to) return inTurn(notes, apart);
  const sound = { ...from, seconds: GLIDE_SECONDS, glideTo: to.pitch };
  return [{ at: FIRST_NOTE_AT, sound, action: heard(notes.length) }];
}

/** A pentatonic scale, on which any shape makes a tune. */
const CHEER_SCALE = [60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84];
const CHEER_KEYS = [0, 2, -1, 3];
const CHEER_NOTES_PER_MOVE = 3;
const CHEER_NOTE_SECONDS = 0.09;

/** A run on the harp in the shape just heard, in another key each time so as not to wear thin. */
export function cheer(question: Question, count: number): Feedback {
  const heights = centredHeights(question.shape);
  const key = CHEER_KEYS[count % CHEER_KEYS.length] ?? 0;
  const length = (heights.length - 1) * CHEER_NOTES_PER_MOVE + 1;
  const run = Array.from({ length }, (_, index): Sound => {
    const moves = index / CHEER_NOTES_PER_MOVE;
    const [from = 0, to = from] = heights.slice(Math.floor(moves));
    const height = from + (to - from) * (moves % 1);
    const degree = Math.round((CHEER_SCALE.length - 1) / 2 + height * CHEER_NOTES_PER_MOVE);
    const pitch = (CHEER_SCALE[degree] ?? MIDDLE_PITCH) + key;
    return { voice: 'harp', pitch, delay: index * CHEER_NOTE_SECONDS, seconds: 0.4, decibels: -6 };
  });
  const leaps = heights.slice(1).map((_, move): Beat => ({
    at: move * CHEER_NOTES_PER_MOVE * CHEER_NOTE_SECONDS,
    action: heard(move + 2),
  }));
  const seconds = length * CHEER_NOTE_SECONDS + 0.8;
  return { sounds: run, phrase: question.isSeen ? [] : leaps, seconds };
}
