// Measures src/learning on seeded simulated children. docs/hearing.md has the method.
import { Random } from '../../src/core/random.ts';
import { DIFFERENCE_CHECK, fitRun } from '../../src/learning/checks.ts';
import { findMixUps } from '../../src/games/pitch-pairs/rules/mix-ups.ts';
import {
  EARS,
  givesUpHalfway,
  guesser,
  listener,
  playRun,
  type Ear,
} from '../support/simulated-listeners.ts';
import {
  BLANK_SIX,
  FORGETFUL,
  playGames,
  POOR_EAR,
  type Player,
} from '../support/simulated-players.ts';
import { median } from './figures.ts';
import type { Row } from './table.ts';

const SEED = 1;

/** What one simulated child contributes to a measure, or nothing if it does not apply to them. */
type Sample = (random: Random, ear: Ear) => number | boolean | undefined;

const SUMMARIES = {
  percent: { of: (all: number[]) => (100 * sum(all)) / all.length, digits: 1, unit: '%' },
  median: { of: (all: number[]) => median(all), digits: 3, unit: ' doublings' },
};

export interface Check {
  measure: string;
  summary: keyof typeof SUMMARIES;
  target: { least?: number; most?: number };
  children: number;
  sample: Sample;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const errorOf = (estimate, ear: Ear) =>
  estimate && Math.abs(Math.log2(estimate.cents / ear.thresholdCents));

const oneRun = (random: Random, ear: Ear) =>
  fitRun(DIFFERENCE_CHECK, playRun(listener(ear), random));

const rangeHoldsTruth: Sample = (random, ear) => {
  const fit = oneRun(random, ear);
  return fit && fit.lowCents <= ear.thresholdCents && ear.thresholdCents <= fit.highCents;
};

const shareRight: Sample = (random, ear) => {
  const trials = playRun(listener(ear), random);
  return trials.filter(({ right }) => right).length / trials.length;
};

const hasMixUp =
  (player: Player): Sample =>
  (random) =>
    findMixUps(playGames(player, BLANK_SIX, 10, random)).length > 0;

const check = (
  measure: string,
  summary: Check['summary'],
  target: Check['target'],
  children: number,
  sample: Sample,
): Check => ({ measure, summary, target, children, sample });

// Listeners come in multiples of the 54 kinds of ear, so that each kind weighs the same.
// prettier-ignore
export const EAR_CHECKS: readonly Check[] = [
  check('Median error, one run', 'median', { most: 0.3 }, 5400, (random, ear) => errorOf(oneRun(random, ear), ear)),
  check('The 80% range holds the truth, one run', 'percent', { least: 75, most: 90 }, 2700, rangeHoldsTruth),
  check('Answers right', 'percent', { least: 75 }, 1080, shareRight),
  check('A guesser gets a number', 'percent', { most: 1 }, 5400, (random) => !!fitRun(DIFFERENCE_CHECK, playRun(guesser, random))),
  check('A child who gives up halfway gets a number', 'percent', { most: 6 }, 10_800, (random, ear) => !!fitRun(DIFFERENCE_CHECK, playRun(givesUpHalfway(ear), random))),
  check('A real listener gets no number', 'percent', { most: 5 }, 10_800, (random, ear) => !oneRun(random, ear)),
  check('A poor ear has a mix-up named after ten games', 'percent', { least: 90 }, 400, hasMixUp(POOR_EAR)),
  check('A forgetful player has one named', 'percent', { most: 8 }, 400, hasMixUp(FORGETFUL)),
  check('A forgetful player who tries familiar cards has one named', 'percent', { most: 8 }, 400, hasMixUp({ ...FORGETFUL, triesFamiliar: 0.8 })),
];

function describeTarget({ least, most }: Check['target'], unit: string) {
  if (least === undefined) return `${most}${unit} or less`;
  return most === undefined ? `${least}${unit} or more` : `${least}${unit} to ${most}${unit}`;
}

export function runCheck({ measure, summary, target, children, sample }: Check, seed = SEED): Row {
  const random = new Random(seed);
  const samples = Array.from({ length: children }, (_, n) =>
    sample(random, EARS[n % EARS.length]!),
  );
  const { of, digits, unit } = SUMMARIES[summary];
  const value = of(samples.filter((each) => each !== undefined).map(Number));
  return {
    measure: `${measure} (n = ${children})`,
    target: describeTarget(target, unit),
    result: value.toFixed(digits) + unit,
    met: value >= (target.least ?? -Infinity) && value <= (target.most ?? Infinity),
  };
}

export const benchEar = (): Row[] => EAR_CHECKS.map((each) => runCheck(each));
