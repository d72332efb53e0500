import { readFileSync } from 'node:fs';
import { measureOnsets } from '../support/measure-audio.ts';
import { HISTORIES, TODAY } from '../support/simulated-histories.ts';
import {
  button,
  continueGame,
  dialog,
  expect,
  setHidden,
  startGame,
  stored,
  test,
} from './support/app.ts';
import { card, cards, winByLooking } from './support/cards.ts';
import { hear, startRecording } from './support/listening.ts';
import { downloadOf, giveHistory, openParents, passGate } from './support/parents.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const tab = (page, name) => page.getByRole('tab', { name });

async function pickChild(page, name) {
  await page.getByRole('button', { name: /^Who is playing/ }).tap();
  await dialog(page, 'Who is playing?').getByRole('button', { name }).tap();
}

test('the gate refuses a wrong answer, locks again on leaving, and has a way past a forgotten PIN', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Parents' }).tap();
  await page.getByRole('textbox', { name: 'Answer' }).fill('7');
  await button(page, 'Enter').tap();
  await expect(page.getByRole('alert')).toContainText('not right');
  await expectAccessible(page);
  await passGate(page);
  await tab(page, 'Children').tap();
  for (const pin of ['12', '2468']) {
    await page.getByRole('textbox', { name: 'New PIN' }).fill(pin);
    await button(page, 'Set PIN').tap();
    await expect(page.getByRole('alert')).toHaveCount(pin === '12' ? 1 : 0);
  }

  await expect(page.getByText('The PIN has been set.')).toBeVisible();
  await button(page, 'Home').tap();
  await page.getByRole('link', { name: 'Parents' }).tap();
  await page.getByLabel('PIN').fill('2469');
  await button(page, 'Enter').tap();
  await expect(page.getByRole('alert')).toContainText('not the PIN');
  await page.getByLabel('PIN').fill('2468');
  await button(page, 'Enter').tap();
  await expect(tab(page, 'Progress')).toBeFocused();

  await page.reload();
  await button(page, 'I forgot the PIN').tap();
  await expect(page.getByText(/What is \d\d × \d\d\?/)).toBeVisible();
  await passGate(page);
  await expect(tab(page, 'Progress')).toBeVisible();
});

