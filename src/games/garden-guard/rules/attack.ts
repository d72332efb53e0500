// What the zombies do in one step.
import { announce } from './draft.ts';
import { dropGear, isFloating } from './harm.ts';
import { middleOf, SQUARE, travel } from './lawn.ts';
import { PLANTS } from './plants.ts';
import type { Garden, Plant, Zombie } from './state.ts';
import { ZOMBIES } from './zombies.ts';

const BITE_MS = 1000;
/** Zombies stop at different distances from a plant, so that a crowd at one shows as a crowd. */
const BITE_REACHES = [640, 760, 520];
const GENTLE_PACE = 0.8;
const CHILLED_PACE = 0.5;
const BALLOON_SINKS_AT = 3 * SQUARE;
const DOORSTEP = -450;

export const isChilled = ({ timeMs }: Garden, zombie: Zombie): boolean =>
  zombie.chilledUntil > timeMs;

const paceOf = (garden: Garden, zombie: Zombie): number =>
  (garden.options.difficulty === 'gentle' ? GENTLE_PACE : 1) *
  (isChilled(garden, zombie) ? CHILLED_PACE : 1);

/** How far a zombie walks in a step. */
export const strideOf = (garden: Garden, zombie: Zombie): number =>
  travel(ZOMBIES[zombie.kind].speed * paceOf(garden, zombie));

export const hasReachedHouse = ({ x }: Zombie): boolean => x <= DOORSTEP;

function blocks(plant: Plant, zombie: Zombie): boolean {
  if (plant.lane !== zombie.lane) return false;
  const gap = zombie.x - middleOf(plant).x;
  const reach = BITE_REACHES[zombie.number % BITE_REACHES.length] ?? 0;
  return gap >= 0 && gap <= reach && PLANTS[plant.kind].job.type !== 'prickle';
}

function chew(draft: Garden, zombie: Zombie, plant: Plant): void {
  const nextBiteAt = draft.timeMs + Math.round(BITE_MS / paceOf(draft, zombie));
  zombie.biteAt ??= nextBiteAt;
  if (zombie.biteAt > draft.timeMs) return;
  zombie.biteAt = nextBiteAt;
  plant.bitesLeft = Math.max(0, plant.bitesLeft - ZOMBIES[zombie.kind].bite);
  plant.bittenAt = draft.timeMs;
  announce(draft, plant.bitesLeft > 0 ? 'bite' : 'eaten', middleOf(plant), { plant: plant.kind });
  if (plant.bitesLeft === 0) draft.plants = draft.plants.filter((other) => other !== plant);
}

export function stepZombies(draft: Garden): void {
  for (const zombie of draft.zombies) {
    if (isFloating(zombie) && zombie.x <= BALLOON_SINKS_AT) dropGear(draft, zombie);
    const meal = !isFloating(zombie) && draft.plants.find((plant) => blocks(plant, zombie));
    if (meal) {
      chew(draft, zombie, meal);
    } else {
      zombie.biteAt = null;
      zombie.x -= strideOf(draft, zombie);
    }
  }
}
