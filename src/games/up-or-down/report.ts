import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Options } from '../../core/records.ts';
import { DIRECTION_CHECK } from '../../learning/checks.ts';
import { checkSection, type CheckWords } from '../../listening/report/check-section.ts';
import type { GameReport } from '../../listening/report/game-report.ts';
import { ladderSection } from '../../listening/report/ladder-section.ts';
import { isRun } from './report/skill.ts';
import { course } from './rules/course.ts';
import type { TuneLog } from './rules/log.ts';
import { STEPS, TWO_NOTES } from './rules/steps.ts';
import { stepName as taskName } from './words.ts';

const stepName = (index: number): string => taskName(STEPS[index] ?? TWO_NOTES);

const words = (): CheckWords => ({
  title: msg('Smallest step heard as up or down'),
  hears: (gap) => msg(str`Hears which way a tune goes when it moves by about ${gap}.`),
  noRun: msg('An ear check opens after the first few steps, and measures this.'),
});

export const report: GameReport<Options, TuneLog> = {
  about: () =>
    msg('Hearing whether a tune goes up or down. It comes later than hearing a difference.'),
  stepName,
  routes: { check: 'mode=check' },
  section: (log) => html`
    ${ladderSection(log, course, stepName)}
    ${checkSection(DIRECTION_CHECK, log.dated.filter(isRun), log, words())}
  `,
  csvColumns: () => [
    {
      heading: msg('Smallest step heard as up or down, in cents'),
      cell: ({ measure }) => measure?.thresholdCents,
    },
  ],
};
