import { Random } from '../../src/core/random.ts';
import { HISTORIES } from '../support/simulated-histories.ts';
import { followPath, PERFECT } from '../support/simulated-players.ts';
import { button, dialog, expect, pressEnter, startGame, test } from './support/app.ts';
import { card, winByLooking } from './support/cards.ts';
import { giveHistory, openParents } from './support/parents.ts';
import { heardDuring, installScreenReader } from './support/screen-reader.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false });

const link = (page, name) => page.getByRole('link', { name });
const starting = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

async function expectKeyToFocus(page, key, target) {
  await page.keyboard.press(key);
  await expect(target).toBeFocused();
}

/** Moves a paused clock no faster than the audio's, which would otherwise seem to have frozen. */
async function letTimePass(page, ms) {
  for (let left = ms; left > 0; left -= 100) {
    await page.waitForTimeout(100);
    await page.clock.runFor(Math.min(left, 100));
  }
}

test.beforeEach(({ context }) => installScreenReader(context));

test('the focus and the title follow every change of screen', async ({ page }) => {
  await page.goto('');
  for (const opener of [starting(page, 'Who is playing'), button(page, 'Credits')]) {
    await opener.press('Enter');
    await expect(page.getByRole('dialog').getByRole('button').first()).toBeFocused();
    await expectAccessible(page);
    await expectKeyToFocus(page, 'Escape', opener);
  }

  await link(page, 'Picture Pairs').press('Enter');
  await expect(button(page, 'Play')).toBeFocused();
  await expect(page).toHaveTitle('Picture Pairs – Fanfare');
  await pressEnter(button(page, 'More choices'));
  await expectKeyToFocus(page, 'Tab', starting(page, 'Symbols'));
  await starting(page, 'Easy').press('Enter');
  await expectKeyToFocus(page, 'ArrowLeft', starting(page, 'Tiny'));
  await page.keyboard.press('Enter');
  await pressEnter(button(page, 'Play'));
  await pressEnter(button(page, 'Pause'));
  await expect(button(page, 'Continue')).toBeFocused();
  await expectKeyToFocus(page, 'Escape', card(page, 1));
  await winByLooking(page);
  await pressEnter(button(page, 'Share'));
  await expect(dialog(page, 'Ask a grown-up')).toBeVisible();
  await expectKeyToFocus(page, 'Escape', button(page, 'Share'));
  await expectKeyToFocus(page, 'Escape', button(page, 'Play'));

  await pressEnter(button(page, 'Home'));
  await expect(link(page, 'Picture Pairs')).toBeFocused();
  await expect(page).toHaveTitle('Fanfare');
});

test('the focus ring stays away from a finger, and comes with the first key', async ({ page }) => {
  await startGame(page, 'pitch-pairs');
  await expect(card(page, 1)).toBeFocused();
  await expect(card(page, 1)).toHaveCSS('filter', 'none');
  await page.keyboard.press('ArrowRight');
  await expect(card(page, 2)).toHaveCSS('outline', 'rgb(43, 35, 80) solid 4px');
  await expect(card(page, 2)).toHaveCSS('filter', /drop-shadow/);
});

test('arrow keys move over the start screens’ maps and keyboard', async ({ page }) => {
  await giveHistory(page, followPath(PERFECT, 4, new Random(1)));
  await page.goto('#/pitch-pairs');
  await starting(page, 'Step 1:').focus();
  await expectKeyToFocus(page, 'ArrowRight', starting(page, 'Step 2:'));
  await expectKeyToFocus(page, 'ArrowUp', starting(page, 'Step 5:'));
  await expectKeyToFocus(page, 'ArrowDown', starting(page, 'Step 2:'));
  await expectKeyToFocus(page, 'ArrowDown', starting(page, 'Step 2:'));
  await starting(page, 'Key 1,').focus();
  await expectKeyToFocus(page, 'ArrowRight', starting(page, 'Key 2,'));
});

