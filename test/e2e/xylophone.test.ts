import { SONG_IDS } from '../../src/music/songs/songs.ts';
import { measureOnset } from '../support/measure-audio.ts';
import { HISTORIES, TODAY } from '../support/simulated-histories.ts';
import { button, dialog, expect, store, stored, test } from './support/app.ts';
import { hear, lastPressTime, pitchHeard, startRecording } from './support/listening.ts';
import { disconnect, visit } from './support/offline.ts';
import { downloadOf, giveHistory, openParents, restoreBackup } from './support/parents.ts';
import { expectGoodScreen, overlap } from './support/screens.ts';

const play = (changes) => ({ ...HISTORIES['first day']()[0], ...changes });
const bar = (page, number) => button(page, `Bar ${number}`);
const tunes = (page) => page.getByRole('button', { name: /^Tune \d/ });
const keptTunes = async (page) => (await stored(page, 'tunes')).filter((tune) => !tune.isDeleted);

async function centreOf(page, number) {
  const { x, y, width, height } = await bar(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2, id: number };
}

/** The pitches of the tune that `play` makes. */
async function recorded(page, play) {
  const before = (await keptTunes(page)).map(({ id }) => id);
  const added = async () => (await keptTunes(page)).find(({ id }) => !before.includes(id));
  await button(page, 'Record').click();
  await play();
  await button(page, 'Stop recording').click();
  await expect.poll(added).toBeDefined();
  return (await added()).pitches;
}

/** Plays the first tune, and listens at each moment where the stored one has a note. */
async function heardBack(page) {
  const [{ onsetsMs }] = await keptTunes(page);
  await tunes(page).first().click();
  await expect(page.locator('.struck')).not.toHaveCount(0);
  const pressed = await lastPressTime(page);
  const { samples, sampleRate } = await hear(page, pressed, 3);
  const start = pressed + measureOnset(samples, sampleRate);
  const pitches = [];
  for (const ms of onsetsMs)
    pitches.push(Math.round(await pitchHeard(page, start + ms / 1000 + 0.05, 0.2)));
  return pitches;
}

test('offline, a tune is recorded, heard after a reload, and carried by a backup', async ({
  page,
  context,
  site,
  browser,
}) => {
  await startRecording(context);
  await visit(page);
  const reconnect = disconnect(site);
  await page.getByRole('link', { name: 'Xylophone' }).tap();
  await button(page, 'Piano').tap();
  await recorded(page, async () => {
    for (const number of [1, 5, 8]) {
      await bar(page, number).tap();
      // Each note must have died away, since only one at a time can be measured.
      await page.waitForTimeout(850);
    }
  });
  await button(page, 'Pause').tap();
  await expect.poll(() => stored(page, 'settings')).toHaveLength(1);

  await page.reload();
  await expect(button(page, 'Piano')).toHaveAttribute('aria-pressed', 'true');
  await expect(tunes(page)).toHaveAccessibleName('Tune 1, Piano, notes: 3');
  expect(await heardBack(page)).toEqual([72, 79, 84]);

  await openParents(page, 'Backup');
  const file = await downloadOf(page, button(page, 'Save backup'));
  reconnect();
  const newPhone = await browser.newContext({ baseURL: site.url });
  await startRecording(newPhone);
  const other = await newPhone.newPage();
  await openParents(other, 'Backup');
  await restoreBackup(other, file);
  await other.goto('#/xylophone');
  await expect(tunes(other)).toHaveCount(1);
  expect(await heardBack(other)).toEqual([72, 79, 84]);
  await newPhone.close();
});

