// Each plant has moved into whatever it found lying about: a pot, a teacup, a tin, a boot.
import type { PlantId } from '../rules/plants.ts';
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
  several,
  shape,
  slab,
  type Box,
  type Part,
} from '../../../ui/parts.ts';
import { growing, leaf, stalk, type PlantPose } from './plant-parts.ts';
import { peaShooter, snowdrop, triplets } from './straw-plants.ts';
import { SHOT_PARTS } from './things.ts';

export const PLANT_BOX: Box = [-52, -116, 112, 124];
export const AT_EASE: PlantPose = { mood: 'calm', lean: 0, kick: 0, wear: 0, aimsUp: false };

function walnut({ mood, lean, wear }: PlantPose): Part {
  const plaster = group(
    slab([-10, -4, 20, 8], 4, paint.CREAM),
    slab([-3, -4, 6, 8], 0, paint.PINK),
  );
  return group(
    both(oval(14, -2, 11, 5, paint.DARK_WOOD)),
    at(
      { y: -3, turn: lean },
      shape('M0-66C24-66 35-46 35-29 35-8 18 0 0 0S-35-8-35-29C-35-46-24-66 0-66', paint.WOOD),
      shape('M-35-29C-35-8-18 0 0 0S33-7 35-25C24-4-24-2-35-29', paint.SHADE),
      both(line('M27-42q-5 5 0 9t-2 11M20-14q-4 4-10 5', paint.DARK_WOOD, 2)),
      at({ x: 2, y: -35, size: 1.15 }, face(wear > 0 && mood === 'calm' ? 'worry' : mood)),
      wear > 0 && shape('M35-32l-9 3 3 5-8 5 7 3-1 8q9-8 8-24', paint.LIGHT_WOOD),
      wear > 0 && line('M21-19l-6 4 1 6-6 4', paint.INK, 2),
      wear > 1 && shape('M-2-66l-5 10 8 3 5-6 6 9 7-6 10 6Q20-66-2-66', paint.LIGHT_WOOD),
      wear > 1 && line('M-7-56l-9 3-3 6-9 1', paint.INK, 2),
      wear > 1 && at({ x: -19, y: -15, turn: 35 }, plaster, at({ turn: 90 }, plaster)),
      wear < 2 &&
        at(
          { x: wear * -6, y: -52, turn: wear * -17 },
          shape('M-27 0a27 25 0 0 1 54 0', paint.GOLD),
          slab([-5, -28, 10, 27], 4, paint.DARK_GOLD),
          slab([-34, -4, 70, 8], 4, paint.ORANGE),
          line('M-19-10q2-6 7-8', paint.WHITE, 2.6),
        ),
    ),
  );
}

const buttercup = (pose: PlantPose): Part =>
  group(
    growing(
      pose,
      stalk,
      at(
        { y: -40 },
        at(
          { turn: pose.kick * 20 },
          around(5, dot(0, -19, 15.5, paint.DARK_GOLD), dot(0, -18, 13.5, paint.GOLD)),
        ),
        dot(0, 0, 19, '#fff3b8'),
        at({ y: -3, size: 0.88 }, face(pose.mood)),
      ),
    ),
    oval(0, -1, 28, 4.5, paint.SKY),
    line('M19-19c15-4 14 13-3 12', paint.WHITE, 4),
    shape('M-22-24h44Q22-1 0-1T-22-24', paint.WHITE),
    line('M-21-23h42', paint.SKY, 3.5),
    several(3, (spot) => dot(spot * 11 - 11, spot === 1 ? -10 : -13, 3, paint.PINK)),
  );

