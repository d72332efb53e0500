import { execFile } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const SOURCES = ['index.html', 'package.json', 'tsconfig.json', 'vite.config.ts'];
const FOLDERS = ['public', 'scripts', 'src'];

/**
 * Builds a changed copy of the app in `folder`, and returns the built folder. The change is in the
 * first script, which the lazy ones import, so their names change too.
 */
export async function buildNextVersion(folder) {
  for (const name of [...SOURCES, ...FOLDERS]) {
    cpSync(name, join(folder, name), { recursive: true });
  }
  const main = join(folder, 'src/main.ts');
  writeFileSync(main, `${readFileSync(main, 'utf8')}\ndocument.body.dataset.version = 'next';\n`);
  const packages = join(folder, 'node_modules');
  symlinkSync(resolve('node_modules'), packages, 'junction');
  const vite = resolve('node_modules/vite/bin/vite.js');
  await promisify(execFile)(process.execPath, [vite, 'build'], { cwd: folder });
  rmSync(packages);
  return join(folder, 'dist');
}
