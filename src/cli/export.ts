import * as fs from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { fingerprint, readReceipt, writeReceipt, type Receipt } from './receipt.ts';

/** These name the other files, so a site that is live during an export needs them last. */
const WRITTEN_LAST = ['index.html', 'sw.js'];

function listSite(site: string): Receipt {
  const paths = fs
    .readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((path) => fs.statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort()
    .sort((a, b) => WRITTEN_LAST.indexOf(a) - WRITTEN_LAST.indexOf(b));
  return new Map(paths.map((path) => [path, fingerprint(join(site, path))]));
}

/**
 * What stands in the way of `path`: a file with none of the `own` fingerprints, a folder in a
 * file's place or the reverse, or a link, which could lead out of `folder`.
 */
function obstacle(folder: string, path: string, own: (string | undefined)[]): string | undefined {
  const parts = path.split('/');
  let place = folder;
  for (const [index, part] of parts.entries()) {
    place = join(place, part);
    const found = fs.lstatSync(place, { throwIfNoEntry: false });
    if (!found) return undefined;
    const isLast = index === parts.length - 1;
    const fits = isLast ? found.isFile() && own.includes(fingerprint(place)) : found.isDirectory();
    if (!fits) return place;
  }
  return undefined;
}

function checkDestination(site: string, folder: string): void {
  let existing = folder;
  while (!fs.existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  if (!fs.statSync(existing).isDirectory()) throw new Error(`${existing} is not a folder.`);
  if ((fs.realpathSync(existing) + sep).startsWith(fs.realpathSync(site) + sep)) {
    throw new Error(`${folder} is where Fanfare keeps its own copy. Choose another folder.`);
  }
}

function refuseToOverwrite(folder: string, wanted: Receipt, earlier: Receipt): void {
  const obstacles = new Set(
    [...wanted].flatMap(([path, hash]) => obstacle(folder, path, [hash, earlier.get(path)]) ?? []),
  );
  if (obstacles.size === 0) return;
  throw new Error(
    [
      'Refusing to overwrite what Fanfare did not write, or what was edited since:',
      ...[...obstacles].map((place) => `  ${place}`),
      'Nothing was changed. Move these away, or choose another folder.',
    ].join('\n'),
  );
}

function removeWithEmptyParents(folder: string, path: string): void {
  fs.rmSync(join(folder, path));
  for (let parent = dirname(path); parent !== '.'; parent = dirname(parent)) {
    if (fs.readdirSync(join(folder, parent)).length > 0) return;
    fs.rmdirSync(join(folder, parent));
  }
}

/** Copies the built app into `destination`, in place of any earlier export, and says so. */
export function exportSite(site: string, destination: string): string {
  const folder = resolve(destination);
  checkDestination(site, folder);
  const wanted = listSite(site);
  const earlier = readReceipt(folder);
  refuseToOverwrite(folder, wanted, earlier);

  for (const path of wanted.keys()) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    // Not copyFile, which would carry a read-only install's permissions into the export.
    fs.writeFileSync(join(folder, path), fs.readFileSync(join(site, path)));
  }
  for (const [path, hash] of earlier) {
    const isStale = !wanted.has(path) && fs.existsSync(join(folder, path));
    if (isStale && !obstacle(folder, path, [hash])) removeWithEmptyParents(folder, path);
  }
  writeReceipt(folder, wanted);
  return `Wrote ${wanted.size} files to ${folder}\nPut that folder on any static host with HTTPS.`;
}
