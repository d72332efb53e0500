// The cards that speak in sentences.
import { msg, str } from '@lit/localize';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, nothing, type TemplateResult } from 'lit';
import type { Animal } from '../../core/records.ts';
import { REPORTS } from '../../games/reports.ts';
import type { Advice, Headline, SingingGame } from '../../reporting/game-report.ts';
import { playOnClick } from '../../reporting/play-on-click.ts';
import { animalPicture } from '../../ui/animals.ts';
import { formatNumber } from '../../ui/format.ts';
import type { History } from './history.ts';
import { gamesPlayed } from './practice-card.ts';

export const headlineCard = (
  { sentence, details, example }: Headline,
  animal: Animal,
): TemplateResult => html`
  <section class="card headline">
    ${animalPicture(animal)}
    <h2>${sentence}</h2>
    <p>${details.join(' ')}</p>
    ${
      example
        ? html`<button class="button" @click=${playOnClick(example.notes)}>
            ${speaker} ${example.label}
          </button>`
        : nothing
    }
  </section>
`;

export const adviceCard = (
  { route, label, reason }: Advice,
  onStart: () => void,
): TemplateResult => html`
  <section class="card">
    <h2>${msg('Try next')}</h2>
    <p>${reason}</p>
    <a class="button main" href=${route} @click=${onStart}>${label}</a>
  </section>
`;

export const singingCard = ({ title, how }: SingingGame): TemplateResult => html`
  <section class="card">
    <h2>${msg(str`Sing together: ${title}`)}</h2>
    <p>${how}</p>
  </section>
`;

export function nothingYetCard(): TemplateResult {
  const games = [...REPORTS.values()].flatMap((report) => report.introduction?.() ?? []);
  const shows = [...games.map((game) => game.shows), msg('A calendar of practice.')];
  return html`
    <section class="card">
      <h2>${msg('What will appear here')}</h2>
      <p>${shows.join(' ')}</p>
      <p>${games.flatMap(({ begin }) => begin ?? []).join(' ')}</p>
      <div class="figures"><p>${gamesPlayed(0)}</p></div>
    </section>
  `;
}

export function wrongClockNote({ plays, dated }: History): TemplateResult | undefined {
  if (plays.length === dated.length) return undefined;
  const count = formatNumber(plays.length - dated.length);
  return html`<p class="note small-print">
    ${msg(str`Games dated in the future: ${count}. This device’s clock is or was wrong. They are left out of whatever goes by date, and still count for steps, best scores, the totals under “Everything” and the CSV.`)}
  </p>`;
}
