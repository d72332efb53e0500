// Deals what the child is asked to sing, always within their range.
import * as v from 'valibot';
import type { Random } from '../../../core/random.ts';
import { AmountSchema } from '../../../core/records.ts';
import { SONG_IDS, SONGS, songsAmong, type Song } from '../../../music/songs/songs.ts';
import type { Range } from './range.ts';
import { taskOf, tuneCount, type SingOptions } from './options.ts';
import type { Task } from './steps.ts';

export const TuneSchema = v.object({
  /** For a swoop, where it starts and where it ends. */
  notes: v.pipe(v.array(v.object({ pitch: AmountSchema, seconds: AmountSchema })), v.nonEmpty()),
  song: v.nullable(v.picklist(SONG_IDS)),
});
export type Tune = v.InferOutput<typeof TuneSchema>;

const SECONDS = { one: 1.2, long: 1.8, inTune: 0.75, last: 1, shortest: 0.5 };
const MOST_PERCHES = 6;
/** Any phrase that spans this much is out of reach of a voice that stays on one note. */
const NARROWEST_PHRASE = 3;
const EASIEST_SONGS = 3;

/** In semitones above the lowest note. All are pieces of the pentatonic scale, within a fourth. */
// prettier-ignore
const SHAPES = {
  cuckoo: [[3, 0]],
  leap: [[3, 0], [0, 3], [4, 0], [0, 4], [5, 0], [0, 5]],
  step: [[2, 0], [0, 2], [3, 0], [0, 3]],
  three: [[4, 2, 0], [0, 2, 4], [3, 0, 3], [3, 5, 0], [5, 3, 0], [0, 3, 5], [0, 4, 0]],
  four: [[3, 0, 3, 0], [3, 5, 3, 0], [0, 2, 4, 0], [4, 2, 0, 2], [0, 4, 2, 0], [3, 0, 5, 3], [0, 3, 5, 3]],
};

/** A perch for each note, where a repeated note stays on its perch. */
const perchesOf = ({ notes }: Pick<Tune, 'notes'>): number[] =>
  notes.map(({ pitch }) => pitch).filter((pitch, index, all) => pitch !== all[index - 1]);

/** A game with the voice has one perch, where its model ends. */
export const perchesFor = (task: Task, tune: Tune): number[] =>
  task.kind === 'notes' ? perchesOf(tune) : perchesOf(tune).slice(-1);

export const secondsOf = ({ notes }: Tune): number =>
  notes.reduce((sum, { seconds }) => sum + seconds, 0);

const spanOf = (pitches: readonly number[]): number => Math.max(...pitches) - Math.min(...pitches);

const tuneOf = (pitches: readonly number[], lastSeconds: number): Tune => ({
  notes: pitches.map((pitch, index) => ({
    pitch,
    seconds: index === pitches.length - 1 ? lastSeconds : SECONDS.inTune,
  })),
  song: null,
});

/** The same tune in a key that keeps it within the range. */
function transposed(tune: Tune, [low, high]: Range, random: Random): Tune {
  const pitches = perchesOf(tune);
  const shift = low - Math.min(...pitches) + random.below(high - low - spanOf(pitches) + 1);
  return { ...tune, notes: tune.notes.map((note) => ({ ...note, pitch: note.pitch + shift })) };
}

/** Each phrase of a song, slowed for singing, and cut short where it would leave the range. */
function phrasesOf({ id, phrases }: Song, width: number): Tune[] {
  return phrases.flatMap((phrase) => {
    const notes = phrase.map(({ pitch, at, seconds }, index) => ({
      pitch,
      seconds: (phrase[index + 1]?.at ?? at + seconds) - at,
    }));
    const isTooMuch = (perches: number[]): boolean =>
      perches.length > MOST_PERCHES || spanOf(perches) > width;
    while (isTooMuch(perchesOf({ notes }))) notes.pop();
    if (notes.length < 3 || spanOf(perchesOf({ notes })) < NARROWEST_PHRASE) return [];
    const slower = Math.max(1, SECONDS.shortest / Math.min(...notes.map(({ seconds }) => seconds)));
    const slowed = notes.map(({ pitch, seconds }) => ({
      pitch,
      seconds: Math.min(Math.round(seconds * slower * 100) / 100, SECONDS.one),
    }));
    return [{ notes: slowed, song: id }];
  });
}

/** Phrases of the songs learnt, or else of the easiest. One song's stay in order and in one key. */
function songPhrases(learnt: readonly string[], range: Range, random: Random): Tune[] {
  const [low, high] = range;
  const fitting = (songs: readonly Song[]): Tune[][] =>
    songs.map((song) => phrasesOf(song, high - low)).filter(({ length }) => length > 0);
  const known = fitting(songsAmong(learnt));
  const songs = random.shuffled(known.length > 0 ? known : fitting(SONGS).slice(0, EASIEST_SONGS));
  return songs.flatMap((phrases) => {
    const pitches = phrases.flatMap(perchesOf);
    const room = high - low - spanOf(pitches);
    if (room < 0) return phrases.map((phrase) => transposed(phrase, range, random));
    const shift = low - Math.min(...pitches) + random.below(room + 1);
    return phrases.map(({ notes, song }) => ({
      notes: notes.map((note) => ({ ...note, pitch: note.pitch + shift })),
      song,
    }));
  });
}

/** So many of the items, starting over where there are too few. */
const inTurn = <T>(items: readonly T[], count: number): T[] =>
  Array.from({ length: count }, () => items)
    .flat()
    .slice(0, count);

export function dealTunes(
  options: SingOptions,
  range: Range,
  songs: readonly string[],
  random: Random,
): Tune[] {
  const [task, count] = [taskOf(options), tuneCount(options)];
  const [low, high] = range;
  const notes = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const differing = (seconds: number): Tune[] =>
    inTurn(random.shuffled(notes), count).map((note) => tuneOf([note], seconds));

  if (task.kind === 'swoop') {
    const [up, down] = [tuneOf([low, high], SECONDS.inTune), tuneOf([high, low], SECONDS.inTune)];
    return inTurn({ up: [up], down: [down], both: [up, down] }[task.way], count);
  }
  if (task.kind !== 'notes') return differing(task.kind === 'hold' ? SECONDS.long : SECONDS.one);
  const { tune, isByEar } = task;
  if (tune === 'song') return inTurn(songPhrases(songs, range, random), count);
  if (tune !== 'one' && tune !== 'long') {
    return inTurn(random.shuffled(SHAPES[tune]), count).map((shape) =>
      transposed(tuneOf(shape, SECONDS.last), range, random),
    );
  }
  if (options.mode === 'match' || !isByEar) return differing(SECONDS[tune]);
  // Each note is drawn afresh, so remembering the earlier ones tells nothing about it.
  return Array.from({ length: count }, () => tuneOf([random.pick(notes)], SECONDS[tune]));
}