const popcorn = (pose: PlantPose): Part =>
  group(
    growing(
      pose,
      at(
        { size: 1 - Math.min(0, pose.kick) * 0.15 },
        slab([-20, -62, 40, 66], 20, pose.kick < -0.4 ? paint.ORANGE : paint.GOLD),
        line('M-7-58v12M7-58v12M-15-51h30M-17-12h34M-7-16v14M7-16v14', paint.DARK_GOLD, 1.8),
        at({ x: 1, y: -34 }, face(pose.mood)),
        at(
          { x: -3, y: -64 },
          dot(-7, 1, 6, paint.CREAM),
          dot(1, -4, 7.5, paint.WHITE),
          dot(9, 2, 6, paint.CREAM),
        ),
        both(shape('M6 2Q12-22 33-27 30-2 6 2', paint.DARK_LEAF)),
      ),
    ),
    shape('M-22-25h44L17 1h-34z', paint.WHITE),
    shape('M-4-25h8L3 1h-6z', paint.RED),
    both(shape('M13-25h9L17 1h-7z', paint.RED)),
  );

const tomato = (pose: PlantPose): Part =>
  group(
    at(
      { x: -12, y: -26, turn: -24 + pose.kick * (pose.kick > 0 ? 60 : 10) },
      line('M0 0v-44', paint.DARK_WOOD, 5),
      oval(0, -51, 8, 11, paint.WOOD),
      pose.kick <= 0 && at({ x: 4, y: -53, size: 0.75 }, SHOT_PARTS.tomato),
    ),
    growing(
      pose,
      oval(3, -24, 28, 24, paint.DARK_RED),
      oval(4, -26, 26, 22, '#f5483f'),
      oval(-10, -37, 5, 3, paint.GLEAM),
      at({ x: 5, y: -27 }, face(pose.mood)),
      at({ x: 4, y: -47, tall: 0.55 }, around(6, shape('M-5 0 0-18 5 0', paint.DARK_LEAF))),
      line('M4-47q0-8 5-10', paint.DARK_LEAF, 4),
    ),
    slab([-19, -23, 38, 24], 3, paint.STEEL),
    slab([-19, -17, 38, 13], 0, paint.TEAL),
    line('M-14-10q3.5-5 7 0t7 0 7 0 7 0', paint.CREAM, 2.4),
    line('M-20-23h40', paint.DARK_STEEL, 3),
  );

function bramble({ mood, lean, kick }: PlantPose): Part {
  const thorn = shape('M-4 0 0-13 4 0', paint.CREAM);
  const berry = (size: number): Part =>
    at({ size }, around(8, dot(0, -14, 7.5, '#5a2a86')), dot(0, 0, 16, '#7b3fb0'));
  return at(
    { tall: 1 + Math.max(0, kick) * 0.35 },
    both(
      at({ x: 38, y: -14, turn: 55 }, thorn),
      at({ x: 30, y: -23, turn: 10 }, thorn),
      line('M0-4C16-34 44-26 39-8 35 2 18 0 24-11', paint.DARK_LEAF, 6),
      at({ x: 8, y: 2, turn: 18 }, leaf),
    ),
    at(
      { y: -21, turn: lean * 2 },
      several(3, (spike) => at({ turn: spike * 32 - 32 }, at({ y: -19 }, thorn))),
      berry(1),
      at({ y: -2, size: 0.85 }, face(mood)),
    ),
  );
}

const dandelion = (pose: PlantPose): Part =>
  group(
    growing(
      pose,
      stalk,
      at(
        { y: -43 },
        dot(0, 0, 28, '#ffffff8c'),
        around(13, line('M0-16v-10', paint.WHITE, 1.6), dot(0, -28, 5.5, paint.WHITE)),
        dot(0, 0, 19, paint.LIGHT_WOOD),
        at({ x: 1, y: -3, size: 0.88 }, face(pose.mood)),
      ),
    ),
    shape('M-14-28h26v13q17 0 17 12v2h-43z', paint.PINK),
    line('M-14-1h42M-14-27h26', '#c23d8a', 4.5),
    dot(-5, -17, 2.6, paint.WHITE),
    dot(4, -10, 2.6, paint.WHITE),
    dot(17, -8, 2.6, paint.WHITE),
  );

const DRAWINGS: Record<PlantId, (pose: PlantPose) => Part> = {
  'pea-shooter': peaShooter,
  walnut,
  buttercup,
  popcorn,
  snowdrop,
  tomato,
  bramble,
  dandelion,
  triplets,
};

export const plantPart = (kind: PlantId, pose = AT_EASE): Part =>
  group(shadow(30), DRAWINGS[kind](pose));
