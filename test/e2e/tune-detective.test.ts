import { firstGrade } from '../../src/games/first-grade.ts';
import { localDay } from '../../src/platform/clock.ts';
import { runThrough } from '../support/first-grade.ts';
import { hearClue } from '../support/tune-ear.ts';
import { button, continueGame, dialog, expect, startGame, stored, test } from './support/app.ts';
import { audioTime, hear, startRecording } from './support/listening.ts';
import { giveHistory, openParents } from './support/parents.ts';
import { expectGoodPage, expectGoodScreen } from './support/screens.ts';

test.use({ reducedMotion: 'reduce' });

test('is won offline by listening alone, across a reload', async ({ page, context, site }) => {
  test.slow();
  await startRecording(context);
  await page.goto('');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await site.stop();
  await context.setOffline(true);
  await startGame(page, 'tune-detective?step=mood-3&seed=7');

  for (let answers = 0; answers < 11; answers++) {
    if (answers === 3) {
      await page.reload();
      await continueGame(page);
    }
    await expect(button(page, 'Major')).toBeEnabled({ timeout: 20_000 });
    const { samples, sampleRate } = await hear(page, 0, await audioTime(page));
    const isMajor = hearClue('mood', samples.slice(-4 * sampleRate), sampleRate) > 0;
    if (answers === 0) await expectGoodScreen(page);
    await button(page, isMajor ? 'Major' : 'Minor').press('Enter');
    await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', `${answers + 1}`);
  }

  await expect(dialog(page, 'You won')).toBeVisible();
  expect(await stored(page, 'plays')).toMatchObject([{ step: 'mood-3', grade: 'flawless' }]);
});

test.describe(() => {
  test.use({ precaches: false });

  test('first-grade practice starts from the parents’ area, and ends with no mark', async ({
    page,
  }) => {
    const { plays } = await runThrough(firstGrade(1), localDay(), {
      closed: ['sing-along'],
      missed: ['mood'],
    });
    await giveHistory(page, plays);
    await openParents(page);
    await expect(page.getByRole('list', { name: 'Clues' })).toContainText('Too early to say');
    await page.getByRole('link', { name: 'First-grade practice' }).click();

    await expect(page.getByRole('list', { name: 'What went well' })).toContainText(
      'Keeping the pulse',
    );
    const toPractise = page.getByRole('list', { name: 'What to practise' }).getByRole('link');
    await expect(toPractise).toHaveText(['Major or minor']);
    await expect(toPractise).toHaveAttribute('href', '#/tune-detective?clue=mood');
    await expectGoodPage(page);

    await button(page, 'Play again').click();
    await expect(button(page, 'Start')).toBeEnabled();
    await expectGoodScreen(page, 'first-grade practice');
    await button(page, 'Start').click();
    await expect(button(page, 'Drum')).toBeVisible();
  });
});
