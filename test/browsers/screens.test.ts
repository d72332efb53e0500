import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { store, stored } from '../e2e/support/app.ts';
import { HISTORIES, playedBy } from '../support/simulated-histories.ts';
import { passGate, test } from './support/fixtures.ts';

const PHONES = { upright: { width: 390, height: 844 }, sideways: { width: 844, height: 390 } };
/** Only for the pictures' sake: entrance animations have ended by then. */
const SETTLE_MS = 500;

const overflow = () => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { across: scrollWidth > innerWidth, down: scrollHeight > innerHeight };
};

const nextPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** A child's screen never scrolls, and no target on it is cut off, covered or under 40 px. */
async function childFaults(app) {
  const targets = await app.all('button, a');
  const { across, down } = await app.evaluate(overflow);
  return [
    ...(across || down ? ['the page scrolls'] : []),
    ...targets.filter(({ isHidden, size }) => isHidden || size < 39.5).map(({ name }) => name),
  ];
}

const parentFaults = async (app) =>
  (await app.evaluate(overflow)).across ? ['the page scrolls sideways'] : [];

test('every screen opens offline and fits a phone', async ({ app, site }, info) => {
  async function look(name, faultsOf = childFaults) {
    for (const [held, size] of Object.entries(PHONES)) {
      await app.resize(size);
      await expect
        .poll(() => app.evaluate(() => ({ width: innerWidth, height: innerHeight })))
        .toEqual(size);
      await setTimeout(SETTLE_MS);
      await app.evaluate(nextPaint);
      writeFileSync(info.outputPath(`${held}-${name}.png`), await app.screenshot());
      await expect.soft.poll(() => faultsOf(app), `${name}, ${held}`).toEqual([]);
    }
    expect.soft(await app.all('[role=alert]', /./), name).toEqual([]);
  }

  await app.goto(site.url);
  await app.find('[role=status]', /Ready to play offline/);
  await site.stop();
  await look('home');

  const tiles = await app.all('main a');
  expect(tiles.length).toBeGreaterThan(4);
  for (const [index, { name }] of tiles.entries()) {
    await app.press(new RegExp(`^${name}`));
    // A toy opens ready to play, and the band may have begun by itself.
    const { name: first } = await app.find('button:enabled', /^(Play|Start|Pause|Stop)$/);
    await look(`game-${index + 1}-start`);
    if (first === 'Play' || first === 'Start') await app.press(new RegExp(`^${first}$`));
    if (first !== 'Stop') await app.find('button', /^(Pause|Stop)$/);
    await look(`game-${index + 1}-play`);
    await app.goto(`${site.url}#/`);
  }
  await app.find('a', /^Parents$/);
  await look('home-again');

  const [child] = await stored(app, 'children');
  const plays = playedBy(child.id, HISTORIES.improving());
  await store(app, 'plays', plays);
  await app.press(/^Parents$/);
  await passGate(app);
  await app.find('[role=tab]', /Progress/);
  for (const { name } of await app.all('[role=tab]')) {
    await app.press(new RegExp(`^${name}$`), '[role=tab]');
    await app.find('h2', /./);
    await look(`parents-${name.toLowerCase()}`, parentFaults);
  }
});
