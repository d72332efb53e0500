import { mean } from '../../src/core/maths.ts';
import { TWINS } from '../support/school/children.ts';
import { toldOf } from '../support/school/verdicts.ts';
import type { Row } from './table.ts';

const WEEKS = 26;
/** Another `SEED` plays children on whom nothing was tuned. */
const SEED = Number(process.env.SEED ?? 0);
const percent = (share) => `${Number((share * 100).toFixed(1))}%`;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Half a year of Today and its report for each kind of twin. `TWINS=20` runs 20 of each, not 100. */
export function benchTwins(): Row[] {
  const count = Number(process.env.TWINS ?? 100);
  const [learns, same, varies, attends, deaf] = Object.values(TWINS).map((ages, kind) =>
    Array.from({ length: count }, (_, index) =>
      toldOf(ages[index % ages.length], { weeks: WEEKS, seed: SEED + 100_003 * index + kind }),
    ),
  );
  const hearing = [...learns, ...same, ...varies, ...attends];
  const by = (children, key, week) => mean(children.map((told) => Number(told[key] <= week)));
  const row = (measure, target, share, met) => ({ measure, target, result: percent(share), met });
  const atMost = (measure, most, share) =>
    row(measure, most ? `${percent(most)} or less` : 'Never', share, share <= most);
  const atLeast = (measure, least, share) =>
    row(measure, `${percent(least)} or more`, share, share >= least);
  const error = median(hearing.flatMap(({ errors }) => errors));
  const right = mean(hearing.map(({ shareRight }) => shareRight));
  return [
    atMost('Never changes: ever told of a gain in hearing', 0.05, by(same, 'gainWeek', WEEKS)),
    atMost('The same, days vary by 0.5 doublings', 0.1, by(varies, 'gainWeek', WEEKS)),
    atMost('The same, lapses fall from 35% to 3%', 0.1, by(attends, 'gainWeek', WEEKS)),
    atMost('Hears nothing: told of a gain', 0, by(deaf, 'gainWeek', WEEKS)),
    atLeast('Hears nothing: said to need help by week 3', 0.9, by(deaf, 'helpWeek', 3)),
    atLeast('Ordinary learner: "improved" by week 13', 0.45, by(learns, 'gainWeek', 13)),
    atLeast('Ordinary learner: by week 26', 0.9, by(learns, 'gainWeek', WEEKS)),
    atMost(
      'Any who hears: weeks said to need help',
      0.03,
      mean(hearing.map(({ helpWeeks }) => helpWeeks / WEEKS)),
    ),
    {
      measure: 'Any who hears: median error of the level after three rounds',
      target: '0.35 doublings',
      result: error.toFixed(2),
      met: error <= 0.35,
    },
    row('Any who hears: answers right', '75% to 85%', right, right >= 0.75 && right <= 0.85),
  ];
}
