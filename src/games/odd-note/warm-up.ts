import { msg } from '@lit/localize';
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base } from '../../ui/styles.ts';
import { bloom, bloomStyles } from './flower-bed.ts';
import { RIGHT_IN_A_ROW_TO_BEGIN } from './rules/warm-up.ts';

const FLOWERS = Array.from({ length: RIGHT_IN_A_ROW_TO_BEGIN }, (_, index) => index);
const LEAVES = ['M0 17q2-7 9-6-1 6-9 6', 'M0 15q-2-7-9-6 1 6 9 6'];

/**
 * Three big buds. Each right answer in a row opens one, and each miss grows a leaf, so every
 * answer adds something. However the warm-up ends, all three open.
 */
@customElement('warm-up-buds')
export class WarmUpBuds extends LitElement {
  static override styles = [
    base,
    bloomStyles,
    css`
      div {
        display: flex;
        justify-content: center;
        gap: calc(var(--gap) * 2);
        height: 100%;
      }
      svg {
        height: 100%;
        aspect-ratio: 22 / 30;
        overflow: visible;
      }
    `,
  ];

  @property({ type: Number }) open = 0;
  @property({ type: Number }) leaves = 0;

  private renderFlower(index: number): TemplateResult {
    const leaves = LEAVES.filter((_, row) => row * FLOWERS.length + index < this.leaves);
    return html`
      <svg viewBox="-11 -11 22 30" aria-hidden="true">
        <path d="M0 3v15" stroke="var(--green)" stroke-width="2" stroke-linecap="round" />
        ${leaves.map((leaf) => svg`<path class="leaf" d=${leaf} fill="var(--green)" />`)}
        <ellipse rx="4.5" ry="5.5" fill="var(--white)" stroke="var(--green)" stroke-width="0.8" />
        ${index < this.open ? bloom(index) : nothing}
      </svg>
    `;
  }

  protected override render(): TemplateResult {
    return html`
      <div
        role="progressbar"
        aria-label=${msg('Warm-up')}
        aria-valuemax=${FLOWERS.length}
        aria-valuenow=${this.open}
      >
        ${FLOWERS.map((index) => this.renderFlower(index))}
      </div>
    `;
  }
}
