import { median, PHONE, repeat } from './figures.ts';
import { busiestLawn, continueGarden } from './gardens.ts';
import type { Row } from './table.ts';
import { slowDown } from './waiting.ts';

const RUNS = Number(process.env.ROUNDS ?? 3);
const WARM_UP_MS = 3000;
const MEASURED_MS = 6000;
const LEAST_SHARE = 0.9;

/** As many discs, each the size of a zombie, on a canvas of the lawn's size and density. */
const barePage = (things) => `<canvas width="752" height="1366" style="width: 376px"></canvas>
<script type="module">
  const sprite = new OffscreenCanvas(96, 160);
  const painter = sprite.getContext('2d');
  painter.ellipse(48, 80, 48, 80, 0, 0, 7);
  painter.fill();
  const image = sprite.transferToImageBitmap();
  const context = document.querySelector('canvas').getContext('2d');
  for (let frame = 0; await new Promise(requestAnimationFrame); frame++) {
    context.clearRect(0, 0, 752, 1366);
    for (let n = 0; n < ${things}; n++) context.drawImage(image, (n * 74) % 656, (n * 182 + frame) % 1200);
  }
</script>`;

/** Runs in the page. A frame counts if the garden has moved on in it, or if there is no garden. */
async function frameRate(element, ms) {
  let [frames, last] = [0, element.state];
  const start = performance.now();
  while (performance.now() - start < ms) {
    await new Promise(requestAnimationFrame);
    if (!last || element.state !== last) frames++;
    last = element.state;
  }
  return (1000 * frames) / (performance.now() - start);
}

async function measure(browser, site, selector, open) {
  const page = await browser.newPage({ ...PHONE, baseURL: site.url });
  await open(page);
  await slowDown(page);
  await page.waitForTimeout(WARM_UP_MS);
  const counted = await page.locator(selector).evaluate(frameRate, MEASURED_MS);
  await page.close();
  return counted;
}

/** The frame rate of the built app on its busiest lawn, with sound and saving, on a slowed phone. */
export async function benchGardenFrames(browser, site): Promise<Row[]> {
  const lawn = busiestLawn(MEASURED_MS);
  const [things, garden] = [Math.round(lawn.things), lawn.before(WARM_UP_MS)];
  const runs = await repeat(RUNS, async () => [
    await measure(browser, site, 'garden-guard', (page) => continueGarden(page, garden)),
    await measure(browser, site, 'canvas', (page) => page.setContent(barePage(things))),
  ]);
  const [ours, bare] = [0, 1].map((which) => median(runs.map((run) => run[which])));
  return [
    {
      measure: `The busiest lawn (level ${garden.options.level}, ${things} things), CPU slowed four times`,
      target: `${100 * LEAST_SHARE}% of a bare canvas's frames`,
      result: `${Math.round((100 * ours) / bare)}%: ${ours.toFixed(1)} a second, bare ${bare.toFixed(1)}`,
      met: ours >= LEAST_SHARE * bare,
    },
  ];
}
