import type { Hint } from '../../core/game-view.ts';
import { canPlant, menuOf, plantOn } from './rules/moves.ts';
import type { Garden } from './rules/state.ts';

const PACKETS = { element: 'garden-guard', selector: '.packet' };
/** Near the house, where a shooter has the whole lane before it. */
const TUTORIAL_COLUMNS = [1, 0, 2, 3];

/** Collecting a sun is never wrong. Naming it makes the hand move on when that one sets. */
function collectSun({ suns: [sun] }: Garden): Hint | undefined {
  return sun && { kind: 'demonstrate', element: 'garden-lawn', selector: `[data-sun='${sun.id}']` };
}

/** The next tap on the way to the first pea shooter. */
function tutorialStep(garden: Garden): Hint | undefined {
  if (!canPlant(garden, 'pea-shooter')) return collectSun(garden);
  if (garden.held !== 'pea-shooter')
    return { kind: 'demonstrate', ...PACKETS, places: [menuOf(garden).indexOf('pea-shooter')] };
  const column = TUTORIAL_COLUMNS.find((each) => !plantOn(garden, { lane: 0, column: each }));
  if (column === undefined) return undefined;
  return { kind: 'demonstrate', element: 'garden-lawn', selector: '.square', places: [column] };
}

/** The first level is a tutorial until a shooter stands. After that, what to plant is a choice. */
export function gardenHint(garden: Garden): Hint | undefined {
  const { options, tally, held, ending } = garden;
  if (ending) return undefined;
  if (
    options.level === 1 &&
    options.plants.includes('pea-shooter') &&
    !tally.planted['pea-shooter']
  ) {
    const step = tutorialStep(garden);
    return step && { ...step, isTutorial: true };
  }
  if (held) return { kind: 'point', element: 'garden-lawn', selector: '.square.open' };
  const places = menuOf(garden).flatMap((plant, place) => (canPlant(garden, plant) ? place : []));
  if (places.length > 0) return { kind: 'point', ...PACKETS, places };
  return collectSun(garden);
}
