import { msg } from '@lit/localize';
import snail from 'icon:fluent-emoji-flat/snail';
import flag from 'icon:material-symbols/sports-score-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { artwork, base } from '../../ui/styles.ts';

const WARNING_SECONDS = 10;

/** The clock for a child who cannot read it: a snail eats its way along the grass to a flag. */
@customElement('snail-track')
export class SnailTrack extends LitElement {
  static override styles = [
    base,
    artwork,
    css`
      :host {
        direction: ltr;
        position: relative;
        display: block;
        container-type: size;
      }
      .track {
        --size: 100cqmin;
        --way: calc(100cqmax - var(--size) * 1.7);
        position: absolute;
        top: 50%;
        left: 50%;
        width: 100cqmax;
        height: var(--size);
        translate: -50% -50%;
      }
      .track > * {
        position: absolute;
      }
      .ground {
        inset: 68% 0 0;
        overflow: hidden;
        border-radius: var(--size);
        background: var(--white);
      }
      .grass {
        height: 100%;
        margin-left: calc(var(--size) * 0.8);
        border-radius: inherit;
        background: var(--grass-edge);
      }
      .late .grass {
        background: var(--note-d);
      }
      .grass,
      .snail {
        translate: calc(var(--way) * var(--gone));
        transition: translate var(--dance-time) ease-in-out;
      }
      .snail {
        top: -16%;
        width: var(--size);
        scale: -1 1;
      }
      .flag {
        top: -4%;
        right: 0;
        width: calc(var(--size) * 0.86);
      }
      /* Beside the board, the snail climbs. */
      @container (orientation: portrait) {
        .track {
          rotate: -90deg;
        }
        .flag {
          rotate: 90deg;
          scale: -1 1;
        }
      }
    `,
  ];

  @property({ type: Number }) seconds = 0;
  @property({ type: Number }) limit = 1;

  protected override render(): TemplateResult {
    const { seconds, limit } = this;
    const gone = cssVars({ '--gone': Math.max(0, 1 - seconds / limit) });
    const isLate = seconds <= WARNING_SECONDS;
    return html`
      <div class="track ${isLate ? 'late' : ''}" ${gone}>
        <div class="flag">${flag}</div>
        <div class="ground"><div class="grass"></div></div>
        <div class="snail">${snail}</div>
      </div>
      <p class="unseen" aria-live="polite">
        ${isLate && seconds > 0 ? msg('The clock is running out.') : nothing}
      </p>
    `;
  }
}
