import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { integrityOf } from '../../../scripts/precache-integrity.ts';

/**
 * Writes into `next` what a build after a change to the first script would give: every script has a
 * new name, and the service worker lists the new names and hashes. A real build would take seconds.
 */
export function writeNextVersion(built, next) {
  cpSync(built, next, { recursive: true });
  const scripts = readdirSync(join(built, 'assets')).filter((name) => name.endsWith('.js'));
  const rename = (text) =>
    scripts.reduce((all, name) => all.replaceAll(name, name.replace(/\.js$/, '2.js')), text);

  let worker = rename(readFileSync(join(built, 'sw.js'), 'utf8'));
  for (const file of ['index.html', ...scripts.map((name) => `assets/${name}`)]) {
    const before = readFileSync(join(built, file), 'utf8');
    const change = file.startsWith('assets/index-')
      ? "\ndocument.body.dataset.version='next';"
      : '';
    const after = rename(before) + change;
    rmSync(join(next, file));
    writeFileSync(join(next, rename(file)), after);
    worker = worker.replaceAll(integrityOf(before), integrityOf(after));
  }
  writeFileSync(join(next, 'sw.js'), worker);
}
