import { button, dialog, expect, startGame, stored, test } from './support/app.ts';
import { winByLooking } from './support/cards.ts';
import { chooseBackup, downloadOf, openParents, passGate, scan } from './support/parents.ts';
import { expectAccessible, expectGoodPage } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const NAMES =
  `Mia Ben Zoë Omar Lena Kai Ida Tom Noor Eli Ava Yusuf Cleo Hugo Rosa Finn Uma Dev Pia Sam
  Gus Vera Jon 李明 <b>Al</b> Wim`.split(/\s+/);

const tab = (page, name) => page.getByRole('tab', { name });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const menu = (page, name) => page.getByRole('combobox', { name });
const tick = (page, name) => page.getByRole('checkbox', { name });
const whoIsPlaying = (page) => dialog(page, 'Who is playing?');

async function pasteClass(page, text) {
  await button(page, 'Add a class').click();
  await page.getByRole('textbox', { name: 'Paste or type' }).fill(text);
}

async function addClass(page, names) {
  await openParents(page, 'Class');
  await pasteClass(page, names.join('\n'));
  await button(page, `Add ${names.length} children`).click();
}

test('the same class on two tablets is matched by name, with its limits, and can be parted', async ({
  page,
  browser,
  contextOptions,
  baseURL,
}) => {
  const names = ['Emma', 'Emma', ...NAMES.slice(2)];
  const other = await (await browser.newContext({ ...contextOptions, baseURL })).newPage();
  for (const tablet of [other, page]) {
    await openParents(tablet, 'Class');
    await pasteClass(tablet, names.join('\n'));
    await tick(tablet, /Repeated/).click();
    await button(tablet, 'Add 26 children').click();
  }
  await tab(other, 'Children').click();
  await menu(other, 'Child').selectOption({ label: 'Omar' });
  await menu(other, 'Daily time limit').selectOption('10');
  await tab(other, 'Backup').click();
  const file = await downloadOf(other, button(other, 'Save backup'));

  await tab(page, 'Backup').click();
  await chooseBackup(page, file);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(24);
  await expect(page.getByRole('listitem').nth(2)).toContainText('from “none” to “10 min”');
  await tick(page, 'Emma (Fox) there is Emma (Fox)').press('Space');
  await expect(tick(page, 'Emma (Fox) there is Emma (Fox)')).toBeFocused();
  await tick(page, 'Emma (Panda) there is Emma (Panda)').check();
  await expectGoodPage(page);
  await button(page, 'Restore').click();
  await expect(page.getByText('26 children were matched.')).toBeVisible();
  await button(page, 'Undo the matches').click();
  await expect(page.getByText('now under “Removed children”')).toBeVisible();
  await expectGoodPage(page);
  await tab(page, 'Children').click();
  await expect(menu(page, 'Child').getByRole('option')).toHaveCount(26);
  await menu(page, 'Child').selectOption({ label: 'Omar' });
  await expect(menu(page, 'Daily time limit')).toHaveValue('0');
  await other.context().close();
});

test('a class is set up at once, and a QR code copies it, adding nobody twice', async ({
  page,
}) => {
  await addClass(page, NAMES);
  await menu(page, 'Birth year').selectOption({ index: 4 });
  const year = await menu(page, 'Birth year').inputValue();
  await tick(page, 'Garden Guard').uncheck();
  await menu(page, 'Lesson length').selectOption('3');
  await expectGoodPage(page);
  await button(page, 'Undo').click();
  await expect(menu(page, 'Lesson length')).toHaveValue('0');
  await page.getByRole('switch', { name: 'Noisy room' }).click();
  await button(page, 'Copy to another tablet').click();
  await expect(page.getByRole('dialog')).toContainText('holds the children’s names');
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  await button(page, 'Make the link').click();
  const address = await scan(page);
  await expectGoodPage(page);
  await button(page, 'Close').click();
  await tab(page, 'Backup').click();
  await button(page, 'Erase everything').click();
  await button(page, 'Yes, erase everything').click();
  await page.getByText('Everything has been erased.').waitFor();

  await page.goto(address.slice(0, -9));
  await passGate(page);
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(address);
  await passGate(page);
  await expect(dialog(page, 'Add a class')).toContainText('Switched on too: Noisy room.');
  await expectGoodPage(page);
  await button(page, 'Add the class').click();
  await expect(page.getByRole('switch', { name: 'Noisy room' })).toBeChecked();
  await pasteClass(page, `Our class: ${address}.`);
  await expect(page.getByText('Already on this device.')).toHaveCount(26);
  await button(page, 'Add the class').click();
  await page.getByText('The class is set up on this device.').waitFor();
  const children = await stored(page, 'children');
  expect(
    children.map(({ name, birthYear, hiddenGames }) => [name, birthYear, hiddenGames]).sort(),
  ).toEqual(NAMES.map((name) => [name, Number(year), ['garden-guard']]).sort());
});

