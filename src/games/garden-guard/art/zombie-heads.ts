// A head is drawn about its own middle, looking left.
import type { ZombieId } from '../rules/zombies.ts';
import { eye } from './faces.ts';
import * as paint from '../../../ui/paints.ts';
import {
  at,
  both,
  dot,
  group,
  line,
  oval,
  several,
  shape,
  slab,
  type Box,
  type Part,
} from '../../../ui/parts.ts';

export type Look = 'dozy' | 'agape' | 'munch' | 'bonked' | 'glee';

export interface HeadPose {
  readonly look: Look;
  readonly isChilled: boolean;
  /** 2 while its gear is whole, 1 once it is battered and 0 when it is gone. */
  readonly gear: number;
}

export const SKIN = '#b9a8f2';
export const DARK_SKIN = '#9580dc';
export const HEAD_BOX: Box = [-42, -62, 104, 98];

const eyes = group(
  at({ x: -12, y: -5 }, eye(10.5, -0.7, 4.2)),
  at({ x: 10, y: -3 }, eye(7, -0.2, 3)),
);
const tooth = (x: number, y: number): Part => slab([x, y, 6, 6], 1.5, paint.WHITE);
const grin = group(
  shape('M-17 9Q-3 12 12 9 10 24-3 24T-17 9', paint.INK),
  oval(-2, 20.5, 7, 3.4, paint.PINK),
  tooth(-10, 10),
  tooth(-1, 10.4),
);

const LOOKS: Record<Look, Part> = {
  dozy: group(
    eyes,
    line('M3-6.5h14', paint.INK, 2),
    shape('M1 16v5a4 4 0 0 0 8 0v-7', paint.PINK),
    tooth(-11, 14.5),
    line('M-16 12Q-3 19 11 12', paint.INK, 2.6),
  ),
  agape: group(
    eyes,
    oval(-5, 17, 13, 11, paint.INK),
    oval(-4, 23, 8, 4, paint.PINK),
    tooth(-12, 7),
    tooth(-3, 6.5),
  ),
  munch: group(
    line('M-19-3q7-9 14 0M5-2q5-6 10 0', paint.INK, 2.8),
    both(dot(19, 11, 7.5, paint.BLUSH)),
    line('M-13 14q3-4 5 0t5 0 5 0 5 0', paint.INK, 2.6),
  ),
  bonked: group(
    dot(-12, -5, 11, paint.WHITE),
    dot(10, -3, 8, paint.WHITE),
    line(
      'M-12-5a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 6.5 6.5 0 0 1 10-6M10-3a2 2 0 0 0-3 2 4 4 0 1 0 2-6.5',
      paint.INK,
      1.8,
    ),
    oval(-3, 16, 4.5, 5.5, paint.INK),
  ),
  glee: group(eyes, grin),
};

const sprigs = line('M-6-25l-4-10M1-26v-11M8-25l5-8', paint.INK, 2.6);

export const saucepan = (isDented: boolean): Part =>
  at(
    { y: -17, turn: isDented ? 16 : 5 },
    line('M26-5l24-4', paint.INK, 7),
    dot(49, -9, 1.6, paint.STEEL),
    shape(
      isDented ? 'M-26 0v-18l9-5 9 6 8-7h14l6 8 6 2V0' : 'M-26 0v-19q0-6 6-6h40q6 0 6 6V0',
      paint.STEEL,
    ),
    line(isDented ? 'M-8-17l3 7-4 4M20-15l-7 5' : 'M18-19v12', paint.DARK_STEEL, 2.4),
    line('M-19-16v8', paint.WHITE, 3),
    slab([-30, -3, 60, 6], 3, paint.DARK_STEEL),
  );

const HEADWEAR: Record<ZombieId, (pose: HeadPose) => Part> = {
  sleepy: () =>
    group(
      shape('M-22-20Q-12-42 12-40q22 3 27 26-8-8-14-8v6z', paint.VIOLET),
      line('M-22-18Q2-29 25-15', paint.CREAM, 7),
      dot(39, -11, 6, paint.GOLD),
      dot(0, -33, 2, paint.GOLD),
      dot(16, -31, 2, paint.GOLD),
    ),
  saucepan: ({ gear }) => (gear > 0 ? saucepan(gear === 1) : sprigs),
  skater: () =>
    group(
      both(shape('M22-18Q40-30 38-4 32-14 24-10', paint.ORANGE)),
      shape('M-28-13Q-26-38 0-38t28 25Q0-24-28-13', paint.TEAL),
      line('M-9-35q-4 6-4 13M9-35q4 6 4 13', paint.WHITE, 3.5),
    ),
  brolly: ({ look }) =>
    group(
      look !== 'agape' &&
        at({ x: -3, y: 9 }, both(shape('M0-2Q8-6 13 0q5 2 8-3-1 11-12 9Q3 5 0 2', paint.WHITE))),
      shape('M-18-21q0-18 18-18t18 18', paint.INK),
      line('M-17-24h34', paint.RED, 3.5),
      line('M-27-21q4 2 10 1h34q6 1 10-1', paint.INK, 4.5),
    ),
  balloon: () =>
    group(
      at(
        { x: -4, y: -22, turn: -12 },
        shape('M-14 0 0-29 14 0Q0 5-14 0', paint.GOLD),
        line('M-8-7 6-11M-3-17l5-2', paint.PINK, 3.5),
        dot(0, -30, 4.5, paint.RED),
      ),
      dot(-3, 5, 5, paint.RED),
    ),
  giant: ({ look }) =>
    group(
      line('M0-25q-9-8-2-13t9 2q-1 4-5 2', paint.INK, 2.8),
      look === 'dozy' &&
        group(
          oval(-3, 16, 15, 9, paint.SKY),
          line('M-9 21a6 6 0 1 0 12 0', paint.GOLD, 3),
          dot(-3, 16, 5, paint.GOLD),
        ),
    ),
};

export function zombieHead(kind: ZombieId, pose: HeadPose): Part {
  const [skin, darkSkin] = pose.isChilled ? [paint.ICE, paint.SKY] : [SKIN, DARK_SKIN];
  return group(
    both(dot(27, 3, 5.5, darkSkin)),
    slab([-27, -26, 54, 53], 23, darkSkin),
    slab([-27, -26, 51, 50], 23, skin),
    line('M15 8l6-2M16.5 4.5l3 5.5', darkSkin, 1.8),
    LOOKS[pose.look],
    HEADWEAR[kind](pose),
    pose.isChilled && several(3, (drip) => shape(`M${drip * 11 - 14} 24h8l-4 10z`, paint.WHITE)),
  );
}
