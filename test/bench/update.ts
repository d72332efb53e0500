// The first launch after an update, on a slow phone, with nothing warmed up beforehand.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SKIP_WAITING } from '../../src/platform/offline/messages.ts';
import { store } from '../e2e/support/app.ts';
import { writeNextVersion } from '../e2e/support/next-version.ts';
import { visit } from '../e2e/support/offline.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';
import { historyOf, launcherBeside, mediansOf, ratioRow } from './waiting.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const PLAYS = Number(process.env.PLAYS ?? 20_000);
/** A page of the site that runs none of the app's code. */
const PLAIN_PAGE = 'libraries.txt';

/** Runs in the page. Has the new release downloaded and put in charge. */
async function takeUpdate(skipWaiting) {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error('The update failed');
    if (worker.state === 'installed') worker.postMessage({ type: skipWaiting });
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
}

export async function benchUpdate(browser, site): Promise<Row[]> {
  const releases = mkdtempSync(join(tmpdir(), 'fanfare-releases-'));
  const context = await browser.newContext({ ...PHONE, baseURL: site.url });
  const page = await context.newPage();
  await visit(page);
  const child = await giveHistory(page, historyOf(PLAYS));
  const launch = await launcherBeside(page);
  const toStartScreen = () =>
    launch('#/copycat', async () => ({ ms: await window.drawn(() => window.find('ladder-map')) }));

  /** Every script of each release has a name that the browser has never seen. */
  async function afterUpdate(alsoDo) {
    const next = mkdtempSync(join(releases, 'next-'));
    writeNextVersion(site.folder, next);
    site.folder = next;
    await page.goto(PLAIN_PAGE);
    await page.evaluate(takeUpdate, SKIP_WAITING);
    await alsoDo?.();
    await page.goto('about:blank');
    return toStartScreen();
  }

  // This adds up the log, as the app would have done play by play.
  await toStartScreen();
  // A browser keeps a script's compiled code from its second run, so the third is a usual one.
  const [updated, , usual] = await mediansOf(ROUNDS, [afterUpdate, toStartScreen, toStartScreen]);
  const rebuilt = await afterUpdate(() => store(page, 'summaries', [{ format: 0 }], child.id));
  await context.close();
  rmSync(releases, { recursive: true });
  const plays = PLAYS.toLocaleString('en');
  return [
    ratioRow(
      `First launch to a start screen after an update, ${plays} plays, against any other`,
      updated.ms,
      usual.ms,
      1.3,
    ),
    ratioRow('The same if the update must add up the log anew', rebuilt.ms, usual.ms, 1.3),
  ];
}
