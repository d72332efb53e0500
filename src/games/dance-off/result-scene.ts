import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import './figures/dancer.ts';
import { roleOf } from './looks.ts';
import { leaderOf, pointsOf, type DanceState, type Seat } from './rules/state.ts';

/** The dancers in the result dialog: one cheers and the other applauds. */
@customElement('dance-result')
export class DanceResult extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      flex: none;
      align-items: center;
      font-weight: 700;
    }
    dancer-figure {
      width: min(5em, 16vh);
      height: min(6em, 19vh);
    }
    span {
      padding: 0 0.3em;
      font-size: var(--text-title);
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) state!: DanceState;

  protected override render(): TemplateResult {
    const { state } = this;
    if (state.options.mode === 'solo') {
      return html`
        <dancer-figure .pose=${'cheer'}></dancer-figure>
        <dancer-figure cast="instructor" .pose=${'clap'}></dancer-figure>
      `;
    }
    const dancer = (seat: Seat): TemplateResult =>
      html`<dancer-figure
        .cast=${roleOf(state.options, seat)}
        .pose=${seat === leaderOf(state) ? 'cheer' : 'clap'}
      ></dancer-figure>`;
    const points = msg(str`${pointsOf(state, 0)} – ${pointsOf(state, 1)}`);
    return html`${dancer(0)}<span>${points}</span>${dancer(1)}`;
  }
}
