// Draws what has just happened: crumbs, puffs, a head that pops off, a zombie that falls.
import { AT_EASE } from '../art/plants.ts';
import {
  centred,
  CRUMBS,
  NO_ENTRY,
  PUFF,
  SHOVEL,
  SUN,
  SUN_BOX,
  type Crumb,
} from '../art/things.ts';
import { HEAD_BOX, zombieHead } from '../art/zombie-heads.ts';
import { HEAD_HEIGHT, looseGear, sizeOf, STANDING } from '../art/zombies.ts';
import type { Happening, HappeningKind } from '../rules/state.ts';
import { plantSprite } from './defenders.ts';
import { arc, wave, type Frame } from './frame.ts';
import type { Point } from './layout.ts';
import type { Sprite } from './sprites.ts';
import { zombieSprite } from './walkers.ts';

/** `share` goes from 0 to 1 while the effect lasts. */
type Draw = (frame: Frame, foot: Point, share: number, happening: Happening) => void;

/** In a crowd, more of these small sprays would only hide the zombies. */
const SPRAYS: readonly HappeningKind[] = ['splat', 'clang', 'prickle', 'bite'];
const MOST_SPRAYS = 10;

const PUFF_SPRITE: Sprite = { key: 'puff', box: centred(44), size: 2, part: () => PUFF };
const SUN_SPRITE: Sprite = { key: 'sun', box: SUN_BOX, part: () => SUN };
const SHOVEL_SPRITE: Sprite = { key: 'shovel', box: centred(42), part: () => SHOVEL };
const NO_ENTRY_SPRITE: Sprite = { key: 'no entry', box: centred(31), part: () => NO_ENTRY };

/** Fully there until the last part of an effect. */
const lingering = (share: number): number => (1 - share) * 4;

/** Crumbs that fly out from a height above the ground. */
const burst =
  (crumb: Crumb, count: number, reach: number, height: number, size = 1): Draw =>
  ({ sprites, isCalm }, foot, share, { at }) => {
    if (isCalm) return;
    // Shrinking through a few ready-made sizes is much cheaper than fading.
    const shrunk = (size * Math.min(3, Math.ceil((1 - share) * 6))) / 3;
    const sprite = {
      key: `crumb ${crumb} ${shrunk}`,
      box: centred(14),
      size: shrunk,
      part: () => CRUMBS[crumb],
    };
    for (let index = 0; index < count; index++) {
      const turns = index / count + at / 370;
      const distance = reach * Math.sqrt(share) * (index % 2 ? 1 : 0.7);
      const drop = share * share * 20 - height;
      sprites.stamp(sprite, foot, distance * wave(turns), distance * wave(turns + 0.25) + drop);
    }
  };

const fall: Draw = ({ sprites, layout, isCalm }, foot, share, { zombie = 'sleepy' }) => {
  const body = zombieSprite(zombie, {
    ...STANDING,
    swing: -1,
    gear: 0,
    hasHead: false,
    facesUs: layout.isUpright,
  });
  const toppled = Math.min(1, share / 0.3) ** 2;
  const bounce = arc((share - 0.3) / 0.2);
  const turn = isCalm ? 90 : 90 * toppled - 12 * bounce;
  sprites.tumble(body, foot, { y: -12 * toppled, turn }, lingering(share));
};

const headOff: Draw = ({ sprites, isCalm }, foot, share, { zombie = 'sleepy' }) => {
  const head = {
    key: `head ${zombie}`,
    box: HEAD_BOX,
    size: sizeOf(zombie),
    part: () => zombieHead(zombie, { look: 'glee', isChilled: false, gear: 0 }),
  };
  const flight = isCalm ? 1 : Math.min(1, share / 0.55);
  const height = -HEAD_HEIGHT * sizeOf(zombie) * (1 - flight) - 22 * flight;
  const hops = isCalm ? 0 : 55 * arc(flight) + 14 * arc((share - 0.55) / 0.25);
  const roll = isCalm ? 0.9 : share;
  sprites.tumble(
    head,
    foot,
    { x: 62 * roll, y: height - hops, turn: 420 * roll },
    lingering(share),
  );
};

