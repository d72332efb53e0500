// How well each threshold explains a list of answers in a check.
import type { Check } from './checks.ts';
import { GRID_LEVELS, type Weights } from './threshold-grid.ts';

export interface Trial {
  readonly gapCents: number;
  readonly right: boolean;
}

/** A lapse is a trial on which the child is not listening, and guesses. */
const LAPSES = [
  { rate: 0.02, weight: 0.45 },
  { rate: 0.08, weight: 0.4 },
  { rate: 0.25, weight: 0.15 },
];
const SLOPES_PER_CHECK: Check['slopes']['length'] = 3;
const CURVE_WEIGHTS = Array.from({ length: SLOPES_PER_CHECK }, () =>
  LAPSES.map(({ weight }) => weight / SLOPES_PER_CHECK),
).flat();
const CELL_WEIGHTS = Float64Array.from(GRID_LEVELS.flatMap(() => CURVE_WEIGHTS));

/** Gaps this close share a table: the error is under 1.5% of the gap, far below a run's own. */
const TABLES_PER_DOUBLING = 24;

interface AnswerChances {
  readonly right: Float64Array;
  readonly wrong: Float64Array;
  /** The chance that an attentive listener hears the gap, for every slope at every threshold. */
  readonly heard: number[];
}

const tablesByCheck = new WeakMap<Check, Map<number, AnswerChances>>();

/** The chance of each answer at a gap, for every curve at every threshold. */
function answerChances(check: Check, gapCents: number): AnswerChances {
  let tables = tablesByCheck.get(check);
  if (!tables) tablesByCheck.set(check, (tables = new Map<number, AnswerChances>()));
  const key = Math.round(Math.log2(gapCents) * TABLES_PER_DOUBLING);
  const known = tables.get(key);
  if (known) return known;
  const { guessRate, rightAtThreshold, slopes } = check;
  const weibullScale = -Math.log((1 - rightAtThreshold) / (1 - guessRate));
  const chances = {
    right: CELL_WEIGHTS.slice(),
    wrong: CELL_WEIGHTS.slice(),
    heard: [] as number[],
  };
  let cell = 0;
  for (const level of GRID_LEVELS) {
    for (const slope of slopes) {
      const strength = Math.exp(Math.LN2 * slope * (key / TABLES_PER_DOUBLING - level));
      const heard = 1 - Math.exp(-weibullScale * strength);
      chances.heard.push(heard);
      for (const { rate } of LAPSES) {
        const right = guessRate + (1 - guessRate) * (1 - rate) * heard;
        chances.right[cell] = right;
        chances.wrong[cell++] = 1 - right;
      }
    }
  }
  tables.set(key, chances);
  return chances;
}

const NO_ANSWER = CELL_WEIGHTS.map(() => 1);

/** Takes four answers in one pass, because a report fits thousands of runs as it opens. */
function multiplyByFour(cells: Float64Array, answers: readonly Float64Array[]): void {
  const [a = NO_ANSWER, b = NO_ANSWER, c = NO_ANSWER, d = NO_ANSWER] = answers;
  for (let n = 0; n < cells.length; n++) {
    cells[n] = (cells[n] ?? 0) * (a[n] ?? 0) * (b[n] ?? 0) * (c[n] ?? 0) * (d[n] ?? 0);
  }
}

const cells = CELL_WEIGHTS.slice();

/** The probability of these answers at each threshold, averaged over slopes and lapse rates. */
export function listeningLikelihood(check: Check, trials: readonly Trial[]): Weights {
  const answers = trials.map(
    ({ gapCents, right }) => answerChances(check, gapCents)[right ? 'right' : 'wrong'],
  );
  cells.set(CELL_WEIGHTS);
  for (let index = 0; index < answers.length; index += 4) {
    multiplyByFour(cells, answers.slice(index, index + 4));
  }
  const curves = CURVE_WEIGHTS.length;
  return GRID_LEVELS.map((_, point) => {
    let sum = 0;
    for (let curve = 0; curve < curves; curve++) sum += cells[point * curves + curve] ?? 0;
    return sum;
  });
}

/** The same for one known lapse rate. It is slower, and wanted only once for each run. */
export function likelihoodAtLapse(check: Check, trials: readonly Trial[], lapse: number): Weights {
  const sums = GRID_LEVELS.map(() => 0);
  const heardByTrial = trials.map(({ gapCents }) => answerChances(check, gapCents).heard);
  const chances = new Float64Array(GRID_LEVELS.length * SLOPES_PER_CHECK).fill(1);
  heardByTrial.forEach((heard, index) => {
    const [least, reach] = [check.guessRate, (1 - check.guessRate) * (1 - lapse)];
    const [base, gain] = trials[index]?.right ? [least, reach] : [1 - least, -reach];
    for (let n = 0; n < chances.length; n++)
      chances[n] = (chances[n] ?? 0) * (base + gain * (heard[n] ?? 0));
  });
  chances.forEach((chance, n) => {
    const point = Math.floor(n / SLOPES_PER_CHECK);
    sums[point] = (sums[point] ?? 0) + chance / SLOPES_PER_CHECK;
  });
  return sums;
}

export const guessingLikelihood = ({ guessRate }: Check, trials: readonly Trial[]): number =>
  trials.reduce((chance, { right }) => chance * (right ? guessRate : 1 - guessRate), 1);
