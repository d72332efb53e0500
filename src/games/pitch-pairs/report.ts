import { msg, str } from '@lit/localize';
import brain from 'icon:fluent-emoji-flat/brain';
import { css, html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { GameReport } from '../../listening/report/game-report.ts';
import '../../listening/report/on-request.ts';
import { CENTS } from '../../listening/report/units.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { mixUpsSection } from './report/mix-ups-section.ts';
import { parSection } from './report/par-section.ts';
import type { FlipLog, PitchOptions, PitchPlay } from './rules/board.ts';
import { findMixUps } from './rules/mix-ups.ts';
import { stepName } from './words.ts';

const unread = (error: unknown): TemplateResult =>
  html`<p role="alert">${msg(str`The games could not be read. ${storageCause(error)}`)}</p>`;

export const report: GameReport<PitchOptions, FlipLog> = {
  order: 2,
  picture: brain,
  name: () => msg('Remembering a note'),
  about: () => msg('Keeping a note in mind, and knowing it when it comes again.'),
  levels: [300, 150, 75, 35],
  measure: {
    unit: CENTS,
    title: () => msg('Smallest difference remembered'),
    row: (gap) => msg(str`Remembers it to within ${gap}`),
    headline: (child, gap) => msg(str`${child} can remember a note to within about ${gap}.`),
  },
  stepName,
  details(log) {
    const fromPlays = (draw: (plays: readonly PitchPlay[]) => TemplateResult) => () =>
      until(log.plays().then(draw, unread), html`<p class="note">${msg('Reading the games…')}</p>`);
    return html`
      <div class="screen-only">
        <on-request
          .label=${msg('Notes mixed up')}
          .content=${fromPlays((plays) => mixUpsSection(findMixUps(plays)))}
        ></on-request>
        <on-request
          .label=${msg('Turns taken')}
          .content=${fromPlays((plays) => parSection(plays, log.span))}
        ></on-request>
      </div>
    `;
  },
  csvColumns: () => [
    { heading: msg('Notes found by ear'), cell: ({ measure }) => measure?.found },
    { heading: msg('Notes missed'), cell: ({ measure }) => measure?.missed },
  ],
  styles: css`
    .mix-up p {
      flex: 1;
    }
  `,
};
