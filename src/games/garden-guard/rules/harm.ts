import { announce } from './draft.ts';
import type { Garden, Zombie } from './state.ts';
import { ZOMBIES } from './zombies.ts';

/** A zombie loses its head with this share of its health left. */
const HEADLESS_SHARE = 0.2;

export const isHeadless = ({ kind, health }: Zombie): boolean =>
  health <= ZOMBIES[kind].health * HEADLESS_SHARE;

export const isFloating = ({ kind, gear }: Zombie): boolean =>
  gear > 0 && ZOMBIES[kind].gear?.type === 'balloon';

export const isShielded = ({ kind, gear }: Zombie): boolean =>
  gear > 0 && ZOMBIES[kind].gear?.type === 'shield';

export function dropGear(draft: Garden, zombie: Zombie): void {
  zombie.gear = 0;
  announce(draft, 'gear-off', zombie, { zombie: zombie.kind });
}

/** Deals harm, in peas. Only a straight shot can be stopped by a shield. */
export function harm(draft: Garden, zombie: Zombie, peas: number, isStraight = false): void {
  const subject = { zombie: zombie.kind };
  const hadHead = !isHeadless(zombie);
  const stopped = isShielded(zombie) && !isStraight ? 0 : Math.min(zombie.gear, peas);
  zombie.hitAt = draft.timeMs;
  zombie.gear -= stopped;
  zombie.health = Math.max(0, zombie.health - (peas - stopped));

  if (stopped > 0 && zombie.gear > 0) announce(draft, 'clang', zombie, subject);
  else if (stopped > 0 || (zombie.gear > 0 && zombie.health === 0)) dropGear(draft, zombie);
  if (hadHead && isHeadless(zombie)) announce(draft, 'head-off', zombie, subject);
  if (zombie.health > 0) return;
  draft.zombies = draft.zombies.filter((other) => other !== zombie);
  draft.tally.stopped += 1 + (zombie.joined ?? 0);
  announce(draft, 'fall', zombie, subject);
}
