// Listeners that the fit was not written for. Each hears every note a little off, by Gaussian noise.
import { DIFFERENCE_CHECK, DIRECTION_CHECK } from '../../src/learning/checks.ts';
import { nextGap } from '../../src/learning/trials.ts';
import { gaussian } from './simulated-listeners.ts';

/** Of three notes, it picks the one furthest from the other two. It is right 70.7% of the time at 2.5 deviations. */
function picksOddNote(gapInThresholds, random) {
  const [odd, a, b] = [
    2.52 * gapInThresholds + gaussian(random),
    gaussian(random),
    gaussian(random),
  ];
  return Math.abs(a - b) < Math.min(Math.abs(odd - a), Math.abs(odd - b));
}

/** Of two notes, it says which it heard as higher. It is right 79% of the time at 1.14 deviations. */
const namesDirection = (gapInThresholds, random) =>
  1.14 * gapInThresholds + gaussian(random) > gaussian(random);

const HEARS = new Map([
  [DIFFERENCE_CHECK, picksOddNote],
  [DIRECTION_CHECK, namesDirection],
]);

export function noisyRun(check, { thresholdCents, lapse }, random) {
  const trials = [];
  while (trials.length < check.trialsPerRun) {
    const gapCents = nextGap(check, trials);
    const right =
      random.next() < lapse
        ? random.next() < check.guessRate
        : HEARS.get(check)(gapCents / thresholdCents, random);
    trials.push({ gapCents, right });
  }
  return trials;
}
