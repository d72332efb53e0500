// The gardens that the benchmark plays in.
import { optionsFor } from '../../src/games/garden-guard/rules/campaign.ts';
import { rules } from '../../src/games/garden-guard/rules/rules.ts';
import { ZOMBIE_IDS } from '../../src/games/garden-guard/rules/zombies.ts';
import { button, store, stored } from '../e2e/support/app.ts';
import { dealt } from '../support/games-in-hand.ts';
import { playLevel } from '../unit/garden-guard/bots.ts';
import { plant, scene, zombie } from '../unit/garden-guard/scenes.ts';

const ENDING_MS = 50_000;
const SHOOTERS = ['pea-shooter', 'triplets', 'snowdrop', 'tomato', 'dandelion'];

/** 30 shooters that fire in turn at 170 zombies of every kind, all too tough to fall meanwhile. */
export function crowdedGarden() {
  const plants = Array.from({ length: 30 }, (_, index) => ({
    ...plant(SHOOTERS[(index + Math.floor(index / 5)) % 5], Math.floor(index / 5), index % 5),
    bitesLeft: 10_000,
    readyAt: index * 100,
  }));
  const zombies = Array.from({ length: 170 }, (_, number) => ({
    ...zombie(ZOMBIE_IDS[number % ZOMBIE_IDS.length], 6200 + number * 18, number % 5),
    number,
    health: 10_000,
  }));
  return scene('endless', { plants, zombies });
}

/** The last level as the sensible bot plays it, shortly before it wins. */
export function lastWave() {
  const options = optionsFor(12);
  const untilMs = playLevel('sensible', options, 1).timeMs - ENDING_MS;
  return playLevel('sensible', options, 1, { untilMs });
}

/** Opens the app on a saved game with this state, and goes on with it. */
export async function continueGarden(page, state) {
  await page.goto('#/garden-guard');
  await button(page, 'Play').click({ trial: true });
  const [child] = await stored(page, 'children');
  const saved = dealt(rules, { childId: child.id, game: 'garden-guard', options: state.options });
  await store(page, 'savedGames', [{ ...saved, state }]);
  await page.reload();
  await button(page, 'Continue').click();
}
