import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BIRDS } from './rules/log.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { bird, cheeringPose } from './bird.ts';

/** The birds in the result dialog. They cheer alike for every child, however the answers went. */
@customElement('odd-note-result')
export class OddNoteResult extends LitElement {
  static override styles = [
    cheeringPose,
    css`
      :host {
        display: flex;
        flex: none;
        gap: 1.2em;
      }
      svg {
        height: min(5em, 16vh);
        overflow: visible;
        animation: hop var(--dance-time) calc(var(--dance-time) * var(--order) / 3) 3 ease-out;
      }
      @keyframes hop {
        40% {
          translate: 0 -12%;
        }
      }
    `,
  ];

  protected override render(): TemplateResult[] {
    return BIRDS.map(
      (order) =>
        html`<svg
          class="cheering"
          viewBox="0 0 100 110"
          aria-hidden="true"
          ${cssVars({ '--order': order })}
        >
          ${bird}
        </svg>`,
    );
  }
}
