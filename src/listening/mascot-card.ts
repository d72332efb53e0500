import {
  adoptStyles,
  css,
  html,
  LitElement,
  nothing,
  type CSSResult,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cssVars } from '../ui/css-vars.ts';
import { base } from '../ui/styles.ts';

/** A game's character, away from its scene. */
export interface Mascot {
  /** An svg, or several for a group. */
  readonly picture: TemplateResult | readonly TemplateResult[];
  /** Poses it by the class of an element around it: `cheering`, or else its `mood`. */
  readonly styles?: CSSResult;
  readonly mood?: string;
}

/** For beside Play: the mascot, with pictures of what it will ask. */
export const mascotCard = (
  mascot: Mascot,
  pictures: readonly TemplateResult[],
  caption: string,
): TemplateResult =>
  html`<mascot-card .mascot=${mascot} .pictures=${pictures} .caption=${caption}></mascot-card>`;

/** For a result. It cheers alike for every child, however the answers went. */
export const cheering = (mascot: Mascot): TemplateResult =>
  html`<mascot-card cheers .mascot=${mascot}></mascot-card>`;

@customElement('mascot-card')
export class MascotCard extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: grid;
        container-type: size;
      }
      :host([cheers]) {
        flex: none;
        width: 100%;
        height: min(5em, 16vh);
      }
      .card {
        --size: min(100cqh - 2.6em, 26cqw);
        display: grid;
        place-content: center;
        gap: 0.3em;
        font-weight: 600;
        line-height: 1.1;
        text-align: center;
      }
      .row {
        display: flex;
        align-items: end;
        justify-content: center;
        gap: 2cqw;
      }
      .row > * > svg {
        height: var(--size);
        overflow: visible;
      }
      .asked > svg {
        max-width: 33cqw;
        padding: 1cqw;
        border-radius: calc(var(--radius) * 0.7);
        background: var(--white);
      }
      :host([cheers]) .row {
        --size: 100cqh;
        gap: 1.2em;
      }
      :host([cheers]) .row > * {
        animation: hop var(--dance-time) calc(var(--dance-time) * var(--order) / 3) 3 ease-out;
      }
      @keyframes hop {
        40% {
          translate: 0 -12%;
        }
      }
    `,
  ];

  @property({ attribute: false }) mascot!: Mascot;
  @property({ type: Boolean }) cheers = false;
  @property({ attribute: false }) pictures: readonly TemplateResult[] = [];
  @property() caption = '';

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { styles = css`` } = this.mascot;
    if (changed.has('mascot'))
      adoptStyles(this.renderRoot as ShadowRoot, [styles, ...MascotCard.styles]);
  }

  protected override render(): TemplateResult {
    const { picture, mood = '' } = this.mascot;
    const member = (each: TemplateResult, order: number): TemplateResult =>
      html`<span class=${this.cheers ? 'cheering' : mood} ${cssVars({ '--order': order })}
        >${each}</span
      >`;
    return html`
      <div class="card">
        <div class="row">
          ${[picture].flat().map(member)}
          ${this.pictures.map((each) => html`<span class="asked">${each}</span>`)}
        </div>
        ${this.caption ? html`<p>${this.caption}</p>` : nothing}
      </div>
    `;
  }
}
