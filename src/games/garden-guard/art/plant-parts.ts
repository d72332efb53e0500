// What the plants have in common.
import type { Mood } from './faces.ts';
import * as paint from '../../../ui/paints.ts';
import { at, both, group, line, shape, slab, type Part } from '../../../ui/parts.ts';

export interface PlantPose {
  readonly mood: Mood;
  /** Degrees, towards the zombies. */
  readonly lean: number;
  /** From -1, wound up to do its job, to 1, having just done it. */
  readonly kick: number;
  /** From 0, whole, to 2, nearly eaten. */
  readonly wear: number;
  /** The zombies come from above, not from the right. */
  readonly aimsUp: boolean;
}

/** What grows out of the pot: it sways, swells as it winds up and springs back afterwards. */
export const growing = ({ lean, kick }: PlantPose, ...parts: Part[]): Part =>
  at({ y: -20, turn: lean - kick * 8, wide: 1 - kick * 0.1, tall: 1 + kick * 0.08 }, ...parts);

export const leaf = group(
  shape('M0 0Q6-17 27-14 22 3 0 0', paint.DARK_LEAF),
  line('M4-2 19-10', paint.LEAF, 1.6),
);
export const stalk = group(line('M0 0v-26', paint.DARK_LEAF, 6), at({ y: -3 }, both(leaf)));

export const pot = (colour: string, rim: string, half = 19): Part =>
  group(
    shape(`M${-half}-18H${half}l-4 16q-1 3-4 3H${8 - half}q-3 0-4-3z`, colour),
    shape(`M${-half}-18H${half}l-1.5 6H${1.5 - half}z`, paint.SHADE),
    slab([-half - 4, -25, 2 * half + 8, 10], 4, rim),
  );
