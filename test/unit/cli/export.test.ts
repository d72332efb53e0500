import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportSite } from '../../../src/cli/export.ts';
import { RECEIPT } from '../../../src/cli/receipt.ts';
import { contents, folderWith, write } from './files.ts';

const OLD = { 'index.html': 'old', 'sw.js': 'old', 'assets/a.js': 'a', 'gone/deep/b.js': 'b' };
const NEW = { 'index.html': 'new', 'sw.js': 'new', 'assets/c.js': 'c' };
const [oldSite, newSite] = [folderWith(OLD), folderWith(NEW)];
const receipt = { [RECEIPT]: expect.any(String) };

function earlierExport() {
  const folder = folderWith();
  exportSite(oldSite, folder);
  return folder;
}

function expectRefusal(folder, cause) {
  const before = [readdirSync(folder, { recursive: true }), contents(folder)];
  expect(() => exportSite(newSite, folder)).toThrow(cause);
  expect([readdirSync(folder, { recursive: true }), contents(folder)]).toEqual(before);
}

test('makes the folder and its parents', () => {
  const folder = join(folderWith(), 'www/games');
  expect(exportSite(newSite, folder)).toContain(`3 files to ${folder}`);
  expect(contents(folder)).toEqual({ ...NEW, ...receipt });
});

test('updates its own export, removes its stale files and leaves all others', () => {
  const others = { CNAME: 'games.example', 'assets/photo.jpg': 'photo' };
  const folder = write(earlierExport(), others);
  exportSite(newSite, folder);
  expect(contents(folder)).toEqual({ ...NEW, ...others, ...receipt });
  expect(existsSync(join(folder, 'gone'))).toBe(false);
});

test('keeps a stale file that was edited, and copes with files that were deleted', () => {
  const folder = write(earlierExport(), { 'assets/a.js': 'edited' });
  for (const path of ['gone', 'sw.js']) rmSync(join(folder, path), { recursive: true });
  exportSite(newSite, folder);
  expect(contents(folder)).toEqual({ ...NEW, 'assets/a.js': 'edited', ...receipt });
});

test('finishes an export that was cut short', () => {
  const folder = write(earlierExport(), { 'assets/c.js': 'c', 'index.html': 'new' });
  exportSite(newSite, folder);
  expect(contents(folder)).toEqual({ ...NEW, ...receipt });
});

test.each([
  ['files of the same names', { 'index.html': 'mine', 'sw.js': 'mine' }, /index\.html\n.*sw\.js/],
  ['a file where it needs a folder', { assets: 'mine' }, /assets\n/],
  ['a folder where it needs a file', { 'sw.js/notes.txt': 'mine' }, /sw\.js\n/],
  ['a damaged receipt', { [RECEIPT]: '{' }, /damaged/],
  ['a newer receipt', { [RECEIPT]: '{"version":2,"files":{}}' }, /newer/],
  ['a receipt that leads outside', { [RECEIPT]: '{"version":1,"files":{"../a":"0"}}' }, /damaged/],
])('refuses %s, and changes nothing', (_, files, cause) => {
  expectRefusal(folderWith(files), cause);
});

test('refuses to overwrite an edit to its own file', () => {
  expectRefusal(write(earlierExport(), { 'index.html': 'edited' }), /index\.html/);
});

test('does not write through a link', () => {
  const [folder, elsewhere] = [folderWith(), folderWith()];
  symlinkSync(elsewhere, join(folder, 'assets'), 'junction');
  expectRefusal(folder, /assets/);
  expect(contents(elsewhere)).toEqual({});
});

test('refuses a destination that is a file, or inside the built app', () => {
  const file = join(folderWith({ 'notes.txt': 'mine' }), 'notes.txt');
  expect(() => exportSite(newSite, file)).toThrow(`${file} is not a folder`);
  expect(() => exportSite(newSite, join(file, 'site'))).toThrow(`${file} is not a folder`);
  expect(() => exportSite(newSite, newSite)).toThrow('its own copy');
  expect(() => exportSite(newSite, join(newSite, 'site'))).toThrow('its own copy');
  expect(contents(newSite)).toEqual(NEW);
});
