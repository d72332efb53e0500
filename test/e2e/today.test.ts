import { NEW_LEARNER } from '../../src/core/records.ts';
import { rules as singing } from '../../src/games/sing-along/rules/rules.ts';
import { GAMES } from '../support/games.ts';
import { HISTORIES, TODAY } from '../support/simulated-histories.ts';
import {
  button,
  continueGame,
  dialog,
  expect,
  pressEnter,
  store,
  stored,
  test,
} from './support/app.ts';
import { card, winByLooking } from './support/cards.ts';
import { giveHistory, openParents } from './support/parents.ts';
import { expectAccessible, expectToFitEverySize } from './support/screens.ts';

test.use({ precaches: false, reducedMotion: 'reduce' });

const link = (page, name) => page.getByRole('link', { name, exact: true });
const stops = (page) => page.getByRole('list', { name: 'Today' }).getByRole('listitem');

/** Clears a board of Pitch Pairs, guesses at any questions after it, and goes on. */
async function playRound(page) {
  await winByLooking(page);
  const next = button(page, 'Next');
  const choice = page.getByRole('button', { name: /^Choice 1/, disabled: false });
  while (await next.isHidden()) {
    await next.or(choice).first().waitFor();
    if (await next.isHidden()) await choice.press('Enter');
  }
  await next.tap();
}

/** Opens the home screen for a child who has only these of the music games. */
async function openWith(page, music, settings = {}) {
  await page.goto('#/');
  await page.getByRole('button', { name: /^Who is playing/ }).waitFor();
  const [child] = await stored(page, 'children');
  const hidden = GAMES.filter(({ id, group }) => group === 'music' && !music.includes(id));
  await store(page, 'children', [
    { ...child, hiddenGames: hidden.map(({ id }) => id), ...settings },
  ]);
  await store(page, 'device', [[child.id]], 'microphoneFor');
  await page.reload();
  await page.getByRole('button', { name: /^Who is playing/ }).waitFor();
}

/** Today's plays so far: each has its `lesson`, if any, and its `playedMs`. */
async function havingPlayed(page, { music = ['pitch-pairs', 'xylophone'], ...settings }, ...plays) {
  await page.clock.install({ time: `${TODAY}T18:00:00` });
  await openWith(page, music, settings);
  const [play] = HISTORIES['first day']();
  await giveHistory(
    page,
    plays.map((each, index) => ({ ...play, id: `play-${index}`, day: TODAY, ...each })),
  );
  await page.reload();
}
const round = (place, length) => ({ day: TODAY, place, length });
const SILENT_PLAY = {
  options: singing.readOptions({}, [], NEW_LEARNER),
  detail: { asked: [], centsOff: [] },
  answers: undefined,
  measure: undefined,
};
const LIMITED = { dailyLimitMinutes: 5, isTodayFirst: true };
const resting = (page) => page.getByRole('link', { name: /resting until tomorrow/ });

test('a lesson leads from game to game, resumes after a break, ends at the band and opens the other games', async ({
  page,
}) => {
  await openWith(page, ['pitch-pairs', 'xylophone'], { isTodayFirst: true, dailyLimitMinutes: 2 });
  await button(page, 'Mute').tap();
  await link(page, 'Dance-Off, after Today').tap();
  await expect(dialog(page, 'Today comes first')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Today').tap();

  await expect(stops(page)).toHaveText(['Pitch Pairs', 'Xylophone']);
  await expect(page.getByRole('alert')).toContainText('needs sound');
  await expectAccessible(page);
  await expectToFitEverySize(page);
  await button(page, 'Start').tap();
  await playRound(page);

  await card(page, 1).tap();
  await expect
    .poll(async () => (await stored(page, 'savedGames'))[0]?.state.table.flips)
    .toEqual([0]);
  await page.reload();
  await expect(stops(page)).toHaveText(['Pitch Pairs', 'Xylophone']);
  await pressEnter(button(page, 'Start'));
  await continueGame(page);
  await expect(card(page, 1)).toHaveAccessibleName(/open/);
  await button(page, 'Restart').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).tap();
  await playRound(page);

  await button(page, 'Bar 1').tap();
  await button(page, 'Next').tap();
  await expect(page.getByText('A new player has joined your band.')).toBeVisible();
  await expect(link(page, 'Band')).toBeFocused();
  await expectAccessible(page);
  await expectToFitEverySize(page);
  const plays = (await stored(page, 'plays')).filter(({ outcome }) => outcome !== 'abandoned');
  expect(plays.map(({ lesson }) => `${lesson.place}/${lesson.length}`)).toEqual([
    '0/2',
    '1/2',
    '2/2',
  ]);
  await link(page, 'Band').tap();
  await expect(page.getByRole('list', { name: 'Band' })).toBeVisible();

  await button(page, 'Home').tap();
  await link(page, 'Today, done').tap();
  await expect(page.getByText('See you tomorrow')).toBeVisible();
  await page.goto('#/dance-off');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a microphone that fails does not hold up the lesson, and a round left yesterday is logged', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await havingPlayed(page, { music: ['pitch-pairs', 'sing-along'] }, { lesson: round(7, 9) });
  await link(page, 'Today').tap();
  await expect(stops(page)).toHaveText(['Odd Note, done', 'Sing Along']);
  await button(page, 'Start').tap();
  await expect(dialog(page, 'Paused').getByRole('alert')).toContainText('microphone');
  await expectToFitEverySize(page);
  await button(page, 'Next').tap();
  await card(page, 1).tap();
  await expect
    .poll(async () => (await stored(page, 'savedGames'))[0]?.state.table?.flips)
    .toEqual([0]);

  await page.clock.fastForward(24 * 3_600_000);
  await page.reload();
  await expect(stops(page)).toHaveText(['Pitch Pairs']);
  await expect
    .poll(async () => (await stored(page, 'plays')).filter(({ game }) => game === 'pitch-pairs'))
    .toMatchObject([{ outcome: 'abandoned', purpose: 'work', lesson: { day: TODAY } }]);
});

