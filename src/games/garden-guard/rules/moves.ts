// What the child can do.
import { announce } from './draft.ts';
import { COLUMNS, middleOf, type Square } from './lawn.ts';
import { LEVELS } from './levels.ts';
import { PLANT_IDS, PLANTS, type PlantId } from './plants.ts';
import type { Garden, GardenAction, Plant, Tool } from './state.ts';
import { bankSun } from './suns.ts';

/** The child's plants, in the order of the menu and of the number keys. */
export const menuOf = ({ options }: Garden): PlantId[] =>
  PLANT_IDS.filter((plant) => options.plants.includes(plant));

/** The share of a plant's recharge time that is still to wait. */
export const rechargeLeft = ({ rechargedAt, timeMs }: Garden, kind: PlantId): number =>
  Math.max(0, (rechargedAt[kind] ?? 0) - timeMs) / PLANTS[kind].rechargeMs;

export const canPlant = (garden: Garden, kind: PlantId): boolean =>
  garden.options.plants.includes(kind) &&
  garden.bank >= PLANTS[kind].price &&
  rechargeLeft(garden, kind) === 0;

export const plantOn = ({ plants }: Garden, { lane, column }: Square): Plant | undefined =>
  plants.find((plant) => plant.lane === lane && plant.column === column);

export const isSod = ({ options }: Garden, { lane, column }: Square): boolean =>
  lane >= 0 && lane < LEVELS[options.level].lanes && column >= 0 && column < COLUMNS;

/** Picking what is already in hand puts it down. */
function pick(draft: Garden, tool: Tool | null): void {
  const isRefused = tool !== null && tool !== 'shovel' && !canPlant(draft, tool);
  draft.held = isRefused || tool === draft.held ? null : tool;
  if (isRefused) announce(draft, 'not-ready', undefined, { plant: tool });
  else announce(draft, 'picked');
}

function sow(draft: Garden, kind: PlantId, square: Square): void {
  const { price, bites, firstMs, rechargeMs } = PLANTS[kind];
  const { timeMs, tally } = draft;
  draft.plants.push({
    kind,
    lane: square.lane,
    column: square.column,
    bitesLeft: bites,
    plantedAt: timeMs,
    readyAt: timeMs + firstMs,
    bittenAt: null,
  });
  draft.bank -= price;
  draft.held = null;
  draft.rechargedAt = { ...draft.rechargedAt, [kind]: timeMs + rechargeMs };
  tally.planted = { ...tally.planted, [kind]: (tally.planted[kind] ?? 0) + 1 };
  announce(draft, 'planted', middleOf(square));
}

function use(draft: Garden, square: Square): void {
  const { held } = draft;
  const standing = plantOn(draft, square);
  if (held === 'shovel' && standing) {
    draft.held = null;
    draft.plants = draft.plants.filter((plant) => plant !== standing);
    announce(draft, 'dug', middleOf(square), { plant: standing.kind });
  } else if (held === 'shovel' || !held) {
    draft.held = null;
    announce(draft, 'rustle', middleOf(square));
  } else if (standing || !isSod(draft, square)) {
    announce(draft, 'no-room', middleOf(square));
  } else {
    // It was affordable when it was picked, and nothing else spends sun.
    sow(draft, held, square);
  }
}

function collect(draft: Garden, id: number): void {
  const sun = draft.suns.find((each) => each.id === id);
  if (!sun) return;
  draft.tally.suns++;
  bankSun(draft, sun);
}

export function makeMove(draft: Garden, action: GardenAction): void {
  switch (action.type) {
    case 'collect':
      collect(draft, action.id);
      break;
    case 'pick':
      pick(draft, action.tool);
      break;
    case 'use':
      use(draft, action);
      break;
    case 'switch-speed':
      draft.speed = draft.speed === 1 ? 2 : 1;
      announce(draft, 'sped');
      break;
  }
}
