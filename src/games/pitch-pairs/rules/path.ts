// The listening path: how a game is graded for the ladder, and which board the ladder asks for.
import type { Result } from '../../../core/marks.ts';
import type { Grade } from '../../../core/records.ts';
import { helpedId, placeOnLadder, type LadderPlace } from '../../../learning/ladder.ts';
import {
  levelFits,
  LEVELS,
  perfectMemoryTurns,
  type Board,
  type PitchOptions,
  type PitchPlay,
} from './board.ts';
import { instrumentInTurn, stepOf } from './cards.ts';
import { isCleared, turnsTaken } from '../../pairs/rules/table.ts';
import { findsNeeded, foundIn, isOver, missedIn, MISSES_ALLOWED } from './quiz.ts';
import { releasedPlace, releasedResult, releasedStep } from './released.ts';
import type { PitchState } from './state.ts';
import { indexOfStep, PATH_STEPS, stepAt } from './steps.ts';

/** The board of the options' step, helped if they say so. None for a free choice. */
export function boardOnPath(options: PitchOptions): Board | undefined {
  const board = stepOf(options)?.board;
  if (!board) return undefined;
  const easier = LEVELS.slice(0, LEVELS.indexOf(board.level));
  const helped = easier.findLast((level) => levelFits(level, board.pairs));
  const { isHelped, variety, step } = options;
  const named = variety === undefined ? releasedStep(step)?.instrument : undefined;
  return {
    ...board,
    level: (isHelped && helped) || board.level,
    instrument: named ?? instrumentInTurn(variety ?? 0),
  };
}

/** The questions decide. Turns and extra colours only keep a win from being flawless. */
export function gradeOf({ options, easiestLevel, table, quiz }: PitchState): Grade | undefined {
  if (!isCleared(table) || (quiz && !isOver(quiz, options))) return undefined;
  const missed = quiz ? missedIn(quiz) : 0;
  if (quiz && missed > MISSES_ALLOWED) {
    return foundIn(quiz) >= (findsNeeded(options) * 2) / 3 ? 'fair' : 'struggle';
  }
  const { level } = boardOnPath(options) ?? options;
  const tookHelp = LEVELS.indexOf(easiestLevel) < LEVELS.indexOf(level);
  const isQuick = turnsTaken(table) <= perfectMemoryTurns(options.pairs);
  return missed === 0 && isQuick && !tookHelp ? 'flawless' : 'good';
}

/** A game's step, grade and measure as it stands. Leaving early has no grade. */
export function resultNow(state: PitchState): Result {
  const { options, easiestLevel, table, quiz } = state;
  const step = stepOf(options);
  if (!step) return {};
  // A game that the first release saved ends as it would have there, with no questions.
  if (step.recall && !quiz) {
    return releasedResult({ ...options, level: easiestLevel }, turnsTaken(table), isCleared(table));
  }
  const grade = gradeOf(state);
  return {
    step: options.isHelped ? helpedId(step.id) : step.id,
    ...(grade && { grade }),
    measure: {
      start: options.start ?? 0,
      ...(quiz && { found: foundIn(quiz), missed: missedIn(quiz) }),
    },
  };
}

export const resultOf = (play: PitchPlay): Result =>
  play.step === undefined
    ? releasedResult(play.options, play.detail.flips.length / 2, play.outcome === 'won')
    : play;

/** Older children skip some lessons, and nobody skips them all. */
function startForAge(age: number | null): number {
  if (age === null || age < 6) return 0;
  return indexOfStep(age < 8 ? 'three-coloured-trumpet' : 'three-half-blank-piano');
}

/** Plays record where the child started, so an age that is given later moves nobody. */
export function startOf(results: readonly Result[], age: number | null): number {
  if (!results.some(({ step }) => step !== undefined)) return startForAge(age);
  const start = results.reduce((most, { measure }) => Math.max(most, measure?.start ?? 0), 0);
  return Math.max(PATH_STEPS[start] ? start : 0, releasedPlace(results));
}

export const placeAfter = (results: readonly Result[], age: number | null): LadderPlace =>
  placeOnLadder(PATH_STEPS, results, startOf(results, age));

export const placeOnPath = (plays: readonly PitchPlay[], age: number | null = null): LadderPlace =>
  placeAfter(plays.map(resultOf), age);

/** The options that play a step for this child. */
export function optionsForStep(
  index: number,
  results: readonly Result[],
  age: number | null,
): PitchOptions {
  const { id, board } = stepAt(index);
  const { next, stretch, passedByEar } = placeAfter(results, age);
  // Only finished games count, so that starting again brings the same instrument.
  const variety = results.filter(({ grade }) => grade).length;
  const start = startOf(results, age);
  return {
    ...board,
    instrument: instrumentInTurn(variety),
    step: id,
    revisit: [],
    variety,
    ...(start > 0 && { start }),
    ...(passedByEar >= 0 && { hasPassedByEar: true }),
    ...(index === next.index && next.kind === 'helped' && { isHelped: true }),
    ...(index === PATH_STEPS.length - 1 && stretch > 0 && { stretch }),
  };
}
