// How well each threshold explains a list of Odd Note answers.
import { GRID_LEVELS, type Weights } from './threshold-grid.ts';

export interface Trial {
  readonly gapCents: number;
  readonly right: boolean;
}

const GUESS_RATE = 1 / 3;
const RIGHT_AT_THRESHOLD = Math.SQRT1_2;
const WEIBULL_SCALE = -Math.log((1 - RIGHT_AT_THRESHOLD) / (1 - GUESS_RATE));

const SLOPES = [1.3, 2, 3];
/** A lapse is a trial on which the child is not listening, and guesses. */
const LAPSES = [
  { rate: 0.02, weight: 0.45 },
  { rate: 0.08, weight: 0.4 },
  { rate: 0.25, weight: 0.15 },
];
const CURVES = SLOPES.flatMap((slope) =>
  LAPSES.map(({ rate, weight }) => ({ slope, lapse: rate, weight: weight / SLOPES.length })),
);

/** Gaps this close share a table: the error is under 1.5% of the gap, far below a run's own. */
const TABLES_PER_DOUBLING = 24;

interface AnswerChances {
  readonly right: Float64Array;
  readonly wrong: Float64Array;
}

const tables = new Map<number, AnswerChances>();

/** The chance of each answer at a gap, for every curve at every threshold. */
function answerChances(gapCents: number): AnswerChances {
  const key = Math.round(Math.log2(gapCents) * TABLES_PER_DOUBLING);
  const known = tables.get(key);
  if (known) return known;
  const right = new Float64Array(GRID_LEVELS.length * CURVES.length);
  let cell = 0;
  for (const level of GRID_LEVELS) {
    for (const { slope, lapse } of CURVES) {
      const heard =
        1 - Math.exp(-WEIBULL_SCALE * 2 ** (slope * (key / TABLES_PER_DOUBLING - level)));
      right[cell++] = GUESS_RATE + (1 - GUESS_RATE) * (1 - lapse) * heard;
    }
  }
  const chances = { right, wrong: right.map((chance) => 1 - chance) };
  tables.set(key, chances);
  return chances;
}

const CURVE_WEIGHTS = Float64Array.from(GRID_LEVELS.flatMap(() => CURVES.map((c) => c.weight)));
// A report fits thousands of runs at once, so they share one buffer and plain loops.
const cells = new Float64Array(CURVE_WEIGHTS.length);

/** The probability of these answers at each threshold, averaged over slopes and lapse rates. */
export function listeningLikelihood(trials: readonly Trial[]): Weights {
  cells.set(CURVE_WEIGHTS);
  for (const { gapCents, right } of trials) {
    const chances = answerChances(gapCents)[right ? 'right' : 'wrong'];
    for (let cell = 0; cell < cells.length; cell++) {
      cells[cell] = (cells[cell] ?? 0) * (chances[cell] ?? 0);
    }
  }
  return GRID_LEVELS.map((_, point) => {
    let sum = 0;
    for (let curve = 0; curve < CURVES.length; curve++) {
      sum += cells[point * CURVES.length + curve] ?? 0;
    }
    return sum;
  });
}

export const guessingLikelihood = (trials: readonly Trial[]): number =>
  trials.reduce((chance, { right }) => chance * (right ? GUESS_RATE : 1 - GUESS_RATE), 1);
