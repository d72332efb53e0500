import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import {
  BOARD_INSTRUMENTS,
  levelFits,
  LEVELS,
  PAIR_COUNTS,
  spacingFits,
  SPACINGS,
  type Board,
  type PitchOptions,
  type PitchHistory,
} from './board.ts';
import type { Learner } from '../../../core/records.ts';
import { optionsOnLadder, readStep } from '../../../listening/rules/ladder-game.ts';
import { boardFaces, hasPlainCards } from './cards.ts';
import { findMixUps } from './mix-ups.ts';
import { boardOnPath, path } from './path.ts';

const DEFAULT_OPTIONS: PitchOptions = {
  level: 'easy',
  pairs: 6,
  spacing: 'steps',
  instrument: 'trumpet',
  step: null,
  revisit: [],
};

/** Keeps the size; a level or spacing that the size rules out falls back to the default. */
function keepSize(options: PitchOptions): PitchOptions {
  const { level, spacing, pairs } = options;
  return {
    ...options,
    level: levelFits(level, pairs) ? level : DEFAULT_OPTIONS.level,
    spacing: spacingFits(spacing, pairs) ? spacing : DEFAULT_OPTIONS.spacing,
  };
}

const boardOf = ({ level, pairs, spacing, instrument }: Board): Board => ({
  level,
  pairs,
  spacing,
  instrument,
});

/**
 * A step as the start screen offers it. It brings back the surest mix-up that its board can hold,
 * and the free choice is kept beside it, for when the child goes back.
 */
export function offered(step: PitchOptions, free: Board, plays: PitchHistory): PitchOptions {
  const mixUp = (hasPlainCards(step) ? findMixUps(plays) : []).find(({ notes }) =>
    notes.every((note) => boardFaces({ ...step, revisit: [...notes] }).includes(note)),
  );
  return { ...step, revisit: [...(mixUp?.notes ?? [])], ...boardOf(free) };
}

export const isFree = ({ step, mode }: PitchOptions): boolean => step === null && !mode;

export const offPath = (options: PitchOptions): PitchOptions => ({
  ...boardOf(options),
  step: null,
  revisit: [],
});

/** The options as they are played: a step's board stands in for the free choice. */
export const inEffect = (options: PitchOptions): PitchOptions => ({
  ...options,
  ...boardOnPath(options),
});

/** A new child starts on the path, and stays there until they or a parent choose freely. */
export const nextOptions = (
  plays: PitchHistory,
  chosen: PitchOptions | undefined,
  learner: Learner,
): PitchOptions =>
  chosen && isFree(chosen)
    ? chosen
    : offered(optionsOnLadder(path, plays, learner), chosen ?? DEFAULT_OPTIONS, plays);

export const readOptions = (
  route: RouteOptions,
  plays: PitchHistory,
  learner: Learner,
): PitchOptions =>
  readStep(path, route, plays, learner) ??
  keepSize({
    ...DEFAULT_OPTIONS,
    level: readOption(route.level, LEVELS, DEFAULT_OPTIONS.level),
    pairs: readOption(route.pairs, PAIR_COUNTS, DEFAULT_OPTIONS.pairs),
    spacing: readOption(route.spacing, SPACINGS, DEFAULT_OPTIONS.spacing),
    instrument: readOption(route.instrument, BOARD_INSTRUMENTS, DEFAULT_OPTIONS.instrument),
  });

/** A tap on the start screen always takes effect; whatever clashes with it gives way. */
export function choose(options: PitchOptions, change: Partial<Board>): PitchOptions {
  const chosen = { ...options, ...change };
  if (change.pairs) return keepSize(chosen);
  const sizes = PAIR_COUNTS.filter(
    (pairs) => levelFits(chosen.level, pairs) && spacingFits(chosen.spacing, pairs),
  );
  const distance = (pairs: number): number => Math.abs(pairs - chosen.pairs);
  return { ...chosen, pairs: sizes.reduce((a, b) => (distance(b) < distance(a) ? b : a)) };
}
