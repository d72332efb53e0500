// What is believed of a child's level and lapse rate together, as weights on a grid.
import { clamp, total } from '../core/maths.ts';
import type { Answers } from '../core/records.ts';
import type { Scale } from './scale.ts';

const STEP = 0.25;
/** From 2 to 8,192 cents. The top is far beyond any question, for a child who hears none. */
export const LEVELS = Float64Array.from({ length: 49 }, (_, point) => 1 + point * STEP);
/** A lapse is a question on which the child is not listening, and guesses. */
export const LAPSES = [0.02, 0.08, 0.16, 0.25, 0.35, 0.46] as const;
export const USUAL_LAPSES = [0.3, 0.3, 0.15, 0.1, 0.1, 0.05] as const;

/** A row of `LEVELS` for each of `LAPSES`. */
export type Grid = Float64Array<ArrayBuffer>;
const WIDTH = LEVELS.length;
const CELLS = WIDTH * LAPSES.length;

export const rowOf = (grid: Grid, lapse: number): Float64Array =>
  grid.subarray(lapse * WIDTH, (lapse + 1) * WIDTH);

export function gridOf(weight: (level: number, lapse: number) => number): Grid {
  const grid = new Float64Array(CELLS);
  for (let cell = 0; cell < CELLS; cell++)
    grid[cell] = weight(LEVELS[cell % WIDTH] ?? 0, Math.floor(cell / WIDTH));
  return grid;
}

function sumOf(weights: Float64Array): number {
  let sum = 0;
  for (let cell = 0; cell < weights.length; cell++) sum += weights[cell] ?? 0;
  return sum;
}

function weightAt(grid: Grid, point: number): number {
  let weight = 0;
  for (let cell = point; cell < CELLS; cell += WIDTH) weight += grid[cell] ?? 0;
  return weight;
}

/** Multiplies in place, scales the result to add up to 1, and returns what it added up to before. */
export function weigh(grid: Grid, by: Grid): number {
  let sum = 0;
  for (let cell = 0; cell < CELLS; cell++) sum += grid[cell] = (grid[cell] ?? 0) * (by[cell] ?? 0);
  const scale = 1 / sum;
  for (let cell = 0; cell < CELLS; cell++) grid[cell] = (grid[cell] ?? 0) * scale;
  return sum;
}

export const bellAbout = (level: number, deviation: number): Float64Array =>
  LEVELS.map((at) => Math.exp(-(((at - level) / deviation) ** 2) / 2));

/** A belief in which the level and the lapse rate say nothing of each other. */
export function beliefOf(levels: Float64Array, lapses: readonly number[]): Grid {
  const grid = new Float64Array(CELLS);
  const sum = sumOf(levels) * total(lapses);
  for (let lapse = 0, cell = 0; lapse < lapses.length; lapse++)
    for (let point = 0; point < WIDTH; point++)
      grid[cell++] = ((levels[point] ?? 0) * (lapses[lapse] ?? 0)) / sum;
  return grid;
}

/** Of a child who has not answered yet. */
export const PRIOR = beliefOf(bellAbout(7, 2.5), USUAL_LAPSES);

/** Lets the level wander, in place, by diffusion. */
export function blur(grid: Grid, deviation: number): void {
  const passes = Math.ceil(1.5 * (deviation / STEP) ** 2);
  const share = (deviation / STEP) ** 2 / passes / 2;
  for (let pass = 0; pass < passes; pass++)
    for (let first = 0; first < CELLS; first += WIDTH) {
      let below = grid[first] ?? 0;
      for (let cell = first, last = first + WIDTH - 1; cell <= last; cell++) {
        const own = grid[cell] ?? 0;
        grid[cell] = own + share * (below + (cell < last ? (grid[cell + 1] ?? 0) : own) - 2 * own);
        below = own;
      }
    }
}

/** Gives a little weight, in place, to a child who has become anyone at all. */
export function doubt(grid: Grid, share: number): void {
  for (let cell = 0; cell < CELLS; cell++)
    grid[cell] = (1 - share) * (grid[cell] ?? 0) + share * (PRIOR[cell] ?? 0);
}

