import type { ZombieId } from '../rules/zombies.ts';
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
  type Part,
} from '../../../ui/parts.ts';
import { DARK_SKIN, SKIN } from './zombie-heads.ts';

interface Outfit {
  readonly top: string;
  readonly trousers: string;
  readonly shoe: Part;
  /** Drawn over the top. */
  readonly trim: Part;
  readonly size?: number;
}

const boot = (colour: string): Part => shape('M6-9V4h-18q-3-8 6-9v-4z', colour);
const bunnySlipper = group(
  line('M-8-3l-2-8M-3-3v-8', paint.LIGHT_PINK, 3.6),
  oval(-3, 0, 11, 5.5, paint.WHITE),
  dot(-13, 0, 2, paint.PINK),
  dot(-8, -1.5, 1.2, paint.INK),
);

export const OUTFITS: Record<ZombieId, Outfit> = {
  sleepy: {
    top: paint.ORANGE,
    trousers: '#4a3f8f',
    shoe: bunnySlipper,
    trim: line('M-16-46h32M-17-37h34M-16-28h32', paint.CREAM, 4),
  },
  saucepan: {
    top: paint.RED,
    trousers: paint.INK,
    shoe: boot(paint.DARK_WOOD),
    trim: group(
      shape('M-10-50H8v11h8l1 20h-35l1-20h7z', paint.WHITE),
      slab([-8, -34, 14, 9], 3, paint.SKY),
    ),
  },
  skater: {
    top: paint.PINK,
    trousers: DARK_SKIN,
    shoe: group(
      at({ y: -4 }, boot(paint.WHITE)),
      dot(-8, 3, 3.8, paint.RED),
      dot(3, 3, 3.8, paint.RED),
    ),
    trim: group(
      several(6, (frill) => dot(frill * 9.6 - 24, -25, 7, paint.LIGHT_PINK)),
      line('M-18-31h36', paint.WHITE, 3.5),
    ),
  },
  brolly: {
    top: paint.GOLD,
    trousers: paint.INK,
    shoe: boot(paint.BLUE),
    trim: group(
      shape('M-19-38h38l4 22h-46z', paint.GOLD),
      line('M-2-54v37', paint.DARK_GOLD, 2),
      several(3, (button) => dot(3, button * 9 - 43, 2, paint.INK)),
    ),
  },
  balloon: {
    top: paint.TEAL,
    trousers: paint.RED,
    shoe: oval(-5, 0, 13, 5.5, paint.GOLD),
    trim: group(
      several(5, (spot) => dot(spot * 6.5 - 13, spot % 2 ? -39 : -29, 3, paint.WHITE)),
      at({ x: -2, y: -49 }, both(shape('M0 0l11-6V6z', paint.GOLD))),
    ),
  },
  giant: {
    size: 1.35,
    top: SKIN,
    trousers: DARK_SKIN,
    shoe: oval(-3, 0, 10, 6, paint.SKY),
    trim: group(
      oval(0, -36, 24, 19, SKIN),
      shape('M-24-31h48Q22-12 0-12T-24-31', paint.WHITE),
      line('M9-25l8-2', paint.PINK, 3),
      oval(-2, -48, 15, 13, paint.GOLD),
      dot(-2, -42, 3.4, paint.RED),
    ),
  },
};
