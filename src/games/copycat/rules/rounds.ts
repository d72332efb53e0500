// Which tune comes next in a play, and when there are no more.
import { Random } from '../../../core/random.ts';
import { nextValue } from '../../../learning/round.ts';
import { songOf } from '../../../music/songs/songs.ts';
import { passMark } from './grading.ts';
import { standardAnswers } from './log.ts';
import { SCALE } from './ladder.ts';
import { levelOf, type CopyOptions } from './options.ts';
import { phrasesToLearn, songSoFar } from './phrases.ts';
import { roundsOf, tunesCopied, type CopyState, type Round } from './state.ts';
import { bugleCall } from './steps.ts';
import { drawTune, type Tune } from './tunes.ts';

/** The cat goes on to another tune after this many, and ends a play of tunes after that many. */
export const MISSES_IN_TUNE = 4;
const MISSES_IN_PLAY = 10;
const FEWEST_MISSES_IN_SHORT_PLAY = 3;

const roundOf = (tune: Tune): Round => ({
  ...tune,
  tries: [],
  misses: 0,
  replays: 0,
  isCopied: false,
});

/**
 * The round that follows these. A song's new phrases are followed by a concert of all that is known,
 * which comes early if one of them was too hard for today.
 */
export function deal(
  options: CopyOptions,
  earlier: readonly Round[],
  position: number,
): Pick<CopyState, 'round' | 'random' | 'isConcert'> {
  if (options.song) {
    const song = songOf(options.song);
    const copied = earlier.filter(({ isCopied }) => isCopied).length;
    const known = options.known + copied;
    const teaches = copied === earlier.length && copied < options.newPhrases;
    const phrase = teaches ? phrasesToLearn(song)[known] : undefined;
    const round = roundOf(phrase ?? songSoFar(song, Math.max(1, known)));
    return { round, random: position, isConcert: !phrase };
  }
  const random = new Random(position);
  const level = options.mode
    ? bugleCall(nextValue(SCALE, options.from ?? null, standardAnswers(options, earlier)))
    : levelOf(options);
  const round = roundOf(drawTune(level, random, earlier.at(-1)?.bars));
  return { round, random: random.position, isConcert: false };
}

export const isSettled = ({ round, isConcert }: CopyState): boolean =>
  round.isCopied || (!isConcert && round.misses >= MISSES_IN_TUNE);

/** How many of the song's phrases have been copied, in this play and earlier ones. */
export const phrasesCopied = (state: CopyState): number => state.options.known + tunesCopied(state);

export const hasLearnt = (state: CopyState): boolean =>
  state.options.song !== null &&
  phrasesCopied(state) >= phrasesToLearn(songOf(state.options.song)).length;

/** A short play at a step ends once it cannot be won. */
function mostMisses({ options, total }: CopyState): number {
  if (!options.isShort || options.mode) return MISSES_IN_PLAY;
  return Math.max(FEWEST_MISSES_IN_SHORT_PLAY, total - passMark(options, total) + 1);
}

export function isFinished(state: CopyState): boolean {
  if (!isSettled(state)) return false;
  if (state.options.song) return state.isConcert;
  const rounds = roundsOf(state);
  const misses = rounds.reduce((sum, round) => sum + round.misses, 0);
  return rounds.length >= state.total || misses >= mostMisses(state);
}
