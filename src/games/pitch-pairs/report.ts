import { msg, str } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { GameReport } from '../../listening/report/game-report.ts';
import { ladderSection } from '../../listening/report/ladder-section.ts';
import '../../listening/report/on-request.ts';
import { storageCause } from '../../platform/storage/words.ts';
import { mixUpsSection } from './report/mix-ups-section.ts';
import { parSection } from './report/par-section.ts';
import type { FlipLog, PitchOptions, PitchPlay } from './rules/board.ts';
import { course } from './rules/course.ts';
import { findMixUps } from './rules/mix-ups.ts';
import { stepName } from './words.ts';

const unread = (error: unknown): TemplateResult =>
  html`<p role="alert">${msg(str`The games could not be read. ${storageCause(error)}`)}</p>`;

export const report: GameReport<PitchOptions, FlipLog> = {
  about: () => msg('Keeping a note in mind, and knowing it when it comes again.'),
  stepName,
  routes: { next: 'step=next' },
  section(log) {
    const fromPlays = (draw: (plays: readonly PitchPlay[]) => TemplateResult) => () =>
      until(log.plays().then(draw, unread), html`<p class="note">${msg('Reading the games…')}</p>`);
    return html`
      ${ladderSection(log, course, stepName)}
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
