import microphone from 'icon:fluent-emoji-flat/microphone';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base } from '../../ui/styles.ts';
import { birdMoods, type Mood } from './bird-moods.ts';
import { birdPicture, stepPicture } from './pictures.ts';
import type { Task } from './rules/steps.ts';

/** The bird away from its scene: beside Play with what is to be sung, or with a result. */
@customElement('bird-card')
export class BirdCard extends LitElement {
  static override styles = [
    base,
    birdMoods,
    css`
      :host {
        display: grid;
        container-type: size;
      }
      :host(.result) {
        flex: none;
        width: 6em;
        height: min(5em, 16vh);
      }
      .card {
        --size: min(100cqh - 2.6em, 28cqw);
        display: grid;
        place-content: center;
        gap: 0.3em;
        font-weight: 600;
        line-height: 1.1;
        text-align: center;
      }
      :host(.result) .card {
        --size: 100cqh;
      }
      .row {
        display: flex;
        justify-content: center;
        gap: 3cqw;
      }
      svg {
        width: var(--size);
        height: var(--size);
        overflow: visible;
      }
      .task svg {
        border-radius: calc(var(--radius) * 0.7);
        background: var(--white);
      }
    `,
  ];

  @property() mood: Mood = 'singing';
  @property({ attribute: false }) task?: Task;
  @property() caption = '';

  protected override render(): TemplateResult {
    const { task } = this;
    return html`
      <div class="card">
        <div class="row ${this.mood}">
          ${task ? microphone : nothing} ${birdPicture}
          ${task ? html`<span class="task">${stepPicture(task)}</span>` : nothing}
        </div>
        ${this.caption ? html`<p>${this.caption}</p>` : nothing}
      </div>
    `;
  }
}
