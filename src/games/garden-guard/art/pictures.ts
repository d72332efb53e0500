// The pictures on buttons and in dialogs. Each is made once, so that Lit can skip it afterwards.
import type { TemplateResult } from 'lit';
import type { Difficulty, Tool } from '../rules/state.ts';
import { PLANT_IDS, type PlantId } from '../rules/plants.ts';
import { ZOMBIE_IDS, type ZombieId } from '../rules/zombies.ts';
import * as paint from '../../../ui/paints.ts';
import { at, dot, group, line, picture, shape, type Part } from '../../../ui/parts.ts';
import { AT_EASE, plantPart } from './plants.ts';
import { centred, SHOVEL, SUN, SUN_BOX } from './things.ts';
import { zombieHead, type Look } from './zombie-heads.ts';
import { STANDING, zombiePart } from './zombies.ts';

const tableOf = <Key extends string>(
  keys: readonly Key[],
  draw: (key: Key) => TemplateResult,
): Record<Key, TemplateResult> =>
  Object.fromEntries(keys.map((key) => [key, draw(key)])) as Record<Key, TemplateResult>;

const head = (kind: ZombieId, look: Look): Part =>
  at({ turn: -6 }, zombieHead(kind, { ...STANDING, look }));

export const SUN_PICTURE = picture(SUN_BOX, SUN);

export const TOOL_PICTURES: Record<Tool, TemplateResult> = {
  ...tableOf(PLANT_IDS, (kind) => picture([-48, -100, 96, 106], plantPart(kind))),
  shovel: picture(centred(42), SHOVEL),
};

export const ZOMBIE_PICTURES = tableOf(ZOMBIE_IDS, (kind) =>
  picture([-66, -160, 132, 168], zombiePart(kind)),
);

export const HEAD_PICTURE = picture([-38, -44, 84, 76], head('sleepy', 'glee'));

const snail = group(
  line('M24-8l-3-16M31-8l5-15', paint.LEAF, 3),
  line('M-34 24h46q16 0 16-28', paint.LEAF, 15),
  dot(-10, 0, 24, paint.ORANGE),
  line('M-10 0a4 4 0 0 1 8 0 9 9 0 0 1-18 0 14 14 0 0 1 26-8', paint.CREAM, 3.5),
  ...[21, 36].flatMap((x) => [dot(x, -25, 6, paint.ICE), dot(x + 1, -25, 3, paint.INK)]),
);

export const DIFFICULTY_PICTURES: Record<Difficulty, TemplateResult> = {
  gentle: picture([-44, -40, 88, 76], snail),
  normal: HEAD_PICTURE,
};

const cheering = (kind: PlantId, lean: number): Part =>
  plantPart(kind, { ...AT_EASE, mood: 'cheer', lean });

export const prizePicture = (kind: PlantId): TemplateResult =>
  picture([-58, -104, 116, 116], group(dot(0, -46, 58, '#fff1c2'), cheering(kind, 0)));

export const CHEERING_PICTURE = picture(
  [-130, -104, 260, 116],
  group(
    at({ x: -85 }, cheering('buttercup', -8)),
    cheering('walnut', 0),
    at({ x: 78 }, cheering('pea-shooter', 8)),
  ),
);

/** All that the zombies wanted was tea and cake. */
export const TEA_PARTY_PICTURE = picture(
  [-140, -128, 280, 136],
  group(
    at({ x: -88, wide: -1 }, zombiePart('sleepy', { ...STANDING, look: 'glee' })),
    at({ x: 88 }, zombiePart('saucepan', { ...STANDING, look: 'munch' })),
    line('M-24-30-30 0M24-30 30 0', paint.DARK_WOOD, 6),
    shape('M-44-40h88v12q-11 9-22 0-11 9-22 0-11 9-22 0-11 9-22 0z', paint.TEAL),
    shape('M-24-40v-28h48v28z', paint.WOOD),
    line('M-22-50h44', paint.CREAM, 4),
    shape('M-26-62q0-12 10-12h32q10 0 10 12-6 8-13 0-6 8-13 0-6 8-13 0-7 8-13 0', paint.PINK),
    dot(0, -79, 6, paint.RED),
  ),
);
