import { msg, str } from '@lit/localize';
import flag from 'icon:material-symbols/flag-rounded';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { squash } from '../../ui/motion.ts';
import { base } from '../../ui/styles.ts';
import { HEAD_PICTURE, SUN_PICTURE } from './art/pictures.ts';
import { scoreName } from './words.ts';

/** The sun in the bank, and how far the waves have come. */
@customElement('garden-status')
export class GardenStatus extends LitElement {
  static override styles = [
    base,
    css`
      :host,
      .bank,
      .waves {
        display: flex;
        align-items: center;
        gap: 0.25em;
      }
      :host {
        gap: 0 1.1em;
        line-height: 1.1;
      }
      .bank {
        min-width: 5.4em;
      }
      .bank svg {
        width: 1.6em;
      }
      .track {
        position: relative;
        width: clamp(56px, 18vw, 260px);
        height: 0.55em;
        forced-color-adjust: none;
      }
      .track div {
        position: absolute;
        inset: 0;
        border-radius: 1em;
      }
      .groove {
        overflow: clip;
        background: var(--white-edge);
      }
      /* Sliding a layer is far cheaper than painting the page again. */
      .filling,
      .runner {
        will-change: translate;
      }
      .filling {
        background: var(--violet);
      }
      .runner svg {
        position: absolute;
        top: 50%;
        left: 100%;
        width: 1.5em;
        translate: -50% -55%;
      }
      .waves > svg {
        width: 1.2em;
        color: var(--alarm);
      }
      @media (max-width: 520px) {
        :host {
          flex-direction: column;
          padding: 2px 0;
          font-size: 0.92em;
        }
        .bank {
          justify-content: center;
        }
        .bank svg {
          width: 1.3em;
        }
        .waves {
          font-size: 0.8em;
        }
      }
    `,
  ];

  @property({ type: Number }) bank = 0;
  @property({ type: Number }) percent = 0;
  /** Only the endless level has one. */
  @property({ type: Number }) score?: number;

  @query('.bank') private bankElement?: HTMLElement;

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('bank')) squash(this.bankElement);
  }

  protected override render(): TemplateResult {
    const { bank, percent, score } = this;
    const shifted = cssVars({ translate: `${percent - 100}%` });
    return html`
      <p class="bank">${SUN_PICTURE}<span>${msg(str`Sun ${bank}`)}</span></p>
      <div class="waves">
        <div class="track" role="progressbar" aria-label=${msg('Waves')} aria-valuenow=${percent}>
          <div class="groove"><div class="filling" ${shifted}></div></div>
          <div class="runner" ${shifted}>${HEAD_PICTURE}</div>
        </div>
        ${score === undefined ? flag : html`<span role="img" aria-label=${scoreName(score)}>${score}</span>`}
      </div>
    `;
  }
}
