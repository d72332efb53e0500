import type { Cue, CuedBeat } from '../../../core/game-rules.ts';
import type { Sound, Voice } from '../../../core/sound.ts';
import { BREEZE } from '../../../listening/rules/asking.ts';
import { accompanimentAt, chordAt } from '../../../music/songs/accompaniment.ts';
import { BAR_PITCHES, type Song } from '../../../music/songs/songs.ts';
import type { CopyAction, CopyState } from './state.ts';
import type { Tune } from './tunes.ts';

type CopyCue = Cue<CopyAction>;
type Keys = CopyState['keys'];

export const TUNE_VOICES: readonly Voice[] = ['xylophone', 'piano', 'roll', 'harp'];

const FIRST_NOTE_AT = 0.45;
const RING_SECONDS = 0.7;
/** The cat damps each bar before the next, so that a repeated note is heard as two. */
const DAMPED_SECONDS = 0.06;
const TOUR_SECONDS = 0.28;
/** The player starts a phrase about this long after a tap's own sound. */
const PHRASE_LEAD_SECONDS = 0.06;

/** A bar left to die away. */
export const ringing = (bar: number, keys: Keys): Sound => ({
  voice: keys === 'piano' ? 'piano' : 'xylophone',
  pitch: BAR_PITCHES[bar] ?? 0,
});

export const damped = (bar: number, keys: Keys, seconds = RING_SECONDS): Sound => ({
  ...ringing(bar, keys),
  seconds,
});

function catPlays({ bars, seconds }: Tune, keys: Keys): CuedBeat<CopyAction>[] {
  let next = FIRST_NOTE_AT;
  return bars.flatMap((bar, note) => {
    const at = next;
    next += seconds[note] ?? 0;
    const rings = Math.min(next - at - DAMPED_SECONDS, RING_SECONDS);
    return [
      { at, sound: damped(bar, keys, rings), action: { type: 'sounding', note } },
      { at: at + rings, action: { type: 'sounding', note: null } },
    ];
  });
}

/** The child's turn opens as the last note begins, so that a prompt answer is never dropped. */
export function tuneCue(tune: Tune, keys: Keys): CopyCue {
  const beats = catPlays(tune, keys);
  const ask: CuedBeat<CopyAction> = { at: beats.at(-2)?.at ?? 0, action: { type: 'ask' } };
  return { phrase: [BREEZE, ...beats.slice(0, -1), ask, ...beats.slice(-1)] };
}

/** The cat plays the tune, and then a hand plays it back. */
export function exampleCue(tune: Tune, keys: Keys): CopyCue {
  const cats = catPlays(tune, keys);
  const turn = cats.at(-1)?.at ?? 0;
  const hands = cats.flatMap(({ at, sound }): CuedBeat<CopyAction>[] =>
    sound ? [{ at: turn + at, sound, action: { type: 'shown' } }] : [],
  );
  const end: CuedBeat<CopyAction> = { at: 2 * turn + FIRST_NOTE_AT, action: { type: 'ask' } };
  return { phrase: [BREEZE, ...cats, ...hands, end] };
}

/** Up the bars in order, so that the child has their pitches in mind before an unlit tune. */
export function tourCue(bars: number[], keys: Keys): CopyCue {
  const beats = catPlays({ bars, seconds: bars.map(() => TOUR_SECONDS) }, keys);
  return {
    phrase: [BREEZE, ...beats, { at: (beats.at(-1)?.at ?? 0) + 1, action: { type: 'ask' } }],
  };
}

/** Each is the chord of C, which keeps the key in the child's ear for the next tune. */
const CHEERS = [
  [60, 64, 67, 72],
  [64, 67, 72],
  [67, 64, 67, 72],
  [60, 67, 72],
];

const harpRun = (pitches: readonly number[], from: number, seconds: number): Sound[] =>
  pitches.map((pitch, index) => ({
    voice: 'harp',
    pitch,
    delay: from + index * 0.08,
    seconds,
    decibels: -8,
  }));

export const cheer = (tunes: number): Sound[] =>
  harpRun(CHEERS[tunes % CHEERS.length] ?? [], 0.35, 0.5);

/** The harp sweeps up the song's first chord as the curtain opens. */
export function overture(song: Song): CopyCue {
  const { tones } = chordAt(song, 0);
  const pitches = [60, 72].flatMap((c) => tones.map((tone) => c + tone)).sort((a, b) => a - b);
  return {
    phrase: [
      BREEZE,
      ...harpRun(pitches, 0.3, 0.8).map((sound) => ({ at: 0, sound })),
      { at: 1.4, action: { type: 'ask' } },
    ],
  };
}

/**
 * The band plays with a note of the song and on towards the next, and then waits. What lies between
 * the two is a phrase, so a child who hurries on cuts it short.
 */
export function bandAt(song: Song, note: number): CopyCue[] {
  const beats = accompanimentAt(song, note);
  const between = beats
    .filter(({ at }) => at > 0)
    .map((beat) => ({ ...beat, at: Math.max(0, beat.at - PHRASE_LEAD_SECONDS) }));
  return [...beats.flatMap(({ at, sound }) => (at > 0 ? [] : sound)), { phrase: between }];
}
