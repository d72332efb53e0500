// The plants that shoot through a drinking straw.
import { face } from './faces.ts';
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
import { growing, leaf, pot, stalk, type PlantPose } from './plant-parts.ts';

const straw = ({ aimsUp, kick }: PlantPose, colour: string): Part =>
  at(
    { turn: aimsUp ? -68 : -4, wide: 1 - Math.max(0, kick) * 0.2 },
    slab([0, -4.5, 36, 9], 3, paint.GOLD),
    several(3, (band) => shape(`M${7 + band * 9}-4.5h4.5l-3 9h-4.5z`, colour)),
    shape('M27-4.5 37-9V9L27 4.5', colour),
    oval(37, 0, 4, 9, colour),
    oval(37.5, 0, 2.2, 6, paint.INK),
  );

/** A pea with a drinking straw at the corner of its mouth. */
const marksman = (pose: PlantPose, strawColour: string): Part =>
  group(
    dot(0, 0, 22, paint.DARK_LEAF),
    dot(0, 0, 20, paint.PEA),
    oval(-9, -13, 5, 2.6, paint.GLEAM),
    at({ x: 1, y: -3, size: 0.95 }, face(pose.mood)),
    at({ x: pose.aimsUp ? 14 : 7, y: 8 }, straw(pose, strawColour)),
  );

export const peaShooter = (pose: PlantPose): Part =>
  group(
    growing(
      pose,
      at({ y: -1, size: 1.1 }, both(leaf)),
      line('M-5-66q-3-12 6-12 7 1 4 7', paint.DARK_LEAF, 3),
      shape('M0 4C-32-10-34-50-5-70 30-54 30-10 0 4', paint.DARK_LEAF),
      dot(0, -11, 10, paint.PEA),
      at({ y: -36 }, marksman(pose, paint.RED)),
    ),
    pot(paint.CLAY, paint.LIGHT_CLAY),
  );

export const triplets = (pose: PlantPose): Part =>
  group(
    growing(
      pose,
      shape('M-40-44Q-44 2 0 2t42-40Q0-16-40-44', paint.DARK_LEAF),
      at({ x: -2, y: -49, size: 0.78 }, marksman(pose, paint.VIOLET)),
      at({ x: -19, y: -22, size: 0.78 }, marksman(pose, paint.BLUE)),
      at({ x: 15, y: -19, size: 0.78 }, marksman(pose, paint.RED)),
    ),
    pot(paint.VIOLET, '#7f70f0', 30),
  );

export const snowdrop = (pose: PlantPose): Part =>
  group(
    growing(
      pose,
      stalk,
      at(
        { y: -36 },
        both(shape('M8-20Q36-14 33 16 14 12 8-20', paint.ICE)),
        dot(0, 0, 21, paint.WHITE),
        at({ x: 1, y: -1, size: 0.95 }, face(pose.mood)),
        shape('M-20-13Q-16-34 0-34t20 21z', paint.BLUE),
        slab([-23, -18, 46, 9], 4.5, paint.SKY),
        dot(0, -36, 6.5, paint.WHITE),
        line('M-13 20q13 6 26 0M-10 22l-9 10', paint.RED, 6.5),
        at({ x: pose.aimsUp ? 14 : 7, y: 9 }, straw(pose, paint.BLUE)),
      ),
    ),
    pot(paint.BLUE, paint.SKY),
    shape('M-23-22q0-5 6-5h34q6 0 6 5-4 7-8 2-4 11-9 1-6 5-11 0-5 9-9 0-6 4-9-3', paint.WHITE),
  );
