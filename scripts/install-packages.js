// Runs `npm ci` unless node_modules already matches the lock file.
// Plain JavaScript, because nothing that could compile TypeScript is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readPackages = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

function isInstalled() {
  const installedLock = 'node_modules/.package-lock.json';
  if (!existsSync(installedLock)) return false;
  const installed = readPackages(installedLock);
  return Object.entries(readPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

if (!isInstalled()) {
  const { status } = spawnSync('npm ci --include=dev', { shell: true, stdio: 'inherit' });
  process.exit(status ?? 1);
}
