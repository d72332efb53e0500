// Draws a zombie: a body, a head that nods on it, and whatever it holds.
import { shadow } from '../art/faces.ts';
import { at, group, type Part } from '../art/parts.ts';
import { HEAD_BOX, zombieHead, type HeadPose, type Look } from '../art/zombie-heads.ts';
import {
  BODY_BOX,
  GEAR_BOX,
  HEAD,
  heldGear,
  sizeOf,
  zombieBody,
  type BodyPose,
} from '../art/zombies.ts';
import { isChilled, strideOf } from '../rules/attack.ts';
import { isFloating, isHeadless, isShielded } from '../rules/harm.ts';
import { STEP_MS } from '../rules/lawn.ts';
import type { Zombie } from '../rules/state.ts';
import { ZOMBIES, type ZombieId } from '../rules/zombies.ts';
import { fading, snap, wave, type Frame } from './frame.ts';
import type { Sprite } from './sprites.ts';

/** The ground that two steps cover. Legs follow distance, so a slowed zombie does not skate. */
const PACE_LENGTH = 330;
const FLOAT_HEIGHT = 18;
const FLINCH_MS = 320;

export const bodySprite = (kind: ZombieId, pose: BodyPose, isAloft = false): Sprite => ({
  key: `body ${kind} ${pose.stride} ${pose.flail} ${isAloft}`,
  box: isAloft
    ? [BODY_BOX[0], BODY_BOX[1] - FLOAT_HEIGHT, BODY_BOX[2], BODY_BOX[3] + FLOAT_HEIGHT]
    : BODY_BOX,
  size: sizeOf(kind),
  part: () => group(shadow(24), at({ y: isAloft ? -FLOAT_HEIGHT : 0 }, zombieBody(kind, pose))),
});

export const headSprite = (kind: ZombieId, pose: HeadPose): Sprite => ({
  key: `head ${kind} ${pose.look} ${pose.tilt} ${pose.isChilled} ${pose.gear}`,
  box: HEAD_BOX,
  size: sizeOf(kind),
  part: () => zombieHead(kind, pose),
});

function lookOf({ now, garden }: Frame, zombie: Zombie, flinch: number): Look {
  if (garden.ending) return 'glee';
  if (flinch > 0 && !isShielded(zombie)) return 'bonked';
  if (zombie.biteAt === null) return isFloating(zombie) ? 'glee' : 'dozy';
  return (zombie.biteAt - now) % 500 < 250 ? 'agape' : 'munch';
}

export function drawZombie(frame: Frame, zombie: Zombie): void {
  const { now, garden, layout, sprites, isCalm } = frame;
  const { kind, lane, biteAt } = zombie;
  const facesUs = layout.isUpright;
  const size = sizeOf(kind);
  const isWalking = biteAt === null && !garden.ending;
  const isAloft = isFloating(zombie);
  const x = zombie.x - (isWalking ? (strideOf(garden, zombie) * garden.lagMs) / STEP_MS : 0);
  const paceLength = PACE_LENGTH * (kind === 'skater' || isAloft ? 2.2 : size);
  const phase = zombie.number * 0.37;
  const swing = snap(wave(isWalking ? x / paceLength + phase : now / 500 + phase), 4);
  const flinch = garden.ending ? 0 : fading(now, zombie.hitAt, FLINCH_MS);
  const look = lookOf(frame, zombie, flinch);
  const gear = Math.ceil((2 * zombie.gear) / (ZOMBIES[kind].gear?.strength ?? 1));

  const foot = layout.footOf({ lane, x: x + (isCalm ? 0 : flinch * 70) });
  const bob = isCalm ? 0 : Math.abs(swing) * 3 - 2;
  const lift = isAloft ? -FLOAT_HEIGHT : 0;
  const pose = { stride: isWalking ? swing : -0.5, flail: swing, facesUs };
  sprites.stamp(bodySprite(kind, pose, isAloft), foot);
  if (gear > 0 && ZOMBIES[kind].gear?.type !== 'helmet') {
    const part = (): Part => heldGear(kind, gear, facesUs);
    sprites.stamp({ key: `gear ${kind} ${gear}`, box: GEAR_BOX, part }, foot, 0, lift - bob);
  }
  if (isHeadless(zombie)) return;

  const lunge = look === 'munch' ? 7 : 0;
  const tilts = { bonked: 12, agape: 8, munch: -8, dozy: 0, glee: 0 };
  const tilt = tilts[look] || (isCalm ? 0 : snap(swing, 2) * 4);
  sprites.stamp(
    headSprite(kind, { look, tilt, gear, isChilled: isChilled(garden, zombie) }),
    foot,
    size * (facesUs ? 0 : HEAD.x - lunge),
    size * (HEAD.y + bob + lift + (facesUs ? lunge : lunge / 2)),
  );
}
