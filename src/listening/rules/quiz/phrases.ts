// Everything that a quiz plays, as phrases whose beats move the picture.
import type { Sound, Voice } from '../../../core/sound.ts';
import { BREEZE, KNOCK } from '../asking.ts';
import type { Beat, Feedback, Parts, Quiz } from './quiz.ts';

export const QUIZ_VOICES: readonly Voice[] = ['roll', 'harp', 'woodblock'];

/** Time for the breeze to pass, and for the picture to settle. */
export const FIRST_NOTE_AT = 0.6;
/** How long an answer is pointed out, in a demonstration and after a miss. */
const POINT_SECONDS = { example: 1.1, encore: 0.7 };
const MOST_EXAMPLES = 3;

/** Tells the picture how many notes have begun. */
export const heard = (count: number): NonNullable<Beat['action']> => ({ type: 'note', count });

/** Sounds one after another, so many seconds `apart`. */
export const inTurn = (sounds: readonly Sound[], apart: number): Beat[] =>
  sounds.map((sound, index) => ({
    at: FIRST_NOTE_AT + index * apart,
    sound,
    action: heard(index + 1),
  }));

export const endOf = (beats: readonly Beat[]): number =>
  Math.max(0, ...beats.map(({ at, sound }) => at + (sound?.seconds ?? 0)));

export const later = (beats: readonly Beat[], seconds: number): Beat[] =>
  beats.map((beat) => ({ ...beat, at: beat.at + seconds }));

export const questionPhrase = (beats: readonly Beat[]): Beat[] => [
  BREEZE,
  ...beats,
  { at: endOf(beats), action: { type: 'ask' } },
];

/** Each answer in turn: its sound, and then its picture pointed out. Of four, two give the idea. */
export function demonstration<P extends Parts>(
  quiz: Quiz<P>,
  choices: readonly P['choice'][],
  step: P['step'] | undefined,
): Beat[] {
  const phrase: Beat[] = [BREEZE];
  let at = 0;
  for (const [index, choice] of choices.entries()) {
    if (choices.length > MOST_EXAMPLES && index % 2 === 1) continue;
    const beats = later(quiz.play(quiz.example(choice, step), step), at);
    phrase.push({ at, action: { type: 'example', index } }, ...beats);
    phrase.push({ at: endOf(beats), action: { type: 'point' } });
    at = endOf(beats) + POINT_SECONDS.example;
  }
  return [...phrase, { at, action: { type: 'demonstrated' } }];
}

const CHORDS = [
  [72, 76, 79],
  [77, 81, 84],
  [74, 79, 83],
  [76, 79, 84],
];

/** Unless the quiz has its own: a run up the harp, on another chord each time so as not to wear thin. */
export const cheer = <P extends Parts>(
  quiz: Quiz<P>,
  question: P['question'],
  count: number,
): Feedback =>
  quiz.cheer?.(question, count) ?? {
    sounds: (CHORDS[count % CHORDS.length] ?? []).map((pitch, index) => ({
      voice: 'harp',
      pitch,
      delay: index * 0.08,
      seconds: 0.5,
      decibels: -5,
    })),
    phrase: [],
    seconds: 1,
  };

/** After a miss: a soft knock for the tap, and then the sound again, with its answer in view. */
export function encore<P extends Parts>(
  quiz: Quiz<P>,
  question: P['question'],
  step: P['step'] | undefined,
): Feedback {
  const beats = quiz.encore?.(question, step) ?? quiz.play(question, step);
  return {
    sounds: [KNOCK],
    phrase: [...beats, { at: endOf(beats), action: { type: 'point' } }],
    seconds: endOf(beats) + POINT_SECONDS.encore,
  };
}
