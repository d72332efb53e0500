import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import '../report/overview-view.ts';
import { nameInSentence } from '../../ui/animals.ts';
import { formatDay, formatNumber } from '../../platform/language/format.ts';
import { LONGEST_PASTE, type SharedReport } from './link.ts';
import type { LinkFault } from './seal.ts';

export const linkFaultInWords = (fault: LinkFault): string =>
  ({
    cut: msg(
      'This link is incomplete: part of it is cut off. Copy all of it, or ask for it again.',
    ),
    altered: msg('This link is damaged: it has been changed on its way. Ask for it again.'),
    newer: msg(
      'This link was made by a newer version of Fanfare. Update the app, by opening it with a connection, and try again.',
    ),
    'too-long': msg('This link is too long to be a Fanfare report. Ask for it again.'),
    foreign: msg('This is not a link to a Fanfare report.'),
    several: msg('There are several links here. Use one at a time.'),
    'too-much': msg(
      str`This is more than ${formatNumber(LONGEST_PASTE)} characters. Paste less at a time.`,
    ),
  })[fault];

export const reportTitle = ({ verdict }: SharedReport): string =>
  msg(str`Report of ${formatDay(verdict.day)}`);

export const sharedOverview = (report: SharedReport): TemplateResult =>
  html`<report-overview
    .verdict=${report.verdict}
    .chart=${report.chart}
    .practice=${report.practice}
    .name=${nameInSentence(report)}
    .animal=${report.animal}
  ></report-overview>`;
