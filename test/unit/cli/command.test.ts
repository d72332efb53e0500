import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import project from '../../../package.json' with { type: 'json' };
import { startServing } from '../../support/command.ts';
import { contents, folderWith, write } from './files.ts';

const BIN = project.bin.fanfare;
const SITE = { 'index.html': 'home', 'sw.js': 'worker', 'manifest.webmanifest': '{}' };
const unbuilt = { 'package.json': JSON.stringify(project), [BIN]: readFileSync(BIN) };

// The real bundle, laid out as it is installed, far from any node_modules.
const installed = folderWith(unbuilt);
write(join(installed, 'dist'), SITE);
beforeAll(async () => {
  const outDir = join(installed, 'src/cli/dist');
  await build({ configFile: 'scripts/cli.vite.config.ts', build: { outDir, emptyOutDir: true } });
}, 60_000);

const run = (args, { cwd = installed, copy = installed } = {}) =>
  spawnSync(process.execPath, [join(copy, BIN), ...args], { cwd, encoding: 'utf8' });

const failure = (status, cause) => ({ status, stdout: '', stderr: expect.stringMatching(cause) });

async function serve() {
  const server = await startServing(process.execPath, [join(installed, BIN), '--port', '0']);
  onTestFinished(server.stop);
  return server.url;
}

test('prints its version and its help', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${project.version}\n` });
  const help = expect.stringMatching(/export DIR.*--port.*--host.*--help.*--version/s);
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: help });
});

test('a bad flag gets a message, a pointer to the help and exit code 2', () => {
  expect(run(['--prot'])).toMatchObject(failure(2, /^fanfare: .*--prot.*\n.*--help.*\n$/));
});

test('serves the site on loopback, with the right types and no HTTP caching', async () => {
  const url = await serve();
  expect(new URL(url).hostname).toBe('127.0.0.1');
  for (const [path, type] of [
    ['', 'text/html'],
    ['sw.js', 'javascript'],
    ['manifest.webmanifest', 'application/manifest+json'],
  ]) {
    const response = await fetch(url + path);
    expect(await response.text()).toBe(SITE[path || 'index.html']);
    expect(response.headers.get('content-type')).toContain(type);
    expect(response.headers.get('cache-control')).toBe('no-store');
  }
});

test('outlives bad requests, and serves nothing but the site', async () => {
  const url = await serve();
  for (const path of ['missing.js', '%', 'package.json']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect(await (await fetch(url, { headers: { range: 'bytes=3-1' } })).text()).toBe('home');
});

test('a taken port is named, with exit code 1', async () => {
  const { port } = new URL(await serve());
  expect(run(['--port', port])).toMatchObject(failure(1, `Port ${port} is already in use`));
});

test('exports into a relative folder, and refuses with exit code 1', () => {
  const cwd = folderWith({ 'blog/index.html': 'mine' });
  expect(run(['export', 'site'], { cwd }).status).toBe(0);
  expect(contents(join(cwd, 'site'))).toMatchObject(SITE);
  expect(run(['export', 'blog'], { cwd })).toMatchObject(failure(1, /index\.html\nNothing was/));
});

test('a copy that was never built says so', () => {
  expect(run(['--version'], { copy: folderWith(unbuilt) })).toMatchObject(
    failure(1, /not been built/),
  );
});
