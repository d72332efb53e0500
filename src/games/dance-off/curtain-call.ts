import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import './figures/dancer.ts';
import { roleOf } from './looks.ts';
import { leaderOf, pointsOf, type DanceState, type Seat } from './rules/state.ts';

/** The dancers in the result dialog: one cheers and the other applauds. */
@customElement('curtain-call')
export class CurtainCall extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      flex: none;
      align-items: center;
      font-weight: 700;
    }
    stage-dancer {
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
        <stage-dancer .pose=${'cheer'}></stage-dancer>
        <stage-dancer cast="instructor" .pose=${'clap'}></stage-dancer>
      `;
    }
    const dancer = (seat: Seat): TemplateResult =>
      html`<stage-dancer
        .cast=${roleOf(state.options, seat)}
        .pose=${seat === leaderOf(state) ? 'cheer' : 'clap'}
      ></stage-dancer>`;
    const points = msg(str`${pointsOf(state, 0)} – ${pointsOf(state, 1)}`);
    return html`${dancer(0)}<span>${points}</span>${dancer(1)}`;
  }
}
