// The cards that speak in sentences.
import { msg, str } from '@lit/localize';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, nothing, type TemplateResult } from 'lit';
import type { Child } from '../../core/records.ts';
import { animalPicture, nameInSentence } from '../../ui/animals.ts';
import { playOnClick } from '../speaker.ts';
import { nextGame, singingGame } from './advice.ts';
import { gapAsNotes } from './gaps.ts';
import { headlineOf } from './headline.ts';
import type { History } from './history.ts';
import { gamesPlayed } from './practice-card.ts';

export function headlineCard(history: History, child: Child): TemplateResult {
  const { sentence, details, gapCents } = headlineOf(history, nameInSentence(child));
  return html`
    <section class="card headline">
      ${animalPicture(child.animal)}
      <h2>${sentence}</h2>
      <p>${details.join(' ')}</p>
      ${
        gapCents === undefined
          ? nothing
          : html`<button class="button" @click=${playOnClick(gapAsNotes(gapCents))}>
              ${speaker} ${msg('Hear that gap')}
            </button>`
      }
    </section>
  `;
}

export function nextGameCard(history: History, onStart: () => void): TemplateResult {
  const { route, label, reason } = nextGame(history);
  return html`
    <section class="card">
      <h2>${msg('Try next')}</h2>
      <p>${reason}</p>
      <a class="button main" href=${route} @click=${onStart}>${label}</a>
    </section>
  `;
}

export function singingCard(history: History): TemplateResult {
  const { title, how } = singingGame(history);
  return html`
    <section class="card">
      <h2>${msg(str`Sing together: ${title}`)}</h2>
      <p>${how}</p>
    </section>
  `;
}

export const nothingYetCard = (): TemplateResult => html`
  <section class="card">
    <h2>${msg('What will appear here')}</h2>
    <p>
      ${msg('The smallest difference between two notes that your child can hear, and how it changes. How Pitch Pairs is going, which notes get mixed up, and a calendar of practice.')}
    </p>
    <p>${msg('To begin, let them play a few games of Pitch Pairs, and then one of Odd Note.')}</p>
    <div class="figures"><p>${gamesPlayed(0)}</p></div>
  </section>
`;
