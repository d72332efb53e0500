import { Random } from '../../src/core/random.ts';
import { writeFile } from '../../src/storage/backup/file.ts';
import { chooseBackup, openParents } from '../e2e/support/parents.ts';
import { childOf, EMPTY } from '../support/archives.ts';
import { manyPlays, TODAY } from '../support/simulated-histories.ts';
import type { Row } from './table.ts';

const SIZES = [5000, 20_000];
/** Four times the plays would cost sixteen times as much, were the cost quadratic. */
const MOST_GROWTH = 6;

async function restore(browser, site, count) {
  const archive = {
    ...EMPTY,
    children: [childOf('child')],
    plays: manyPlays(count, TODAY, new Random(1)),
  };
  const file = Buffer.from(await writeFile(archive, Date.now()).arrayBuffer());
  const context = await browser.newContext({ baseURL: site.url });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const heap = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  await openParents(page, 'Backup');
  const heapBefore = await heap();

  await chooseBackup(page, file);
  const began = performance.now();
  await page.getByRole('dialog').waitFor({ timeout: 120_000 });
  const checkedMs = performance.now() - began;
  const megabytes = (await heap()) - heapBefore;
  const confirmed = performance.now();
  await page.getByRole('button', { name: 'Restore', exact: true }).click();
  await page.getByRole('progressbar', { name: 'Restoring' }).waitFor();
  await page.getByText(`Games added: ${count}.`).waitFor({ timeout: 120_000 });
  const seconds = (checkedMs + performance.now() - confirmed) / 1000;
  await context.close();
  return { seconds, megabytes, fileMegabytes: file.length / 1e6 };
}

export async function benchRestore(browser, site): Promise<Row[]> {
  const small = await restore(browser, site, SIZES[0]);
  const large = await restore(browser, site, SIZES[1]);
  const row = (measure, key, unit) => ({
    measure: `${measure}, 5,000 and 20,000 plays (${large.fileMegabytes.toFixed(0)} MB)`,
    target: 'in line with the file',
    result: `${small[key].toFixed(1)} and ${large[key].toFixed(1)} ${unit}`,
    met: large[key] / small[key] <= MOST_GROWTH,
  });
  return [
    row('Time to check and restore', 'seconds', 's'),
    row('Heap held by a checked backup', 'megabytes', 'MB'),
  ];
}
