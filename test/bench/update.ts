// The first launch after an update, on a slow phone, with nothing warmed up beforehand.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { store } from '../e2e/support/app.ts';
import { writeNextVersion } from '../e2e/support/next-version.ts';
import { giveHistory } from '../e2e/support/parents.ts';
import { PHONE, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';
import { addWatchers, historyOf, mediansOf, ratioRow, slowDown } from './waiting.ts';

const ROUNDS = 3;

export async function benchUpdate(browser, site): Promise<Row[]> {
  const next = mkdtempSync(join(tmpdir(), 'fanfare-next-'));
  const releases = [site.folder, next];
  writeNextVersion(...releases);
  // Without a service worker, each launch runs whichever release the site then holds.
  const page = await browser.newPage({ ...PHONE, baseURL: site.url, serviceWorkers: 'block' });
  const child = await giveHistory(page, historyOf(20_000));
  await runOnLoad(page, addWatchers);

  async function launch() {
    await page.goto('about:blank');
    await page.goto('#/copycat', { waitUntil: 'commit' });
    return { ms: await page.evaluate(() => window.drawn(() => window.find('ladder-map'))) };
  }
  await launch();
  await slowDown(page);
  const [usual, updated] = await mediansOf(ROUNDS, [
    launch,
    () => ((site.folder = releases.find((each) => each !== site.folder)), launch()),
  ]);
  await store(page, 'summaries', [{ format: 0 }], child.id);
  const rebuilt = await launch();
  await page.close();
  rmSync(next, { recursive: true });
  return [
    ratioRow(
      'First launch to a start screen after an update, 20,000 plays, against any other',
      updated.ms,
      usual.ms,
      1.3,
    ),
    ratioRow('The same if the update must add up the log anew', rebuilt.ms, usual.ms, 1.3),
  ];
}
