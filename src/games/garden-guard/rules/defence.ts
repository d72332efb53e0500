// What plants, their shots and the hedgehogs do in one step.
import { announce } from './draft.ts';
import { harm, isFloating, isShielded } from './harm.ts';
import { LAWN_END, middleOf, SQUARE, travel, type Spot } from './lawn.ts';
import { PLANTS, SHOTS, type ShotId } from './plants.ts';
import type { Garden, Plant, Shot, Zombie } from './state.ts';
import { makeSun } from './suns.ts';

export const HEDGEHOG_BED = -330;
export const HEDGEHOG_SPEED = 4;
/** Plants cannot reach a zombie that is further out. */
const RANGE = LAWN_END + 300;
/** Things this near touch. Nothing moves twice as far in one step, so nothing slips through. */
const TOUCH = 300;
const VOLLEY_GAP = 450;
const PRICKLE_REACH = 600;
const BLAST_REACH = 1.7 * SQUARE;

const isNear = (zombie: Zombie, { lane, x }: Spot, reach: number): boolean =>
  zombie.lane === lane && Math.abs(zombie.x - x) <= reach;

/** The first zombie ahead of a spot that such a shot can hit. */
function firstAhead(
  { zombies }: Garden,
  lane: number,
  x: number,
  shot: ShotId,
): Zombie | undefined {
  let first: Zombie | undefined;
  for (const zombie of zombies) {
    if (zombie.lane !== lane || zombie.x < x || zombie.x > (first?.x ?? RANGE)) continue;
    if (SHOTS[shot].gust || !isFloating(zombie)) first = zombie;
  }
  return first;
}

/** Returns false if there was nothing to do, and the plant stays ready. */
function doJob(draft: Garden, plant: Plant): boolean {
  const { job } = PLANTS[plant.kind];
  const spot = middleOf(plant);
  const { lane, x } = spot;
  switch (job.type) {
    case 'block':
      return false;
    case 'shine':
      makeSun(draft, spot, 'plant');
      return true;
    case 'shoot': {
      const target = firstAhead(draft, lane, x, job.shot);
      if (!target) return false;
      for (let place = 0; place < job.volley; place++)
        draft.shots.push({
          kind: job.shot,
          lane,
          x: x - place * VOLLEY_GAP,
          from: x,
          to: target.x,
        });
      announce(draft, 'fired', spot, { shot: job.shot });
      return true;
    }
    case 'prickle': {
      const treading = draft.zombies.filter(
        (zombie) => isNear(zombie, spot, PRICKLE_REACH) && !isFloating(zombie),
      );
      for (const zombie of treading) harm(draft, zombie, job.harm);
      if (treading.length > 0) announce(draft, 'prickle', spot);
      return treading.length > 0;
    }
    case 'blast':
      for (const zombie of draft.zombies) {
        const isCaught = Math.abs(zombie.lane - lane) <= 1 && Math.abs(zombie.x - x) <= BLAST_REACH;
        if (isCaught) harm(draft, zombie, job.harm);
      }
      draft.plants = draft.plants.filter((other) => other !== plant);
      announce(draft, 'blast', spot);
      return true;
  }
}

export function stepPlants(draft: Garden): void {
  for (const plant of draft.plants) {
    if (plant.readyAt <= draft.timeMs && doJob(draft, plant))
      plant.readyAt = draft.timeMs + PLANTS[plant.kind].everyMs;
  }
}

function strike(draft: Garden, shot: Shot, target: Zombie): void {
  const { harm: peas, chillMs, splash, gust } = SHOTS[shot.kind];
  announce(draft, 'splat', target, { shot: shot.kind });
  if (chillMs && !isShielded(target)) target.chilledUntil = draft.timeMs + chillMs;
  if (gust) target.x += gust;
  const struck = splash
    ? draft.zombies.filter((zombie) => isNear(zombie, target, splash) && !isFloating(zombie))
    : [target];
  for (const zombie of struck) harm(draft, zombie, peas, !splash);
}

export function stepShots(draft: Garden): void {
  draft.shots = draft.shots.filter((shot) => {
    shot.x += travel(SHOTS[shot.kind].speed);
    const target = firstAhead(draft, shot.lane, Math.max(shot.from, shot.x - TOUCH), shot.kind);
    if (!target || !isNear(target, shot, TOUCH)) return shot.x < LAWN_END + SQUARE;
    strike(draft, shot, target);
    return false;
  });
}

export function stepHedgehogs(draft: Garden): void {
  draft.hedgehogs = draft.hedgehogs.filter((hedgehog) => {
    if (hedgehog.rolling) hedgehog.x += travel(HEDGEHOG_SPEED);
    for (const zombie of draft.zombies) {
      if (!isNear(zombie, hedgehog, TOUCH)) continue;
      harm(draft, zombie, Infinity, true);
      if (hedgehog.rolling) continue;
      hedgehog.rolling = true;
      draft.tally.rescues++;
      announce(draft, 'hedgehog', hedgehog);
    }
    return hedgehog.x < LAWN_END + SQUARE;
  });
}
