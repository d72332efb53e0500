import { chromiumOptions } from '../../scripts/chromium.ts';
import { rules } from '../../src/games/garden-guard/rules/rules.ts';
import { plant, scene } from '../unit/garden-guard/scenes.ts';
import { button, continueGame, expect, test } from './support/app.ts';
import { openSaved } from './support/saved-games.ts';
import { holdTime, pass } from './support/time.ts';

// Without these flags a headless browser keeps its canvases out of the GPU process.
const { args, ...options } = chromiumOptions();
const GPU = ['--use-angle=swiftshader', '--ignore-gpu-blocklist', '--enable-gpu-rasterization'];
test.use({
  precaches: false,
  viewport: { width: 320, height: 568 },
  launchOptions: { ...options, args: [...args, ...GPU] },
});

/** How many pixels of the scenery, and of the figures, are not black or clear. */
const inked = (page) =>
  page.locator('garden-lawn canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext('2d', {
        willReadFrequently: true,
      });
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
      return pixels.filter((pixel) => pixel & 0xffffff).length;
    }),
  );

test('the garden is redrawn after the GPU is lost, with or without an event', async ({
  page,
  browser,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await holdTime(page);
  await openSaved(
    page,
    'garden-guard',
    rules,
    scene(1, { plants: [plant('walnut', 2)], timeMs: 2000 }),
  );
  await expect(button(page, 'Continue')).toBeVisible();
  await expect.poll(async () => (await inked(page))[1]).toBeGreaterThan(500);
  const drawn = await inked(page);
  const devTools = await browser.newBrowserCDPSession();

  // Paused, and with time held, so that only the event can bring the picture back.
  const canvas = await page.locator('garden-lawn canvas').last().elementHandle();
  await devTools.send('Browser.crashGpuProcess');
  await expect.poll(() => canvas.evaluate(({ isConnected }) => isConnected)).toBe(false);
  await expect.poll(() => inked(page)).toEqual(drawn);

  await page.locator('garden-lawn').evaluate(({ shadowRoot }) => {
    shadowRoot.addEventListener('contextrestored', (event) => event.stopPropagation(), true);
  });
  await continueGame(page);
  await devTools.send('Browser.crashGpuProcess');
  await expect.poll(() => inked(page)).toEqual([0, 0]);
  await pass(page, 2000);
  await expect.poll(() => inked(page)).toEqual(drawn);
});