test('a parent hides games, and nothing waits for a Today that cannot be played', async ({
  page,
}) => {
  await openWith(page, ['copycat']);
  await openParents(page, 'Children');
  await page.getByRole('switch', { name: 'Today comes first' }).click();
  await page.getByRole('switch', { name: 'Copycat' }).click();
  await expect
    .poll(async () => (await stored(page, 'children'))[0])
    .toMatchObject({ isTodayFirst: true, hiddenGames: expect.arrayContaining(['copycat']) });

  await page.goto('#/copycat');
  await expect(dialog(page, 'This game is put away')).toBeVisible();
  await expectToFitEverySize(page);
  await button(page, 'Home').tap();
  await expect(page.getByRole('main').getByRole('link')).toHaveText([
    'Today',
    'Band',
    'Picture Pairs',
    'Dance-Off',
    'Garden Guard',
  ]);
  await link(page, 'Today').tap();
  await expect(page.getByText('There is nothing for Today.')).toBeVisible();
  await page.goto('#/garden-guard');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a lesson that was begun is finished past the limit, with ticks for what was played', async ({
  page,
}) => {
  await havingPlayed(page, LIMITED, { lesson: round(7, 9), playedMs: 400_000 });
  await expect(resting(page)).toHaveCount(6);
  await expectAccessible(page);
  await link(page, 'Today').tap();
  await expect(stops(page)).toHaveText(['Odd Note, done', 'Pitch Pairs']);
  await button(page, 'Start').tap();
  await playRound(page);
  await expect(page.getByText('A new player has joined your band.')).toBeVisible();
  await expect(link(page, 'Band')).toHaveCount(0);
  await button(page, 'Home').tap();
  await expect(link(page, 'Today, done')).toBeVisible();
});

test('when other play has used up the day, every way says so, until midnight', async ({ page }) => {
  await havingPlayed(page, LIMITED, { playedMs: 400_000 });
  for (const name of [/^Dance-Off/, /^Today/]) {
    await expect(resting(page)).toHaveCount(7);
    await page.getByRole('link', { name }).tap();
    await button(dialog(page, 'See you tomorrow'), 'Home').tap();
  }
  await expect(resting(page)).toHaveCount(7);
  await page.clock.fastForward(7 * 3_600_000);
  await expect(link(page, 'Dance-Off, after Today')).toBeVisible();
  await expect(link(page, 'Today')).toBeVisible();
});

test('a child who was not heard is not asked to sing again that day', async ({ page }) => {
  const unheard = { game: 'sing-along', stars: 0, outcome: 'done', lesson: round(0, 9) };
  await havingPlayed(
    page,
    { music: ['pitch-pairs', 'sing-along'] },
    { ...unheard, ...SILENT_PLAY },
  );
  await link(page, 'Today').tap();
  await expect(stops(page)).toHaveText(['Sing Along, done', 'Pitch Pairs']);
});

for (const [how, leave] of Object.entries({
  Home: (page) => button(page, 'Home').tap(),
  'the limit': (page) => page.clock.fastForward(30_000),
  'the back button, and comes again': async (page) => {
    await page.goBack();
    await link(page, 'Today, done').tap();
  },
}))
  test(`the end and a recording are not lost on a child who leaves the treat by ${how}`, async ({
    page,
  }) => {
    await havingPlayed(page, LIMITED, { lesson: round(0, 1), playedMs: 275_000 });
    await link(page, 'Today, done').tap();
    await button(page, 'Start').tap();
    await button(page, 'Record').tap();
    await button(page, 'Bar 1').tap();
    await leave(page);
    await expect(page.getByText('A new player has joined your band.')).toBeVisible();
    await expect.poll(() => stored(page, 'tunes')).toMatchObject([{ pitches: [72] }]);
  });
