import { msg, str } from '@lit/localize';
import fastIcon from 'icon:material-symbols/fast-forward-rounded';
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cssVars } from '../../ui/css-vars.ts';
import { onPress } from '../../ui/press.ts';
import { SUN_PICTURE, TOOL_PICTURES } from './art/pictures.ts';
import { canPlant, menuOf, rechargeLeft } from './rules/moves.ts';
import { PLANTS, type PlantId } from './rules/plants.ts';
import type { Garden, Tool } from './rules/state.ts';
import { snap } from './canvas/frame.ts';
import { toolName } from './words.ts';

const REFUSAL_SHOWS_MS = 900;

export const menuStyles = css`
  .packets,
  .tools {
    display: flex;
    justify-content: center;
    gap: var(--between);
    padding-bottom: var(--edge);
  }
  .packets .toy,
  .tools .toy {
    position: relative;
    min-width: 40px;
    min-height: 40px;
    border-radius: calc(var(--radius) * 0.7);
    touch-action: none;
    forced-color-adjust: none;
  }
  .packets .toy[aria-pressed],
  .tools .toy[aria-pressed] {
    border: 0;
  }
  .toy[aria-pressed='true']::after {
    content: '';
    position: absolute;
    inset: 0;
    border: calc(var(--edge) * 0.8) solid var(--violet);
    border-radius: inherit;
  }
  .packets .toy.packet {
    --face: var(--grass);
    --side: var(--grass-edge);
    flex: 0 1 var(--packet);
  }
  .face {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: 3px;
    border-radius: inherit;
    background: linear-gradient(var(--white-edge) calc(var(--recharge) * 100%), transparent 0);
  }
  .face > svg {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
  }
  .price {
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 1em;
    background: var(--white);
    font-size: clamp(12px, 2.9vmin, var(--text) * 1.05);
    line-height: 1.1;
  }
  .price svg {
    width: 1em;
  }
  .packets .toy.packet[aria-pressed='true'] {
    --face: var(--gold);
    --side: var(--violet-edge);
  }
  .packets .toy.packet[aria-disabled='true'] {
    --side: var(--white-edge);
    --face: var(--violet-wash);
    cursor: default;
  }
  [aria-disabled='true'] .face > svg {
    opacity: 0.55;
    filter: saturate(0.6);
  }
  .refused {
    animation: shake var(--flip-time) 2;
  }
  .refused .face {
    box-shadow: inset 0 0 0 3px var(--alarm);
  }
  .refused .price {
    background: var(--alarm);
    color: var(--white);
  }
  .tools .toy {
    width: var(--tool);
    height: var(--tool);
  }
  .tools .toy > svg {
    width: 76%;
  }
  @keyframes shake {
    25% {
      rotate: -7deg;
    }
    75% {
      rotate: 7deg;
    }
  }
`;

function packet(garden: Garden, plant: PlantId, key: number, pick: (tool: Tool) => void): unknown {
  const { price } = PLANTS[plant];
  const isReady = canPlant(garden, plant);
  const isHeld = garden.held === plant;
  const recharge = snap(rechargeLeft(garden, plant), 20);
  const isRefused = garden.happenings.some(
    (each) =>
      each.kind === 'not-ready' &&
      each.plant === plant &&
      garden.timeMs - each.at < REFUSAL_SHOWS_MS,
  );
  // Not `disabled`, because a plant that is not ready must still answer a tap and keep the focus.
  return guard(
    [plant, isReady, isHeld, recharge, isRefused],
    () => html`
      <button
        class="toy packet ${isRefused ? 'refused' : ''}"
        aria-label=${msg(str`${toolName(plant)}, costs ${price}`)}
        data-tool=${plant}
        aria-disabled=${!isReady}
        aria-pressed=${isHeld}
        aria-keyshortcuts=${key}
        ${onPress(() => pick(plant))}
      >
        <span class="face" ${cssVars({ '--recharge': recharge })}>
          ${TOOL_PICTURES[plant]}<span class="price">${SUN_PICTURE}${price}</span>
        </span>
      </button>
    `,
  );
}

export const packets = (garden: Garden, pick: (tool: Tool) => void): TemplateResult => html`
  <div class="packets" role="group" aria-label=${msg('Plants')}>
    ${menuOf(garden).map((plant, place) => packet(garden, plant, place + 1, pick))}
  </div>
`;

export const tools = (
  { held, speed }: Garden,
  pick: (tool: Tool) => void,
  switchSpeed: () => void,
): TemplateResult => html`
  <div class="tools">
    <button
      class="toy"
      data-tool="shovel"
      aria-label=${msg('Shovel')}
      aria-pressed=${held === 'shovel'}
      aria-keyshortcuts="X"
      ${onPress(() => pick('shovel'))}
    >
      ${TOOL_PICTURES.shovel}
    </button>
    <button
      class="toy"
      aria-label=${msg('Double speed')}
      aria-pressed=${speed === 2}
      aria-keyshortcuts="F"
      ${onPress(switchSpeed)}
    >
      ${fastIcon}
    </button>
  </div>
`;
