// An excerpt with all that decides how it sounds, and the notes that follow from that.
import type { Note } from '../../../core/sound.ts';
import { chordAt, degreeOf, lastNote, type Excerpt } from './excerpts.ts';

export const LEADS = ['piano', 'flute', 'trumpet'] as const;

export interface Score {
  readonly excerpt: Excerpt;
  readonly voice: (typeof LEADS)[number];
  /** Added to each of the excerpt's pitches. */
  readonly key: number;
  readonly beatSeconds: number;
  readonly decibels: number;
  /** The share of its time for which a note is held. */
  readonly held: number;
  /** How many decibels louder it ends than it begins. */
  readonly swell: number;
  /** How many times faster it ends than it begins. */
  readonly drift: number;
  /** In decibels, on each bar's first beat. With any, the chords go oom-pah. */
  readonly accent: number;
  /** Added to its last note and chord. */
  readonly lastDecibels: number;
  /** The notes that hold the clue, by index. */
  readonly marked: readonly number[];
}

/** A note of the tune, in seconds. `decibels` is how loud it is meant to seem. */
export interface PlayedNote {
  readonly at: number;
  readonly seconds: number;
  readonly decibels: number;
  readonly sound: Note;
}

/** The last note's length, for each beat that it has, up to the most. */
const LAST = { seconds: 0.3, mostBeats: 4 };
/** A smooth note's fade lies under the start of the next. */
const OVERLAP_SECONDS = 0.04;
const STRING_DECAY_SECONDS = 0.3;
const LEVELLED_SECONDS = 0.5;
const BASS = { voice: 'piano', lowest: 43, decibels: -12 } as const;
const CHORD = { voice: 'harp', lowest: 53, decibels: -15 } as const;
/** With an accent, a bar's first beat has the bass alone, and its others the chord. */
const OOM_PAH = { bass: 5, chord: 1 };

/** Speeding up and slowing down take the same time in all. */
function secondsAt({ excerpt, beatSeconds, drift }: Score, beat: number): number {
  const span = lastNote(excerpt).at;
  if (drift === 1) return beat * beatSeconds;
  return (span * beatSeconds * (drift ** 0.5 - drift ** (0.5 - beat / span))) / Math.log(drift);
}

/** What gives a note the same power over its time, however short or quick it is. */
function evenedDecibels(voice: Note['voice'], seconds: number, time: number): number {
  const isString = voice === 'piano' || voice === 'harp';
  const energy = (length: number): number =>
    isString ? 1 - Math.exp(-length / STRING_DECAY_SECONDS) : length;
  // A fade has a third of the energy of a steady sound.
  const power = energy(seconds - (2 / 3) * OVERLAP_SECONDS) / time;
  return 10 * Math.log10(energy(LEVELLED_SECONDS) / LEVELLED_SECONDS / power);
}

function played(
  score: Score,
  { at, beats }: { at: number; beats: number },
  { voice, pitch, decibels: own }: Pick<Note, 'voice' | 'pitch'> & { decibels: number },
): PlayedNote {
  const last = lastNote(score.excerpt);
  const start = secondsAt(score, at);
  const isLast = at === last.at;
  const time = isLast
    ? LAST.seconds * Math.min(last.beats, LAST.mostBeats)
    : secondsAt(score, Math.min(at + beats, last.at)) - start;
  const seconds = (isLast ? time : time * score.held) + OVERLAP_SECONDS;
  const decibels =
    score.decibels +
    own +
    (isLast ? score.lastDecibels : 0) +
    score.swell * (at / (last.at || 1) - 0.5);
  // Rounded, so that like notes share one clip.
  const sound = {
    voice,
    pitch,
    seconds: Math.round(100 * seconds) / 100,
    decibels: Math.round(2 * (decibels + evenedDecibels(voice, seconds, time))) / 2,
  };
  return { at: start, seconds, decibels, sound };
}

/** Accents leave the power of the whole as it was, in two as in three. */
function accentAt({ excerpt, accent }: Score, at: number): number {
  // The last note is the loudest, so it must be alike in both.
  const metre = at === lastNote(excerpt).at ? 3 : excerpt.metre;
  const added = 10 * Math.log10((10 ** (accent / 10) + metre - 1) / metre);
  return (at % metre === 0 ? accent : 0) - added;
}

export const melodyOf = (score: Score): PlayedNote[] =>
  score.excerpt.notes.map((note, _, all) => {
    const together = all.filter(({ at }) => at === note.at).length;
    const decibels = accentAt(score, note.at) - 10 * Math.log10(together);
    return played(score, note, { voice: score.voice, pitch: score.key + note.pitch, decibels });
  });

/** The chords, under the tune and softer: on each strong beat and each change, or else oom-pah. */
export function chordsOf(score: Score): PlayedNote[] {
  const { excerpt, key, accent } = score;
  const end = lastNote(excerpt).at;
  const pulse = accent > 0 ? 1 : excerpt.metre;
  const pulses = Array.from({ length: Math.ceil(end / pulse) }, (_, count) => count * pulse);
  const changes = accent > 0 ? [] : excerpt.chords.map(({ at }) => at);
  const times = [...new Set([...pulses, ...changes, end])].sort((a, b) => a - b);
  return times.flatMap((at, index) => {
    const time = { at, beats: (times[index + 1] ?? at) - at };
    const tones = chordAt(excerpt, at)?.tones ?? [];
    const strike = (part: typeof BASS | typeof CHORD, count: number, more = 0): PlayedNote[] =>
      tones.slice(-count).map((tone) =>
        played(score, time, {
          voice: part.voice,
          pitch:
            part.lowest + degreeOf(key + (part === BASS ? (tones[0] ?? 0) : tone) - part.lowest),
          decibels: part.decibels + more,
        }),
      );
    if (accent === 0 || at === end) return [...strike(BASS, 1), ...strike(CHORD, 3)];
    return at % excerpt.metre === 0
      ? strike(BASS, 1, OOM_PAH.bass + accentAt(score, at))
      : strike(CHORD, 3, OOM_PAH.chord + accentAt(score, at));
  });
}
