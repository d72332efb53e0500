import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Mark } from '../../core/marks.ts';
import type { Check } from '../../learning/checks.ts';
import { hearingProgress } from '../../learning/progress.ts';
import type { Trend } from '../../learning/run-trend.ts';
import { formatDay, plural } from '../../platform/language/format.ts';
import type { SectionLog } from './game-report.ts';
import { gapChart } from './gap-chart.ts';
import { gapInWords, rangeInWords } from './gaps.ts';

/** What a game says of its check. */
export interface CheckWords {
  readonly title: string;
  /** What the child can hear, given the gap in words. */
  readonly hears: (gap: string) => string;
  /** Before any check has been played to its end. */
  readonly noRun: string;
}

function trendInWords(trend: Trend): string {
  if (trend.verdict === 'too-little') {
    const days = trend.runsNeeded;
    return plural(
      days,
      msg(str`It takes a clear check on ${days} more day to tell whether that is changing.`),
      msg(str`It takes clear checks on ${days} more days to tell whether that is changing.`),
    );
  }
  return {
    better: msg(
      str`At first it took about ${gapInWords(trend.firstCents)}. That is more of a change than chance would explain.`,
    ),
    'no-clear-change': msg(
      'The checks show no clear change so far. A small one takes months to show.',
    ),
    worse: msg('That is clearly less fine than before. Low volume, noise or a cold can do that.'),
  }[trend.verdict];
}

/** All that may honestly be said of a check's finished runs, and their chart. */
export function checkSection(
  check: Check,
  runs: readonly Mark[],
  { assessment, span }: Pick<SectionLog, 'assessment' | 'span'>,
  { title, hears, noRun }: CheckWords,
): TemplateResult {
  if (runs.length === 0) return html`<p>${noRun}</p>`;
  const { series, latest, trend } = hearingProgress(check, runs);
  const unclear =
    !runs.at(-1)?.measure &&
    msg(
      'The latest check gave no clear result: guessing could explain the answers. That is common when a child is tired or new to the game.',
    );
  if (!latest) return html`<p>${unclear}</p>`;

  const gap = gapInWords(latest.cents);
  const words =
    assessment.now === undefined
      ? [msg(str`A first result is about ${gap}. It takes two clear checks in a row to be sure.`)]
      : [
          assessment.direction === 'resting' &&
            msg(str`Last measured on ${formatDay(latest.day)}.`),
          hears(gap),
          rangeInWords(latest),
          trendInWords(trend),
        ];
  const points = series.map(({ day, cents, lowCents, highCents }) => ({
    day,
    value: cents,
    range: [lowCents, highCents] as const,
  }));
  return html`
    <p>${words.filter(Boolean).join(' ')}</p>
    ${unclear ? html`<p class="note screen-only">${unclear}</p>` : ''}
    ${gapChart(title, points, span)}
  `;
}
