// Deals a play's songs and rhythms.
import { total } from '../../../core/maths.ts';
import type { Random } from '../../../core/random.ts';
import { HAIR, lastOnset } from '../../../music/songs/accompaniment.ts';
import { songOf, type Song, type SongId } from '../../../music/songs/songs.ts';
import { rhythmCount, taskOf, type DrumOptions } from './options.ts';
import type { Piece } from './state.ts';
import { EVERY_BEAT, type BeatTask, type EchoTask, type Figure } from './steps.ts';

/** Named one by one, so that a new song changes no seeded deal. */
// prettier-ignore
const SONGS: readonly Song[] = ([
  'hot-cross-buns', 'little-lamb', 'ducklings', 'shepherds', 'kitten', 'frog-song', 'cuckoo',
  'london-bridge', 'spotted-calf', 'old-man-noah', 'merry-geese', 'little-hans', 'alouette',
  'row-your-boat', 'birch-tree', 'lavenders-blue', 'twinkle',
] as const).map(songOf);

/** A song is still itself this much quicker or slower. */
const MOST_STRETCH = 1.45;
/** The shortest and longest song, where a play has three of them and where it has two. */
const SECONDS = { three: [8.5, 14], two: [12, 21] } as const;
const TEMPOS_VARY_BY = 0.04;
const ECHO_BEAT_SECONDS = [0.56, 0.66] as const;
/** Any three taps are too often right by luck. */
const FEWEST_TAPS_BY_EAR = 4;
/** The partner's opening in the first lesson. */
const HELLO: Piece = { song: null, beatSeconds: 0.4, places: [0, 1, 2] };

/** The gap after each tap, in beats. */
const FIGURES: Record<Figure, readonly number[]> = {
  even: [1],
  rest: [2],
  halves: [0.5, 0.5],
  dotted: [1.5, 0.5],
  offbeat: [0.5, 1, 0.5],
};

/** Rounded, so that a play replays alike on every engine. */
const tidy = (value: number): number => Math.round(1000 * value) / 1000;

export const gapsOf = (times: readonly number[]): number[] =>
  times.slice(1).map((time, index) => time - (times[index] ?? 0));

/** From a song's first beat to its last note. */
export const beatsIn = (song: Song): number =>
  Math.floor(lastOnset(song) / song.beatSeconds + HAIR);

function suits(song: Song, { tempos, pattern }: BeatTask, tempo: number): boolean {
  const [shortest, longest] = tempos.length > 2 ? SECONDS.three : SECONDS.two;
  const seconds = beatsIn(song) * tempo;
  const stretch = Math.max(tempo / song.beatSeconds, song.beatSeconds / tempo);
  const fitsMeasure = song.beatsPerMeasure % (pattern?.beats ?? 1) === 0;
  return fitsMeasure && stretch <= MOST_STRETCH && seconds >= shortest && seconds <= longest;
}

function dealSongs(task: BeatTask, random: Random): Piece[] {
  const { band, pattern = EVERY_BEAT } = task;
  const pace = 1 + random.between(-TEMPOS_VARY_BY, TEMPOS_VARY_BY);
  const played = new Set<SongId>();
  return (band ? task.tempos : random.shuffled(task.tempos)).map((tempo, index) => {
    const suited = random.shuffled(SONGS.filter((song) => suits(song, task, tempo)));
    const fresh = suited.find(({ id }) => !played.has(id)) ?? suited[0];
    const song = songOf(band?.songs[index] ?? (fresh as Song).id);
    played.add(song.id);
    const places = Array.from({ length: beatsIn(song) + 1 }, (_, turn) => turn * pattern.beats)
      .flatMap((start) => pattern.taps.map((tap) => start + tap))
      .filter((place) => place <= beatsIn(song));
    return { song: song.id, beatSeconds: tidy(tempo * pace), places };
  });
}

const isUneven = (places: readonly number[]): boolean => new Set(gapsOf(places)).size > 1;

/** It ends with a tap on its last beat, and has at most one tap more than beats, to be kept in mind. */
function drawRhythm(task: EchoTask, random: Random): number[] {
  const { figures, length, isSeen } = task;
  const [featured = 'even'] = figures;
  for (;;) {
    const beats = length[0] + random.below(length[1] - length[0] + 1);
    const drawn = [FIGURES[featured]];
    while (total(drawn.flat()) < beats - 1)
      drawn.push(FIGURES[random.pick<Figure>([...figures, 'even'])]);
    const gaps = random.shuffled(drawn).flat();
    const places = [0, ...gaps.map((_, index) => total(gaps.slice(0, index + 1)))];
    const isFair = isUneven(places) && (isSeen || places.length >= FEWEST_TAPS_BY_EAR);
    const fits = total(gaps) === beats - 1 && places.length <= beats + 1;
    if (fits && (isFair || featured === 'even')) return places;
  }
}

/** The openings of the songs, with those that the child has learnt first. */
function songRhythms({ length }: EchoTask, learnt: readonly string[], random: Random): Piece[] {
  return random
    .shuffled(SONGS.filter(({ eighthsPerBeat }) => eighthsPerBeat === 2))
    .sort((a, b) => Number(learnt.includes(b.id)) - Number(learnt.includes(a.id)))
    .map(({ id, notes, phrases, beatSeconds }) => {
      const phraseEnds = phrases.map((_, index) => phrases.slice(0, index + 1).flat().length);
      const count = phraseEnds.find((end) => end >= length[0] && end <= length[1]) ?? length[1];
      return {
        song: id,
        beatSeconds: tidy(Math.max(beatSeconds, ECHO_BEAT_SECONDS[0])),
        places: notes.slice(0, count).map(({ at }) => tidy(at / beatSeconds)),
      };
    })
    .filter(({ places }) => isUneven(places));
}

function dealRhythms(task: EchoTask, count: number, random: Random): Piece[] {
  const pieces: Piece[] = [];
  while (pieces.length < count) {
    const places = drawRhythm(task, random);
    if (places.join() !== pieces.at(-1)?.places.join())
      pieces.push({ song: null, beatSeconds: tidy(random.between(...ECHO_BEAT_SECONDS)), places });
  }
  return pieces;
}

export function deal(options: DrumOptions, learnt: readonly string[], random: Random): Piece[] {
  const task = taskOf(options);
  if (task.kind === 'bang') return [HELLO];
  if (task.kind === 'beat') return dealSongs(task, random);
  const count = rhythmCount(options);
  if (task.figures.length > 0) return dealRhythms(task, count, random);
  return songRhythms(task, learnt, random).slice(0, count);
}