test('Pitch Pairs names a card only after its note, and keys work meanwhile', async ({ page }) => {
  await page.clock.install();
  await startGame(page, 'pitch-pairs?level=hard&pairs=3&seed=1');
  await expect(card(page, 1)).toBeFocused();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  const heard = () => page.evaluate(() => window.screenReader.now());

  await page.keyboard.press('Enter');
  await expect(card(page, 1)).toHaveAccessibleName('Card 1, open');
  await letTimePass(page, 700);
  await page.keyboard.press('Enter');
  await letTimePass(page, 700);
  expect(await heard(), 'while the note is played again').toEqual([]);
  await letTimePass(page, 100);
  expect(await heard()).toEqual(['Card 1, open']);

  await expectKeyToFocus(page, 'ArrowRight', card(page, 2));
  // A screen reader's own press is a bare click.
  await card(page, 2).dispatchEvent('click');
  await expect(page.getByText('Turns 1')).toBeVisible();
  expect(await heard()).toEqual([]);
  await expectKeyToFocus(page, 'ArrowRight', card(page, 3));
  await letTimePass(page, 800);
  await expect(card(page, 3)).toBeFocused();
});

test('Odd Note says nothing while a bird sings, and names the odd one after a miss', async ({
  page,
}) => {
  await startGame(page, 'odd-note?seed=7');
  await expect(button(page, 'Bird 1')).toBeFocused();
  const heard = await heardDuring(page.locator('bird-choir'), '.singing');
  await expectKeyToFocus(page, 'ArrowRight', button(page, 'Bird 2'));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Bird 1')).toBeFocused();
  expect(await heard()).toEqual({ during: [], between: ['It was 3.'] });
});

test('Picture Pairs names both cards of a miss', async ({ page }) => {
  await startGame(page, 'picture-pairs?level=easy&set=animals&clock=off&seed=7');
  await pressEnter(card(page, 1));
  const heard = await heardDuring(page.locator('picture-pairs'));
  await pressEnter(card(page, 2));
  await expect
    .poll(async () => (await heard()).between)
    .toContainEqual(expect.stringMatching(/^Not a pair: .+, .+\.$/));
});

test('Dance-Off is won by what it says, and keeps the focus between rounds', async ({ page }) => {
  await startGame(page, 'dance-off?mode=duel&seed=7');
  await expect(page.getByRole('application', { name: 'Dance floor' })).toBeFocused();
  const call = await page.getByText('For player 1:').textContent();
  await expect(button(page, 'Player 1, move 1')).toBeEnabled();
  await button(page, 'Player 1, move 1').focus();
  for (const move of call.split(':')[1].match(/\d/g)) await page.keyboard.press(move);
  await expect(page.getByText('Player 1 score 1')).toBeVisible();
  await expect(page.locator('dance-pads .quiet-spot').first()).toBeFocused();
});

test('the parents’ area reflows, and keeps the focus as children come and go', async ({ page }) => {
  const plays = HISTORIES.improving();
  await giveHistory(page, plays);
  await page.emulateMedia({ forcedColors: 'active' });
  await openParents(page);
  for (const name of ['Progress', 'Backup', 'About', 'Children']) {
    await page.getByRole('tab', { name }).press('Enter');
    await expect(page).toHaveTitle(`${name} – Parents – Fanfare`);
    await expect(page.getByRole('tabpanel').getByRole('heading').first()).toBeVisible();
    // A window of 1280 px at 200% and at 400%.
    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 400 });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
        .toBe(width);
    }
  }

  await pressEnter(button(page, 'Add a child'));
  await expect(button(page, 'Panda')).toBeFocused();
  await pressEnter(button(page, 'Join with another profile'));
  await expect(button(page, 'Cancel')).toBeFocused();
  await expectKeyToFocus(page, 'Escape', button(page, 'Join with another profile'));
  await pressEnter(button(page, 'Remove this child'));
  await pressEnter(button(page, 'Yes, remove'));
  await expect(page.getByRole('status').filter({ hasText: /Panda.? was removed/ })).toBeFocused();

  // A new profile takes the only child's place, whose games still need a backup until deleted for good.
  await pressEnter(button(page, 'Remove this child'));
  await pressEnter(button(page, 'Yes, remove'));
  await expect(page.getByRole('status').filter({ hasText: /Fox.? was removed/ })).toBeFocused();
  await page.getByRole('tab', { name: 'Backup' }).press('Enter');
  await expect(page.getByText('No backup has been saved')).toContainText(
    `Games in no backup: ${plays.length}.`,
  );
});

test('a game’s keys rest while the focus is on the top bar, whose buttons hand it back', async ({
  page,
}) => {
  await startGame(page, 'garden-guard');
  const speed = button(page, 'Double speed');
  await button(page, 'Mute').press('f');
  await pressEnter(button(page, 'Mute'));
  await expect(page.getByRole('button', { name: /^Lane 1, column 1/ })).toBeFocused();
  await expect(speed).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('f');
  await expect(speed).toHaveAttribute('aria-pressed', 'true');
});