test.describe(() => {
  test.use({ precaches: false, reducedMotion: 'reduce' });

  test('several fingers, a slide and the keyboard all play', async ({ page, context }) => {
    await page.goto('#/xylophone');
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [first, third, fifth, last] = await Promise.all(
      [1, 3, 5, 8].map((n) => centreOf(page, n)),
    );

    const chord = await recorded(page, async () => {
      await touch('touchStart', first, third, fifth);
      await touch('touchEnd');
    });
    expect(chord.toSorted()).toEqual([72, 76, 79]);

    const slide = await recorded(page, async () => {
      await touch('touchStart', third);
      await touch('touchMove', { ...last, id: third.id });
      await touch('touchMove', { ...fifth, id: third.id });
      await touch('touchEnd');
    });
    expect(slide).toEqual([76, 77, 79, 81, 83, 84, 83, 81, 79]);

    const typed = await recorded(page, async () => {
      // The second Digit1 is the held key repeating.
      for (const key of ['Digit1', 'Numpad3', 'KeyK', 'Digit1', 'Digit9'])
        await page.keyboard.down(key);
      await bar(page, 1).focus();
      for (const key of ['Control+Digit2', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    });
    expect(typed).toEqual([72, 76, 84, 74]);
  });

  test('a full set loses a tune only when asked twice, and every screen fits', async ({ page }) => {
    const child = await giveHistory(page, [play({ learnt: { songs: SONG_IDS } })]);
    const tune = (n) => ({
      id: `tune-${n}`,
      childId: child.id,
      createdAt: n,
      isDeleted: false,
      instrument: 'harp',
      pitches: [72, 79],
      onsetsMs: [0, 300],
    });
    await store(page, 'tunes', [1, 2, 3, 4, 5, 6].map(tune));
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('#/xylophone');
    await page.reload();
    await expect(tunes(page)).toHaveCount(3);
    await expectGoodScreen(page, 'the bars');

    await button(page, 'My songs').tap();
    await expectGoodScreen(page, 'the songs');
    await button(page, 'More songs').tap();
    await expect(button(page, 'Can-can')).toBeInViewport();
    await button(page, 'More songs').tap();
    await page.getByRole('button', { name: /^Twinkle/ }).tap();
    await expect(bar(page, 1)).toHaveAttribute('aria-current', 'true');
    await button(page, 'Stop the song').tap();

    await button(page, 'Record').tap();
    await expect(dialog(page, 'Make room for a new tune')).toBeVisible();
    await expectGoodScreen(page, 'the tunes');
    for (const bin of await page.getByRole('button', { name: /^Throw away tune/ }).all()) {
      const asked = await bin.boundingBox();
      await bin.press('Enter');
      await expect
        .poll(async () => overlap(asked, await button(page, 'Throw away').boundingBox()))
        .toBe(false);
      await button(page, 'Keep it').press('Enter');
    }
    await button(page, 'Throw away tune 1').tap();
    await expectGoodScreen(page, 'the question');
    await button(page, 'Keep it').click();
    await button(page, 'Throw away tune 2').click();
    expect(await keptTunes(page)).toHaveLength(6);
    await button(page, 'Throw away').click();
    await expect(button(page, 'Stop recording')).toBeVisible();
    await expect
      .poll(async () => (await keptTunes(page)).map(({ createdAt }) => createdAt))
      .toEqual([1, 3, 4, 5, 6]);
  });

  test('a recording outlasts a reload', async ({ page }) => {
    await page.goto('#/xylophone');
    await button(page, 'Record').tap();
    await bar(page, 1).tap();
    await page.reload();
    await expect(tunes(page)).toHaveAccessibleName('Tune 1, Xylophone, notes: 1');
  });

  test('its time counts, and the daily limit stops it', async ({ page }) => {
    await page.clock.setFixedTime(`${TODAY}T18:00:00`);
    const child = await giveHistory(page, [play({ playedMs: 5 * 60_000 - 2000 })]);
    await store(page, 'children', [{ ...child, dailyLimitMinutes: 5 }]);
    await page.goto('#/xylophone');
    await page.reload();
    await bar(page, 1).tap();
    await expect(dialog(page, 'See you tomorrow')).toBeVisible();
    await expect(bar(page, 1)).toHaveCount(0);
    const [visit] = (await stored(page, 'plays')).filter(({ game }) => game === 'xylophone');
    expect(visit.playedMs).toBeGreaterThanOrEqual(2000);
  });
});
