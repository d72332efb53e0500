import { loadavg } from 'node:os';
import { rules } from '../../src/games/garden-guard/rules/rules.ts';
import { ZOMBIE_IDS } from '../../src/games/garden-guard/rules/zombies.ts';
import { newGame } from '../../src/shell/host/play-log.ts';
import { button, store, stored } from '../e2e/support/app.ts';
import { plant, scene, zombie } from '../unit/garden-guard/scenes.ts';
import type { Row } from './table.ts';

const SLOWDOWN = 4;
const WARM_UP_MS = 3000;
const MEASURED_MS = 6000;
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

/** Runs in the page, and counts the frames in which the garden had moved on. */
async function countFrames(element, ms) {
  const start = performance.now();
  let [frames, fewest, last] = [0, Infinity, element.state];
  while (performance.now() - start < ms) {
    await new Promise(requestAnimationFrame);
    if (element.state !== last) frames++;
    last = element.state;
    fewest = Math.min(fewest, last.plants.length + last.zombies.length + last.shots.length);
  }
  const canvas = element.shadowRoot.querySelector('garden-lawn').shadowRoot.querySelector('.cast');
  const density = Math.round(canvas.width / canvas.clientWidth);
  return { rate: (frames * 1000) / (performance.now() - start), fewest, density };
}

/** The frame rate of the built app on a crowded lawn, with sound and saving, on a slowed phone. */
export async function benchGardenFrames(browser, site): Promise<Row[]> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
  });
  await page.goto(`${site.url}#/garden-guard`);
  await page.getByRole('button', { name: 'Play', exact: true, disabled: false }).waitFor();
  const [child] = await stored(page, 'children');
  const state = crowdedGarden();
  const saved = newGame(rules, { childId: child.id, game: 'garden-guard' }, state.options, 1);
  await store(page, 'savedGames', [{ ...saved, state }]);
  await page.reload();
  await button(page, 'Continue').click();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.waitForTimeout(WARM_UP_MS);
  const { rate, fewest, density } = await page
    .locator('garden-guard')
    .evaluate(countFrames, MEASURED_MS);
  await page.close();
  return [
    {
      measure: `Garden Guard: 200 moving things, CPU slowed ${SLOWDOWN} times`,
      target: '55 frames a second',
      result: `${rate.toFixed(1)} with ${fewest} or more, at density ${density} (load ${loadavg()[0].toFixed(1)})`,
      met: rate >= 55 && fewest >= 200,
    },
  ];
}
