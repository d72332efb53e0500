import { css, html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { animate } from '../../ui/motion.ts';
import { artwork } from '../../ui/styles.ts';

export const ANSWERS_TO_HATCH = 6;
/** From this many answers on, the lid lifts and the chick looks out. */
const ANSWERS_TO_PEEP = 4;

const CRACK = 'M7 27l6 4 5-5 5 5 5-5 5 4';
/** The two halves of the shell, from the crack's end back to its start. */
const TOP = 'C33 17 27 7 20 7S7 17 7 27';
const BOTTOM = 'q1 16-13 16T7 27';

/** An egg in a nest. It cracks further with each answer, right or not, and keeps still between them. */
@customElement('hatching-egg')
export class HatchingEgg extends LitElement {
  static override styles = [
    artwork,
    css`
      svg {
        display: block;
        width: 100%;
        overflow: visible;
        transform-origin: bottom;
      }
      .lid,
      .chick {
        transition: transform var(--dance-time) var(--bounce);
      }
    `,
  ];

  /** The answers since its turn came. */
  @property({ type: Number }) answers = 0;
  /** The chick's colour token. */
  @property() colour = 'gold';

  @query('svg') private picture!: SVGElement;

  protected override updated(changed: PropertyValues<this>): void {
    if (this.answers <= (changed.get('answers') ?? this.answers)) return;
    const rotate = ['0deg', '-12deg', '10deg', '-6deg', '0deg'];
    const scale = ['1', this.answers === ANSWERS_TO_HATCH ? '1.6' : '1.2', '1'];
    animate(this.picture, { rotate, scale }, { duration: 700 });
  }

  protected override render(): TemplateResult {
    const { answers } = this;
    const isOut = answers >= ANSWERS_TO_HATCH;
    const lift = isOut ? 23 : Math.max(0, answers - ANSWERS_TO_PEEP + 1) * 5;
    const fill = `var(--${this.colour})`;
    const wings = svg`<path d="M9 36 0 26q0 12 9 14M31 36l9-10q0 12-9 14" fill=${fill} />`;
    return html`
      <svg viewBox="0 4 40 46" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
        <g class="chick" transform="translate(0 ${isOut ? -9 : 0})">
          ${isOut ? wings : nothing}
          <ellipse cx="20" cy="30" rx=${isOut ? 13.5 : 11.5} ry="14" fill=${fill} />
          <path d="M15 24.5h.1m10 0h.1" stroke="var(--ink)" stroke-width="3.6" />
          <path d="m17 28 3 4 3-4z" fill="#f08a24" stroke="#f08a24" />
        </g>
        <path d="${CRACK}${BOTTOM}" fill="var(--cream)" />
        <path d="M33 30${BOTTOM}" fill="none" stroke="var(--honey-edge)" />
        <g
          class="lid"
          transform="translate(0 ${-lift}) ${isOut ? 'matrix(.7 -.15 .12 .6 3 17)' : ''}"
        >
          <path d="${CRACK}${TOP}" fill="var(--cream)" stroke="var(--cream)" />
          <path d="M33 30${TOP}" fill="none" stroke="var(--honey-edge)" />
        </g>
        ${
          answers > 0
            ? svg`<path class="crack" d=${CRACK} fill="none" stroke="var(--wood-edge)" stroke-width="1.3"
                pathLength=${ANSWERS_TO_PEEP - 1} stroke-dasharray="${answers} ${ANSWERS_TO_PEEP}" />`
            : nothing
        }
        <path d="M2 39q18 5 36 0-2 11-18 11T2 39" fill="var(--wood)" />
        <path d="M6 43q9 3 18 1m-8 3q10 1 17-4" fill="none" stroke="var(--wood-edge)" />
      </svg>
    `;
  }
}
