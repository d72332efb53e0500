import { excerpt, measureOnsets, measurePitch } from '../support/measure-audio.ts';
import {
  button,
  continueGame,
  dialog,
  expect,
  startGame,
  store,
  stored,
  test,
} from './support/app.ts';
import { audioTime, hear, startRecording } from './support/listening.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false });

const bird = (page, number) => button(page, `Bird ${number}`);
const progress = (page) => page.getByRole('progressbar');

/** Waits for the question, and returns the pitches of the last three notes sung since `from`. */
async function listen(page, from) {
  await expect(bird(page, 1)).toBeEnabled();
  const { samples, sampleRate } = await hear(page, from, (await audioTime(page)) - from);
  return measureOnsets(samples, sampleRate, { gapSeconds: 0.1 })
    .slice(-3)
    .map((at) => measurePitch(excerpt(samples, sampleRate, at, at + 0.5), sampleRate));
}

function oddOf([first, second, third]) {
  const gapWithout = [second - third, first - third, first - second].map(Math.abs);
  return gapWithout.indexOf(Math.min(...gapWithout)) + 1;
}

/** Returns the time of the answer. */
async function answerByEar(page, from) {
  const odd = oddOf(await listen(page, from));
  const now = await audioTime(page);
  await bird(page, odd).tap();
  return now;
}

test.beforeEach(({ context }) => startRecording(context));

test('is played by ear, from the warm-up to the end', async ({ page }) => {
  await startGame(page, 'odd-note');
  await button(page, 'Skip').tap();
  let from = 0;
  for (let answers = 0; answers < 4; answers++) from = await answerByEar(page, from);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '1');
  await button(page, 'Home').tap();

  // The middle of the run is more of the same, so it is written into the saved game.
  const [saved] = await stored(page, 'savedGames');
  const given = saved.state.answers;
  expect(given.map(({ oddBird, chosen }) => oddBird === chosen)).toEqual(Array(4).fill(true));
  given.push(...Array(22).fill(given[3]));
  await store(page, 'savedGames', [saved]);

  await page.getByRole('link', { name: 'Odd Note' }).tap();
  await continueGame(page);
  await answerByEar(page, from);
  await expect(dialog(page, 'All done').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(dialog(page, 'All done')).not.toContainText(/\d/);
  await expectAccessible(page);
  const [{ outcome, answers }] = await stored(page, 'plays');
  expect(outcome).toBe('done');
  expect(answers.right).toEqual(Array(24).fill(true));
});

test('a trial cut by lost sound or a reload is sung again and not scored', async ({ page }) => {
  await startGame(page, 'odd-note?seed=7');
  const sung = await listen(page, 0);
  const expectSameTrial = async (from) => {
    await expect(bird(page, 1)).toBeDisabled();
    expect(await listen(page, from)).toEqual(sung.map((pitch) => expect.closeTo(pitch, 1)));
  };

  await button(page, 'Hear again').evaluate((again) => {
    again.click();
    setTimeout(() => window.recorder.context().suspend(), 600);
  });
  await continueGame(page);
  await expectSameTrial(0);

  await page.reload();
  await continueGame(page);
  await expectSameTrial(0);
  const [{ state }] = await stored(page, 'savedGames');
  expect(state).toMatchObject({ answers: [], question: { repeats: 3 } });
});
