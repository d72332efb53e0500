import { msg, str } from '@lit/localize';
import mountain from 'icon:fluent-emoji-flat/snow-capped-mountain';
import { DIRECTION_CHECK } from '../../learning/checks.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { thresholdCell } from '../../listening/report/threshold-cell.ts';
import { CENTS } from '../../listening/report/units.ts';
import { course } from './rules/course.ts';
import { STEPS, TWO_NOTES } from './rules/steps.ts';
import { stepName } from './words.ts';

export const report: GameReport = {
  order: 3,
  picture: mountain,
  name: () => msg('Hearing up and down'),
  about: () =>
    msg('Hearing whether a tune goes up or down. It comes later than hearing a difference.'),
  levels: [500, 250, 120, 60],
  measure: {
    unit: CENTS,
    title: () => msg('Smallest step heard as up or down'),
    row: (gap) => msg(str`Tells up from down at ${gap}`),
    headline: (child, gap) => msg(str`${child} can tell up from down in a step of about ${gap}.`),
  },
  stepName: (index) => stepName(STEPS[index] ?? TWO_NOTES),
  csvColumns: () => [
    {
      heading: msg('Smallest step heard as up or down, in cents'),
      cell: thresholdCell(course, DIRECTION_CHECK),
    },
  ],
};
