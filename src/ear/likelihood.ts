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
const CURVE_WEIGHTS = SLOPES.flatMap(() => LAPSES.map(({ weight }) => weight / SLOPES.length));
const CELL_WEIGHTS = Float64Array.from(GRID_LEVELS.flatMap(() => CURVE_WEIGHTS));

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
  const chances = { right: CELL_WEIGHTS.slice(), wrong: CELL_WEIGHTS.slice() };
  let cell = 0;
  for (const level of GRID_LEVELS) {
    for (const slope of SLOPES) {
      const strength = Math.exp(Math.LN2 * slope * (key / TABLES_PER_DOUBLING - level));
      const heard = 1 - Math.exp(-WEIBULL_SCALE * strength);
      for (const { rate } of LAPSES) {
        const right = GUESS_RATE + (1 - GUESS_RATE) * (1 - rate) * heard;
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
export function listeningLikelihood(trials: readonly Trial[]): Weights {
  const answers = trials.map(
    ({ gapCents, right }) => answerChances(gapCents)[right ? 'right' : 'wrong'],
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

export const guessingLikelihood = (trials: readonly Trial[]): number =>
  trials.reduce((chance, { right }) => chance * (right ? GUESS_RATE : 1 - GUESS_RATE), 1);
