import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const root = fs.mkdtempSync(join(tmpdir(), 'fanfare-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

export function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A temporary folder that holds `files`, given as text by path. */
export const folderWith = (files = {}) => write(fs.mkdtempSync(join(root, 'a folder ')), files);

export const contents = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((path) => fs.lstatSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), fs.readFileSync(join(folder, path), 'utf8')]),
  );