/** Lets the lapse rate change, in place, for this share of the belief. */
export function refocus(grid: Grid, share: number): void {
  for (let point = 0; point < WIDTH; point++) {
    const weight = weightAt(grid, point);
    for (let cell = point, lapse = 0; cell < CELLS; cell += WIDTH)
      grid[cell] = (1 - share) * (grid[cell] ?? 0) + share * weight * (USUAL_LAPSES[lapse++] ?? 0);
  }
}

/** Values this close share a table: they differ by under 3%. */
const TABLES_PER_DOUBLING = 12;
const LEAST_LUCK = 1e-6;
const tablesByScale = new WeakMap<Scale, Map<number, Grid>>();

/** How much likelier each cell makes one answer than guessing does. */
function oddsOf(scale: Scale, value: number, right: boolean): Grid {
  let tables = tablesByScale.get(scale);
  if (!tables) tablesByScale.set(scale, (tables = new Map<number, Grid>()));
  const rung = Math.round(Math.log2(clamp(value, 1, 1e4)) * TABLES_PER_DOUBLING);
  const key = 2 * rung + Number(right);
  let table = tables.get(key);
  if (!table) {
    const exact = 2 ** (rung / TABLES_PER_DOUBLING);
    const near = scale.kind === 'length' ? Math.round(exact) : exact;
    const luck = Math.max(scale.guessing(near, right), LEAST_LUCK);
    table = gridOf((level, lapse) => {
      const rate = LAPSES[lapse] ?? 0;
      return rate + ((1 - rate) * scale.listening(level, near, right)) / luck;
    });
    tables.set(key, table);
  }
  return table;
}

/** Takes in answers, in place. Returns the log of the odds that they give listening over guessing. */
export function learn(grid: Grid, scale: Scale, { values, right }: Answers): number {
  let odds = 0;
  values.forEach((value, index) => {
    const by = oddsOf(scale, value, right?.[index] ?? true);
    // Scaling is the slow part, and is needed only before the weights can overflow.
    if (index === values.length - 1 || index % 32 === 31) odds += Math.log(weigh(grid, by));
    else for (let cell = 0; cell < CELLS; cell++) grid[cell] = (grid[cell] ?? 0) * (by[cell] ?? 0);
  });
  return odds;
}

/** The level below which each share of the belief lies. */
function levelsAt(grid: Grid, shares: readonly number[]): number[] {
  const levels: number[] = [];
  let below = 0;
  for (let point = 0; point < WIDTH; point++) {
    const weight = weightAt(grid, point);
    for (let share; (share = shares[levels.length] ?? 2) <= below + weight;)
      levels.push((LEVELS[point] ?? 0) + STEP * ((share - below) / weight - 0.5));
    below += weight;
  }
  return levels;
}

/** A belief in four numbers. */
export interface Reading {
  readonly level: number;
  /** The level's standard deviation. */
  readonly deviation: number;
  readonly lapseRate: number;
  /** The log of the odds that the child is listening, against guessing. */
  readonly odds: number;
}

/** An 80% range reaches this many standard deviations either way. */
export const RANGE_DEVIATIONS = 1.2816;

export function readingOf(grid: Grid, odds: number): Reading {
  const [low = 0, level = 0, high = 0] = levelsAt(grid, [0.1, 0.5, 0.9]);
  const lapseRate = LAPSES.reduce((sum, rate, lapse) => sum + rate * sumOf(rowOf(grid, lapse)), 0);
  return { level, deviation: (high - low) / (2 * RANGE_DEVIATIONS), lapseRate, odds };
}

/** Luck reaches these odds once in 2,000 children. */
const ODDS_OF_HEARING = Math.log(2000);

export const isHeard = (scale: Scale, { level, odds }: Reading): boolean =>
  odds > ODDS_OF_HEARING && level < scale.easiest + 0.5;
