import { msg } from '@lit/localize';
import flag from 'icon:fluent-emoji-flat/triangular-flag';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import restartIcon from 'icon:material-symbols/replay-rounded';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Animal } from '../core/records.ts';
import { animalPicture } from '../ui/animals.ts';
import { dialog, dialogStyles } from '../ui/dialog.ts';
import { signal } from '../ui/events.ts';
import { keepClear } from '../ui/keep-clear.ts';
import { base, toys } from '../ui/styles.ts';

const STONES = [10, 27, 44, 61, 78];

const stones = (places: readonly number[]): string => places.map((x) => `M${x - 2} 34h6`).join('');

const arrow = (path: string, colour: string): TemplateResult =>
  html`<svg class="path" viewBox="0 0 100 40" aria-hidden="true">
    <path
      d=${path}
      fill="none"
      stroke="var(--${colour})"
      stroke-width="3.4"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>`;

/**
 * Asks with two pictures before a game in hand is given up: the child's animal well along its
 * way, or sent back to the start.
 *
 * @fires continue
 * @fires confirm
 * @fires dismiss
 */
@customElement('question-dialog')
export class QuestionDialog extends LitElement {
  static override styles = [
    base,
    toys,
    dialogStyles,
    css`
      :host {
        display: contents;
      }
      dialog {
        --dialog-width: 30em;
      }
      .answers {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 11em), 1fr));
        gap: calc(var(--gap) * 2.4);
        width: 100%;
        padding-bottom: var(--edge);
      }
      .toy {
        flex-direction: column;
        gap: 0.2em;
        padding: 0.4em 0.4em 0.3em;
        font-size: var(--text-large);
      }
      .keep {
        --face: var(--green);
        --side: var(--green-edge);
        color: var(--white);
      }
      .name {
        display: flex;
        align-items: center;
        gap: 0.2em;
      }
      .name svg {
        flex: none;
        width: 1.5em;
      }
      .way {
        position: relative;
        width: 100%;
        aspect-ratio: 5 / 2;
        overflow: clip;
        border-radius: calc(var(--radius) * 0.7);
        background: linear-gradient(var(--sky-wash) 70%, var(--grass) 0);
        forced-color-adjust: none;
      }
      .way > * {
        position: absolute;
      }
      .path {
        inset: 0;
      }
      .flag {
        top: 24%;
        right: -1%;
        width: 22%;
      }
      img {
        top: 22%;
        left: 1%;
        width: 24%;
      }
      .keep img {
        left: 49%;
      }
    `,
  ];

  @property() animal!: Animal;
  /** The other answer starts a different game, and not this one afresh. */
  @property({ type: Boolean }) isReplacing = false;

  private renderWay(stonesPassed: number, drawing: TemplateResult): TemplateResult {
    return html`<span class="way">
      ${drawing}
      <svg class="path" viewBox="0 0 100 40" aria-hidden="true">
        <path d=${stones(STONES)} stroke="var(--white)" stroke-width="5" stroke-linecap="round" />
        <path
          d=${stones(STONES.slice(0, stonesPassed))}
          stroke="var(--gold)"
          stroke-width="5"
          stroke-linecap="round"
        />
      </svg>
      <span class="flag">${flag}</span>${animalPicture(this.animal)}
    </span>`;
  }

  protected override render(): TemplateResult {
    return dialog({
      heading: msg('Start again?'),
      onDismiss: () => signal(this, 'dismiss'),
      content: html`
        <div class="answers">
          <button class="toy keep" autofocus @click=${() => signal(this, 'continue')}>
            ${this.renderWay(4, arrow('M10 20h30m-6-6 6 6-6 6', 'green'))}
            <span class="name">${playIcon} ${msg('Continue')}</span>
          </button>
          <button class="toy" ${keepClear} @click=${() => signal(this, 'confirm')}>
            ${this.renderWay(0, arrow('M66 24Q54 2 31 17m3-8-3 8 9 1', 'violet'))}
            <span class="name">
              ${restartIcon} ${this.isReplacing ? msg('New game') : msg('Restart')}
            </span>
          </button>
        </div>
      `,
    });
  }
}
