import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Row } from './table.ts';

export const FIRST_SCREEN_KB = 40;
export const PRECACHE_KB = 1000;

const kilobytes = (folder, files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0) / 1000;

/** The HTML, and the scripts and styles that it names. Vite names every static import there. */
export function firstScreenKb(folder) {
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const named = [...page.matchAll(/"\.\/([^"]+\.(?:js|css))"/g)].map(([, file]) => file);
  return kilobytes(folder, ['index.html', ...named]);
}

/** Every built file, the service worker included, except the install sheet's screenshots. */
export function precacheKb(folder) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => statSync(join(folder, file)).isFile() && !file.startsWith('screenshots'),
  );
  return kilobytes(folder, files);
}

export function benchSizes(): Row[] {
  const row = (measure, size, limit) => ({
    measure,
    target: `${limit} kB or less`,
    result: `${size.toFixed(1)} kB`,
    met: size <= limit,
  });
  return [
    row('First screen: HTML, script and CSS, gzip', firstScreenKb('dist'), FIRST_SCREEN_KB),
    row('Whole precache, gzip', precacheKb('dist'), PRECACHE_KB),
  ];
}
