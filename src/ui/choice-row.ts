import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Choice, PictureOption } from '../core/game-view.ts';
import { followArrow } from './arrows.ts';
import { emit } from './events.ts';
import { squash } from './motion.ts';
import { base, toys } from './styles.ts';

/**
 * A row of pictures to pick one from. It fills the height that it is given, and shows the
 * pictures' names where they fit.
 *
 * @fires choose - With the options of the picture that was tapped.
 * @fires sound - With that picture's sound, if it has one.
 */
@customElement('choice-row')
export class ChoiceRow extends LitElement {
  static override styles = [
    base,
    toys,
    css`
      :host {
        display: block;
        min-height: calc(40px + var(--edge));
      }
      [role='group'] {
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        gap: min(var(--gap), 1vmin);
        height: 100%;
        padding-bottom: var(--edge);
      }
      .toy {
        position: relative;
        min-width: 0;
        min-height: 40px;
        border-radius: calc(var(--radius) * 0.8);
        container-type: size;
      }
      .content {
        position: absolute;
        inset: 0;
        /* In a grid, WebKit lets the picture cover the name's row too. */
        display: flex;
        flex-direction: column;
        padding: 8cqmin 4cqmin;
        font-size: clamp(12px, min(17cqh, 18cqw), var(--text) * 0.95);
        line-height: 1.1;
      }
      svg {
        flex: 1 1 0;
        width: 100%;
        min-height: 0;
      }
      .name {
        display: var(--names, block);
        overflow: hidden;
        text-overflow: ellipsis;
      }
      /* The pictures are drawn for a white ground. */
      @media (forced-colors: active) {
        .content > svg {
          border-radius: 6px;
          background: var(--white);
          color: var(--ink);
          forced-color-adjust: none;
        }
      }
      @container (max-height: 55px) {
        .name {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) choice?: Choice;

  private renderPick({
    label,
    caption,
    picture,
    selected,
    options,
    sound,
  }: PictureOption): TemplateResult {
    const choose = (event: Event): void => {
      squash((event.currentTarget as Element).firstElementChild);
      emit(this, 'choose', options);
      if (sound) emit(this, 'sound', sound);
    };
    return html`
      <button class="toy" aria-label=${label} aria-pressed=${selected} @click=${choose}>
        <span class="content">${picture}<span class="name">${caption ?? label}</span></span>
      </button>
    `;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.choice) return nothing;
    return html`
      <div role="group" aria-label=${this.choice.label} @keydown=${followArrow}>
        ${this.choice.picks.map((pick) => this.renderPick(pick))}
      </div>
    `;
  }
}