test('siblings have their own games, a name stays text, and removing asks first', async ({
  page,
}) => {
  const name = '=<img src=x> "Zoë" 李';
  await startGame(page, 'pitch-pairs?seed=7');
  await card(page, 1).tap();
  await openParents(page, 'Children');
  await button(page, 'Add a child').tap();
  await expect(button(page, 'Panda')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await expect
    .poll(async () => (await stored(page, 'children')).map((each) => each.name))
    .toContain(name);
  await page.locator('summary', { hasText: 'Pitch Pairs' }).tap();
  for (const pick of ['Free choice', '3 pairs']) await button(page, pick).first().tap();
  await expectAccessible(page);

  await button(page, 'Home').tap();
  await pickChild(page, name);
  await page.getByRole('link', { name: 'Pitch Pairs' }).tap();
  await button(page, 'Play').tap();
  await expect(cards(page)).toHaveCount(6);
  await winByLooking(page);
  await expect(dialog(page, 'You won')).toBeVisible();

  await openParents(page);
  await expect(
    page.getByRole('heading', { name: `finding out what ${name} can hear` }),
  ).toBeVisible();
  await expect(page.getByText('Games played 1')).toBeVisible();
  const csv = readFileSync(await downloadOf(page, button(page, 'Export CSV')), 'utf8');
  expect(csv.split('\r\n')[1]).toMatch(/^"'=<img src=x> ""Zoë"" 李",.*"Pitch Pairs"/);
  await button(page, 'Fox').tap();
  await expect(page.getByText('Games played 0')).toBeVisible();

  await tab(page, 'Children').tap();
  await button(page, name).tap();
  await button(page, 'Remove this child').tap();
  await expect(
    dialog(page, `Remove ${name}?`).getByRole('button', { name: 'Save backup' }),
  ).toBeVisible();
  await expectAccessible(page);
  expect(await stored(page, 'plays')).toHaveLength(1);
  await button(page, 'Yes, remove').tap();
  await expect(page.getByRole('heading', { name: 'Removed children' })).toBeVisible();

  await page.goto('#/pitch-pairs');
  await continueGame(page);
  await expect(card(page, 1)).toHaveAccessibleName(/open/);
});

test('after a break it asks who is playing, unless a parent has locked the choice', async ({
  page,
}) => {
  const question = dialog(page, 'Who is playing?');
  async function comeBackAfter(time) {
    await setHidden(page, true);
    await page.clock.fastForward(time);
    await page.reload();
  }
  await page.clock.install();
  await openParents(page, 'Children');
  await button(page, 'Add a child').tap();
  await expect.poll(() => stored(page, 'children')).toHaveLength(2);
  await page.goto('#/picture-pairs');
  await comeBackAfter('28:00');
  await expect(button(page, 'Play')).toBeVisible();

  await comeBackAfter('30:00');
  await expect(question).toBeVisible();
  await expect(button(page, 'Play')).toBeHidden();
  await question.getByRole('button', { name: 'Panda' }).tap();
  await expect(button(page, 'Play')).toBeVisible();
  await button(page, 'Home').tap();
  await page.clock.fastForward('30:00');
  await setHidden(page, false);
  await question.getByRole('button', { name: 'Close' }).tap();
  await expect(button(page, 'Who is playing? Panda')).toBeVisible();

  await openParents(page, 'Children');
  await page.getByRole('switch', { name: 'Lock the choice of child' }).tap();
  await button(page, 'Home').tap();
  await comeBackAfter('45:00');
  await button(page, 'Who is playing? Panda').tap();
  await expect(question.getByRole('button', { name: 'Fox' })).toBeDisabled();
  await expectAccessible(page);
});

test('the daily limit lets the game in hand finish, says goodbye, and lifts at midnight', async ({
  page,
}) => {
  await page.clock.install({ time: `${TODAY}T18:00:00` });
  const [earlier] = HISTORIES['first day']();
  await giveHistory(page, [{ ...earlier, playedMs: 290_000 }]);
  await openParents(page, 'Children');
  await page.getByLabel('Daily time limit').selectOption('5');

  await startGame(page, 'pitch-pairs?pairs=2');
  // Play reads the time left first, and no time counts until the game is running.
  await expect(button(page, 'Pause')).toBeVisible();
  await page.clock.fastForward(20_000);
  await winByLooking(page);
  await button(page, 'Play again').tap();
  await expect(dialog(page, 'See you tomorrow')).toHaveAccessibleDescription(/Well played/);
  await expect(button(page, 'Home')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Home').tap();
  await page.getByRole('link', { name: 'Picture Pairs' }).tap();
  await dialog(page, 'See you tomorrow').getByRole('button', { name: 'Home' }).tap();

  await openParents(page, 'Children');
  await button(page, 'Give 10 more minutes today').tap();
  await expect(page.getByText(/Played today: [56] min of 1[67] min/)).toBeVisible();
  await startGame(page, 'picture-pairs');
  await button(page, 'Home').tap();

  await openParents(page, 'Children');
  await page.getByLabel('Daily time limit').selectOption('20');
  await expect(page.getByText(/Played today: [56] min of 30 min/)).toBeVisible();
  await page.getByLabel('Daily time limit').selectOption('5');
  await expect(page.getByText(/Played today: [56] min of 15 min/)).toBeVisible();
  await button(page, 'Home').tap();

  await page.clock.fastForward('07:00:00');
  await openParents(page, 'Children');
  await expect(page.getByText('Played today: 0 min of 5 min')).toBeVisible();
  await button(page, 'Home').tap();
  await page.getByRole('link', { name: 'Pitch Pairs' }).tap();
  await expect(button(page, 'Play')).toBeEnabled();
});

test('About checks the sound, and gives the browser’s true answer on keeping the data', async ({
  page,
  context,
  site,
}) => {
  site.intercept = () => false;
  await startRecording(context);
  await openParents(page, 'About');
  await expect(page.getByText(/has not promised to keep/)).toBeVisible();
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await expect(
    page.getByText(`Version ${JSON.parse(readFileSync('package.json')).version}`),
  ).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Sound check').tap();
  const { samples, sampleRate } = await hear(page, 0, 4);
  expect(measureOnsets(samples, sampleRate)).toHaveLength(3);

  await page.addInitScript(() => {
    let isGranted = false;
    Object.assign(navigator.storage, {
      persist: async () => (isGranted = true),
      persisted: async () => isGranted,
    });
  });
  await page.reload();
  await openParents(page, 'About');
  await expect(page.getByText(/has agreed to keep/)).toBeVisible();
});
