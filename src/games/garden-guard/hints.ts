// The first level teaches itself: a hand points at the next thing to tap, until a shooter stands.
import hand from 'icon:fluent-emoji-flat/backhand-index-pointing-up';
import { css, html } from 'lit';
import type { Hint } from '../../core/game-view.ts';
import { canPlant } from './rules/moves.ts';
import type { Garden } from './rules/state.ts';

export function hintOf(garden: Garden): 'sun' | 'menu' | 'square' | undefined {
  const { options, tally, held, ending } = garden;
  if (options.level !== 1 || tally.planted['pea-shooter'] || ending) return undefined;
  if (held === 'pea-shooter') return 'square';
  return canPlant(garden, 'pea-shooter') ? 'menu' : 'sun';
}

/** After that, the host's own hand shows a child who has stopped what is waiting for them. */
export function stuckHint(garden: Garden): Hint | undefined {
  if (garden.ending || hintOf(garden)) return undefined;
  if (garden.held)
    return { kind: 'point', element: 'garden-lawn', selector: '.square.open', places: [0, 1] };
  if (garden.suns.length > 0)
    return { kind: 'point', element: 'garden-lawn', selector: '.sun', places: [0, 1] };
  return {
    kind: 'point',
    element: 'garden-guard',
    selector: '.packet[aria-disabled=false]',
    places: [0],
  };
}

/** Goes inside the button that it points at. */
export const pointingHand = html`<span class="hand">${hand}</span>`;

export const hintStyles = css`
  .hand {
    position: absolute;
    top: 55%;
    left: 40%;
    z-index: 2;
    width: var(--target);
    filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 2px 0 var(--ink));
    pointer-events: none;
    animation: point var(--dance-time) 12 alternate ease-in-out;
  }
  /* Where there is a mouse there are keys, and each button shows its own. */
  @media (hover: hover) and (pointer: fine) {
    [aria-keyshortcuts]::before {
      content: attr(aria-keyshortcuts);
      position: absolute;
      top: 2px;
      left: 2px;
      z-index: 1;
      width: 1.4em;
      border-radius: 0.5em;
      background: var(--ink-soft);
      color: var(--white);
      font-size: max(10px, var(--text) * 0.6);
      font-weight: 600;
      line-height: 1.4;
    }
  }
  @keyframes point {
    to {
      translate: 0 22%;
    }
  }
`;
