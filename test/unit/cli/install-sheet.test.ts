import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import sheet from '../../../scripts/install-sheet.json' with { type: 'json' };

const { screenshots, shortcuts } = sheet;

test('the manifest names every picture in public/screenshots, at its true size', () => {
  const named = [...screenshots, ...shortcuts.flatMap(({ icons }) => icons)];
  const actual = readdirSync('public/screenshots').map((name) => {
    const png = readFileSync(`public/screenshots/${name}`);
    return `screenshots/${name} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  });
  expect(named.map(({ src, sizes }) => `${src} ${sizes}`).sort()).toEqual(actual.sort());
});

test.each(['narrow', 'wide'])('the %s screenshots have a shape that Chrome shows', (form) => {
  const sizes = new Set(screenshots.filter((s) => s.form_factor === form).map((s) => s.sizes));
  expect(sizes.size).toBe(1);
  const sides = [...sizes][0].split('x').map(Number);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(320);
  expect(Math.max(...sides) / Math.min(...sides)).toBeLessThanOrEqual(2.3);
});

test('there are no more shortcuts than Android shows, and Today is the first', () => {
  expect(shortcuts.map(({ name }) => name)).toEqual(['Today', 'Band', 'Xylophone', 'Copycat']);
});
