// Draws the plants, their shots and the hedgehogs.
import type { Mood } from '../art/faces.ts';
import type { PlantPose } from '../art/plant-parts.ts';
import { PLANT_BOX, plantPart } from '../art/plants.ts';
import {
  centred,
  HEDGEHOG_BOX,
  ROLLING_HEDGEHOG,
  SHOT_PARTS,
  SLEEPING_HEDGEHOG,
} from '../art/things.ts';
import { HEDGEHOG_SPEED } from '../rules/defence.ts';
import { middleOf, travel } from '../rules/lawn.ts';
import { PLANTS, SHOTS, type PlantId } from '../rules/plants.ts';
import type { Garden, Plant, Shot } from '../rules/state.ts';
import { arc, fading, snap, wave, type Frame } from './frame.ts';
import type { Sprite } from './sprites.ts';

const WIND_UP_MS = 350;
const RECOIL_MS = 300;
const KICK_POSES = 3;
const SPROUT_MS = 260;
/** A shot shows once it has cleared the straw. */
const MUZZLE = 380;

export const plantSprite = (kind: PlantId, pose: PlantPose): Sprite => ({
  key: `${kind} ${pose.mood} ${pose.lean} ${pose.kick} ${pose.wear}`,
  box: PLANT_BOX,
  part: () => plantPart(kind, pose),
});

function kickOf(frame: Frame, { kind, lane, readyAt, plantedAt }: Plant): number {
  const { now, garden } = frame;
  const { job, everyMs, firstMs } = PLANTS[kind];
  if (garden.ending || job.type === 'block') return 0;
  const hasActed = readyAt > plantedAt + firstMs;
  const recoil = hasActed ? fading(now, readyAt - everyMs, RECOIL_MS) : 0;
  const windUpMs = job.type === 'blast' ? firstMs : WIND_UP_MS;
  if (recoil > 0 || readyAt < now || readyAt - now > windUpMs) return snap(recoil, KICK_POSES);
  const hasWork = job.type !== 'shoot' || garden.zombies.some((zombie) => zombie.lane === lane);
  return hasWork ? snap((readyAt - now) / windUpMs - 1, KICK_POSES) : 0;
}

function moodOf({ now, garden }: Frame, plant: Plant, kick: number, beat: number): Mood {
  if (garden.ending) return garden.ending.result === 'won' ? 'cheer' : 'worry';
  if (fading(now, plant.bittenAt, 350) > 0) return 'ouch';
  if (kick < 0) return 'effort';
  if (kick > 0 && plant.kind === 'buttercup') return 'cheer';
  if (fading(now, plant.bittenAt, 1500) > 0) return 'worry';
  return beat % 2 < 0.06 ? 'blink' : 'calm';
}

export function drawPlant(frame: Frame, plant: Plant): void {
  const { now, garden, layout, sprites, isCalm } = frame;
  const beat = (now + plant.plantedAt * 7) / 2400;
  const kick = kickOf(frame, plant);
  const mood = moodOf(frame, plant, kick, beat);
  const sway = isCalm || kick !== 0 ? 0 : Math.round(3 * wave(beat));
  const eaten = 1 - plant.bitesLeft / PLANTS[plant.kind].bites;
  const sprite = plantSprite(plant.kind, {
    mood,
    kick,
    lean: mood === 'ouch' ? -9 : sway,
    wear: plant.kind === 'walnut' ? Number(eaten >= 0.25) + Number(eaten >= 0.6) : 0,
    aimsUp: layout.isUpright,
  });
  const foot = layout.footOf(middleOf(plant));
  const sprouting = isCalm || garden.ending ? 0 : fading(now, plant.plantedAt, SPROUT_MS);
  const hop =
    mood === 'cheer' && garden.ending && !isCalm ? arc(((now - garden.ending.at) / 600) % 1) : 0;
  if (sprouting === 0) sprites.stamp(sprite, foot, 0, -14 * hop);
  else
    sprites.fling(sprite, foot, {
      wide: 1 + sprouting * 0.3,
      tall: 1 - sprouting * 0.6 + arc(sprouting) * 0.4,
    });
}

export function drawShot({ garden, layout, sprites }: Frame, shot: Shot): void {
  const { kind, lane, from, to } = shot;
  const { speed, splash, gust } = SHOTS[kind];
  const x = shot.x + travel(speed, garden.lagMs);
  if (x < from + (splash ? 0 : MUZZLE)) return;
  const lob = splash
    ? arc((x - from) / Math.max(MUZZLE, to - from)) * Math.min(50, (to - from) / 40)
    : 0;
  const drift = gust ? 8 * wave(x / 1500) : 0;
  // Held upright, a shot leaves from beside the plant's head and then finds the middle of the lane.
  const aside = layout.isUpright ? 26 * fading(x, from, 2500) + drift + lob / 3 : 0;
  const sprite = { key: `shot ${kind}`, box: centred(15), part: () => SHOT_PARTS[kind] };
  sprites.stamp(
    sprite,
    layout.footOf({ lane, x }),
    aside,
    layout.isUpright ? -45 : drift - 50 - lob,
  );
}

const SLEEPING: Sprite = {
  key: 'asleep',
  box: HEDGEHOG_BOX,
  size: 0.9,
  part: () => SLEEPING_HEDGEHOG,
};
const ROLLING: Sprite = {
  key: 'rolling',
  box: centred(30),
  size: 1.2,
  part: () => ROLLING_HEDGEHOG,
};

export function drawHedgehog(
  frame: Frame,
  { lane, x, rolling }: Garden['hedgehogs'][number],
): void {
  const { garden, layout, sprites, isCalm } = frame;
  const spot = { lane, x: x + travel(HEDGEHOG_SPEED, garden.lagMs) };
  if (!rolling) sprites.stamp(SLEEPING, layout.footOf({ lane, x }), 0, -14);
  else sprites.fling(ROLLING, layout.footOf(spot), { y: -32, turn: isCalm ? 0 : spot.x / 5 });
}
