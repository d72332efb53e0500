import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { languageOfFile } from '../../src/platform/language/languages.ts';
import type { Row } from './table.ts';

export const PAGE_KB = 14;
export const FIRST_SCREEN_KB = 45;
export const PRECACHE_KB = 1000;

const kilobytes = (folder, files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length, 0) / 1000;

/** The HTML, and the scripts and styles that it names. Vite names every static import there. */
export function firstScreenKb(folder) {
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const named = [...page.matchAll(/"\.\/([^"]+\.(?:js|css))"/g)].map(([, file]) => file);
  return kilobytes(folder, ['index.html', ...named]);
}

/** What a device saves: the service worker and every file that it lists, with the largest translation alone. */
export function precacheKb(folder) {
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const files = ['sw.js', ...[...worker.matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file)];
  const translations = files.filter(languageOfFile).map((file) => kilobytes(folder, [file]));
  return (
    kilobytes(
      folder,
      files.filter((file) => !languageOfFile(file)),
    ) + Math.max(...translations)
  );
}

export const pageKb = (folder) => kilobytes(folder, ['index.html']);

export function benchSizes(): Row[] {
  const row = (measure, size, limit) => ({
    measure,
    target: `${limit} kB or less`,
    result: `${size.toFixed(1)} kB`,
    met: size <= limit,
  });
  return [
    row('The HTML that draws the home screen, gzip', pageKb('dist'), PAGE_KB),
    row('First screen: HTML, script and CSS, gzip', firstScreenKb('dist'), FIRST_SCREEN_KB),
    row('Whole precache with one language, gzip', precacheKb('dist'), PRECACHE_KB),
  ];
}
