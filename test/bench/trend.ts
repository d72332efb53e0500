// Measures the trend alone, on listeners unlike the twins: a round of each of two skills a day.
import { Random } from '../../src/core/random.ts';
import { trendOf } from '../../src/learning/trend.ts';
import { noisyDays, THREE, TWO } from '../support/noisy-rounds.ts';
import type { Row } from './table.ts';

const CHILDREN = 200;
const WEEKS = 26;
const THRESHOLDS = [25, 50, 100, 200, 400];

/** Each changes the listener of one day. */
// prettier-ignore
const ROWS = [
  ['Unchanged, with a shallow curve', () => ({ steepness: 0.6 }), 'better', { most: 5 }],
  ['Unchanged, with a steep curve', () => ({ steepness: 2 }), 'better', { most: 5 }],
  ['Unchanged, lapses 25%', () => ({ lapse: 0.25 }), 'better', { most: 5 }],
  ['Unchanged, lapses fall from 30% to 3% in a month', (day) => ({ lapse: Math.max(0.03, 0.3 - day / 75) }), 'better', { most: 10 }],
  ['Unchanged, the first two days 3 and 1.7 times worse', (day) => ({ factor: [3, 1.7][day] }), 'better', { most: 5 }],
  ['Unchanged, guesses for the first fortnight', (day) => ({ lapse: day < 10 ? 1 : 0.05 }), 'better', { most: 5 }],
  ['Halved evenly', (day) => ({ factor: 2 ** (-day / 130) }), 'better', { least: 90 }],
  ['Unchanged, days vary by 0.5 doublings', () => ({ varies: 0.5 }), 'worse', { most: 5 }],
  ['Four times coarser for the last week', (day) => ({ factor: day < 125 ? 0.25 : 1 }), 'worse', { least: 80 }],
] as const;

export const benchTrend = (): Row[] =>
  ROWS.map(([measure, changeOn, verdict, { least = 0, most = 100 }], row) => {
    const random = new Random(row);
    const told = Array.from({ length: CHILDREN }, (_, child) => {
      const listenerOn = (day) => {
        const { factor = 1, ...rest } = changeOn(day);
        return { cents: factor * THRESHOLDS[child % THRESHOLDS.length], ...rest };
      };
      const skills = noisyDays([THREE, TWO], 5 * WEEKS, listenerOn, random);
      const after = (week) =>
        skills.map((each) => ({ ...each, marks: each.marks.slice(0, 5 * week) }));
      return Array.from({ length: WEEKS }, (_, week) => week + 1).some(
        (week) => trendOf(after(week)).verdict === verdict,
      );
    });
    const percent = (100 * told.filter(Boolean).length) / CHILDREN;
    return {
      measure: `${measure}: ever called ${verdict}`,
      target: least > 0 ? `${least}% or more` : `${most}% or less`,
      result: `${percent.toFixed(1)}%`,
      met: percent >= least && percent <= most,
    };
  });
