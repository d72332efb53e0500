import { chromium } from '@playwright/test';
import { headlessShellOptions } from '../../scripts/chromium.ts';
import {
  button,
  continueGame,
  dialog,
  expect,
  pressEnter,
  startGame,
  stored,
  test,
} from './support/app.ts';
import { card, winByLooking } from './support/cards.ts';
import { openParents } from './support/parents.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const KILLS = 20;
const SMALL_GAME = 'pitch-pairs?pairs=2&seed=1';

test(`killed ${KILLS} times in play, the browser loses and doubles no game`, async ({
  site,
}, info) => {
  test.setTimeout(300_000);
  const route = `${site.url}#/${SMALL_GAME}`;
  let [confirmedTaps, sentTaps] = [0, 0];

  for (let kills = 0; kills <= KILLS; kills++) {
    const options = {
      ...headlessShellOptions(),
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      viewport: { width: 320, height: 568 },
    };
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    const [page] = context.pages();
    await page.goto(route);
    await page.getByRole('button', { name: /^(Play|Continue)$/, disabled: false }).waitFor();

    // Every game is won in four taps, so the log and the game in hand add up to the taps that were kept.
    const [plays, [inHand], [added]] = await Promise.all(
      ['plays', 'savedGames', 'summaries'].map((name) => stored(page, name)),
    );
    const flips = inHand?.state.table.flips.length ?? 0;
    const kept = 4 * plays.length + flips;
    expect(plays.filter(({ outcome }) => outcome !== 'won')).toEqual([]);
    expect(kept).toBeGreaterThanOrEqual(confirmedTaps);
    expect(kept).toBeLessThanOrEqual(sentTaps);
    const stars = added?.summary && JSON.parse(added.summary).bests[0]?.totalStars;
    expect(stars ?? 0).toBe(3 * plays.length);
    if (kills === KILLS) {
      expect(plays.length).toBeGreaterThanOrEqual(KILLS / 4);
      await context.close();
      break;
    }

    const devtools = await context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    await pressEnter(button(page, inHand ? 'Continue' : 'Play'));
    await expect(page.getByText(`Turns ${Math.floor(flips / 2)}`)).toBeVisible();
    const [{ state }] = await stored(page, 'savedGames');
    const order = [...state.table.deck.keys()].sort(
      (a, b) => state.table.deck[a] - state.table.deck[b],
    );

    // One tap is seen to be stored. The browser dies while the next is still on its way.
    await pressEnter(card(page, order[flips] + 1));
    await stored(page, 'plays').then(() => stored(page, 'savedGames'));
    confirmedTaps = sentTaps = kept + 1;
    if (flips < 3) {
      await pressEnter(card(page, order[flips + 1] + 1));
      sentTaps++;
    }
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  }
});

test('with storage full play goes on, parents are told what waits, and it is written later', async ({
  page,
  context,
  site,
}) => {
  await page.goto(`${site.url}icons/icon.svg`);
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startGame(page, SMALL_GAME);
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toBeVisible();

  await openParents(page);
  await expect(page.getByRole('alert')).toContainText(
    /not being saved.*storage is full.*results of games \(1\)/,
  );
  await expect(page.getByText('Games played 1')).toBeVisible();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByRole('alert')).toBeHidden({ timeout: 60_000 });
  const [children, plays] = await Promise.all([stored(page, 'children'), stored(page, 'plays')]);
  expect(plays).toMatchObject([{ outcome: 'won', players: children.map(({ id }) => id) }]);
});

