import { Random } from '../../src/core/random.ts';
import { addDays, localDay } from '../../src/ui/days.ts';
import { giveHistory, passGate } from '../e2e/support/parents.ts';
import { median } from '../support/measure-audio.ts';
import { manyPlays } from '../support/simulated-histories.ts';
import type { Row } from './table.ts';

const OPENINGS = 5;
const TARGETS = [
  { plays: 2000, ms: 300 },
  { plays: 20_000, ms: 1000 },
];

/** From the tap on "Enter" until the frame after the first chart has been drawn. */
function timeOpening(area) {
  window.opened = new Promise((resolve) => {
    addEventListener(
      'click',
      ({ timeStamp }) => {
        const watch = setInterval(() => {
          const report = area.shadowRoot.querySelector('progress-tab')?.shadowRoot;
          if (!report?.querySelector('time-chart')?.hasUpdated) return;
          clearInterval(watch);
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        }, 4);
      },
      true,
    );
  });
}

export async function benchReport(browser, site): Promise<Row[]> {
  const rows = [];
  for (const target of TARGETS) {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: { width: 390, height: 844 },
    });
    const page = await context.newPage();
    await giveHistory(page, manyPlays(target.plays, addDays(localDay(), -1), new Random(1)));
    await page.getByText('Ready to play offline').waitFor();
    await page.goto('#/parents');
    const times = [];
    for (let opening = 0; opening < OPENINGS; opening++) {
      await page.reload();
      await page.locator('parents-area').evaluate(timeOpening);
      await passGate(page);
      times.push(await page.evaluate(() => window.opened));
    }
    await context.close();
    rows.push({
      measure: `The report on ${target.plays.toLocaleString('en')} plays, median of ${OPENINGS}`,
      target: `${target.ms} ms or less`,
      result: `${Math.round(median(times))} ms`,
      met: median(times) <= target.ms,
    });
  }
  return rows;
}
