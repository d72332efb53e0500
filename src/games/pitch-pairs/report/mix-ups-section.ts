import { msg, str } from '@lit/localize';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, type TemplateResult } from 'lit';
import { playOnClick } from '../../../listening/report/play-on-click.ts';
import { noteName } from '../../../platform/language/note-names.ts';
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

function twoStairs({ notes }: MixUp): TemplateResult {
  const [low, high] = [noteName(notes[0]), noteName(notes[1])];
  const title = msg('Two stairs');
  return html`
    <div class="tip">
      <h4>${msg(str`Sing together: ${title}`)}</h4>
      <p>
        ${msg(str`Find ${low} and ${high} on the piano on this page, and hum them: one is the lower stair and one the upper. Hum either, and let your child hop to its stair. Then swap.`)}
      </p>
    </div>
  `;
}

export function mixUpsSection(mixUps: readonly MixUp[]): TemplateResult {
  const named = mixUps.slice(0, MIX_UPS_NAMED);
  return html`
    ${
      named.length > 0
        ? named.map(mixUpRow)
        : html`<p class="note">
            ${msg('None stands out from ordinary forgetting. Only recent games with blank cards can show one.')}
          </p>`
    }
    <piano-keys .marked=${named.flatMap(({ notes }) => notes)}></piano-keys>
    ${named[0] && twoStairs(named[0])}
  `;
}
