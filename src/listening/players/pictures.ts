import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';
import { PLAYERS, type Player } from '../../music/players.ts';
import { cssVars } from '../../ui/css-vars.ts';
import * as paint from '../../ui/paints.ts';
import {
  at,
  both,
  dot,
  group,
  line,
  oval,
  picture,
  shape,
  type Box,
  type Part,
} from '../../ui/parts.ts';
import { ANIMAL_LOOKS } from './animals.ts';
import { INSTRUMENT_LOOKS, type Arm } from './instruments.ts';

const BOX: Box = [-55, -127, 110, 132];
const SHOULDER = { x: 17, y: -42 };
const HEAD_Y = -72;

/** The uniforms, each with its darker sleeves. Neighbours in the order of joining differ. */
const JACKETS = [
  ['#2a78d6', '#1f5cab'],
  ['#1fb5a9', '#12857c'],
  ['#2fa34c', '#1c7d39'],
  ['#c23dba', '#962b90'],
  ['#e5383b', '#b3261e'],
] as const;

function figure(player: Player): Part {
  const { head, paws, feet = paws, behind = false, neck = 0 } = ANIMAL_LOOKS[player];
  const [jacket, sleeves] = JACKETS[PLAYERS.indexOf(player) % JACKETS.length] ?? JACKETS[0];
  const right: Arm = (x, y, held = false, name) =>
    at(
      { ...SHOULDER, name },
      line(`M0 0Q${x / 2 + 3} ${y / 2 + 7} ${x} ${y}`, sleeves, 9),
      at({ x, y }, held, dot(0, 0, 5.4, paws)),
    );
  const left: Arm = (...reach) => at({ wide: -1 }, right(...reach));
  return group(
    behind,
    both(oval(12, -4, 10, 5.5, feet)),
    shape('M0-54C20-54 25-32 24-18 23-8 12-7 0-7S-23-8-24-18C-25-32-20-54 0-54', jacket),
    line('M-23-17q23 8 46 0', paint.WHITE, 3),
    both(dot(6, -37, 2, paint.GOLD), dot(6, -29, 2, paint.GOLD), dot(6, -21, 2, paint.GOLD)),
    at({ y: HEAD_Y - neck, name: 'head' }, head),
    INSTRUMENT_LOOKS[player](right, left),
  );
}

/** An animal with its instrument, five wide to six high. It needs `playerStyles`. */
export const playerPicture = (player: Player): TemplateResult => picture(BOX, figure(player));

/** The next player's shadow, which fills with gold from the feet up. It needs `playerStyles`. */
export function nextPlayer({
  player,
  nearness,
}: {
  player: Player;
  nearness: number;
}): TemplateResult {
  return html`<div
    class="next-player"
    role="progressbar"
    aria-label=${msg('Next player')}
    aria-valuenow=${Math.floor(nearness * 100)}
    ${cssVars({ '--nearness': nearness })}
  >
    ${playerPicture(player)} ${playerPicture(player)}<i></i>
  </div>`;
}

export const playerStyles = css`
  .asleep {
    display: none;
  }
  .next-player {
    position: relative;
    aspect-ratio: 5 / 6;
    forced-color-adjust: none;
  }
  .next-player svg {
    position: absolute;
    inset: 0;
    color: #4a3f9f;
  }
  /* The gold stops short of most heads, so that a shadow never looks finished. */
  .next-player svg + svg {
    clip-path: inset(calc(96% - var(--nearness) * 68%) 0 0);
    color: var(--gold);
  }
  .next-player path[stroke] {
    stroke: currentColor;
  }
  .next-player path:not([stroke]) {
    fill: currentColor;
  }
  .next-player i {
    position: absolute;
    inset: auto 18% -3%;
    height: 5%;
    min-height: 7px;
    border: 1.5px solid var(--white);
    border-radius: 99px;
    background: linear-gradient(
      to right,
      var(--gold) calc(var(--nearness) * 100%),
      var(--violet-edge) 0
    );
  }
`;
