import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../ui/choice-row.ts';
import { choiceLines } from './choices.ts';
import type { DanceOptions } from './rules/options.ts';

/**
 * Every option of the start screen. There are too many for one row each, so they share lines.
 *
 * @fires choose
 */
@customElement('dance-setup')
export class DanceSetup extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1.45fr) / minmax(0, 1fr);
      grid-auto-rows: minmax(0, 1fr);
      gap: var(--gap) calc(var(--gap) * 2);
    }
    div {
      display: flex;
      gap: calc(var(--gap) * 2);
    }
    choice-row {
      flex: 1;
      min-width: 0;
    }
    @media (orientation: landscape) {
      :host {
        grid-template-columns: repeat(10, minmax(0, 1fr));
        column-gap: var(--gap);
      }
      div {
        grid-column: span 5;
      }
      div:nth-of-type(1) {
        grid-column: span 10;
      }
      div:nth-of-type(2n) {
        margin-inline-end: var(--gap);
      }
    }
    /* Eight pictures on a line would leave no room for their names. */
    @media (orientation: landscape) and (max-width: 740px) {
      :host {
        grid-template-rows: none;
        grid-auto-rows: minmax(0, 76px);
        align-content: space-evenly;
      }
      div:nth-of-type(1) {
        grid-column: span 5;
      }
      div:nth-of-type(3) {
        grid-column: span 10;
      }
      div:nth-of-type(2n) {
        margin-inline-end: 0;
      }
    }
    /* On the smallest phones even six do not, and lines this low show pictures alone. */
    @media (orientation: landscape) and (max-width: 620px) {
      :host {
        grid-auto-rows: minmax(0, 58px);
      }
    }
  `;

  @property({ attribute: false }) options!: DanceOptions;

  protected override render(): TemplateResult[] {
    return choiceLines(this.options).map(
      (line) =>
        html`<div>${line.map((choice) => html`<choice-row .choice=${choice}></choice-row>`)}</div>`,
    );
  }
}
