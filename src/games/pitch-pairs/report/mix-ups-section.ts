import { msg, str } from '@lit/localize';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, type TemplateResult } from 'lit';
import type { Section } from '../../../reporting/game-report.ts';
import { playOnClick } from '../../../reporting/play-on-click.ts';
import { noteName } from '../../../ui/note-names.ts';
import type { MixUp } from '../rules/mix-ups.ts';
import './piano-keys.ts';

const MIX_UPS_NAMED = 3;

function mixUpRow({ notes, times, chances }: MixUp): TemplateResult {
  const [low, high] = [noteName(notes[0]), noteName(notes[1])];
  const play = playOnClick(notes.map((pitch) => ({ voice: 'piano', pitch })));
  return html`
    <div class="row mix-up">
      <p>${msg(str`${low} and ${high}, in ${times} of ${chances} chances`)}</p>
      <button class="button" aria-label=${msg(str`Hear ${low} and ${high}`)} @click=${play}>
        ${speaker}
      </button>
    </div>
  `;
}

export function mixUpsSection(mixUps: readonly MixUp[]): Section {
  const named = mixUps.slice(0, MIX_UPS_NAMED);
  const content = html`
    ${
      named.length > 0
        ? named.map(mixUpRow)
        : html`<p class="note">
            ${msg('None stands out from ordinary forgetting. Only recent games with blank cards can show one.')}
          </p>`
    }
    <piano-keys .marked=${named.flatMap(({ notes }) => notes)}></piano-keys>
  `;
  return { title: msg('Notes mixed up'), content, isNarrow: true };
}