const gearOff: Draw = (frame, foot, share, happening) => {
  const { zombie = 'saucepan' } = happening;
  if (zombie === 'balloon') burst('rubber', 8, 60, 125, 1.3)(frame, foot, share, happening);
  if (zombie === 'balloon' || frame.isCalm) return;
  const sprite = { key: `loose ${zombie}`, box: centred(60), part: () => looseGear(zombie) };
  const placing = { x: 70 * share, y: -90 + 70 * share - 60 * arc(share), turn: 300 * share };
  frame.sprites.tumble(sprite, foot, placing, lingering(share));
};

const blast: Draw = (frame, foot, share, happening) => {
  const size = frame.isCalm ? 1.5 : 0.4 + 1.4 * Math.min(1, share * 4) ** 0.5;
  frame.sprites.fling(PUFF_SPRITE, foot, { y: -40, size }, 1.3 - share * 2);
  burst('popcorn', 18, 175, 45, 1.7)(frame, foot, share, happening);
  burst('popcorn', 7, 80, 45, 2)(frame, foot, share, happening);
};

const dug: Draw = ({ sprites, layout, isCalm }, foot, share, { plant = 'walnut' }) => {
  const sprite = plantSprite(plant, { ...AT_EASE, mood: 'cheer', aimsUp: layout.isUpright });
  const moved = isCalm ? 0 : share;
  sprites.tumble(sprite, foot, { y: -50 * moved, turn: -30 * moved }, 1 - share);
  sprites.tumble(SHOVEL_SPRITE, foot, { x: 30, y: -24, turn: 50 * moved }, lingering(share));
};

const banked: Draw = ({ sprites, layout, isCalm }, _foot, share, happening) => {
  const from = layout.pointOf(happening);
  const flown = isCalm ? 0 : share * share;
  const point = { x: from.x + (layout.width / 2 - from.x) * flown, y: from.y * (1 - flown) };
  sprites.fling(SUN_SPRITE, point, { size: 1.1 - flown * 0.6 }, isCalm ? 1 - share : 1);
};

const noRoom: Draw = ({ sprites, isCalm }, foot, share) => {
  const x = isCalm ? 0 : 8 * wave(share * 2) * (1 - share);
  sprites.tumble(NO_ENTRY_SPRITE, foot, { x, y: -38 }, lingering(share));
};

const splat: Draw = (frame, foot, share, happening) =>
  burst(happening.shot ?? 'pea', 4, 30, 55, 0.5)(frame, foot, share, happening);

const bite: Draw = (frame, foot, share, happening) =>
  burst(happening.plant === 'walnut' ? 'shell' : 'leaf', 4, 38, 50)(frame, foot, share, happening);

const EFFECTS: Partial<Record<HappeningKind, readonly [ms: number, draw: Draw]>> = {
  banked: [450, banked],
  'no-room': [900, noRoom],
  rustle: [350, burst('leaf', 5, 30, 34, 0.8)],
  planted: [400, burst('earth', 8, 44, 14)],
  dug: [550, dug],
  splat: [240, splat],
  clang: [300, burst('star', 3, 34, 85)],
  prickle: [300, burst('star', 3, 30, 20)],
  blast: [1100, blast],
  bite: [350, bite],
  eaten: [600, burst('leaf', 10, 55, 40, 1.4)],
  'gear-off': [800, gearOff],
  'head-off': [1400, headOff],
  fall: [1400, fall],
};

export function drawEffects(frame: Frame): void {
  let spraysLeft = MOST_SPRAYS;
  for (const happening of frame.garden.happenings) {
    const [ms = 0, draw] = EFFECTS[happening.kind] ?? [];
    const age = frame.now - happening.at;
    if (age >= ms || (SPRAYS.includes(happening.kind) && --spraysLeft < 0)) continue;
    draw?.(frame, frame.layout.footOf(happening), age / ms, happening);
  }
}
