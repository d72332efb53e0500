// Photographs the built app for the manifest's screenshots and shortcuts, and for the README.
// The child is a simulated one. What this writes is committed. Needs ffmpeg.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { preview } from 'vite';
import { launchChromium } from './chromium.ts';
import { passGate, POSES, type Pose } from './screenshot-poses.ts';
import { writeSmallPng } from './small-png.ts';

/** A browser shows the screenshots of one form, which must all have the same shape. */
const FORMS = {
  narrow: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5 },
  wide: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
};
const ICON_PIXELS = 192;
const COLOURS = 128;

/** Android shows four shortcuts only. */
const SHORTCUTS = ['today', 'band', 'xylophone', 'copycat'];

const BACKUP = 'test/fixtures/version-2/backup.json';

const { savedAt } = JSON.parse(await readFile(BACKUP, 'utf8')) as { savedAt: string };
const server = await preview({ preview: { port: 0 } });
const site = server.resolvedUrls?.local[0];
const browser = await launchChromium();
const pictures = new Map<string, Buffer>();

async function openHome(form: keyof typeof FORMS): Promise<Page> {
  const page = await browser.newPage({ ...FORMS[form], baseURL: site, hasTouch: true });
  page.setDefaultTimeout(120_000);
  await page.clock.setFixedTime(savedAt);
  await page.goto('');
  await page.getByText('Ready to play offline').waitFor();
  return page;
}

/** Keeps a picture, and describes it as the manifest does. */
function keep(name: string, png: Buffer): { src: string; sizes: string; type: string } {
  const src = `screenshots/${name}.png`;
  pictures.set(src, png);
  return { src, sizes: `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, type: 'image/png' };
}

async function screenshot(form: keyof typeof FORMS, { label, route, play }: Pose): Promise<object> {
  const page = await openHome(form);
  await page.goto('#/parents');
  await passGate(page);
  await page.getByRole('tab', { name: 'Backup' }).tap();
  await page.locator('input[type=file]').setInputFiles(BACKUP);
  await page.getByRole('button', { name: 'Restore', exact: true }).tap();
  await page.getByText('Restored.').waitFor();
  await page.goto(`#/${route}`);
  await page.reload();
  await play?.(page);
  await page.waitForTimeout(3000);
  const image = keep(`${form}-${route.split('?')[0] || 'home'}`, await page.screenshot());
  await page.close();
  return { ...image, form_factor: form, label };
}

/** The tile's picture alone, as a square. */
async function photographTile(tile: Locator): Promise<Buffer> {
  await tile.evaluate((link: HTMLElement, pixels) => {
    link.querySelector('.label')?.remove();
    link.style.cssText += `position: fixed; inset: 0; border: 0; width: ${pixels}px;
      height: ${pixels}px; padding: ${pixels / 12}px; border-radius: 0; box-shadow: none`;
    // The top layer frees the tile from its place in the grid.
    link.popover = 'manual';
    link.showPopover();
  }, ICON_PIXELS);
  return tile.screenshot();
}

/** The phone screenshots side by side. */
async function readmePicture(): Promise<Buffer> {
  const phones = [...pictures]
    .filter(([src]) => src.includes('narrow-'))
    .map(([, png]) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  await page.setContent(`<!doctype html><style>
    body { display: flex; gap: 14px; margin: 0; padding: 14px; background: #2b2350 }
    img { flex: 1; min-width: 0; border-radius: 18px }
  </style>${phones.join('')}`);
  return page.locator('body').screenshot();
}

const home = await openHome('wide');
const shortcuts = [];
for (const id of SHORTCUTS) {
  const tile = home.locator(`[href='#/${id}']`);
  const name = (await tile.innerText()).trim();
  const icon = keep(`shortcut-${id}`, await photographTile(tile));
  shortcuts.push({ name, url: `./#/${id}`, icons: [icon] });
}
await home.close();

const screenshots = [];
for (const pose of POSES) screenshots.push(await screenshot('narrow', pose));
for (const pose of POSES.filter(({ route }) => ['', 'band'].includes(route)))
  screenshots.push(await screenshot('wide', pose));
writeSmallPng('docs/screenshot.png', await readmePicture(), 256);
await browser.close();
await server.close();

await rm('public/screenshots', { recursive: true, force: true });
await mkdir('public/screenshots');
for (const [src, png] of pictures) writeSmallPng(`public/${src}`, png, COLOURS);
await writeFile(
  'scripts/install-sheet.json',
  `${JSON.stringify({ screenshots, shortcuts }, null, 2)}\n`,
);
