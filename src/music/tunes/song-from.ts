// Makes a song of whatever was recorded. Every pitch stays as it was played, and in its order.
import { clamp } from '../../core/maths.ts';
import type { Melody } from '../../core/records.ts';
import { BAR_PITCHES, type Song } from '../songs/notation.ts';
import { chordsFor, type Key, type PlacedNote } from './harmony.ts';
import { CHORD_MS, roundedNotesOf, type Strike } from './recording.ts';
import { BEAT, rhythmOf } from './rhythm.ts';

const [LOW_C, D, E, F, G, A, B, HIGH_C] = [72, 74, 76, 77, 79, 81, 83, 84];
/** More neighbouring bars in a row than a flat hand covers. */
const SHORTEST_SLIDE = 4;
const SLIDE_STEP_MS = 120;
/** A lone note is played three times at this pace, which gives it a rhythm. */
const LONE_NOTE_MS = 560;
/** A short tune is repeated until it is about this many measures long. */
const MEASURES = 8;
const MOST_PASSES = 4;

/** The notes that a finger slid over, however fast. */
function slidesIn(strikes: readonly Strike[]): Set<Strike> {
  const runs: Strike[][] = [];
  for (const strike of strikes) {
    const last = runs.at(-1)?.at(-1);
    if (last && Math.abs(strike.bar - last.bar) === 1 && strike.atMs - last.atMs < SLIDE_STEP_MS)
      runs.at(-1)?.push(strike);
    else runs.push([strike]);
  }
  return new Set(runs.filter(({ length }) => length >= SHORTEST_SLIDE).flat());
}

/** One note at a time. Of a chord it takes the highest, which is the one that the ear follows. */
function lineOf(strikes: readonly Strike[]): Strike[] {
  const slid = slidesIn(strikes);
  const line: Strike[] = [];
  for (const strike of strikes) {
    const last = line.at(-1);
    if (last && !slid.has(strike) && strike.atMs - last.atMs < CHORD_MS)
      line[line.length - 1] = { atMs: last.atMs, bar: Math.max(last.bar, strike.bar) };
    else line.push(strike);
  }
  if (line.length > 1) return line;
  return [0, 1, 2].map((count) => ({ bar: line[0]?.bar ?? 0, atMs: count * LONE_NOTE_MS }));
}

interface Ending extends Key {
  /** The fanfare's notes before the key note. */
  readonly dominant: number;
  readonly step: number;
}

/**
 * A tune that ends on A or D, and keeps as much to that minor chord as to C's, is in that key. One
 * that ends on F is in F, and any other in C. The keys with a flat cannot hold a B.
 */
function endingOf(pitches: readonly number[]): Ending {
  const last = pitches.at(-1) ?? LOW_C;
  const countOn = (...chord: number[]): number =>
    pitches.filter((pitch) => chord.includes(pitch)).length;
  const [inC, hasB] = [countOn(LOW_C, E, G, HIGH_C), pitches.includes(B)];
  if (last === A && countOn(A, LOW_C, E, HIGH_C) >= inC)
    return { mode: 'minor', dominant: E, step: B, home: A };
  if (last === D && countOn(D, F, A) >= inC && !hasB)
    return { mode: 'minor', dominant: A, step: E, home: D };
  if (last === F && !hasB) return { mode: 'major', dominant: LOW_C, step: E, home: F };
  const [step, home] = last >= G ? [B, HIGH_C] : [D, LOW_C];
  return { mode: 'major', dominant: G, step, home };
}

/** The tune on a beat, repeated if it is short, with chords and a closing fanfare. */
export function songFrom(melody: Melody): Song<'own'> {
  const line = lineOf(roundedNotesOf(melody));
  const pitches = line.map(({ bar }) => BAR_PITCHES[bar] ?? LOW_C);
  const { beatSeconds, measure, onsets } = rhythmOf(
    line.slice(1).map(({ atMs }, index) => (atMs - (line[index]?.atMs ?? 0)) / 1000),
  );
  const wholeMeasures = (length: number): number => Math.ceil(length / measure) * measure;
  const [start = 0, end = 0] = [onsets[0], onsets.at(-1)];
  const span = wholeMeasures(end + BEAT - start);
  const passes = clamp(Math.round((MEASURES * measure) / span), 1, MOST_PASSES);
  const cadenceAt = wholeMeasures((passes - 1) * span + end + BEAT);

  const { dominant, step, ...key } = endingOf(pitches);
  const fanfare = [
    ...[0, BEAT, 1.5 * BEAT].map((at) => ({ pitch: dominant, at: cadenceAt + at })),
    { pitch: step, at: cadenceAt + 2 * BEAT },
    { pitch: key.home, at: cadenceAt + measure },
  ];
  const played = Array.from({ length: passes }, (_, pass) =>
    onsets.map((at, index) => ({ pitch: pitches[index] ?? LOW_C, at: pass * span + at })),
  );
  const placed = [...played.flat(), ...fanfare].map((note, index, all): PlacedNote => ({
    ...note,
    length: (all[index + 1]?.at ?? note.at + measure) - note.at,
  }));

  const inSeconds = (length: number): number => (length * beatSeconds) / BEAT;
  const notes = placed.map(({ pitch, at, length }) => ({
    bar: BAR_PITCHES.indexOf(pitch),
    pitch,
    at: inSeconds(at),
    seconds: inSeconds(length),
  }));
  return {
    id: 'own',
    beatsPerMeasure: measure / BEAT,
    eighthsPerBeat: 2,
    beatSeconds,
    seconds: inSeconds(cadenceAt + 2 * measure),
    phrases: [notes.slice(0, line.length), notes.slice(line.length)],
    notes,
    chords: chordsFor(placed, key, measure, cadenceAt).map(({ at, tones }) => ({
      at: inSeconds(at),
      tones,
    })),
  };
}
