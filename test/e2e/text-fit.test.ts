import { HISTORIES, TODAY } from '../support/simulated-histories.ts';
import { button, dialog, expect, setHidden, startGame, store, test } from './support/app.ts';
import { winByLooking } from './support/cards.ts';
import { expectTextToFit, textFaults } from './support/languages.ts';
import { giveHistory, passGate } from './support/parents.ts';
import { layoutFaults } from './support/screens.ts';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

const expectChildScreenToFit = (page, screen) => expectTextToFit(page, screen, layoutFaults);

test('the home screen fits a small phone in every language, and a word too long is noticed', async ({
  page,
}) => {
  await page.goto('');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await expectChildScreenToFit(page, 'home');
  await page.getByRole('button', { name: /^Who is playing/ }).tap();
  await expect(dialog(page, 'Who is playing?')).toBeVisible();
  await expectTextToFit(page, 'who is playing');

  const word = 'Donaudampfschifffahrtsgesellschaft';
  await page.getByText('Odd Note').evaluate((title, text) => title.append(text), word);
  expect(await textFaults(page)).toContainEqual(expect.stringContaining(word));
});

for (const [route, last] of [
  ['pitch-pairs', 'start'],
  ['dance-off?mode=robot', 'start'],
  ['dance-off?mode=solo', 'start'],
  ['pitch-pairs?level=easy', 'play'],
  ['picture-pairs', 'play'],
  ['odd-note', 'play'],
  ['drum-along?step=whole-band', 'play'],
  ['tune-detective?step=drift-1', 'play'],
  ['dance-off?mode=duel', 'play'],
  ['garden-guard', 'pause'],
]) {
  test(`${route} fits a small phone in every language`, async ({ page }) => {
    await page.goto(`#/${route}`);
    await expect(button(page, 'Play')).toBeEnabled();
    await expectChildScreenToFit(page, `the start of ${route}`);
    if (await button(page, 'More choices').isVisible()) {
      await button(page, 'More choices').tap();
      await expectChildScreenToFit(page, `the choices of ${route}`);
    }
    if (last === 'start') return;
    await button(page, 'Play').tap();
    await expect(button(page, 'Pause')).toBeVisible();
    await expectTextToFit(page, route);
    if (last === 'play') return;
    await button(page, 'Pause').tap();
    await expect(dialog(page, 'Paused')).toBeVisible();
    await expectTextToFit(page, 'the pause');
  });
}

test('a result fits a small phone in every language', async ({ page }) => {
  await startGame(page, 'picture-pairs?level=tiny&clock=off');
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toBeVisible();
  await expectTextToFit(page, 'the result');
});

test('the parents’ area fits a small phone in every language', async ({ page }) => {
  await page.clock.setFixedTime(`${TODAY}T18:00:00`);
  await giveHistory(page, HISTORIES.improving());
  await page.goto('#/parents');
  await expect(button(page, 'Enter')).toBeVisible();
  // Coming back after a short absence, as switching the language does, leaves the gate open.
  await setHidden(page, true);
  await setHidden(page, false);
  await expectTextToFit(page, 'the gate');
  await passGate(page);
  for (const [tab, heading] of [
    ['Progress', 'Best scores'],
    ['Children', 'Difficulty'],
    ['Backup', 'Keep a copy'],
    ['About', 'Credits'],
  ]) {
    await page.getByRole('tab', { name: tab }).tap();
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    const headings = () => page.locator('h2').count();
    const whole = await headings();
    await expectTextToFit(page, tab, async () => ((await headings()) < whole ? ['loading'] : []));
  }
  await page.getByRole('tab', { name: 'Class' }).tap();
  await expectTextToFit(page, 'Class', () =>
    page
      .getByRole('tab')
      .evaluateAll((tabs) =>
        tabs
          .filter(({ offsetTop }) => offsetTop !== tabs[0].offsetTop)
          .map(({ innerText }) => `"${innerText}" drops to a second line`),
      ),
  );
});

test('the goodbye fits a small phone in every language', async ({ page }) => {
  await page.clock.setFixedTime(`${TODAY}T18:00:00`);
  const [play] = HISTORIES['first day']();
  const child = await giveHistory(page, [{ ...play, playedMs: 600_000 }]);
  await store(page, 'children', [{ ...child, dailyLimitMinutes: 5 }]);
  await page.reload();
  await page.getByRole('link', { name: 'Odd Note' }).tap();
  await expect(dialog(page, 'See you tomorrow')).toBeVisible();
  await expectTextToFit(page, 'the goodbye');
});
