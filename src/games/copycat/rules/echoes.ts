// Which tune comes next in a play, and when there are no more.
import { Random } from '../../../core/random.ts';
import { nextValue } from '../../../learning/round.ts';
import { songOf } from '../../../music/songs/songs.ts';
import { passMark } from './grading.ts';
import { standardAnswers } from './log.ts';
import { SCALE } from './ladder.ts';
import { levelOf, type CopyOptions } from './options.ts';
import { phrasesToLearn, songSoFar } from './phrases.ts';
import { echoesOf, tunesCopied, type CopyState, type Echo } from './state.ts';
import { bugleCall } from './steps.ts';
import { drawTune, type Tune } from './tunes.ts';

/** The cat goes on to another tune after this many, and ends a play of tunes after that many. */
const MISSES_IN_TUNE = 4;
const MISSES_IN_PLAY = 10;
const FEWEST_MISSES_IN_SHORT_PLAY = 3;
const EXAMPLE_NOTES = 3;

const echoOf = (tune: Tune): Echo => ({
  ...tune,
  tries: [],
  misses: 0,
  replays: 0,
  isCopied: false,
});

/**
 * The echo that follows these. A song's new phrases are followed by a concert of all that is known,
 * which comes early if one of them was too hard for today.
 */
export function deal(
  options: CopyOptions,
  earlier: readonly Echo[],
  position: number,
): Pick<CopyState, 'echo' | 'random' | 'isConcert'> {
  if (options.song) {
    const song = songOf(options.song);
    const copied = earlier.filter(({ isCopied }) => isCopied).length;
    const known = options.known + copied;
    const teaches = copied === earlier.length && copied < options.newPhrases;
    const phrase = teaches ? phrasesToLearn(song)[known] : undefined;
    const echo = echoOf(phrase ?? songSoFar(song, Math.max(1, known)));
    return { echo, random: position, isConcert: !phrase };
  }
  const random = new Random(position);
  const level = options.mode
    ? bugleCall(nextValue(SCALE, options.from ?? null, standardAnswers(options, earlier)))
    : levelOf(options);
  const echo = echoOf(drawTune(level, random, earlier.at(-1)?.bars));
  return { echo, random: random.position, isConcert: false };
}

/** A short tune that is drawn apart from the deal, so a seed's tunes are the same with it or without. */
export function exampleOf(options: CopyOptions): Echo {
  const level = levelOf(options);
  return echoOf(drawTune({ ...level, notes: Math.min(level.notes, EXAMPLE_NOTES) }, new Random(0)));
}

export const isSettled = ({ echo, isConcert }: CopyState): boolean =>
  echo.isCopied || (!isConcert && echo.misses >= MISSES_IN_TUNE);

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
  const echoes = echoesOf(state);
  const misses = echoes.reduce((sum, echo) => sum + echo.misses, 0);
  return echoes.length >= state.total || misses >= mostMisses(state);
}
