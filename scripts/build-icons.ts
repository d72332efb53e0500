// Draws the app's icons and the children's animals into public/, which is committed. Needs ffmpeg.
import { mkdir, writeFile } from 'node:fs/promises';
import { ANIMALS, type Animal } from '../src/core/records.ts';
import { launchChromium } from './chromium.ts';
import { iconSvg } from './icon-modules.ts';
import { writeSmallPng } from './small-png.ts';

const FOLDER = 'public/icons';

const EMOJI_NAMES: Partial<Record<Animal, string>> = {
  rabbit: 'rabbit-face',
  tiger: 'tiger-face',
  monkey: 'monkey-face',
  pig: 'pig-face',
  cow: 'cow-face',
  cat: 'cat-face',
  dog: 'dog-face',
  mouse: 'mouse-face',
  horse: 'horse-face',
  ladybird: 'lady-beetle',
  bee: 'honeybee',
  whale: 'spouting-whale',
};

/** The trumpet on a square, filling `share` of it. */
function icon(share: number, cornerRadius: number): string {
  const size = 100 * share;
  const inset = (100 - size) / 2;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<rect width="100" height="100" rx="${cornerRadius}" fill="#5b4bd6"/>
<circle cx="50" cy="50" r="${size * 0.58}" fill="#3d2fa8"/>
<svg x="${inset}" y="${inset}" width="${size}" height="${size}">${iconSvg('icon:fluent-emoji-flat/trumpet')}</svg>
</svg>
`;
}

const rounded = icon(0.75, 22);
const PICTURES = [
  { name: 'icon-192', pixels: 192, svg: rounded },
  { name: 'icon-512', pixels: 512, svg: rounded },
  // Android may crop to a circle 80% as wide; iOS rounds the corners itself.
  { name: 'maskable-512', pixels: 512, svg: icon(0.625, 0) },
  { name: 'apple-touch-icon', pixels: 180, svg: icon(0.75, 0) },
];

await mkdir(FOLDER, { recursive: true });
await writeFile(`${FOLDER}/icon.svg`, rounded);

await mkdir('public/animals', { recursive: true });
for (const animal of ANIMALS) {
  const picture = iconSvg(`icon:fluent-emoji-flat/${EMOJI_NAMES[animal] ?? animal}`);
  await writeFile(
    `public/animals/${animal}.svg`,
    picture.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"'),
  );
}

const browser = await launchChromium();
for (const { name, pixels, svg } of PICTURES) {
  const page = await browser.newPage({ viewport: { width: pixels, height: pixels } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  writeSmallPng(`${FOLDER}/${name}.png`, await page.screenshot({ omitBackground: true }), 48);
}
await browser.close();
