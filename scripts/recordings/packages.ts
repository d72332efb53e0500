import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CACHE = fileURLToPath(new URL('../../.cache/recordings', import.meta.url));

/** Fetches a package once, without installing it, and returns the folder of its files. */
export function unpacked(spec: string): string {
  const cwd = join(CACHE, spec.replace('/', '-'));
  const folder = join(cwd, 'package');
  if (existsSync(folder)) return folder;
  mkdirSync(cwd, { recursive: true });
  const archive = execFileSync('npm', ['pack', '--loglevel=error', spec], {
    cwd,
    encoding: 'utf8',
  });
  execFileSync('tar', ['-xzf', archive.trim()], { cwd });
  return folder;
}
