// Gardens set up by hand, for tests and benchmarks.
import { optionsFor } from '../../../src/games/garden-guard/rules/campaign.ts';
import { PLANTS } from '../../../src/games/garden-guard/rules/plants.ts';
import { rules } from '../../../src/games/garden-guard/rules/rules.ts';
import { ZOMBIES } from '../../../src/games/garden-guard/rules/zombies.ts';

export const plant = (kind, column, lane = 0) => ({
  kind,
  lane,
  column,
  bitesLeft: PLANTS[kind].bites,
  plantedAt: 0,
  readyAt: PLANTS[kind].firstMs,
  bittenAt: null,
});

export const zombie = (kind, x, lane = 0) => ({
  number: 0,
  kind,
  lane,
  x,
  health: ZOMBIES[kind].health,
  gear: ZOMBIES[kind].gear?.strength ?? 0,
  biteAt: null,
  chilledUntil: 0,
  hitAt: null,
});

/** The start of a level with these changes. No wave sets out for the first 22 seconds. */
export const scene = (level, changes = {}, difficulty = 'normal') => ({
  ...rules.start(optionsFor(level, difficulty), 7),
  ...changes,
});
