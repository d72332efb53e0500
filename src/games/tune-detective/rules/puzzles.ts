// Each kind of question: its answers, and how its clue gets into the music. A clue is either planted
// in any excerpt that suits, or found in one of several that are alike in all else.
import { mean, total } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';
import { OCTAVE } from '../../../music/pitch.ts';
import {
  comesHome,
  degreeOf,
  endingWith,
  homeChord,
  lastNote,
  type Excerpt,
  type WrittenNote,
} from './excerpts.ts';
import { melodyOf, type Score } from './score.ts';

// prettier-ignore
export const CLUES = ['loudness', 'speed', 'touch', 'ending', 'change', 'metre', 'mood'] as const;
export type Clue = (typeof CLUES)[number];

// prettier-ignore
export const ANSWERS = [
  'loud', 'quiet', 'growing', 'fading', 'faster', 'slower', 'speeding-up', 'slowing-down',
  'smooth', 'detached', 'top-first', 'top-middle', 'top-last', 'higher', 'lower',
  'finished', 'unfinished', 'same', 'different', 'start', 'end', 'pitch', 'rhythm',
  'two', 'three', 'major', 'minor',
] as const;
export type Answer = (typeof ANSWERS)[number];

/** `sign` is 1 for a puzzle's first answer, and else -1. `size` is how plain the clue is. */
interface Planting {
  readonly sign: number;
  readonly size: number;
  readonly random: Random;
}

export interface Puzzle {
  readonly clue: Clue;
  readonly answers: readonly Answer[];
  suits?(excerpt: Excerpt): boolean;
  /** The answer that an excerpt gives by itself, if it is plain enough. */
  find?(excerpt: Excerpt, size: number): Answer | undefined;
  /** What is played, once or twice. */
  plant(score: Score, planting: Planting): Score[];
}

/** A middling phrase leaves room for a loud one. */
const ROOM_DECIBELS = 4;
/** Two tempos differ this much in level by chance, so that level cannot stand in for speed. */
const ROVE_DECIBELS = 1.5;
/** Beats must be slower than this to be counted, and not felt as one to a bar. */
const COUNTING_PACE = 1.12;
const SCALES = { major: [0, 2, 4, 5, 7, 9, 11], minor: [0, 2, 3, 5, 7, 8, 10] };

const pitchesOf = ({ notes }: Excerpt): number[] => notes.map(({ pitch }) => pitch);

/** No note but the last is long, and there is no rest. */
const isEven = ({ notes }: Excerpt): boolean =>
  notes.slice(0, -1).every(({ at, beats }, index) => at === index && beats === 1);

/** It has no rest, and no note too quick to shorten. */
const flows = ({ notes }: Excerpt): boolean =>
  notes.every(
    ({ at, beats }, index) => beats >= 1 && (notes[index + 1]?.at ?? at + beats) === at + beats,
  );

/** Which third of the excerpt a note lies in. */
const thirdOf = (excerpt: Excerpt, { at }: WrittenNote): number =>
  Math.min(2, Math.floor((3 * at) / lastNote(excerpt).at));

/** The highest notes lie well within one part, by time and by count. */
export function findTop(excerpt: Excerpt, size: number): Answer | undefined {
  const { notes } = excerpt;
  const top = Math.max(...pitchesOf(excerpt));
  const places = notes.flatMap(({ at, pitch }, index) =>
    pitch > top - size ? [at / lastNote(excerpt).at, index / (notes.length - 1)] : [],
  );
  if (places.every((place) => place < 0.3)) return 'top-first';
  if (places.every((place) => place > 2 / 3)) return 'top-last';
  return places.every((place) => place > 0.35 && place < 0.65) ? 'top-middle' : undefined;
}

export const riseOf = (excerpt: Excerpt): number =>
  lastNote(excerpt).pitch - (excerpt.notes[0]?.pitch ?? 0);

function markTop(score: Score): Score[] {
  const pitches = pitchesOf(score.excerpt);
  const top = Math.max(...pitches);
  return [{ ...score, marked: pitches.flatMap((pitch, index) => (pitch === top ? index : [])) }];
}

/** Growing or fading, it is as loud in all as it was. */
function withSwell(score: Score, swell: number): Score {
  const power = (each: Score): number =>
    total(melodyOf(each).map(({ seconds, decibels }) => seconds * 10 ** (decibels / 10)));
  const gained = 10 * Math.log10(power({ ...score, swell }) / power(score));
  return { ...score, swell, decibels: score.decibels - gained };
}

