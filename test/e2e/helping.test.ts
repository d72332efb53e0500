import { measurePeak } from '../support/measure-audio.ts';
import { button, dialog, expect, setHidden, startGame, stored, test } from './support/app.ts';
import { card, cardNames, winByLooking } from './support/cards.ts';
import { audioTime, hear, startRecording } from './support/listening.ts';

test.use({ precaches: false });

/** Notes the names of what lies under the hand's fingertip, each time that it mimes. */
const watchHand = (page) =>
  page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.mimes = [];
    Element.prototype.animate = function (keyframes, options) {
      if (this.getRootNode().host?.localName === 'helping-hand') {
        const points = keyframes
          .filter((_, index) => index % 4 === 0)
          .map(({ translate }) => translate.split(' ').map(parseFloat));
        const names = points.map(([x, y]) => {
          let target = document.elementFromPoint(x, y);
          while (target.shadowRoot && !target.closest('button'))
            target = target.shadowRoot.elementFromPoint(x, y);
          return target.closest('button')?.ariaLabel;
        });
        window.mimes.push(names);
      }
      return animate.call(this, keyframes, options);
    };
  });

const mimes = (page) => page.evaluate(() => window.mimes);

test.beforeEach(({ page }) => watchHand(page));

test('a new player sees the hand at once; it makes no move or sound and takes no tap', async ({
  page,
  context,
}) => {
  await startRecording(context);
  await startGame(page, 'pitch-pairs?level=hard&pairs=3');
  await expect.poll(() => mimes(page)).toEqual([['Card 1, face down', 'Card 2, face down']]);
  const { samples } = await hear(page, 0, (await audioTime(page)) + 1.8);
  expect(measurePeak(samples)).toBe(0);
  expect((await cardNames(page)).join()).not.toMatch(/open/);

  await card(page, 1).tap();
  await expect
    .poll(async () => (await mimes(page))[1])
    .toEqual(['Card 1, open', 'Card 2, face down', 'Card 3, face down', 'Card 4, face down']);
});

test('after that it comes only to a child who is stuck, and never over a dialog', async ({
  page,
}) => {
  await page.clock.install();
  await startGame(page, 'picture-pairs?level=tiny&clock=off');
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => (window.mimes = []));
  await button(page, 'Play again').tap();
  await expect(card(page, 1)).toHaveAccessibleName(/face down/);
  await page.clock.runFor(11_000);
  expect(await mimes(page)).toEqual([]);
  await page.clock.runFor(1500);
  expect(await mimes(page)).toHaveLength(1);
  await button(page, 'Pause').tap();
  await page.clock.runFor(30_000);
  expect(await mimes(page)).toHaveLength(1);
});

test('in Odd Note it visits every bird alike, and in Dance-Off it follows the strip', async ({
  page,
}) => {
  await startGame(page, 'odd-note');
  await expect.poll(() => mimes(page)).toEqual([['Bird 1', 'Bird 2', 'Bird 3']]);
  await startGame(page, 'dance-off');
  const pattern = page.getByRole('list', { name: 'Pattern' }).getByRole('listitem');
  await expect(pattern).toHaveCount(4);
  const moves = await pattern.allInnerTexts();
  await expect
    .poll(async () => (await mimes(page))[1])
    .toEqual(moves.map((move) => `Player 1, move ${move.trim()}`));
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
  await button(page, 'Continue').tap();
  await expect(card(page, 1)).toHaveAccessibleName(/open/);
});

test('the screen stays awake during play, and only then', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (
      window.locks++,
      { release: async () => window.locks-- }
    );
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await startGame(page, 'pitch-pairs');
  await expectLocks(1);
  await setHidden(page, true);
  await expectLocks(0);
  await setHidden(page, false);
  await button(page, 'Continue').tap();
  await expectLocks(1);
  await page.clock.fastForward('04:00');
  await expectLocks(0);
  await card(page, 1).tap();
  await expectLocks(1);
  await button(page, 'Home').tap();
  await expectLocks(0);
});
