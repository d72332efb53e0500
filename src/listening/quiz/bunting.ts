import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { artwork } from '../../ui/styles.ts';

const COLOURS = ['c', 'd', 'e', 'f-sharp', 'g-sharp', 'a-sharp'];
/** An upright phone has room for this many flags on one string. */
const FLAGS_PER_STRING = 19;

/** How far there is to go: every answer, right or not, unfurls one more flag. */
@customElement('flag-bunting')
export class FlagBunting extends LitElement {
  static override styles = [
    artwork,
    css`
      div {
        display: grid;
        grid-template-columns: repeat(var(--narrow), minmax(0, calc(var(--target) * 0.75)));
        justify-content: center;
      }
      @media (orientation: landscape) {
        div {
          grid-template-columns: repeat(var(--wide), minmax(0, calc(var(--target) * 0.75)));
        }
      }
      svg {
        display: block;
        width: 100%;
        overflow: visible;
        stroke-linejoin: round;
      }
      .flag {
        fill: var(--white);
        fill-opacity: 0.7;
        stroke: var(--white);
        scale: 0.6;
        transition: scale var(--dance-time) var(--bounce);
      }
      .unfurled {
        fill: var(--colour);
        fill-opacity: 1;
        scale: 1;
      }
    `,
  ];

  @property({ type: Number }) count = 0;
  @property({ type: Number }) answered = 0;

  private renderFlag(index: number): TemplateResult {
    const colour = `var(--note-${COLOURS[index % COLOURS.length] ?? ''})`;
    return html`
      <svg viewBox="-10 -1 20 22" aria-hidden="true" ${cssVars({ '--colour': colour })}>
        <path class="flag ${index < this.answered ? 'unfurled' : ''}" d="M-8 0H8L0 19z" />
        <path d="M-10 0h20" stroke="var(--ink-soft)" stroke-width="1.2" />
      </svg>
    `;
  }

  protected override render(): TemplateResult {
    const { count, answered } = this;
    const narrow = Math.ceil(count / Math.ceil(count / FLAGS_PER_STRING));
    return html`
      <div
        dir="ltr"
        role="progressbar"
        aria-label=${msg('Songs heard')}
        aria-valuemax=${count}
        aria-valuenow=${answered}
        ${cssVars({ '--narrow': narrow, '--wide': count })}
      >
        ${Array.from({ length: count }, (_, index) => this.renderFlag(index))}
      </div>
    `;
  }
}
