import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import {
  levelFits,
  LEVELS,
  PAIR_COUNTS,
  spacingFits,
  SPACINGS,
  type Board,
  type PitchOptions,
} from '../../../core/pitch-board.ts';
import { INSTRUMENTS } from '../../../core/sound.ts';

export const DEFAULT_OPTIONS: PitchOptions = {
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

export function readBoard(route: RouteOptions): PitchOptions {
  return keepSize({
    ...DEFAULT_OPTIONS,
    level: readOption(route.level, LEVELS, DEFAULT_OPTIONS.level),
    pairs: readOption(route.pairs, PAIR_COUNTS, DEFAULT_OPTIONS.pairs),
    spacing: readOption(route.spacing, SPACINGS, DEFAULT_OPTIONS.spacing),
    instrument: readOption(route.instrument, INSTRUMENTS, DEFAULT_OPTIONS.instrument),
  });
}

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
