// Whether the report and a game open as quickly on a long log, and among siblings, as on a short one.
import { Random } from '../../src/core/random.ts';
import { ANIMALS } from '../../src/core/records.ts';
import { addDays } from '../../src/core/days.ts';
import { localDay } from '../../src/platform/clock.ts';
import { store } from '../e2e/support/app.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import { profileOf } from '../support/archives.ts';
import { manyPlays, playedBy } from '../support/simulated-histories.ts';
import { median, PHONE, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';

const OPENINGS = 15;
/** The home screen loads the host and the recordings while a child is choosing. */
const SETTLING_MS = 800;
const DEVICES = {
  short: { plays: 200, siblings: 0 },
  long: { plays: 20_000, siblings: 0 },
  alone: { plays: 2000, siblings: 0 },
  crowded: { plays: 2000, siblings: 7 },
};

/**
 * Times a route from the home screen until the first frame that shows it is laid out. The gate
 * is answered at once, so that none of the work hides behind it.
 */
function addTimer() {
  const find = (root, selector) =>
    root.querySelector(selector) ??
    [...root.querySelectorAll('*')].reduce(
      (found, { shadowRoot }) => found ?? (shadowRoot && find(shadowRoot, selector)),
      null,
    );
  const isDrawn = {
    '#/parents'() {
      const form = find(document, 'parents-gate')?.shadowRoot.querySelector('form');
      if (form) {
        const [a, b] = form.querySelector('.question').textContent.match(/\d+/g);
        form.querySelector('input').value = a * b;
        form.requestSubmit();
      }
      return find(document, 'report-overview')?.hasUpdated;
    },
    '#/copycat': () => find(document, 'ladder-map')?.hasUpdated,
  };
  window.timeOpening = (route) =>
    new Promise((resolve) => {
      const began = performance.now();
      location.hash = route;
      const answering = setInterval(isDrawn[route], 4);
      requestAnimationFrame(function watch() {
        if (!isDrawn[route]()) return requestAnimationFrame(watch);
        clearInterval(answering);
        // An entry is dated in this frame. A timer could run after the next sections are drawn.
        const observer = new IntersectionObserver(([{ time }]) => resolve(time - began));
        observer.observe(document.documentElement);
      });
    });
}

async function setUp(browser, site, { plays, siblings }) {
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  const page = await context.newPage();
  const log = manyPlays(plays, addDays(localDay(), -1), new Random(1));
  const child = await giveHistory(page, log);
  for (const animal of ANIMALS.slice(1, siblings + 1)) {
    await store(page, 'children', [profileOf(animal, { animal, createdAt: child.createdAt + 1 })]);
    await store(page, 'plays', playedBy(animal, log));
  }
  await page.getByText('Ready to play offline').waitFor();
  await runOnLoad(page, addTimer);
  // The first opening adds up the log, as the app would have done play by play.
  await open(page, '#/parents');
  await page.getByRole('button', { name: 'Everything' }).click();
  await page.getByText(`Games played ${plays}`).waitFor();
  return page;
}

async function open(page, route) {
  await page.goto('#/');
  await page.reload();
  await page.getByRole('button', { name: /^Who is playing/ }).waitFor();
  await page.waitForTimeout(SETTLING_MS);
  return page.evaluate((hash) => window.timeOpening(hash), route);
}

/** Takes the two devices in turn, so that a busy moment falls on both. */
async function compare(measure, pages, route, most): Promise<Row> {
  const times = pages.map(() => []);
  for (let opening = 0; opening < OPENINGS; opening++)
    for (const [index, page] of pages.entries()) times[index].push(await open(page, route));
  const [less, more] = times.map((each) => median(each));
  return {
    measure: `${measure}, median of ${OPENINGS}`,
    target: `${most} times or less`,
    result: `${(more / less).toFixed(2)} times: ${Math.round(more)} ms against ${Math.round(less)} ms`,
    met: more / less <= most,
  };
}

export async function benchReport(browser, site): Promise<Row[]> {
  const pages = {};
  for (const [name, device] of Object.entries(DEVICES))
    pages[name] = await setUp(browser, site, device);
  const { short, long, alone, crowded } = pages;
  const siblings = 'beside 7 siblings of 2,000 plays each, against alone';
  const rows = [
    await compare(
      'The first screenful on 20,000 plays, against 200',
      [short, long],
      '#/parents',
      1.5,
    ),
    await compare(`A child’s report ${siblings}`, [alone, crowded], '#/parents', 1.1),
    await compare(`Copycat’s start screen ${siblings}`, [alone, crowded], '#/copycat', 1.1),
  ];
  for (const page of Object.values(pages)) await page.context().close();
  return rows;
}