test('a turn ends after the round on screen, and the lesson waits for that child’s next', async ({
  page,
}) => {
  await page.clock.install();
  await addClass(page, NAMES.slice(0, 3));
  const games = page.getByRole('group', { name: 'Games to show' });
  await games.waitFor();
  for (const game of await tick(games, /^(?!\s*Pitch Pairs)/).all()) await game.uncheck();
  for (const name of ['Five-minute turns', 'Noisy room'])
    await page.getByRole('switch', { name }).click();
  await button(page, 'Home').click();
  await button(whoIsPlaying(page), 'Ben').click();
  await link(page, 'Today').click();
  await button(page, 'Start').click();
  await button(page, 'Pause').waitFor();
  await page.clock.fastForward('05:01');
  await winByLooking(page);
  await button(page, 'Next').click();
  await dialog(page, 'Now it is a friend’s turn').waitFor();
  await expectGoodPage(page);
  await button(page.getByRole('dialog'), 'Home').click();
  await button(whoIsPlaying(page), 'Ben').click();
  await link(page, 'Today').click();
  await expect(button(page, 'Start')).toBeEnabled();
  expect(await stored(page, 'plays')).toMatchObject([{ isNoisy: true, lesson: { place: 0 } }]);
  await button(page, 'Home').click();
  await page.clock.fastForward('05:06');
  await expect(whoIsPlaying(page)).toBeVisible();
});

test('a guest has everything open, stores nothing, outlasts a reload and ends by itself', async ({
  page,
}) => {
  await page.clock.install();
  await openParents(page, 'Children');
  await page.getByRole('switch', { name: 'Garden Guard' }).click();
  await page.getByRole('switch', { name: 'Today comes first' }).click();
  await menu(page, 'Daily time limit').selectOption('5');
  const everything = () =>
    Promise.all(
      ['plays', 'savedGames', 'settings', 'tunes', 'children'].map((name) => stored(page, name)),
    );
  await button(page, 'Play as a guest').click();
  await expectGoodPage(page);
  const before = await everything();
  await button(page, 'Start').click();
  const bar = page.getByText('Guest: nothing is saved');
  await link(page, 'Band').waitFor();
  await expectAccessible(page);
  for (const game of ['up-or-down', 'garden-guard']) {
    await page.goto(`#/${game}`);
    await expect(button(page, 'Play')).toBeEnabled();
    await expect(page.getByRole('button', { name: /^(Step|Level)/ }).first()).toBeVisible();
    await expect(page.getByRole('button', { name: /^(Step|Level)/, disabled: true })).toHaveCount(
      0,
    );
  }
  await page.setViewportSize({ width: 568, height: 320 });
  await startGame(page, 'drum-along');
  await expect(button(page, 'Drum')).toBeInViewport({ ratio: 1 });
  await page.goto('#/');
  await page.clock.fastForward('06:00');
  await page.reload();
  await expect(page.getByText('9 min left')).toBeVisible();
  await startGame(page, 'pitch-pairs?pairs=2');
  await winByLooking(page);
  await button(page, 'Play again').click();
  await page.clock.fastForward('09:00');
  await expect(bar).toBeHidden();
  await expect(page.getByRole('button', { name: 'Who is playing? Fox' })).toBeVisible();
  expect(await everything()).toEqual(before);
  expect(JSON.stringify(await stored(page, 'device'))).not.toContain('guest');
  await page.reload();
  await page.goto('#/garden-guard');
  await expect(dialog(page, 'This game is put away')).toBeVisible();

  await test.step('a teacher’s link stays open when a visit ends', async () => {
    await openParents(page, 'Children');
    await button(page, 'Play as a guest').click();
    await button(page, 'Start').click();
    await link(page, 'Band').waitFor();
    await page.goto('#/practice?do=copycat:1');
    await page.clock.fastForward('10:00');
    await expect(bar).toBeHidden();
    await button(page, 'Add to Today').click();
    await passGate(page);
    await expect(page.getByText('It is in Fox’s Today.')).toBeVisible();
  });
});
