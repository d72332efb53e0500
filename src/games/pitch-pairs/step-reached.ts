import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Board } from '../../core/pitch-board.ts';
import type { Animal } from '../../core/records.ts';
import { animalPicture } from '../../ui/animals.ts';
import { artwork, base } from '../../ui/styles.ts';
import { stepPicture, stepPictureStyles } from './step-picture.ts';

/** The child's animal hops to a new stone. Without it, "Play again" would hide the way made. */
@customElement('step-reached')
export class StepReached extends LitElement {
  static override styles = [
    base,
    artwork,
    stepPictureStyles,
    css`
      :host {
        --stone: clamp(40px, 10vh, 84px);
        display: flex;
        align-items: center;
        gap: 0.9em;
        font-size: 1.1em;
        font-weight: 600;
      }
      .walker {
        width: var(--stone);
        animation: hop calc(var(--dance-time) * 2) ease-out;
      }
      @keyframes hop {
        from {
          translate: -160% 0;
        }
        25% {
          translate: -120% -35%;
        }
        50% {
          translate: -80% 0;
        }
        75% {
          translate: -40% -35%;
        }
      }
    `,
  ];

  @property({ attribute: false }) board!: Board;
  @property() animal: Animal = 'fox';

  protected override render(): TemplateResult {
    return html`
      <span class="walker">${animalPicture(this.animal)}</span>
      ${stepPicture(this.board)}
      <p>${msg('A new step!')}</p>
    `;
  }
}
