// Measures Up or Down's check on seeded simulated listeners, who play it through the real rules.
import { Random } from '../../src/core/random.ts';
import { rules } from '../../src/games/up-or-down/rules/rules.ts';
import {
  DIRECTION_EARS,
  guesser,
  noisyEar,
  playUpOrDown,
  secondNoteOnly,
  steepEar,
  thresholdOf,
} from '../support/direction-listeners.ts';
import { median } from './figures.ts';
import type { Row } from './table.ts';

const CHECK = rules.readOptions({ mode: 'check' });
const RUNS = 1800;

function runChecks(listenerFor, count) {
  const random = new Random(1);
  return Array.from({ length: count }, (_, n) => {
    const ear = DIRECTION_EARS[n % DIRECTION_EARS.length];
    const state = playUpOrDown(CHECK, listenerFor(ear), random);
    return { truth: ear.thresholdCents, answers: state.answers, ...thresholdOf(state) };
  });
}

function shareRow(measure, all, counts, least, most): Row {
  const percent = (100 * all.filter(counts).length) / all.length;
  const range = least > 0 ? `${least}% to ${most}%` : `${most}% or less`;
  return {
    measure,
    target: most === 100 ? `${least}% or more` : range,
    result: `${percent.toFixed(1)}%`,
    met: percent >= least && percent <= most,
  };
}

export function listenerRows(name, listenerFor, count = RUNS): Row[] {
  const runs = runChecks(listenerFor, count);
  const clear = runs.filter(({ cents }) => cents);
  const error = median(clear.map((run) => Math.abs(Math.log2(run.cents / run.truth))));
  const holdsTruth = ({ lowCents, truth, highCents }) => lowCents <= truth && truth <= highCents;
  const answers = runs.flatMap((run) => run.answers);
  return [
    {
      measure: `${name}: median error, one run (n = ${count})`,
      target: '0.35 doublings or less',
      result: error.toFixed(3),
      met: error <= 0.35,
    },
    shareRow(`${name}: gets no number`, runs, (run) => !run.cents, 0, 6),
    shareRow(`${name}: the 80% range holds the truth`, clear, holdsTruth, 70, 90),
    shareRow(`${name}: answers right`, answers, ({ shape, chosen }) => shape === chosen, 75, 100),
  ];
}

/** How often a listener who does not compare the notes gets a number. */
export function falseNumberRow(measure, listener, count = RUNS): Row {
  const runs = runChecks(() => listener, count);
  return shareRow(`${measure} (n = ${count})`, runs, (run) => run.cents, 0, 1);
}

export const benchUpOrDown = (): Row[] => [
  ...listenerRows('Noisy ear', noisyEar),
  ...listenerRows('Steep ear', steepEar),
  falseNumberRow('A guesser gets a number', guesser),
  falseNumberRow('Judging the second note alone gets a number', secondNoteOnly),
];
