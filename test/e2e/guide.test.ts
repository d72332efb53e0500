import { standInForSpeech } from '../support/speech.js';
import { button, expect, test } from './support/app.ts';
import { openParents } from './support/parents.ts';
import { expectAccessible } from './support/screens.ts';

test.use({ precaches: false, viewport: { width: 320, height: 568 } });

const said = (page) => page.evaluate(() => speechSynthesis.lines);
const HELLO = { text: 'Hello! Let’s play some music.', voice: 'Kate' };

test('a parent picks a voice, which then opens Today, and is told when there is none', async ({
  page,
}) => {
  await page.addInitScript(standInForSpeech);
  await openParents(page, 'Children');
  await expect(page.getByRole('switch', { name: 'Spoken guide' })).toBeChecked();
  const voice = page.getByRole('combobox', { name: 'Voice' });
  await expect(voice.getByRole('option')).toHaveText(['Sam', 'Kate']);
  await voice.selectOption('Kate');
  await button(page, 'Try the voice').click();
  expect(await said(page)).toMatchObject([HELLO]);
  await expectAccessible(page);

  const list = (voices) =>
    page.evaluate((listed) => {
      const before = speechSynthesis.voices;
      speechSynthesis.voices = listed;
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
      return before;
    }, voices);
  const voices = await list([]);
  await expect(page.getByText('no offline voice')).toBeVisible();

  // The voices are listed late, as they are on a first visit.
  await page.goto('#/today');
  await expect(button(page, 'Start')).toBeEnabled();
  await list(voices);
  await expect.poll(() => said(page)).toMatchObject([HELLO, HELLO]);
});
