import { rmSync, statSync } from 'node:fs';
import { mkdtemp, writeFile as save } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { Random } from '../../src/core/random.ts';
import { ANIMALS } from '../../src/core/records.ts';
import { linesOf, writeFile } from '../../src/platform/storage/backup/file.ts';
import { button } from '../e2e/support/app.ts';
import { chooseBackup, downloadOf, openParents } from '../e2e/support/parents.ts';
import { EMPTY, profileOf } from '../support/archives.ts';
import { manyPlays, playedBy, TODAY } from '../support/simulated-histories.ts';
import type { Row } from './table.ts';

/** For each of 40 children. */
const PLAYS_EACH = [500, 5000];
/** Ten times the plays would cost a hundred times as much, were the cost quadratic. */
const MOST_GROWTH = 15;

async function restore(site, playsEach) {
  const folder = await mkdtemp(join(tmpdir(), 'fanfare-restore-'));
  const path = join(folder, 'backup.json');
  const plays = manyPlays(playsEach, TODAY, new Random(1));
  const children = ANIMALS.map((animal) => profileOf(animal, { animal }));
  const batches = children.map(({ id }) => linesOf(playedBy(id, plays)));
  await save(path, writeFile({ ...EMPTY, children }, batches, Date.now()).stream());

  // A profile on disk, because a private window keeps its database in memory.
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    ...chromiumOptions(),
    baseURL: site.url,
  });
  context.setDefaultTimeout(600_000);
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  const heap = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  async function secondsFor(work) {
    const began = performance.now();
    await work();
    return (performance.now() - began) / 1000;
  }
  await openParents(page, 'Backup');
  const heapBefore = await heap();
  const checking = await secondsFor(() =>
    chooseBackup(page, path).then(() => page.getByRole('dialog').waitFor()),
  );
  const megabytes = (await heap()) - heapBefore;
  const writing = await secondsFor(async () => {
    await button(page, 'Restore').click();
    await page.getByRole('progressbar', { name: 'Restoring' }).waitFor();
    await page.getByText(`Games added: ${playsEach * children.length}.`).waitFor();
  });
  const saving = await secondsFor(() => downloadOf(page, button(page, 'Save backup')));
  const fileMegabytes = statSync(path).size / 1e6;
  await context.close();
  rmSync(folder, { recursive: true });
  return { restoring: checking + writing, saving, megabytes, fileMegabytes };
}

export async function benchRestore(_browser, site): Promise<Row[]> {
  const small = await restore(site, PLAYS_EACH[0]);
  const large = await restore(site, PLAYS_EACH[1]);
  const row = (measure, key, unit) => ({
    measure: `${measure}, 20,000 and 200,000 plays (${large.fileMegabytes.toFixed(0)} MB)`,
    target: 'in line with the file',
    result: `${small[key].toFixed(1)} and ${large[key].toFixed(1)} ${unit}`,
    met: large[key] / small[key] <= MOST_GROWTH,
  });
  return [
    row('Time to check and restore', 'restoring', 's'),
    row('Heap held by a checked backup', 'megabytes', 'MB'),
    row('Time to save a backup', 'saving', 's'),
  ];
}
