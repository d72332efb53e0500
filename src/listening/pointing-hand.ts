import hand from 'icon:fluent-emoji-flat/backhand-index-pointing-up';
import { css, html } from 'lit';

export const pointingHandStyles = css`
  .hand {
    position: absolute;
    z-index: 1;
    top: var(--hand-top, 45%);
    left: calc(50% - var(--target) / 2);
    width: var(--target);
    filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 3px 0 var(--ink));
    scale: 1.3;
    animation: tap var(--dance-time) ease-out;
  }
  @keyframes tap {
    from {
      translate: 30% 60%;
    }
    50% {
      translate: 0 0;
      scale: 1.3;
    }
    70% {
      scale: 1;
    }
  }
`;

/** Taps the right answer, in an example and after a miss. It goes inside that answer's button. */
export const pointingHand = html`<span class="hand">${hand}</span>`;
