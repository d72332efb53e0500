import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';

/** The flips and the time in the top bar: side by side, or stacked where a phone has no room. */
@customElement('picture-status')
export class PictureStatus extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      gap: 0 0.8em;
    }
    /* Wide enough for two digits, so that the bar does not twitch as they change. */
    span {
      min-width: 3.7em;
      text-align: center;
    }
    @media (max-width: 440px) {
      :host {
        flex-direction: column;
        line-height: 1.1;
      }
    }
  `;

  @property({ type: Number }) flips = 0;
  @property({ attribute: false }) seconds?: number;

  protected override render(): TemplateResult {
    const { flips, seconds } = this;
    return html`
      <span>${msg(str`Flips ${flips}`)}</span>
      ${seconds === undefined ? nothing : html`<span role="timer">${msg(str`Time ${seconds}`)}</span>`}
    `;
  }
}
