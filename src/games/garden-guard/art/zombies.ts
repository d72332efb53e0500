// The zombies are sleepwalkers in fancy dress, whose heads sit on springs.
import type { ZombieId } from '../rules/zombies.ts';
import { shadow } from './faces.ts';
import { OUTFITS } from './outfits.ts';
import * as paint from '../../../ui/paints.ts';
import {
  around,
  at,
  dot,
  group,
  line,
  oval,
  shape,
  slab,
  type Box,
  type Part,
} from '../../../ui/parts.ts';
import { DARK_SKIN, saucepan, SKIN, zombieHead, type HeadPose, type Look } from './zombie-heads.ts';

export interface ZombiePose extends HeadPose {
  /** From -1 to 1: which foot is in front, and which hand is higher. */
  readonly swing: number;
  readonly hasHead: boolean;
  /** It walks down the screen, not to the left. */
  readonly facesUs: boolean;
}

export const ZOMBIE_BOX: Box = [-72, -162, 140, 174];
export const HEAD_HEIGHT = 79;
const FLOAT_HEIGHT = 18;
export const STANDING: ZombiePose = {
  look: 'dozy',
  swing: -0.75,
  gear: 2,
  isChilled: false,
  hasHead: true,
  facesUs: false,
};

export const sizeOf = (kind: ZombieId): number => OUTFITS[kind].size ?? 1;

function body(kind: ZombieId, { swing, facesUs }: ZombiePose): Part {
  const { top, trousers, shoe, trim } = OUTFITS[kind];
  const leg = (side: number): Part =>
    at(
      facesUs
        ? { x: side * 9, y: -25 + side * swing * 4, wide: -side }
        : { x: side * 3, y: -25, turn: side * (swing * 30 - 4) },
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
    !facesUs && arm({ x: -14, turn: 6 + swing * 12 }, DARK_SKIN),
    line('M-2-54l-6-3 12-4-12-4 12-4-6-3', paint.DARK_STEEL, 3),
    slab([-19, -57, 38, 36], 12, top),
    trim,
    facesUs
      ? group(
          arm({ x: -15, turn: -52 + swing * 20 }, SKIN),
          arm({ x: 15, turn: 232 + swing * 20, tall: -1 }, SKIN),
        )
      : arm({ x: 7, turn: -12 - swing * 12 }, SKIN),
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
function heldGear(kind: ZombieId, { gear, facesUs }: ZombiePose): Part {
  if (gear === 0) return false;
  return kind === 'brolly' ? umbrella(gear === 1, facesUs) : kind === 'balloon' && BALLOON;
}

/** Gear that has come off, about its own middle. */
export const looseGear = (kind: ZombieId): Part =>
  kind === 'saucepan' ? at({ y: 28 }, saucepan(true)) : at({ x: 42, y: 48 }, umbrella(true, false));

const TILTS: Partial<Record<Look, number>> = { bonked: 14, agape: 8, munch: -8 };

export function zombiePart(kind: ZombieId, pose = STANDING): Part {
  const { look, swing, gear, hasHead, facesUs } = pose;
  const lunge = look === 'munch' ? 7 : 0;
  const neck = {
    x: facesUs ? 0 : -3 - lunge,
    y: Math.abs(swing) * 3 - 2 - HEAD_HEIGHT + (facesUs ? lunge : lunge / 2),
    turn: TILTS[look] ?? swing * 5,
  };
  return group(
    shadow(24),
    at(
      { y: kind === 'balloon' && gear > 0 ? swing * 2 - FLOAT_HEIGHT : 0 },
      body(kind, pose),
      heldGear(kind, pose),
      hasHead && at(neck, zombieHead(kind, pose)),
    ),
  );
}
