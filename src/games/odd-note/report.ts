import { msg, str } from '@lit/localize';
import ear from 'icon:fluent-emoji-flat/ear';
import { DIFFERENCE_CHECK } from '../../learning/checks.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { thresholdCell } from '../../listening/report/threshold-cell.ts';
import { CENTS } from '../../listening/report/units.ts';
import { course } from './rules/course.ts';

export const report: GameReport = {
  order: 1,
  picture: ear,
  name: () => msg('Telling notes apart'),
  about: () => msg('Hearing that two notes are not the same, however close they are.'),
  levels: [250, 120, 60, 30],
  measure: {
    unit: CENTS,
    title: () => msg('Smallest difference heard'),
    row: (gap) => msg(str`Hears notes ${gap} apart`),
    headline: (child, gap) =>
      msg(str`${child} can hear the difference between notes about ${gap} apart.`),
  },
  csvColumns: () => [
    {
      heading: msg('Smallest difference heard, in cents'),
      isFirst: true,
      cell: thresholdCell(course, DIFFERENCE_CHECK),
    },
  ],
};
