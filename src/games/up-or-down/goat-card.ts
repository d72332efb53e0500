import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base } from '../../ui/styles.ts';
import { goatMoods, type Mood } from './goat-moods.ts';
import { goatPicture, tunePicture } from './pictures.ts';
import type { Shape } from './rules/shapes.ts';

/** The goat away from its hill: beside Play with the pictures that it will ask about, or cheering. */
@customElement('goat-card')
export class GoatCard extends LitElement {
  static override styles = [
    base,
    goatMoods,
    css`
      :host {
        display: grid;
        container-type: size;
      }
      :host([mood='cheering']) {
        flex: none;
        width: 6em;
        height: min(5em, 16vh);
      }
      .card {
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
      svg {
        height: min(100cqh - 2.6em, 26cqw);
        overflow: visible;
      }
      .tunes {
        display: contents;
      }
      .tunes svg {
        padding: 1cqw;
        border-radius: calc(var(--radius) * 0.7);
        background: var(--white);
        max-width: 33cqw;
      }
      .cheering svg {
        height: 100cqh;
        animation: hop var(--dance-time) 3 ease-out;
      }
      @keyframes hop {
        40% {
          translate: 0 -12%;
        }
      }
    `,
  ];

  @property({ reflect: true }) mood: Mood = 'ready';
  @property({ attribute: false }) shapes: readonly Shape[] = [];
  @property() caption = '';

  protected override render(): TemplateResult {
    return html`
      <div class="card">
        <div class="row ${this.mood}">
          ${goatPicture} <span class="tunes">${this.shapes.map(tunePicture)}</span>
        </div>
        ${this.caption ? html`<p>${this.caption}</p>` : nothing}
      </div>
    `;
  }
}
