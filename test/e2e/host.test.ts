import {
  button,
  continueGame,
  dialog,
  expect,
  pressEnter,
  setHidden,
  startGame,
  stored,
  test,
} from './support/app.ts';
import { card, cardNames, cards, winByLooking } from './support/cards.ts';
import { openParents } from './support/parents.ts';
import { overlap } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

// Seed 7 deals D A A C / G E F F / D C E G.
const ROUTE = 'pitch-pairs?seed=7';

const savedFlips = async (page) => (await stored(page, 'savedGames'))[0]?.state.table.flips;

async function tapCards(page, ...numbers) {
  for (const number of numbers) await card(page, number).tap();
}

test('a game is saved after every move, and opens paused after a reload', async ({ page }) => {
  await startGame(page, ROUTE);
  await tapCards(page, 2, 3, 4);
  await expect.poll(() => savedFlips(page)).toEqual([1, 2, 3]);
  const before = await cardNames(page);

  await page.reload();
  await continueGame(page);
  expect(await cardNames(page)).toEqual(before);
  await expect(page.getByText('Turns 1')).toBeVisible();
  await card(page, 10).tap();
  await expect(card(page, 4)).toHaveAccessibleName('Card 4, matched, red circle');
});

test('hiding the page pauses, and a paused game stands still', async ({ page }) => {
  await page.clock.install();
  await startGame(page, ROUTE);
  await page.clock.pauseAt(Date.now() + 600_000);
  await tapCards(page, 1, 2);
  await setHidden(page, true);
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.clock.runFor(5000);
  await setHidden(page, false);
  await continueGame(page);
  await expect(card(page, 1)).toHaveAccessibleName(/open/);
  await page.clock.runFor(1300);
  await expect(card(page, 1)).toHaveAccessibleName(/face down/);
});

