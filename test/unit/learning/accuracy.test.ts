import { expect, test } from 'vitest';
import { EAR_CHECKS, runCheck } from '../../bench/ear.ts';

// Each sample is large enough to tell its figure from its target. The rest need the benchmark's.
test.each([
  ['Median error, one run', 1080],
  ['The 80% range holds the truth, one run', 270],
  ['Answers right', 108],
  ['A guesser gets a number', 540],
  ['A poor ear has a mix-up named after ten games', 80],
  ['A forgetful player has one named', 100],
  ['A forgetful player who tries familiar cards has one named', 100],
])('%s', (measure, children) => {
  const row = runCheck({ ...EAR_CHECKS.find((check) => check.measure === measure), children });
  expect(row.met, `${row.result}, against ${row.target}`).toBe(true);
});
