import fc from 'fast-check';
import { LEVEL_IDS } from './rules/levels.ts';
import { canPlant, menuOf, plantOn } from './rules/moves.ts';
import { PLANT_IDS } from './rules/plants.ts';
import { DIFFICULTIES } from './rules/state.ts';
import { routesOf } from '../../../test/support/route-options.ts';

export const routes = routesOf({ level: LEVEL_IDS, difficulty: DIFFICULTIES });

const ofType = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
const upTo = (max) => fc.integer({ min: -1, max });

export const actions = fc.oneof(
  { weight: 3, arbitrary: ofType('collect', { id: upTo(8) }) },
  { weight: 3, arbitrary: ofType('pick', { tool: fc.constantFrom(...PLANT_IDS, 'shovel', null) }) },
  { weight: 3, arbitrary: ofType('use', { lane: upTo(5), column: upTo(9) }) },
  { weight: 1, arbitrary: ofType('switch-speed') },
);

/** Hurries, and plants one pea shooter by the house. */
export function nextMove(garden) {
  const square = { lane: 0, column: 0 };
  if (garden.speed === 1) return { type: 'switch-speed' };
  if (plantOn(garden, square)) return undefined;
  if (garden.held === 'pea-shooter') return { type: 'use', ...square };
  if (canPlant(garden, 'pea-shooter')) return { type: 'pick', tool: 'pea-shooter' };
  return garden.suns[0] && { type: 'collect', id: garden.suns[0].id };
}

export function movesOf({ selector, places }, garden) {
  if (selector === '.packet')
    return places.map((at) => ({ type: 'pick', tool: menuOf(garden)[at] }));
  if (selector === '.square') return places.map((column) => ({ type: 'use', lane: 0, column }));
  return [{ type: 'collect', id: Number(/\d+/.exec(selector)[0]) }];
}

export const mistakesIn = ({ happenings }) =>
  happenings.filter(({ kind }) => ['not-ready', 'no-room', 'rustle'].includes(kind)).length;

/** The lawn hides nothing. */
export const withOtherAnswer = (garden) => garden;
