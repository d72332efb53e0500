// Draws the zombies. Each pose is one sprite, so the poses are kept few.
import { ZOMBIE_BOX, sizeOf, zombiePart, type ZombiePose } from '../art/zombies.ts';
import { isChilled, strideOf } from '../rules/attack.ts';
import { isFloating, isHeadless, isShielded } from '../rules/harm.ts';
import { STEP_MS } from '../rules/lawn.ts';
import type { Zombie } from '../rules/state.ts';
import { ZOMBIES, type ZombieId } from '../rules/zombies.ts';
import { fading, snap, wave, type Frame } from './frame.ts';
import type { Sprite } from './sprites.ts';

/** The ground that two steps cover. Legs follow distance, so a slowed zombie does not slide. */
const PACE_LENGTH = 330;
const GLIDE_LENGTH = 720;
const FLINCH_MS = 320;
const CHEW_MS = 500;

// The swing is in quarters, and a whole number is much quicker to turn into text.
export const zombieSprite = (kind: ZombieId, pose: ZombiePose): Sprite => ({
  key: `${kind} ${pose.look} ${pose.swing * 4} ${pose.gear} ${pose.isChilled} ${pose.hasHead}`,
  box: ZOMBIE_BOX,
  size: sizeOf(kind),
  part: () => zombiePart(kind, pose),
});

function actingOf(
  { now, garden }: Frame,
  zombie: Zombie,
  x: number,
  flinch: number,
): Pick<ZombiePose, 'look' | 'swing'> {
  const { kind, number, biteAt } = zombie;
  const phase = number * 0.37;
  const swingAt = (turns: number): number => snap(wave(turns + phase), 4);
  if (garden.ending) return { look: 'glee', swing: swingAt(now / 700) };
  if (flinch > 0 && !isShielded(zombie)) return { look: 'bonked', swing: -0.5 };
  if (biteAt !== null) {
    const jaw = wave((biteAt - now) / CHEW_MS);
    return {
      look: jaw > 0 ? 'agape' : 'munch',
      swing: Math.sign(jaw) * (Math.abs(jaw) > 0.7 ? 0.5 : 0.25),
    };
  }
  const isAloft = isFloating(zombie);
  const length = isAloft || kind === 'skater' ? GLIDE_LENGTH : PACE_LENGTH * sizeOf(kind);
  return { look: isAloft ? 'glee' : 'dozy', swing: swingAt(x / length) };
}

export function drawZombie(frame: Frame, zombie: Zombie): void {
  const { now, garden, layout, sprites, isCalm } = frame;
  const { kind, lane, biteAt } = zombie;
  const isWalking = biteAt === null && !garden.ending;
  const x = zombie.x - (isWalking ? (strideOf(garden, zombie) * garden.lagMs) / STEP_MS : 0);
  const flinch = garden.ending ? 0 : fading(now, zombie.hitAt, FLINCH_MS);
  const { look, swing } = actingOf(frame, zombie, x, flinch);
  const sprite = zombieSprite(kind, {
    look,
    swing,
    gear: Math.ceil((2 * zombie.gear) / (ZOMBIES[kind].gear?.strength ?? 1)),
    isChilled: isChilled(garden, zombie),
    hasHead: !isHeadless(zombie),
    facesUs: layout.isUpright,
  });
  sprites.stamp(sprite, layout.footOf({ lane, x: x + (isCalm ? 0 : flinch * 70) }));
}
