import type { Cue, CuedBeat } from '../../../core/game-rules.ts';
import { BIRDS, type Bird } from './log.ts';
import type { Sound, Voice } from '../../../core/sound.ts';
import { RECORDED_PITCH } from './questions.ts';
import type { OddAction, OddState } from './state.ts';

export const SONG_VOICES: readonly Voice[] = ['flute', 'roll', 'harp', 'woodblock'];

const NOTE_SECONDS = 0.5;
const SILENCE_SECONDS = 0.25;
const FIRST_NOTE_AT = 0.45;
const ENCORE_AT = 0.35;

/** Both outlast their sounds, so that nothing rings into the next trial. */
export const CHEER_MS = 1000;
export const ENCORE_MS = 1400;

/** Unpitched, like leaves. A wireless headset swallows the first sound after a silence. */
const RUSTLE: Sound = { voice: 'roll', seconds: 0.2, decibels: -14 };

function sing({ question, decibels }: OddState, bird: Bird, at: number): CuedBeat<OddAction>[] {
  const sound: Sound = {
    voice: 'flute',
    pitch: bird === question.oddBird ? question.oddPitch : question.commonPitch,
    recordedNear: RECORDED_PITCH,
    seconds: NOTE_SECONDS,
    decibels: decibels[bird],
  };
  return [
    { at, sound, action: { type: 'singer', bird } },
    { at: at + NOTE_SECONDS, action: { type: 'singer', bird: null } },
  ];
}

/** The three birds in turn, and then the question. */
export function trialSong(state: OddState): Cue<OddAction> {
  const startOf = (bird: Bird): number => FIRST_NOTE_AT + bird * (NOTE_SECONDS + SILENCE_SECONDS);
  return {
    phrase: [
      { at: 0, sound: RUSTLE },
      ...BIRDS.flatMap((bird) => sing(state, bird, startOf(bird))),
      { at: startOf(2) + NOTE_SECONDS, action: { type: 'ask' } },
    ],
  };
}

/** After a miss: a soft knock for the tap, and then the odd bird alone. */
export const encore = (state: OddState): Cue<OddAction>[] => [
  { voice: 'woodblock', seconds: 0.15, decibels: -14 },
  { phrase: sing(state, state.question.oddBird, ENCORE_AT) },
];

const CHEERS = [
  [72, 76, 79],
  [77, 81, 84],
  [74, 79, 83],
  [76, 79, 84],
];

/** A run up the harp, on another chord each time so that it does not wear thin. */
export const cheer = (answers: number): Cue[] =>
  (CHEERS[answers % CHEERS.length] ?? []).map((pitch, index) => ({
    voice: 'harp',
    pitch,
    delay: index * 0.08,
    seconds: 0.5,
    decibels: -5,
  }));

/** Ends the warm-up: a longer run up the harp, which dies away before the next trial. */
export const FLOURISH: readonly Cue[] = [60, 64, 67, 72, 76, 79, 84].map((pitch, index) => ({
  voice: 'harp',
  pitch,
  delay: index * 0.09,
  seconds: 0.5,
  decibels: -8,
}));
