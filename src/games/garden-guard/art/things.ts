// Everything small: suns, shots, hedgehogs, tools and the bits that fly about.
import type { ShotId } from '../rules/plants.ts';
import { face, shadow } from './faces.ts';
import * as paint from '../../../ui/paints.ts';
import {
  around,
  at,
  both,
  dot,
  group,
  line,
  oval,
  shape,
  slab,
  type Box,
  type Part,
} from '../../../ui/parts.ts';

/** A box of this radius about the origin. */
export const centred = (radius: number): Box => [-radius, -radius, 2 * radius, 2 * radius];

export const SUN_BOX = centred(44);
export const SUN = group(
  dot(0, 0, 44, '#fff7e866'),
  around(12, shape('M-8-26-2-40q2-3 4 0l6 14', paint.ORANGE)),
  dot(0, 0, 29, paint.ORANGE),
  dot(0, 0, 26, paint.GOLD),
  line('M-18-10q3-7 10-9', paint.CREAM, 3),
  at({ y: -2, size: 1.15 }, face('cheer')),
);

const ball = (radius: number, rim: string, colour: string): Part =>
  group(
    dot(0, 0, radius, rim),
    dot(-0.5, -0.7, radius - 2, colour),
    dot(-3, -3.5, 2.2, paint.WHITE),
  );

export const SHOT_PARTS: Record<ShotId, Part> = {
  pea: ball(9.5, paint.DARK_LEAF, paint.PEA),
  snowball: ball(10.5, paint.SKY, paint.WHITE),
  tomato: group(
    ball(12, paint.DARK_RED, '#f5483f'),
    at({ x: 2, y: -9, tall: 0.6 }, around(5, shape('M-2.5 0 0-8 2.5 0', paint.DARK_LEAF))),
  ),
  fluff: group(
    dot(0, 0, 12, paint.GLEAM),
    around(7, line('M0 0v-10', paint.WHITE, 1.8), dot(0, -10.5, 2.3, paint.WHITE)),
    dot(0, 0, 3, paint.WOOD),
  ),
};

const spines = around(13, shape('M-6-17 2-28 7-16', paint.DARK_WOOD));

export const HEDGEHOG_BOX: Box = [-34, -50, 72, 58];
export const SLEEPING_HEDGEHOG = group(
  shadow(27),
  at({ x: -3, y: -19, tall: 0.75 }, spines, dot(0, 0, 21, paint.DARK_WOOD)),
  line('M-17-20l4-4M-8-28l4-3M-10-13l4-4', paint.WOOD, 2.4),
  shape('M2-25Q16-27 21-15l10 5Q24 1 8 0-4-6 2-25', paint.LIGHT_WOOD),
  dot(3, -24, 4.5, paint.LIGHT_WOOD),
  dot(30, -11, 3.6, paint.INK),
  oval(10, -7, 4, 2.6, paint.BLUSH),
  line('M10-15q3.5 3.5 7 0', paint.INK, 2),
  line('M19-43h7l-7 8h7', paint.VIOLET, 2.2),
);
export const ROLLING_HEDGEHOG = group(
  spines,
  dot(0, 0, 21, paint.DARK_WOOD),
  dot(0, 0, 15, paint.LIGHT_WOOD),
  at({ y: -3, size: 0.7 }, face('cheer')),
);

export const SHOVEL = at(
  { turn: 40 },
  line('M0-24V6', paint.WOOD, 7),
  line('M-9-38H9q0 13-9 13t-9-13', paint.RED, 5),
  shape('M-16 2h32v16Q14 34 0 42-14 34-16 18z', paint.DARK_STEEL),
  shape('M-16 2H0v40Q-14 34-16 18z', paint.STEEL),
  slab([-4.5, -2, 9, 18], 4.5, paint.DARK_STEEL),
);

export const NO_ENTRY = group(
  dot(0, 0, 30, paint.WHITE),
  dot(0, 0, 26, paint.RED),
  both(line('M-10-10 10 10', paint.WHITE, 7)),
);

export const CRUMBS = {
  earth: dot(0, 0, 5, paint.DARK_WOOD),
  leaf: shape('M-8 0Q0-9 8 0 0 7-8 0', paint.DARK_LEAF),
  shell: shape('M-5-4 6-2 0 6', paint.LIGHT_WOOD),
  star: around(5, shape('M-3.5-1 0-9 3.5-1 0 2', paint.GOLD)),
  rubber: shape('M-7-3Q0-8 7-2 0 0-2 7', paint.RED),
  popcorn: group(
    dot(0, 2, 6, paint.DARK_GOLD),
    dot(-4, 0, 5, paint.CREAM),
    dot(4, 0, 5, paint.CREAM),
    dot(0, -4, 5.5, paint.WHITE),
  ),
  ...SHOT_PARTS,
};
export type Crumb = keyof typeof CRUMBS;

export const PUFF = group(around(7, dot(0, -26, 17, paint.CREAM)), dot(0, 0, 29, paint.WHITE));
