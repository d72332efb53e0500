import { msg, str } from '@lit/localize';
import speaker from 'icon:material-symbols/volume-up-rounded';
import { html, type TemplateResult } from 'lit';
import { boardId } from '../../core/pitch-board.ts';
import type { MixUp } from '../../ear/mix-ups.ts';
import { PATH_STEPS } from '../../ear/path-steps.ts';
import { noteName } from '../../ui/note-names.ts';
import '../charts/piano-keys.ts';
import type { LoadedGame } from '../games.ts';
import { playOnClick } from '../speaker.ts';
import type { History } from './history.ts';
import { wordsFor } from './play-words.ts';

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

export function pathCard({ place }: History, games: readonly LoadedGame[]): TemplateResult {
  const { step, furthest, finished } = place;
  const board = PATH_STEPS[step]?.board;
  const level = board && wordsFor({ game: 'pitch-pairs', level: boardId(board) }, games).level;
  const stone = (_: unknown, index: number): TemplateResult =>
    html`<i
      class="${index <= furthest ? 'reached' : ''} ${index === step && !finished ? 'here' : ''}"
      >${index + 1}</i
    >`;
  return html`
    <section class="card">
      <h2>${msg('The listening path')}</h2>
      <div class="stones" aria-hidden="true">${PATH_STEPS.map(stone)}</div>
      <p>
        ${
          finished
            ? msg(str`All ${PATH_STEPS.length} steps are done.`)
            : msg(str`On step ${step + 1} of ${PATH_STEPS.length}: ${level ?? ''}.`)
        }
        ${furthest > step && !finished ? msg(str`Step ${furthest + 1} was reached, and the path has eased off for now.`) : ''}
      </p>
    </section>
  `;
}

export function mixUpsCard({ mixUps }: History): TemplateResult {
  const named = mixUps.slice(0, MIX_UPS_NAMED);
  return html`
    <section class="card">
      <h2>${msg('Notes mixed up')}</h2>
      ${
        named.length > 0
          ? named.map(mixUpRow)
          : html`<p class="note">
              ${msg('None stands out from ordinary forgetting. Only recent games with blank cards can show one.')}
            </p>`
      }
      <piano-keys .marked=${named.flatMap(({ notes }) => notes)}></piano-keys>
    </section>
  `;
}
