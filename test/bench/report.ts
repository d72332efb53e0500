import { Random } from '../../src/core/random.ts';
import { addDays, localDay } from '../../src/ui/days.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import { manyPlays } from '../support/simulated-histories.ts';
import { median, PHONE, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';

const OPENINGS = 5;
/** The recordings load after the report. */
const SETTLING_MS = 1000;
const TARGETS = [
  { plays: 2000, ms: 300 },
  { plays: 20_000, ms: 1000 },
];

/**
 * From the first request for the log until the frame after the first chart is drawn. The gate is
 * answered at once, so that none of the work hides behind it.
 */
function timeOpening() {
  let began;
  IDBIndex.prototype.getAll = new Proxy(IDBIndex.prototype.getAll, {
    apply: (getAll, index, query) => ((began ??= performance.now()), getAll.apply(index, query)),
  });
  window.opened = new Promise((resolve) => {
    const watch = setInterval(() => {
      const page = document.querySelector('lazy-page');
      const area = page?.shadowRoot?.querySelector('parents-area')?.shadowRoot;
      const form = area?.querySelector('parents-gate')?.shadowRoot?.querySelector('form');
      if (form) {
        const [a, b] = form.querySelector('.question').textContent.match(/\d+/g);
        form.querySelector('input').value = a * b;
        form.requestSubmit();
      }
      const report = area?.querySelector('progress-tab')?.shadowRoot;
      if (!report?.querySelector('time-chart')?.hasUpdated) return;
      clearInterval(watch);
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }, 4);
  });
}

/** How long the browser takes to hand over the same log, with nothing done to it. */
function timeBareRead() {
  return new Promise((resolve) => {
    indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
      const began = performance.now();
      const request = database.transaction('plays').objectStore('plays').getAll();
      request.onsuccess = () => resolve(request.result.length && performance.now() - began);
      database.close();
    };
  });
}

export async function benchReport(browser, site): Promise<Row[]> {
  const rows = [];
  for (const target of TARGETS) {
    const context = await browser.newContext({ ...PHONE, baseURL: site.url });
    const page = await context.newPage();
    await giveHistory(page, manyPlays(target.plays, addDays(localDay(), -1), new Random(1)));
    await page.getByText('Ready to play offline').waitFor();
    await page.goto('#/parents');
    await runOnLoad(page, timeOpening);
    const [times, bareTimes] = [[], []];
    for (let opening = 0; opening < OPENINGS; opening++) {
      await page.reload();
      times.push(await page.evaluate(() => window.opened));
      await page.waitForTimeout(SETTLING_MS);
      bareTimes.push(await page.evaluate(timeBareRead));
    }
    await page.getByRole('button', { name: 'Everything' }).click();
    await page.getByText(`Games played ${target.plays}`).waitFor();
    await context.close();
    rows.push({
      measure: `The report on ${target.plays.toLocaleString('en')} plays, median of ${OPENINGS}`,
      target: `${target.ms} ms or less`,
      result: `${Math.round(median(times))} ms; only reading them ${Math.round(median(bareTimes))} ms`,
      met: median(times) <= target.ms,
    });
  }
  return rows;
}
