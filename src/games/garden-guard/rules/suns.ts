import { Random } from '../../../core/random.ts';
import { announce } from './draft.ts';
import { bareRowsBeside, COLUMNS, ROWS, SQUARE, type Spot } from './lawn.ts';
import { LEVELS } from './levels.ts';
import type { Garden, Sun } from './state.ts';

const SUN_WORTH = 50;
/** A level that starts with no sun has one more at once, in the middle of the lawn. */
const EARLY_SUN = { atMs: 500, lane: 0, x: 4 * SQUARE };
const FIRST_SUN_MS = 1500;
const SUN_EVERY_MS = 6000;
const SUN_LASTS_MS = 12_000;

/** Suns lie where four squares meet, so that none hides the middle of a square. */
function corners({ options }: Garden): Spot[] {
  const firstLane = 0.5 - bareRowsBeside(LEVELS[options.level].lanes);
  return Array.from({ length: (ROWS - 1) * (COLUMNS - 1) }, (_, index) => ({
    lane: firstLane + (index % (ROWS - 1)),
    x: (1 + Math.floor(index / (ROWS - 1))) * SQUARE,
  }));
}

/** Lays a sun on the nearest corner that has none. On a lawn full of suns it is banked at once. */
export function makeSun(draft: Garden, near: Spot, source: Sun['source']): void {
  const distance = ({ lane, x }: Spot): number =>
    Math.abs(lane - near.lane) * SQUARE + Math.abs(x - near.x);
  const [spot] = corners(draft)
    .filter(({ lane, x }) => !draft.suns.some((sun) => sun.lane === lane && sun.x === x))
    .sort((a, b) => distance(a) - distance(b));
  const sun = {
    id: draft.sunsMade++,
    ...(spot ?? near),
    source,
    goneAt: draft.timeMs + SUN_LASTS_MS,
  };
  if (spot) {
    draft.suns = [...draft.suns, sun];
    announce(draft, 'sunrise', spot);
  } else {
    bankSun(draft, sun);
  }
}

export function bankSun(draft: Garden, sun: Sun): void {
  draft.suns = draft.suns.filter((other) => other !== sun);
  draft.bank += SUN_WORTH;
  announce(draft, 'banked', sun);
}

export function stepSuns(draft: Garden): void {
  for (const sun of draft.suns) {
    if (sun.goneAt > draft.timeMs) continue;
    if (draft.options.difficulty === 'gentle') bankSun(draft, sun);
    else draft.suns = draft.suns.filter((other) => other !== sun);
  }
  if (draft.timeMs === EARLY_SUN.atMs && LEVELS[draft.options.level].startingSun === 0)
    makeSun(draft, EARLY_SUN, 'sky');
  if (draft.timeMs % SUN_EVERY_MS !== FIRST_SUN_MS) return;
  const random = new Random(draft.random);
  makeSun(draft, random.pick(corners(draft)), 'sky');
  draft.random = random.position;
}