/** The notes that could be moved in pitch or in time, in these thirds of the excerpt. */
const changeable = (excerpt: Excerpt, thirds: readonly number[]): WrittenNote[] =>
  excerpt.notes
    .slice(1, -1)
    .filter((note) => note.beats >= 1 && thirds.includes(thirdOf(excerpt, note)));

const ANYWHERE = [0, 1, 2];

/** The score, and then the same with one note moved by at least `semitones`, or with none, late. */
function withChange(score: Score, note: WrittenNote, semitones: number): Score[] {
  const { excerpt } = score;
  const index = excerpt.notes.indexOf(note);
  const way = note.pitch > mean(pitchesOf(excerpt)) ? -1 : 1;
  let pitch = note.pitch + way * semitones;
  while (semitones && !SCALES[excerpt.isMinor ? 'minor' : 'major'].includes(degreeOf(pitch)))
    pitch += way;
  const late = semitones ? 0 : note.beats / 2;
  const notes = excerpt.notes.map((each, at) => {
    if (at === index) return { at: each.at + late, beats: each.beats - late, pitch };
    return at === index - 1 ? { ...each, beats: each.beats + late } : each;
  });
  const marked = { ...score, marked: [index] };
  return [marked, { ...marked, excerpt: { ...excerpt, notes } }];
}

/** Ways to stop short, from the plainest: a chord, and the notes over it, from the keynote. */
const stopsShort = ({ isMinor }: Excerpt): { tones: number[]; steps: number[] }[] => [
  { tones: isMinor ? [8, 0, 3] : [9, 0, 4], steps: [0] },
  { tones: [7, 11, 2], steps: [2] },
  { tones: [7, 11, 2, 5], steps: [-1, 2] },
];

/** Only the third and the sixth differ. */
function inMood(excerpt: Excerpt, isMinor: boolean): Excerpt {
  const move = (pitch: number): number =>
    (isMinor ? [4, 9] : [3, 8]).includes(degreeOf(pitch)) ? pitch + (isMinor ? -1 : 1) : pitch;
  return {
    ...excerpt,
    isMinor,
    notes: excerpt.notes.map((note) => ({ ...note, pitch: move(note.pitch) })),
    chords: excerpt.chords.map((chord) => ({ ...chord, tones: chord.tones.map(move) })),
  };
}

/** It keeps to the three main chords, ends on the first, and has the third in its tune. */
function goesInEitherMood(excerpt: Excerpt): boolean {
  const degrees = pitchesOf(excerpt).map(degreeOf);
  const isMain = ([root = 0, third]: readonly number[]): boolean =>
    root === 0 || root === 5 || (root === 7 && third === 11);
  return (
    degrees.includes(homeChord(excerpt)[1] ?? 0) &&
    ![...degrees, ...excerpt.chords.flatMap(({ tones }) => tones)].includes(10) &&
    excerpt.chords.every(({ tones }) => isMain(tones)) &&
    [excerpt.chords[0], excerpt.chords.at(-1)].every((chord) => !chord?.tones[0])
  );
}

