import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { cssVars } from './css-vars.ts';

const PIECES = 44;
const COLOURS = ['c', 'd', 'e', 'f', 'g', 'a', 'b'];

/** One shower of confetti over the whole screen. */
@customElement('toy-confetti')
export class ToyConfetti extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      display: var(--if-young);
      overflow: clip;
      pointer-events: none;
    }
    i {
      position: absolute;
      top: -6vmin;
      left: calc(var(--across) * 100%);
      width: 2.4vmin;
      height: 4vmin;
      border-radius: 0.7vmin;
      background: var(--colour);
      animation: fall calc(2s + var(--pace) * 1.4s) calc(var(--late) * 0.9s) ease-in;
    }
    i:nth-child(3n) {
      height: 2.4vmin;
      border-radius: 50%;
    }
    @keyframes fall {
      to {
        translate: calc((var(--pace) - 0.5) * 30vw) 112vh;
        rotate: calc((var(--late) - 0.5) * 1600deg);
      }
    }
    @media (prefers-reduced-motion: reduce) {
      :host {
        display: none;
      }
    }
  `;

  protected override render(): TemplateResult[] {
    return Array.from({ length: PIECES }, (_, index) => {
      const piece = cssVars({
        '--across': index / PIECES,
        '--pace': Math.random(),
        '--late': Math.random(),
        '--colour': `var(--note-${COLOURS[index % COLOURS.length] ?? ''})`,
      });
      return html`<i ${piece}></i>`;
    });
  }
}
