// Which tune comes next in a play, and when there are no more.
import { Random } from '../../../core/random.ts';
import { songOf, type Song, type SongNote } from '../../../ear/songs/songs.ts';
import { levelOf, type CopyOptions } from './options.ts';
import { roundsOf, type CopyState, type Round } from './state.ts';
import { drawTune, type Tune } from './tunes.ts';

/** The cat goes on to another tune after this many, and ends a play of tunes after that many. */
export const MISSES_IN_TUNE = 4;
const MISSES_IN_PLAY = 10;

const roundOf = (tune: Tune): Round => ({
  ...tune,
  tries: [],
  misses: 0,
  replays: 0,
  isCopied: false,
});

const tuneOf = (notes: readonly SongNote[]): Tune => ({
  bars: notes.map(({ bar }) => bar),
  seconds: notes.map(({ at, seconds }, index) => (notes[index + 1]?.at ?? at + seconds) - at),
});

/** A phrase that comes again is learnt only once. */
export const phrasesToLearn = (song: Song): Tune[] =>
  song.phrases
    .map(tuneOf)
    .filter(
      ({ bars }, index, all) =>
        all.findIndex((other) => other.bars.join() === bars.join()) === index,
    );

export const concertRound = (song: Song): Round => roundOf(tuneOf(song.notes));

/** The round that follows these. A song's phrases are followed by its concert. */
export function deal(
  options: CopyOptions,
  earlier: readonly Round[],
  position: number,
): Pick<CopyState, 'round' | 'random' | 'isConcert'> {
  if (options.song) {
    const song = songOf(options.song);
    const phrase = phrasesToLearn(song)[earlier.length];
    const round = phrase ? roundOf(phrase) : concertRound(song);
    return { round, random: position, isConcert: !phrase };
  }
  const random = new Random(position);
  const round = roundOf(drawTune(levelOf(options), random, earlier.at(-1)?.bars));
  return { round, random: random.position, isConcert: false };
}

export const isSettled = ({ round, isConcert }: CopyState): boolean =>
  round.isCopied || (!isConcert && round.misses >= MISSES_IN_TUNE);

/** Every phrase has been copied, in this play or an earlier one. */
export function hasLearnt(state: CopyState): boolean {
  const copied = roundsOf(state).filter(({ isCopied }) => isCopied).length;
  return state.options.song !== null && (state.isConcert || copied === state.total);
}

export function isFinished(state: CopyState): boolean {
  if (!isSettled(state)) return false;
  if (hasLearnt(state)) return state.isConcert;
  const rounds = roundsOf(state);
  const misses = rounds.reduce((sum, round) => sum + round.misses, 0);
  return rounds.length >= state.total || (!state.options.song && misses >= MISSES_IN_PLAY);
}
