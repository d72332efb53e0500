import { msg } from '@lit/localize';
import type { Options } from '../../core/records.ts';
import { DIFFERENCE_CHECK } from '../../ear/checks.ts';
import { fitRun } from '../../ear/fit.ts';
import type { GameReport } from '../../reporting/game-report.ts';
import { thresholdSection } from '../../reporting/threshold-chart.ts';
import { measureNext, singingGame } from './report/advice.ts';
import { headlineOf } from './report/headline.ts';
import { readRuns } from './report/runs.ts';
import { scoredTrials, type AnswerLog } from './rules/log.ts';

const chartWords = (): Parameters<typeof thresholdSection>[0] => ({
  title: msg('Smallest difference heard'),
  about: msg(
    'From Odd Note. Higher is finer, and the band is the likely range. A key is the step from one piano key to the next, black or white.',
  ),
  ifEmpty: msg('No clear result from Odd Note in this period. Each one will add a point here.'),
});

export const report: GameReport<Options, AnswerLog> = {
  read(log) {
    const runs = readRuns(log);
    return {
      headline: (childName) => headlineOf(runs, childName),
      advice: () => measureNext(runs, log.playsInAll),
      singingGame: () => singingGame(runs),
      sections: (span) => [thresholdSection(chartWords(), runs.hearing.series, span)],
      measuredOn: runs.hearing.latest?.day,
    };
  },
  csvColumns: () => [
    {
      heading: msg('Smallest difference heard, in cents'),
      cell: ({ detail }) => fitRun(DIFFERENCE_CHECK, scoredTrials(detail))?.cents,
    },
  ],
  introduction: () => ({
    shows: msg(
      'The smallest difference between two notes that your child can hear, and how it changes.',
    ),
  }),
};
