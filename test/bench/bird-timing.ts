import { audioTime, hear, startRecording } from '../e2e/support/listening.ts';
import { measureOnsets } from '../support/measure-audio.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';

const TRIALS = 8;
const FRAME_MS = 1000 / 60;

/** Notes which moment of the audio clock was leaving the speaker as each bird struck its pose. */
function watchBirds(branch) {
  window.posedAt = [];
  const observer = new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.matches('.singing'))) return;
    const { contextTime, performanceTime } = window.recorder.context().getOutputTimestamp();
    window.posedAt.push(contextTime + (performance.now() - performanceTime) / 1000);
  });
  observer.observe(branch, { subtree: true, attributeFilter: ['class'] });
}

export async function benchBirdTiming(browser, site): Promise<Row[]> {
  const context = await browser.newContext(PHONE);
  await startRecording(context);
  const page = await context.newPage();
  await page.goto(`${site.url}#/odd-note`);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const again = page.getByRole('button', { name: 'Hear again' });
  await again.click({ trial: true });
  await page.locator('.branch').evaluate(watchBirds);
  for (let trial = 0; trial < TRIALS; trial++) await again.click();
  await again.click({ trial: true });

  const { samples, sampleRate } = await hear(page, 0, await audioTime(page));
  const onsets = measureOnsets(samples, sampleRate, { gapSeconds: 0.1 });
  const posedAt = await page.evaluate(() => window.posedAt);
  await context.close();
  const errors = posedAt.map(
    (at) => 1000 * Math.min(...onsets.map((onset) => Math.abs(at - onset))),
  );
  const worst = Math.max(...errors);
  return [
    {
      measure: `A bird's pose against its note, worst of ${errors.length}`,
      target: 'within a frame, 16.7 ms',
      result: `${worst.toFixed(1)} ms`,
      met: errors.length === 3 * TRIALS && worst <= FRAME_MS,
    },
  ];
}
