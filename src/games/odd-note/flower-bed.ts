import { msg } from '@lit/localize';
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { base } from '../../ui/styles.ts';

const COLOURS = ['c', 'd', 'b', 'a', 'g-sharp', 'a-sharp'];
const PETAL_ANGLES = [0, 72, 144, 216, 288];

export const bloomStyles = css`
  .bloom {
    animation: open var(--dance-time) var(--bounce);
  }
  @keyframes open {
    from {
      scale: 0;
      rotate: -90deg;
    }
  }
`;

const colourOf = (index: number): string => `var(--note-${COLOURS[index % COLOURS.length] ?? ''})`;

export const bloom = (index: number): TemplateResult => svg`
  <g class="bloom">
    ${PETAL_ANGLES.map(
      (angle) =>
        svg`<circle cy="-5.5" r="4.4" transform="rotate(${angle})" fill=${colourOf(index)} />`,
    )}
    <circle r="3.6" fill="var(--gold)" />
  </g>`;

/** How far there is to go: every answer, right or not, opens one more flower. */
@customElement('flower-bed')
export class FlowerBed extends LitElement {
  static override styles = [
    base,
    bloomStyles,
    css`
      [role='progressbar'] {
        display: grid;
        grid-template-columns: repeat(var(--narrow), minmax(0, calc(100% / 12)));
        justify-content: center;
      }
      @media (orientation: landscape) and (min-height: 481px) {
        [role='progressbar'] {
          grid-template-columns: repeat(var(--wide), minmax(0, 50px));
        }
      }
      svg {
        /* WebKit makes a picture with no width of its own as wide as the page. */
        width: 100%;
        overflow: visible;
      }
      .waiting {
        visibility: hidden;
      }
      .sprouting {
        transform-origin: bottom;
        animation: sprout var(--dance-time) var(--bounce);
      }
      @keyframes sprout {
        from {
          scale: 1 0;
        }
      }
    `,
  ];

  @property({ type: Number }) count = 0;
  @property({ type: Number }) answered = 0;
  /** Until it is, the bed only keeps its room. */
  @property({ type: Boolean }) isPlanted = false;

  private renderFlower(index: number): TemplateResult {
    return html`
      <svg viewBox="-11 -11 22 30" aria-hidden="true">
        <path
          d="M0 3v15m0-3q1-5 6-5"
          fill="none"
          stroke="var(--green)"
          stroke-width="2"
          stroke-linecap="round"
        />
        <ellipse cy="2" rx="3" ry="4" fill="var(--white)" />
        ${index < this.answered ? bloom(index) : nothing}
      </svg>
    `;
  }

  protected override render(): TemplateResult {
    return html`
      <div
        class=${this.isPlanted ? 'sprouting' : 'waiting'}
        role="progressbar"
        aria-label=${msg('Songs heard')}
        aria-valuemax=${this.count}
        aria-valuenow=${this.answered}
        ${cssVars({ '--narrow': Math.min(this.count, 12), '--wide': this.count })}
      >
        ${Array.from({ length: this.count }, (_, index) => this.renderFlower(index))}
      </div>
    `;
  }
}