export const PUZZLES = {
  /** `size` is in decibels. A device's volume is unknown, so a middling phrase comes first. */
  loud: {
    clue: 'loudness',
    answers: ['loud', 'quiet'],
    plant: (score, { sign, size }) =>
      [0, sign * size].map((more) => ({
        ...score,
        decibels: score.decibels - ROOM_DECIBELS + more,
      })),
  },
  /** In decibels. */
  swell: {
    clue: 'loudness',
    answers: ['growing', 'fading'],
    plant: (score, { sign, size }) => [withSwell(score, sign * size)],
  },
  /** The ratio of two tempos. Only their order differs, so both answers take as long. */
  faster: {
    clue: 'speed',
    answers: ['faster', 'slower'],
    plant: (score, { sign, size, random }) =>
      [sign, -sign].map((way) => ({
        ...score,
        beatSeconds: score.beatSeconds * size ** (way / 2),
        decibels: score.decibels + random.between(-ROVE_DECIBELS, ROVE_DECIBELS),
      })),
  },
  /** The ratio of the last tempo to the first. */
  drift: {
    clue: 'speed',
    answers: ['speeding-up', 'slowing-down'],
    suits: isEven,
    plant: (score, { sign, size }) => [{ ...score, drift: size ** sign }],
  },
  /** The share of a detached note's time that is silent. */
  touch: {
    clue: 'touch',
    answers: ['smooth', 'detached'],
    suits: flows,
    plant: (score, { sign, size }) => [
      // Short notes are struck harder, to be as loud in all. A firm last note hides that.
      { ...score, held: sign > 0 ? 1 : 1 - size, lastDecibels: -8 * Math.log10(1 - size) },
    ],
  },
  /** The semitones by which the highest note stands out. */
  top: { clue: 'ending', answers: ['top-first', 'top-last'], find: findTop, plant: markTop },
  summit: {
    clue: 'ending',
    answers: ['top-first', 'top-middle', 'top-last'],
    find: findTop,
    plant: markTop,
  },
  /** The semitones from the first note to the last, give or take one, or more from four. */
  last: {
    clue: 'ending',
    answers: ['higher', 'lower'],
    find(excerpt, size) {
      const rise = riseOf(excerpt);
      const [least, most] = size >= 4 ? [size, OCTAVE] : [size - 1, size + 1];
      if (Math.abs(rise) < least || Math.abs(rise) > most) return undefined;
      return rise > 0 ? 'higher' : 'lower';
    },
    plant: (score) => [{ ...score, marked: [0, score.excerpt.notes.length - 1] }],
  },
  /** From 3, a dominant seventh, down to 1, the keynote over the wrong chord. */
  finish: {
    clue: 'ending',
    answers: ['finished', 'unfinished'],
    suits: (excerpt) => comesHome(excerpt) && excerpt.chords.length > 1,
    plant(score, { sign, size, random }) {
      const { excerpt } = score;
      const { at, pitch } = lastNote(excerpt);
      const short = sign > 0 ? undefined : stopsShort(excerpt)[size - 1];
      const note = { at, pitch: pitch + random.pick(short?.steps ?? [0]) };
      const ended = endingWith(excerpt, note, short?.tones ?? homeChord(excerpt));
      return [{ ...score, excerpt: ended, marked: [excerpt.notes.length - 1] }];
    },
  },
  /** In this and the next two, the semitones by which a note moves. */
  same: {
    clue: 'change',
    answers: ['same', 'different'],
    suits: (excerpt) => changeable(excerpt, ANYWHERE).length > 0,
    plant: (score, { sign, size, random }) =>
      sign > 0
        ? [score, score]
        : withChange(score, random.pick(changeable(score.excerpt, ANYWHERE)), size),
  },
  where: {
    clue: 'change',
    answers: ['start', 'end'],
    suits: (excerpt) => [0, 2].every((third) => changeable(excerpt, [third]).length > 0),
    plant: (score, { sign, size, random }) =>
      withChange(score, random.pick(changeable(score.excerpt, [1 - sign])), size),
  },
  what: {
    clue: 'change',
    answers: ['pitch', 'rhythm'],
    suits: isEven,
    plant: (score, { sign, size, random }) =>
      withChange(
        { ...score, beatSeconds: score.beatSeconds * COUNTING_PACE },
        random.pick(changeable(score.excerpt, ANYWHERE)),
        sign > 0 ? size : 0,
      ),
  },
  /** The accent, in decibels. */
  metre: {
    clue: 'metre',
    answers: ['two', 'three'],
    find: ({ metre }) => (metre === 2 ? 'two' : 'three'),
    plant: (score, { size }) => [
      {
        ...score,
        accent: size,
        lastDecibels: 1,
        beatSeconds: score.beatSeconds * COUNTING_PACE,
        marked: score.excerpt.notes.flatMap(({ at }, index) =>
          at % score.excerpt.metre === 0 ? index : [],
        ),
      },
    ],
  },
  /** It has no size: its form makes it plain or fine. */
  mood: {
    clue: 'mood',
    answers: ['major', 'minor'],
    suits: goesInEitherMood,
    plant(score, { sign, random }) {
      const excerpt = inMood(score.excerpt, sign < 0);
      // Minor lies a little lower, and its key makes up for that. Only a song keeps to the piano's keys.
      const lowered = mean(pitchesOf(score.excerpt)) - mean(pitchesOf(excerpt));
      const grain = excerpt.song ? 1 : 1 / 8;
      const key = score.key + grain * Math.round((lowered + random.between(-0.5, 0.5)) / grain);
      const third = homeChord(excerpt)[1];
      const marked = pitchesOf(excerpt).flatMap((pitch, index) =>
        degreeOf(pitch) === third ? index : [],
      );
      return [{ ...score, excerpt, key, marked }];
    },
  },
} satisfies Record<string, Puzzle>;

export type PuzzleId = keyof typeof PUZZLES;
export const PUZZLE_IDS = Object.keys(PUZZLES) as PuzzleId[];

export const puzzleOf = (id: PuzzleId): Puzzle => PUZZLES[id];