test('a game that has moved on from its link still resumes after a reload', async ({ page }) => {
  await startGame(page, 'pitch-pairs?level=hard&seed=7');
  await tapCards(page, 4);
  await button(page, 'Easy').tap();
  await expect(card(page, 4)).toHaveAccessibleName('Card 4, open, red circle');
  await expect
    .poll(async () => (await stored(page, 'savedGames'))[0].state.options.level)
    .toBe('easy');
  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test('a win is logged with every flip; its best and stars outlast a reload', async ({ page }) => {
  await startGame(page, ROUTE);
  const taps = [1, 2, 3, 4, 1, 9, 2, 3, 4, 10, 5, 12, 6, 11, 7, 8];
  await tapCards(page, ...taps);
  await expect(dialog(page, 'You won').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  const [play] = await stored(page, 'plays');
  expect(play).toMatchObject({ game: 'pitch-pairs', seed: 7, level: 'easy-6-steps-trumpet' });
  expect(play.detail.flips).toEqual(taps.map((number) => number - 1));
  expect(play.detail.colourShown).toEqual(taps.map(() => true));
  expect(play.playedMs).toBeGreaterThan(0);
  expect(await stored(page, 'savedGames')).toEqual([]);

  await page.reload();
  await button(page, 'Play').tap();
  await tapCards(page, ...taps.slice(4));
  await expect(dialog(page, 'You won')).toContainText('New best: 6 turns');
  await button(page, 'Play again').tap();
  await expect(page.getByText('Turns 0')).toBeVisible();
  await button(page, 'Home').tap();
  await expect(page.getByRole('link', { name: 'Pitch Pairs, stars: 6' })).toBeVisible();
});

test('a free choice is one tap from the map and is remembered; a link ignores it', async ({
  page,
}) => {
  await page.goto('#/pitch-pairs');
  for (const name of ['Free choice', 'Hard', '8 pairs', 'Harp']) await button(page, name).tap();
  await expect
    .poll(async () => (await stored(page, 'settings'))[0]?.options.instrument)
    .toBe('harp');
  await page.reload();
  await button(page, 'More choices').tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([
    /Free/,
    /Hard/,
    /8/,
    /Steps/,
    /Harp/,
  ]);

  await page.goto('#/pitch-pairs?pairs=4&level=nonsense');
  await button(page, 'More choices').tap();
  await expect(page.getByRole('button', { pressed: true })).toHaveText([
    /Free/,
    /Easy/,
    /4/,
    /Steps/,
    /Trumpet/,
  ]);
});

test('the path opens with one step, and a flawless lesson opens the others', async ({ page }) => {
  const open = page.getByRole('button', { name: /^Step/, disabled: false });
  await page.goto('#/pitch-pairs');
  await expect(open).toHaveCount(1);
  await button(page, 'Play').tap();
  await expect(cards(page)).toHaveCount(4);
  const { deck } = await page.locator('pitch-pairs').evaluate(({ state }) => state.table);
  for (const place of [...deck.keys()].sort((a, b) => deck[a] - deck[b]))
    await card(page, place + 1).tap();
  await expect(dialog(page, 'You won').getByText('A new step!')).toBeVisible();

  await button(page, 'Choose a game').tap();
  await expect(open).toHaveCount(7);
  await expect(open.nth(1)).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Play').tap();
  await expect(cards(page)).toHaveCount(4);
});

test('a whole game plays by keyboard', async ({ page }) => {
  await page.goto('#/pitch-pairs?pairs=2&seed=1');
  await pressEnter(button(page, 'Play'));
  await expect(card(page, 1)).toBeFocused();
  await winByLooking(page, (target) => target.press('Space'));
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Turns 0')).toBeVisible();
  await expect(card(page, 1)).toBeFocused();
});

test('a finger that slides, and one beside a resting palm, still turn their cards', async ({
  page,
  context,
}) => {
  await startGame(page, ROUTE);
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const on = async (number, id) => {
    const { x, y } = await card(page, number).boundingBox();
    return { x: x + 40, y: y + 40, id };
  };
  const palm = { x: 2, y: 840, id: 0 };
  await touch('touchStart', palm);
  await touch('touchStart', palm, await on(2, 1));
  await touch('touchMove', palm, await on(5, 1));
  await touch('touchStart', palm, await on(5, 1), await on(3, 2));
  await touch('touchEnd');
  await expect.poll(() => savedFlips(page)).toEqual([1, 2]);
});

/** Sends fingers one by one. Each event carries its own time, however slow this machine is. */
async function handsOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, timestamp = Date.now() / 1000) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  let resting = [];
  return {
    async rest(x, y) {
      const type = resting.length > 0 ? 'touchMove' : 'touchStart';
      await touch(type, (resting = [{ x, y, id: 0 }]));
    },
    lift: () => touch('touchEnd', (resting = [])),
    async tap(target, { seconds = 0.05, slide = 0 } = {}) {
      await target.click({ trial: true });
      const { x, y, width, height } = await target.boundingBox();
      const finger = { x: x + width / 2, y: y + height / 2, id: 1 };
      const slid = { ...finger, x: finger.x + slide };
      const now = Date.now() / 1000;
      await touch('touchStart', [...resting, finger], now - seconds);
      if (slide) await touch('touchMove', [...resting, slid], now);
      await touch('touchEnd', resting.length > 0 ? [slid] : [], now);
    },
  };
}

for (const [how, thumbAt, manner] of [
  ['with a thumb resting on the glass', [840], {}],
  ['with a thumb that has slipped', [840, 820, 790], {}],
  ['pressed for two seconds beside a thumb', [840], { seconds: 2 }],
  ['pressed for two seconds', [], { seconds: 2 }],
  ['under a finger that slides', [], { slide: 22 }],
]) {
  test(`${how}, every button and link answers once`, async ({ page }) => {
    await page.goto('');
    const hands = await handsOn(page);
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener('click', () => window.clicks++);
    });
    await page.locator('home-screen .child').waitFor();
    const tile = page.getByRole('link', { name: 'Picture Pairs' });
    for (const y of thumbAt) await hands.rest(2, y);
    await hands.tap(tile, manner);
    for (const name of ['Play', 'Mute', 'Unmute', 'Pause', 'Continue'])
      await hands.tap(button(page, name), manner);
    await expect(button(page, 'Pause')).toBeVisible();
    expect(await page.evaluate(() => window.clicks)).toBe(6);
    await hands.tap(card(page, 1), manner);
    await expect(page.getByText('Flips 1')).toBeVisible();
  });
}

test('a finger that scrolls a list presses nothing in it', async ({ page }) => {
  await openParents(page, 'Children');
  await page.evaluate(() => addEventListener('click', () => (window.wasClicked = true)));
  await (await handsOn(page)).tap(page.getByRole('button', { name: 'Add a child' }), { slide: 30 });
  expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();
});

