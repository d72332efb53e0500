// Everything that the game plays, as phrases whose beats move the picture.
import type { Cue, CuedBeat } from '../../../core/game-rules.ts';
import { clamp } from '../../../core/maths.ts';
import { CENTS_PER_SEMITONE } from '../../../music/pitch.ts';
import type { Note, Sound, Voice } from '../../../core/sound.ts';
import { taskOf, widestGap } from './options.ts';
import { MIDDLE_PITCH, TUNE_INSTRUMENTS } from './questions.ts';
import { centredHeights, type Shape } from './shapes.ts';
import type { Tune, UpDownAction, UpDownState } from './state.ts';
import type { Task } from './steps.ts';

type Beat = CuedBeat<UpDownAction>;

/** Beats, and the time at which their sound has ended. */
interface Passage {
  readonly beats: readonly Beat[];
  readonly end: number;
}

export const PHRASE_VOICES: readonly Voice[] = [...TUNE_INSTRUMENTS, 'roll', 'woodblock'];

export const GLIDE_SECONDS = 1.1;
/** Each note's length, and the time from its start to the next one's. */
const PACES = {
  usual: { seconds: 0.5, apart: 0.65 },
  pause: { seconds: 0.5, apart: 2 },
  quick: { seconds: 0.26, apart: 0.32 },
};
/** Time for the goat to settle on its ledge before the first note. */
const FIRST_NOTE_AT = 0.6;
const POINT_SECONDS = 1.1;
const NARROWEST_EXAMPLE_CENTS = 400;
const CHEER_NOTE_SECONDS = 0.09;

/** Unpitched, like wind. A wireless headset swallows the first sound after a silence. */
const BREEZE: Beat = { at: 0, sound: { voice: 'roll', seconds: 0.2, decibels: -14 } };
const KNOCK: Sound = { voice: 'woodblock', seconds: 0.15, decibels: -14 };

export const pitchesOf = ({ shape, centre, gapCents }: Tune): number[] =>
  centredHeights(shape).map((height) => centre + (height * gapCents) / CENTS_PER_SEMITONE);

const heard = (count: number): UpDownAction => ({ type: 'note', count });

/** The notes share a length and the recording nearest their centre, so only pitch tells the way. */
function play(tune: Tune, { manner }: Task, at: number): Passage {
  const pitches = pitchesOf(tune);
  const note = (index: number, seconds: number): Note => ({
    voice: tune.instrument,
    pitch: pitches[index] ?? tune.centre,
    recordedNear: tune.centre,
    decibels: tune.decibels[index] ?? 0,
    seconds,
  });
  if (manner === 'glide') {
    const sound = { ...note(0, GLIDE_SECONDS), glideTo: pitches.at(-1) ?? tune.centre };
    return { beats: [{ at, sound, action: heard(pitches.length) }], end: at + GLIDE_SECONDS };
  }
  const { seconds, apart } = PACES[manner === 'pause' || manner === 'quick' ? manner : 'usual'];
  return {
    beats: pitches.map((_, index) => ({
      at: at + index * apart,
      sound: note(index, seconds),
      action: heard(index + 1),
    })),
    end: at + (pitches.length - 1) * apart + seconds,
  };
}

export function questionPhrase({ question, options }: UpDownState): Cue<UpDownAction> {
  const { beats, end } = play(question, taskOf(options), FIRST_NOTE_AT);
  return { phrase: [BREEZE, ...beats, { at: end, action: { type: 'ask' } }] };
}

/** A wide, plain tune of this shape. */
export const exampleOf = (shape: Shape, task: Task): Tune => ({
  shape,
  gapCents: clamp(task.gapCents, NARROWEST_EXAMPLE_CENTS, widestGap(task)),
  centre: MIDDLE_PITCH,
  instrument: 'flute',
  decibels: [],
});

/** Each choice in turn: its tune, with the goat on its hill, and then its picture pointed out. */
export function demonstration({ choices, options }: UpDownState): Cue<UpDownAction> {
  const task = taskOf(options);
  const phrase = [BREEZE];
  let at = 0;
  for (const shape of choices) {
    const { beats, end } = play(exampleOf(shape, task), task, at + FIRST_NOTE_AT);
    phrase.push({ at, action: { type: 'example', shape } }, ...beats);
    phrase.push({ at: end, action: { type: 'point' } });
    at = end + POINT_SECONDS;
  }
  return { phrase: [...phrase, { at, action: { type: 'demonstrated' } }] };
}

/** What follows an answer, and how long until the next question may begin. */
export interface Feedback {
  /** The sounds that answer the tap come first, so that they do not wait for the phrase. */
  readonly cues: Cue<UpDownAction>[];
  readonly waitMs: number;
}

const feedback = (
  atOnce: readonly Sound[],
  phrase: readonly Beat[],
  seconds: number,
): Feedback => ({
  cues: [...atOnce, { phrase }],
  waitMs: Math.round(seconds * 1000),
});

/** After a miss: a soft knock for the tap, and then the tune again, with its hill in view. */
export function encore({ question, options }: UpDownState): Feedback {
  const { beats, end } = play(question, taskOf(options), FIRST_NOTE_AT);
  const point: Beat = { at: end, action: { type: 'point' } };
  return feedback([KNOCK], [...beats, point], end + POINT_SECONDS * 0.7);
}

/** A pentatonic scale, on which any shape makes a tune. */
const CHEER_SCALE = [60, 62, 64, 67, 69, 72, 74, 76, 79, 81, 84];
const CHEER_KEYS = [0, 2, -1, 3];
const CHEER_NOTES_PER_MOVE = 3;

/** A run on the harp in the shape just heard, in another key each time so as not to wear thin. */
export function cheer({ question, answers }: UpDownState): Feedback {
  const heights = centredHeights(question.shape);
  const key = CHEER_KEYS[answers.length % CHEER_KEYS.length] ?? 0;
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
  return feedback(run, question.isSeen ? [] : leaps, length * CHEER_NOTE_SECONDS + 0.8);
}
