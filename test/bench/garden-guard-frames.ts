import { median, PHONE, repeat } from './figures.ts';
import { continueGarden, crowdedGarden } from './gardens.ts';
import type { Row } from './table.ts';

const SLOWDOWN = 4;
const RUNS = 5;
const WARM_UP_MS = 3000;
const MEASURED_MS = 6000;
const THINGS = 200;

/** As many discs, each the size of a zombie, on a canvas of the lawn's size at density 1. */
const BARE_PAGE = `<canvas width="376" height="683"></canvas><script type="module">
  const sprite = new OffscreenCanvas(48, 80);
  const painter = sprite.getContext('2d');
  painter.ellipse(24, 40, 24, 40, 0, 0, 7);
  painter.fill();
  const image = sprite.transferToImageBitmap();
  const context = document.querySelector('canvas').getContext('2d');
  for (let frame = 0; await new Promise(requestAnimationFrame); frame++) {
    context.clearRect(0, 0, 376, 683);
    for (let n = 0; n < ${THINGS}; n++) context.drawImage(image, (n * 37) % 328, (n * 91 + frame) % 600);
  }
</script>`;

/** Runs in the page. A frame counts if the garden has moved on in it, or if there is no garden. */
async function countFrames(element, ms) {
  const lawn = element.shadowRoot?.querySelector('garden-lawn').shadowRoot;
  const crowd = lawn?.querySelector('.crowd:not([hidden])')?.getContext('2d');
  let [frames, redraws, fewest, last] = [0, 0, Infinity, element.state];
  if (crowd)
    crowd.clearRect = new Proxy(crowd.clearRect, {
      apply(clear, context, area) {
        redraws++;
        clear.apply(context, area);
      },
    });
  const start = performance.now();
  while (performance.now() - start < ms) {
    await new Promise(requestAnimationFrame);
    if (!lawn || element.state !== last) frames++;
    last = element.state;
    if (lawn)
      fewest = Math.min(fewest, last.plants.length + last.zombies.length + last.shots.length);
  }
  const seconds = (performance.now() - start) / 1000;
  return { rate: frames / seconds, crowdRate: (crowd ? redraws : frames) / seconds, fewest };
}

async function measure(browser, site, selector, open) {
  const page = await browser.newPage({ ...PHONE, baseURL: site.url });
  await open(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.waitForTimeout(WARM_UP_MS);
  const counted = await page.locator(selector).evaluate(countFrames, MEASURED_MS);
  await page.close();
  return counted;
}

/** The frame rate of the built app on a crowded lawn, with sound and saving, on a slowed phone. */
export async function benchGardenFrames(browser, site): Promise<Row[]> {
  const runs = await repeat(RUNS, async () => ({
    bare: (await measure(browser, site, 'canvas', (page) => page.setContent(BARE_PAGE))).rate,
    ...(await measure(browser, site, 'garden-guard', (page) =>
      continueGarden(page, crowdedGarden()),
    )),
  }));
  const all = (name) => runs.map((run) => run[name]);
  const spread = (name) =>
    `${median(all(name)).toFixed(1)} (${Math.min(...all(name)).toFixed(0)} to ${Math.max(...all(name)).toFixed(0)})`;
  return [
    {
      measure: `Garden Guard, ${Math.min(...all('fewest'))} things or more, CPU slowed ${SLOWDOWN} times`,
      target: '55 frames a second',
      result: `${spread('rate')}, the crowd redrawn in ${median(all('crowdRate')).toFixed(0)}; bare canvas ${spread('bare')}`,
      met: median(all('rate')) >= 55 && Math.min(...all('fewest')) >= THINGS,
    },
  ];
}
