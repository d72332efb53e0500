import { Random } from '../../src/core/random.ts';
import { ANIMALS } from '../../src/core/records.ts';
import { addDays } from '../../src/core/days.ts';
import { localDay } from '../../src/platform/clock.ts';
import { store } from '../e2e/support/app.ts';
import { giveHistory, openParents } from '../e2e/support/parents.ts';
import { profileOf } from '../support/archives.ts';
import { manyPlays } from '../support/simulated-histories.ts';
import { median, PHONE, repeat, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';

const PLAYS = 2000;
const OPENINGS = 5;
const MOST_TIMES = 3;

/**
 * Times the report from its first read, with the gate answered at once, and then the table from
 * the tap on its tab. Each ends with the frame after all of it is drawn.
 */
function timeBoth() {
  let began;
  IDBObjectStore.prototype.get = new Proxy(IDBObjectStore.prototype.get, {
    apply(get, objectStore, query) {
      if (objectStore.name === 'summaries') began ??= performance.now();
      return get.apply(objectStore, query);
    },
  });
  const inside = (...tags) =>
    tags.reduce((root, tag) => root?.querySelector(tag)?.shadowRoot, document);
  const area = (...tags) => inside('lazy-page', 'parents-area', ...tags);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  async function drawn(find) {
    while (!find()) await wait(2);
    await new Promise(requestAnimationFrame);
    await wait(0);
    return performance.now() - began;
  }
  window.times = (async () => {
    while (!area('parents-gate')?.querySelector('form')) await wait(2);
    const form = area('parents-gate').querySelector('form');
    const [a, b] = form.querySelector('.question').textContent.match(/\d+/g);
    form.querySelector('input').value = a * b;
    form.requestSubmit();
    const report = await drawn(() => area('progress-tab')?.querySelector('share-report'));
    // The recordings load after the report.
    await wait(2000);
    began = performance.now();
    area().querySelector('#tab-class').click();
    const table = await drawn(() => area('class-tab')?.querySelectorAll('tbody tr').length === 40);
    return { report, table };
  })();
}

const copyTotals = (ids) =>
  new Promise((resolve) => {
    indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(['summaries', 'marks'], 'readwrite');
      const [summaries, marks] = ['summaries', 'marks'].map((name) =>
        transaction.objectStore(name),
      );
      summaries.getAll().onsuccess = ({ target: { result } }) =>
        ids.forEach((id) => summaries.put(result[0], id));
      marks.getAll().onsuccess = ({ target: { result } }) =>
        ids.forEach((id) => result.forEach((own) => marks.put(own, [id, own[0].game])));
      transaction.oncomplete = () => resolve();
      database.close();
    };
  });

export async function benchClass(browser, site): Promise<Row[]> {
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  const page = await context.newPage();
  await giveHistory(page, manyPlays(PLAYS, addDays(localDay(), -1), new Random(1)));
  await page.getByText('Ready to play offline').waitFor({ timeout: 120_000 });
  await openParents(page);
  await page.getByRole('button', { name: 'Share report' }).waitFor();

  // The table reads only each child's marks and summary, so the others get a copy of those.
  const others = ANIMALS.slice(1).map((animal) => profileOf(animal, { animal, createdAt: 2e12 }));
  await store(page, 'children', others);
  await page.evaluate(
    copyTotals,
    others.map(({ id }) => id),
  );

  await runOnLoad(page, timeBoth);
  const times = await repeat(OPENINGS, async () => {
    await page.reload();
    return page.evaluate(() => window.times);
  });
  const unread = await page.getByRole('cell', { name: 'Never' }).count();
  await context.close();
  const [report, table] = ['report', 'table'].map((what) =>
    median(times.map((each) => each[what])),
  );
  return [
    {
      measure: `The table of 40 children with ${PLAYS.toLocaleString('en')} plays each, median of ${OPENINGS}`,
      target: `${MOST_TIMES} times one child's report, or less`,
      result: `${(table / report).toFixed(1)} times: ${Math.round(table)} ms against ${Math.round(report)} ms`,
      met: table <= MOST_TIMES * report && unread === 0,
    },
  ];
}
