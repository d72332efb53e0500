// The listening path: how a game is graded for the ladder, and which board the ladder asks for.
import type { Grade } from '../../../core/records.ts';
import { helpedId, placeOnLadder, type Attempt, type LadderPlace } from '../../../ear/ladder.ts';
import {
  boardNotes,
  LEVELS,
  PAIR_COUNTS,
  type Board,
  type PitchOptions,
  type PitchPlay,
} from './board.ts';
import { findMixUps } from './mix-ups.ts';
import { parTurns } from './par.ts';
import { PATH_STEPS, stepAt, stepWithId } from './steps.ts';

/** Turns, as multiples of par. */
const MOST_FOR_WIN = 1.6;
const MOST_WITHOUT_STRUGGLE = 2.2;

/** The board of the options' step, helped or stretched as they say. None for a free choice. */
export function boardOnPath({ step, isHelped, stretch = 0 }: PitchOptions): Board | undefined {
  const board = stepWithId(step)?.board;
  if (!board) return undefined;
  const level = LEVELS[LEVELS.indexOf(board.level) - (isHelped ? 1 : 0)] ?? board.level;
  const size = Math.min(PAIR_COUNTS.indexOf(board.pairs) + stretch, PAIR_COUNTS.length - 1);
  return { ...board, level, pairs: PAIR_COUNTS[size] ?? board.pairs };
}

/** Only many turns are a struggle. Leaving early has no grade, and extra colours make no win. */
function gradeOf(
  turns: number,
  pairs: number,
  isWon: boolean,
  tookHelp: boolean,
): Grade | undefined {
  const par = parTurns(pairs);
  if (turns > par * MOST_WITHOUT_STRUGGLE) return 'struggle';
  if (!isWon) return undefined;
  if (tookHelp || turns > par * MOST_FOR_WIN) return 'fair';
  return turns <= Math.ceil(par) ? 'flawless' : 'good';
}

/** A game's step and grade. `options.level` is the easiest that was used. */
export function attemptAt(options: PitchOptions, flips: number, isWon: boolean): Attempt {
  const board = boardOnPath(options);
  if (!options.step || board?.pairs !== options.pairs || board.spacing !== options.spacing)
    return {};
  const tookHelp = LEVELS.indexOf(options.level) < LEVELS.indexOf(board.level);
  const grade = gradeOf(Math.floor(flips / 2), board.pairs, isWon, tookHelp);
  return {
    step: options.isHelped ? helpedId(options.step) : options.step,
    ...(grade && { grade }),
  };
}

/**
 * The plays as the ladder reads them. Format version 1 stored no grades, so those are worked out
 * here. Its struggles ease nothing, because an upgrade must move no child back.
 */
export const attemptsIn = (plays: readonly PitchPlay[]): (Attempt & { stars: number })[] =>
  plays.map((play) => {
    if (play.step !== undefined) return play;
    const { step, grade } = attemptAt(
      play.options,
      play.detail.flips.length,
      play.outcome === 'won',
    );
    return { step, grade: grade === 'struggle' ? 'fair' : grade, stars: play.stars };
  });

export const placeOnPath = (plays: readonly PitchPlay[]): LadderPlace =>
  placeOnLadder(PATH_STEPS, attemptsIn(plays));

/** The options of a step, bringing back the surest mix-up that its board can hold. */
export function optionsForStep(index: number, plays: readonly PitchPlay[]): PitchOptions {
  const step = stepAt(index);
  const { next, stretch } = placeOnPath(plays);
  const isLast = index === PATH_STEPS.length - 1;
  const mixUp = findMixUps(plays).find(({ notes }) =>
    notes.every((note) => boardNotes(step.board, notes).includes(note)),
  );
  return {
    ...step.board,
    step: step.id,
    revisit: [...(mixUp?.notes ?? [])],
    ...(index === next.index && next.kind === 'helped' && { isHelped: true }),
    ...(isLast && stretch > 0 && { stretch }),
  };
}
