import { measurePeak } from '../support/measure-audio.ts';
import {
  button,
  continueGame,
  expect,
  pressEnter,
  setHidden,
  startGame,
  stored,
  test,
} from './support/app.ts';
import { card, cardNames, winByLooking } from './support/cards.ts';
import { audioTime, hear, startRecording } from './support/listening.ts';

test.use({ precaches: false });

/** Counts the times that the hand has shown itself. */
const watchHand = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.hints = 0;
    Element.prototype.animate = function (...args) {
      if (this.getRootNode().host?.localName === 'helping-hand') window.hints++;
      return animate.apply(this, args);
    };
  });

const hints = (page) => page.evaluate(() => window.hints);

test('a new player sees the hand at once, and it makes no move or sound', async ({
  page,
  context,
}) => {
  await watchHand(page);
  await startRecording(context);
  await startGame(page, 'pitch-pairs?level=hard&pairs=3');
  await expect.poll(() => hints(page)).toBe(1);
  const { samples } = await hear(page, 0, (await audioTime(page)) + 0.6);
  expect(measurePeak(samples)).toBe(0);
  expect((await cardNames(page)).join()).not.toMatch(/open/);
});

test('after that it comes only to a child who is stuck, and never over a dialog', async ({
  page,
}) => {
  await watchHand(page);
  await page.clock.install({ time: 0 });
  await page.goto('#/picture-pairs?level=tiny&clock=off&seed=7');
  await button(page, 'Play').tap();
  await winByLooking(page);
  await expect(button(page, 'Play again')).toBeVisible();
  await page.clock.pauseAt(600_000);
  await page.evaluate(() => (window.hints = 0));
  await pressEnter(button(page, 'Play again'));
  await expect(card(page, 1)).toHaveAccessibleName(/face down/);
  await page.clock.fastForward(11_000);
  expect(await hints(page)).toBe(0);
  await page.clock.fastForward(1500);
  expect(await hints(page)).toBe(1);
  await button(page, 'Pause').tap();
  await page.clock.fastForward(30_000);
  expect(await hints(page)).toBe(1);
});

test('back leads home and loses nothing, and from home never into an old game', async ({
  page,
}) => {
  await page.goto('');
  const tile = (name) => page.getByRole('link', { name });
  for (const name of ['Odd Note', 'Parents']) {
    await tile(name).tap();
    await button(page, 'Home').tap();
  }
  await tile('Pitch Pairs').tap();
  await button(page, 'Play').tap();
  await card(page, 1).tap();
  await page.goBack();
  await expect(tile('Pitch Pairs')).toBeVisible();
  expect(
    await page.evaluate(() => navigation.entries().map(({ url }) => new URL(url).hash)),
  ).toEqual(['', '#/pitch-pairs']);
  expect(await stored(page, 'plays')).toEqual([]);
  await tile('Pitch Pairs').tap();
  await continueGame(page);
  await expect(card(page, 1)).toHaveAccessibleName(/open/);
});

test('the screen stays awake during play, and only then', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (
      window.locks++,
      Object.assign(new EventTarget(), { release: async () => window.locks-- })
    );
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await startGame(page, 'pitch-pairs');
  await expectLocks(1);
  await setHidden(page, true);
  await expectLocks(0);
  await setHidden(page, false);
  await continueGame(page);
  await expectLocks(1);
  await page.clock.fastForward('04:00');
  await expectLocks(0);
  await card(page, 1).tap();
  await expectLocks(1);
  await button(page, 'Home').tap();
  await expectLocks(0);
});
