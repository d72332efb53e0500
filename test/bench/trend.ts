// Measures the trend of both checks, on listeners that the fit was not written for.
import { Random } from '../../src/core/random.ts';
import { DIFFERENCE_CHECK, DIRECTION_CHECK } from '../../src/learning/checks.ts';
import { measureRun } from '../../src/learning/measure.ts';
import { trendOf } from '../../src/learning/run-trend.ts';
import { noisyRun } from '../support/noisy-listeners.ts';
import { gaussian } from '../support/simulated-listeners.ts';
import type { Row } from './table.ts';

const SEED = 2;
const CHILDREN = 400;
const THRESHOLDS = [25, 50, 100, 200, 400];
const CHECKS = { 'Odd Note': DIFFERENCE_CHECK, 'Up or Down': DIRECTION_CHECK };

/** The runs' measures. `along` goes from 0 at the first run to 1 at the last. */
function playRuns(check, cents, random, child) {
  const { runs, varies = 0, doublings = () => 0, lapse = () => 0.05 } = child;
  return Array.from({ length: runs }, (_, index) => {
    const along = index / (runs - 1);
    const thresholdCents = cents * 2 ** (doublings(along, index) + varies * gaussian(random));
    const trials = noisyRun(check, { thresholdCents, lapse: lapse(along) }, random);
    return measureRun(check, trials).measure;
  });
}

const atTheEnd = (verdict) => (check, runs) =>
  trendOf(check, runs.filter(Boolean)).verdict === verdict;
const ever = (verdict) => (check, runs) =>
  runs.some((run, index) => run && atTheEnd(verdict)(check, runs.slice(0, index + 1)));

/** Each child is played once, and may be judged by several rows. */
// prettier-ignore
const TREND_CHILDREN = {
  unchanged: { runs: 60 },
  varying: { runs: 60, varies: 0.5 },
  attentive: { runs: 60, lapse: (along) => 0.35 - 0.32 * along },
  familiar: { runs: 60, doublings: (_, index) => Math.log2([3, 1.7][index] ?? 1) },
  halved: { runs: 60, varies: 0.3, doublings: (along) => -along },
  halvedSooner: { runs: 30, varies: 0.3, doublings: (along) => -along },
  quartered: { runs: 12, varies: 0.3, doublings: (along) => -2 * along },
  dropped: { runs: 20, varies: 0.3, doublings: (_, index) => (index < 15 ? -2 : 0) },
};

// prettier-ignore
const ROWS = [
  ['unchanged: ever called better in 60 runs', 'unchanged', ever('better'), { most: 3 }],
  ['unchanged, days vary by 0.5 doublings', 'varying', ever('better'), { most: 8 }],
  ['unchanged, lapses fall from 35% to 3%', 'attentive', ever('better'), { most: 12 }],
  ['unchanged, first two runs 3 and 1.7 times worse', 'familiar', ever('better'), { most: 3 }],
  ['halved evenly over 60 runs, days vary by 0.3: called better at the end', 'halved', atTheEnd('better'), { least: 75 }],
  ['halved over 30 runs', 'halvedSooner', atTheEnd('better'), { least: 40 }],
  ['quartered over 12 runs', 'quartered', atTheEnd('better'), { least: 60 }],
  ['unchanged: ever called worse in 60 runs', 'unchanged', ever('worse'), { most: 3 }],
  ['four times coarser for the last 5 of 20 runs: called worse by then', 'dropped', ever('worse'), { least: 60 }],
] as const;

function trendRows(title, check): Row[] {
  const played = {};
  return ROWS.map(([measure, kind, judge, target]) => {
    const children = (played[kind] ??= playChildren(check, kind));
    const percent = (100 * children.filter((runs) => judge(check, runs)).length) / children.length;
    const { least = 0, most = 100 } = target;
    return {
      measure: `${title}, ${measure} (n = ${children.length})`,
      target: least > 0 ? `${least}% or more` : `${most}% or less`,
      result: `${percent.toFixed(1)}%`,
      met: percent >= least && percent <= most,
    };
  });
}

export function playChildren(check, kind, count = CHILDREN, seed = SEED) {
  const random = new Random(seed + Object.keys(TREND_CHILDREN).indexOf(kind));
  return Array.from({ length: count }, (_, child) =>
    playRuns(check, THRESHOLDS[child % THRESHOLDS.length], random, TREND_CHILDREN[kind]),
  );
}

export const benchTrend = (): Row[] =>
  Object.entries(CHECKS).flatMap(([title, check]) => trendRows(title, check));
