// What the parts that time a family's waits have in common.
import { randomBytes } from 'node:crypto';
import { addDays } from '../../src/core/days.ts';
import { Random } from '../../src/core/random.ts';
import { localDay } from '../../src/platform/clock.ts';
import { manyPlays } from '../support/simulated-histories.ts';
import { median, repeat, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';

/** 10 kB once gzipped, with its heading at the very end. */
export const BARE_PAGE = `<!doctype html><!--${randomBytes(9850).toString('base64')}--><h1>Hello</h1>`;

/** Each run draws another, so that nothing can be tuned to one. */
export const historyOf = (plays) =>
  manyPlays(plays, addDays(localDay(), -1), new Random(randomBytes(4).readUInt32BE()));

/** As on a cheap phone. Gives the function that ends it, since a slowed page keeps a core busy. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  const slowBy = (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await slowBy(4);
  return () => slowBy(1).then(() => devtools.detach());
}

/** Gives a function that measures in a new, slowed tab, with the service worker stopped as after a night. */
export async function launcherBeside(idlePage) {
  const context = idlePage.context();
  const workers = await context.newCDPSession(idlePage);
  await workers.send('ServiceWorker.enable');
  await idlePage.goto('about:blank');
  await runOnLoad(context, addWatchers);
  return async (url, measure, argument) => {
    await workers.send('ServiceWorker.stopAllWorkers');
    const page = await context.newPage();
    // A new tab's process is busy starting for a moment.
    await page.waitForTimeout(300);
    await slowDown(page);
    await page.goto(url, { waitUntil: 'commit' });
    const times = await page.evaluate(measure, argument);
    await page.close();
    return times;
  };
}

/** Runs in every page that loads. Playwright's own searches would be timed with the app's work. */
export function addWatchers() {
  const find = (selector, root = document) => {
    let found = root.querySelector(selector);
    for (const { shadowRoot } of found ? [] : root.querySelectorAll('*'))
      found ??= shadowRoot && find(selector, shadowRoot);
    return found;
  };
  /** The time at which the first frame that passes a check is laid out. */
  const drawn = (check) =>
    new Promise((resolve) => {
      requestAnimationFrame(function look() {
        if (!check()) return requestAnimationFrame(look);
        // An entry is dated in this frame. A timer could run after the next one's work.
        const observer = new IntersectionObserver(([{ time }]) => {
          observer.disconnect();
          resolve(time);
        });
        observer.observe(document.documentElement);
      });
    });
  /** The gate is answered at once, so that none of the work hides behind it. */
  async function openReport() {
    const began = performance.now();
    location.hash = '#/parents';
    const overview = await drawn(() => {
      const form = find('parents-gate')?.shadowRoot?.querySelector('form');
      if (!form) return find('report-overview')?.hasUpdated;
      const [a, b] = form.querySelector('.question').textContent.match(/\d+/g);
      form.querySelector('input').value = a * b;
      return form.requestSubmit();
    });
    const whole = await drawn(() => find('practice-calendar')?.hasUpdated);
    return { overview: overview - began, sections: whole - overview, report: whole - began };
  }
  const live = drawn(() => document.querySelector('home-screen .child, lazy-page, body > h1'));
  Object.assign(window, { find, drawn, openReport, live });
}

/** Takes the measurements in turn, so that a busy moment falls on all. Each gives named times. */
export async function mediansOf(rounds, measurements) {
  const all = await repeat(rounds, () =>
    repeat(measurements.length, (index) => measurements[index]()),
  );
  return measurements.map((_, index) =>
    Object.fromEntries(
      Object.keys(all[0][index]).map((name) => [
        name,
        median(all.map((each) => each[index][name])),
      ]),
    ),
  );
}

export const ratioRow = (measure, more, less, most): Row => ({
  measure,
  target: `${most} times or less`,
  result: `${(more / less).toFixed(2)} times: ${Math.round(more)} ms against ${Math.round(less)} ms`,
  met: more / less <= most,
});
