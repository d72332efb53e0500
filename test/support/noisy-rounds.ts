// Days of short rounds by listeners that the fit was not written for: each hears every note a little off.
import { addDays } from '../../src/core/days.ts';
import { nextValue, recordRound, roundStart } from '../../src/learning/round.ts';
import { gapAmongThree, gapOfTwo } from '../../src/learning/scale.ts';
import { gaussian } from './simulated-listeners.ts';

export const [THREE, TWO] = [gapAmongThree(1000), gapOfTwo(1200)];

/** `steepness` bends the listener's curve about its threshold. */
function hears(scale, gapInThresholds, steepness, random) {
  const gap = gapInThresholds ** steepness;
  if (scale === TWO) return 1.14 * gap + gaussian(random) > gaussian(random);
  const [odd, a, b] = [2.52 * gap + gaussian(random), gaussian(random), gaussian(random)];
  return Math.abs(a - b) < Math.min(Math.abs(odd - a), Math.abs(odd - b));
}

/** The mark of one round of twelve, which starts from `marks`. */
export function noisyRound(scale, marks, day, { cents, lapse = 0.05, steepness = 1 }, random) {
  const start = roundStart(scale, marks);
  const answers = { values: [], right: [] };
  while (answers.values.length < 12) {
    const gap = nextValue(scale, start, answers);
    answers.values.push(gap);
    answers.right.push(
      random.next() < lapse
        ? random.next() < scale.guessing(gap, true)
        : hears(scale, gap / cents, steepness, random),
    );
  }
  return { day, purpose: 'check', outcome: 'done', ...recordRound(scale, start, answers) };
}

/** A round of each scale on five days a week. `listenerOn(index)` gives that day's listener. */
export function noisyDays(scales, days, listenerOn, random) {
  const skills = scales.map((scale) => ({ scale, marks: [] }));
  for (let index = 0; index < days; index++) {
    const day = addDays('2025-01-06', index + 2 * Math.floor(index / 5));
    const { cents, varies = 0.3, ...rest } = listenerOn(index);
    const today = { ...rest, cents: cents * 2 ** (varies * gaussian(random)) };
    for (const { scale, marks } of skills) marks.push(noisyRound(scale, marks, day, today, random));
  }
  return skills;
}