test('where a tap beside a thumb cannot start sound, a picture asks for one finger', async ({
  page,
}) => {
  // As on iOS, a context starts only once a finger has tapped alone.
  await page.addInitScript(() => {
    let isAllowed = false;
    let isAlone = false;
    addEventListener('touchstart', ({ touches }) => (isAlone = touches.length === 1), true);
    addEventListener('touchend', () => (isAllowed ||= isAlone), true);
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        if (!isAllowed) void this.suspend();
      }
      resume() {
        return isAllowed ? super.resume() : new Promise(() => undefined);
      }
    };
  });
  await page.goto('#/odd-note');
  const hands = await handsOn(page);
  await hands.rest(2, 840);
  await hands.tap(button(page, 'Play'));
  await expect(page.getByRole('alert')).toContainText('tap with one finger');
  await hands.lift();
  await button(page, 'Continue').tap();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(button(page, 'Bird 1')).toBeEnabled();
});

/** The taps carry their own times, however slow this machine is. */
async function doubleTap(target, outcome, seconds = 0.15) {
  const devtools = await target.page().context().newCDPSession(target.page());
  await target.and(target.page().locator(':enabled')).hover();
  const { x, y, width, height } = await target.boundingBox();
  const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + seconds]) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { type, ...at, timestamp });
    await expect(outcome).toBeVisible();
  }
}

test('the second tap of a double tap reaches nothing on the next screen', async ({ page }) => {
  await page.goto('#/picture-pairs?level=expert&clock=off');
  await doubleTap(button(page, 'Play'), card(page, 1));
  await button(page, 'Pause').tap();
  await doubleTap(button(page, 'Continue'), button(page, 'Pause'));
  await card(page, 1).tap();
  await expect.poll(() => savedFlips(page)).toEqual([0]);
});

test("a slow double tap on a card does not make the other child's first flip", async ({ page }) => {
  await startGame(page, 'picture-pairs?level=expert&players=2&seed=1');
  await card(page, 1).tap();
  await doubleTap(card(page, 2), button(page, 'Pause'), 0.45);
  await button(page, 'Pause').tap();
  await expect.poll(() => savedFlips(page)).toEqual([0, 1]);
});

test('a double tap switches a toggle once, and a later tap switches it back', async ({ page }) => {
  await page.goto('#/xylophone');
  await doubleTap(button(page, 'Record'), button(page, 'Stop recording'));
  await button(page, 'Stop recording').tap();
  await expect(button(page, 'Record')).toBeVisible();

  await startGame(page, 'garden-guard');
  const shovel = (pressed) => page.getByRole('button', { name: 'Shovel', pressed });
  await doubleTap(shovel(false), shovel(true));
  await shovel(true).tap();
  await expect(shovel(false)).toBeVisible();
});

test('one Back after Home leaves the app', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Odd Note' }).tap();
  await button(page, 'Home').dblclick();
  await expect(page.getByRole('link', { name: 'Odd Note' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('an unknown route goes home', async ({ page }) => {
  await page.goto('#/no-such-game?level=hard');
  await expect(page.getByRole('link', { name: 'Pitch Pairs' })).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
});

test('with storage refused the game still plays, and the home screen says why nothing is kept', async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
  });
  await startGame(page, 'pitch-pairs?pairs=2');
  await winByLooking(page);
  await dialog(page, 'You won').getByRole('button', { name: 'Home' }).tap();
  await expect(page.getByRole('alert')).toContainText(/not being saved.*Access is denied/);
});

test('the answer that wipes a game never stands where its question was tapped', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(page, 'picture-pairs?level=easy&clock=off');
  await card(page, 1).tap();
  const question = dialog(page, 'Start again?');
  for (const [width, height] of [
    [390, 844],
    [320, 568],
    [568, 320],
    [844, 390],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    await button(page, 'Pause').press('Enter');
    const restart = button(dialog(page, 'Paused'), 'Restart');
    const asked = await restart.boundingBox();
    await restart.press('Enter');
    await expect
      .poll(async () => overlap(asked, await button(question, 'Restart').boundingBox()))
      .toBe(false);
    await button(question, 'Continue').press('Enter');
  }
});
