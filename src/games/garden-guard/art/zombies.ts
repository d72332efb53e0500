// The zombies are sleepwalkers in fancy dress, whose heads sit on springs.
import type { ZombieId } from '../rules/zombies.ts';
import { shadow } from './faces.ts';
import * as paint from './paints.ts';
import {
  around,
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
} from './parts.ts';
import { DARK_SKIN, saucepan, SKIN, zombieHead, type Look } from './zombie-heads.ts';

export interface BodyPose {
  /** From -1 to 1: which foot is in front, and how far. */
  readonly stride: number;
  /** From -1 to 1: which hand is higher. */
  readonly flail: number;
  /** It walks down the screen, not to the left. */
  readonly facesUs: boolean;
}

interface Outfit {
  readonly top: string;
  readonly trousers: string;
  readonly shoe: Part;
  /** Drawn over the top. */
  readonly trim: Part;
  readonly size?: number;
}

export const BODY_BOX: Box = [-56, -80, 96, 92];
export const GEAR_BOX: Box = [-72, -142, 138, 146];
/** Where the middle of the head goes. */
export const HEAD = { x: -3, y: -79 };

const boot = (colour: string): Part => shape('M6-9V4h-18q-3-8 6-9v-4z', colour);
const bunnySlipper = group(
  line('M-8-3l-2-8M-3-3v-8', paint.LIGHT_PINK, 3.6),
  oval(-3, 0, 11, 5.5, paint.WHITE),
  dot(-13, 0, 2, paint.PINK),
  dot(-8, -1.5, 1.2, paint.INK),
);

const OUTFITS: Record<ZombieId, Outfit> = {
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

export const sizeOf = (kind: ZombieId): number => OUTFITS[kind].size ?? 1;

export function zombieBody(kind: ZombieId, { stride, flail, facesUs }: BodyPose): Part {
  const { top, trousers, shoe, trim } = OUTFITS[kind];
  const leg = (side: number): Part =>
    at(
      facesUs
        ? { x: side * 9, y: -25 + side * stride * 4, wide: -side }
        : { x: side * 3, y: -25, turn: side * (stride * 30 - 4) },
      line('M0 0v17', trousers, 11),
      at({ y: 21 }, shoe),
    );
  const arm = (placing: { x: number; turn: number; tall?: number }, skin: string): Part =>
    at(
      { y: -48, ...placing },
      line('M0 0h-26', skin, 8),
      line('M-28-1l-7 1M-28 1l-5 5M-27 2v6', skin, 4.5),
      line('M0 0h-13', top, 11),
      line('M-2 4.5h-12', paint.SHADE, 2),
    );
  return group(
    leg(1),
    leg(-1),
    !facesUs && arm({ x: -14, turn: 6 + flail * 12 }, DARK_SKIN),
    line('M-2-54l-6-3 12-4-12-4 12-4-6-3', paint.DARK_STEEL, 3),
    slab([-19, -57, 38, 36], 12, top),
    trim,
    facesUs
      ? group(
          arm({ x: -15, turn: -52 + flail * 20 }, SKIN),
          arm({ x: 15, turn: 232 + flail * 20, tall: -1 }, SKIN),
        )
      : arm({ x: 7, turn: -12 - flail * 12 }, SKIN),
  );
}

function umbrella(isTorn: boolean, facesUs: boolean): Part {
  const patch = isTorn && shape('M-9-22l7 3 4-6 3 8 7 3-8 4-3 6-4-7-8-1 5-4z', paint.INK);
  if (facesUs) {
    const panel = (colour: string): Part => shape('M0 0-12-29Q0-25 12-29z', colour);
    const panels = [around(4, panel(paint.RED)), at({ turn: 45 }, around(4, panel(paint.WHITE)))];
    return at({ y: -28, wide: 1.15, tall: 0.85 }, ...panels, patch, dot(0, 0, 3.5, paint.INK));
  }
  return at(
    { x: -36, y: -48, turn: -84 },
    line('M0-31v44q0 6 6 5', paint.DARK_WOOD, 3.4),
    shape('M-38 0C-34-35 34-35 38 0q-12-7-25 0Q0-7-13 0q-13-7-25 0', paint.RED),
    shape('M-13 0Q-13-20 0-26 13-20 13 0 0-7-13 0', paint.WHITE),
    patch,
  );
}

const BALLOON = group(
  line('M14-44Q38-56 40-88', paint.WHITE, 1.8),
  shape('M40-94l5 8H35z', paint.DARK_RED),
  oval(40, -114, 21, 24, paint.RED),
  line('M28-118q1-9 8-12', paint.WHITE, 3.5),
);

/** What a zombie holds, placed as its body is. A saucepan belongs to the head. */
export function heldGear(kind: ZombieId, gear: number, facesUs: boolean): Part {
  if (gear === 0) return false;
  return kind === 'brolly' ? umbrella(gear === 1, facesUs) : kind === 'balloon' && BALLOON;
}

/** Gear that has come off, about its own middle. */
export const looseGear = (kind: ZombieId): Part =>
  kind === 'saucepan' ? at({ y: 28 }, saucepan(true)) : at({ x: 42, y: 48 }, umbrella(true, false));

/** A whole zombie standing still, for the map and the dialogs. */
export const zombiePart = (kind: ZombieId, look: Look = 'dozy'): Part =>
  group(
    shadow(26),
    zombieBody(kind, { stride: -0.75, flail: 0, facesUs: false }),
    heldGear(kind, 2, false),
    at(HEAD, zombieHead(kind, { look, tilt: -5, isChilled: false, gear: 2 })),
  );
