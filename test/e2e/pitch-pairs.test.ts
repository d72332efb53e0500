import { Random } from '../../src/core/random.ts';
import { excerpt, measureOnsets, measurePitch } from '../support/measure-audio.ts';
import { indexOfStep, stepOptions } from '../support/pitch-steps.ts';
import { PERFECT, playGame } from '../support/simulated-players.ts';
import { button, continueGame, dialog, expect, stored, test } from './support/app.ts';
import { card } from './support/cards.ts';
import { audioTime, hear, startRecording } from './support/listening.ts';
import { giveHistory } from './support/parents.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false });

/** Waits for the question, and picks the card that sounded nearest to the elephant. */
async function answerByEar(page, from) {
  await expect(button(page, 'Hear again')).toBeEnabled({ timeout: 15_000 });
  const now = await audioTime(page);
  const { samples, sampleRate } = await hear(page, from, now - from);
  const [sought, ...cards] = measureOnsets(samples, sampleRate, { gapSeconds: 0.1 })
    .slice(-4)
    .map((at) => measurePitch(excerpt(samples, sampleRate, at, at + 0.5), sampleRate));
  const gaps = cards.map((pitch) => Math.abs(pitch - sought));
  await button(page, `Choice ${gaps.indexOf(Math.min(...gaps)) + 1}`).tap();
  return now;
}

test('a step of quarter-tones is passed by ear, across a reload', async ({ page, context }) => {
  test.slow();
  const index = indexOfStep('quarter-tones');
  const earlier = [playGame(PERFECT, stepOptions('quarter-tones'), new Random(1))];
  earlier[0].grade = 'good';
  await startRecording(context);
  await giveHistory(page, earlier);
  await page.goto('#/pitch-pairs?step=quarter-tones');
  const stone = page.getByRole('button', { name: `Step ${index + 1}:`, pressed: true });
  await expect(stone).toHaveAccessibleDescription('Wins: 1 of 2');
  await button(page, 'Play').tap();

  const { deck } = await page.locator('pitch-pairs').evaluate(({ state }) => state.table);
  for (const place of [...deck.keys()].sort((a, b) => deck[a] - deck[b]))
    await card(page, place + 1).tap();
  await answerByEar(page, 0);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '1');
  await expectAccessible(page);

  await page.reload();
  await continueGame(page);
  let from = 0;
  for (let found = 1; found < 6; found++) from = await answerByEar(page, from);
  await expect(dialog(page, 'You won')).toContainText('A new step!');
  const plays = await stored(page, 'plays');
  expect(plays.filter(({ grade }) => grade === 'flawless')).toMatchObject([
    { step: 'quarter-tones', measure: { found: 6, missed: 0 } },
  ]);
});