test('a connection that is dropped without a word is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      window.connection = this;
      return transaction.apply(this, options);
    };
  });
  await startGame(page, SMALL_GAME);
  await winByLooking(page, async (target) => {
    await page.evaluate(() => window.connection.close());
    await target.tap();
  });
  await dialog(page, 'You won').getByRole('button', { name: 'Home' }).tap();
  await expect(page.getByRole('link', { name: 'Pitch Pairs, stars: 3' })).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('two tabs lose and double nothing, and neither blocks an upgrade', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await startGame(page, SMALL_GAME);
  await expect.poll(() => stored(page, 'savedGames')).toHaveLength(1);
  await other.goto(`#/${SMALL_GAME}`);
  await continueGame(other);
  await card(other, 1).tap();
  await expect
    .poll(() => stored(page, 'savedGames'))
    .toMatchObject([{ state: { table: { flips: [0] } } }]);

  // The first tab's copy is now stale, so its next move brings it the newer game.
  await page.bringToFront();
  await card(page, 2).tap();
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await stored(page, 'savedGames')).toMatchObject([{ state: { table: { flips: [0] } } }]);

  await continueGame(page);
  for (const each of [page, other]) {
    await each.bringToFront();
    await button(each, 'Restart').tap();
    await button(dialog(each, 'Start again?'), 'Restart').tap();
    await expect(card(each, 1)).toHaveAccessibleName(/face down/);
  }
  for (const each of [page, other]) await each.bringToFront().then(() => winByLooking(each));
  const outcomes = async () => (await stored(page, 'plays')).map(({ outcome }) => outcome).sort();
  await expect.poll(outcomes).toEqual(['abandoned', 'won', 'won']);

  // A tab that is in the middle of a save holds the upgrade up until it has finished.
  const upgrade = await other.evaluateHandle(() => indexedDB.open('fanfare', 99));
  await expect
    .poll(() =>
      upgrade.evaluate((request) => request.readyState === 'done' && request.result.version),
    )
    .toBe(99);
});

test('an error inside a game shows a way home, and loses nothing', async ({ page, faults }) => {
  await startGame(page, SMALL_GAME);
  await page.evaluate(() => {
    Element.prototype.animate = () => {
      throw new Error('The toy broke');
    };
  });
  await pressEnter(card(page, 1));
  await expect(page.getByRole('alert')).toContainText('Something went wrong: The toy broke');
  await expect(button(page, 'Home')).toBeFocused();
  await expect(page).toHaveTitle(/^Oops/);
  const picture = await page.locator('lazy-page .picture').boundingBox();
  expect(picture.width / picture.height).toBeCloseTo(1.25);
  await expectAccessible(page);

  await button(page, 'Try again').tap();
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(new Set(faults.splice(0))).toEqual(new Set(['Error: The toy broke']));
  expect(await stored(page, 'setAside')).toEqual([]);
});

test('an error from a script that the browser injected leaves the game alone', async ({
  page,
  faults,
}) => {
  await startGame(page, SMALL_GAME);
  await page.evaluate(() => {
    setTimeout(() => window.ethereum.selectedAddress);
    Promise.reject(new Error('Injected'));
  });
  await expect.poll(() => faults).toHaveLength(2);
  faults.splice(0);
  await card(page, 1).tap();
  await expect(card(page, 1)).toHaveAccessibleName(/open/);
});

test('a game that needs no sound goes on with no audio device', async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await startGame(page, 'dance-off?mode=solo');
  await expect(dialog(page, 'Paused').getByRole('alert')).toContainText(
    'The sound could not start',
  );
  await continueGame(page);
  await expect(page.getByRole('button', { name: 'Player 1, move 1' })).toBeEnabled();
});

test('a result that cannot be written outlasts closing, and a reload is offered', async ({
  page,
  context,
}) => {
  await startGame(page, SMALL_GAME);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = indexedDB.open = () => {
      throw new DOMException('Connection to the server was lost', 'UnknownError');
    };
  });
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'not saved yet' })).toBeVisible();
  await dialog(page, 'You won').getByRole('button', { name: 'Home' }).tap();
  await expect(page.getByRole('alert')).toContainText(
    /kept even if Fanfare is closed: results of games \(1\)/,
  );
  await expect(button(page, 'Reload')).toBeVisible();
  // Nothing would be lost, so a newer version is free to take over.
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held))
    .toEqual([]);
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto('#/');
  await expect(reopened.getByRole('link', { name: 'Pitch Pairs, stars: 3' })).toBeVisible();
  await expect.poll(() => stored(reopened, 'plays')).toMatchObject([{ outcome: 'won' }]);
});
