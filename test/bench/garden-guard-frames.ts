import { loadavg } from 'node:os';
import { PHONE } from './figures.ts';
import { continueGarden, crowdedGarden } from './gardens.ts';
import type { Row } from './table.ts';

const SLOWDOWN = 4;
const WARM_UP_MS = 3000;
const MEASURED_MS = 6000;

/** Runs in the page, and counts the frames in which the garden had moved on. */
async function countFrames(element, ms) {
  const start = performance.now();
  let [frames, fewest, last] = [0, Infinity, element.state];
  while (performance.now() - start < ms) {
    await new Promise(requestAnimationFrame);
    if (element.state !== last) frames++;
    last = element.state;
    fewest = Math.min(fewest, last.plants.length + last.zombies.length + last.shots.length);
  }
  const canvas = element.shadowRoot.querySelector('garden-lawn').shadowRoot.querySelector('.cast');
  const density = Math.round(canvas.width / canvas.clientWidth);
  return { rate: (frames * 1000) / (performance.now() - start), fewest, density };
}

/** The frame rate of the built app on a crowded lawn, with sound and saving, on a slowed phone. */
export async function benchGardenFrames(browser, site): Promise<Row[]> {
  const page = await browser.newPage({ ...PHONE, baseURL: site.url });
  await continueGarden(page, crowdedGarden());

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.waitForTimeout(WARM_UP_MS);
  const { rate, fewest, density } = await page
    .locator('garden-guard')
    .evaluate(countFrames, MEASURED_MS);
  await page.close();
  return [
    {
      measure: `Garden Guard: 200 moving things, CPU slowed ${SLOWDOWN} times`,
      target: '55 frames a second',
      result: `${rate.toFixed(1)} with ${fewest} or more, at density ${density} (load ${loadavg()[0].toFixed(1)})`,
      met: rate >= 55 && fewest >= 200,
    },
  ];
}
