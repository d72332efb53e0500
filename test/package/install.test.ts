import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { NOTE_SECONDS } from '../../src/core/sound.ts';
import { button, dialog } from '../e2e/support/app.ts';
import { card, winPairs } from '../e2e/support/cards.ts';
import { lastPressTime, pitchHeard, startRecording } from '../e2e/support/listening.ts';
import { startServing } from '../support/command.ts';

const env = {
  ...process.env,
  // A user's shell has none of this checkout's tools on its path.
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
  npm_config_prefer_offline: 'true',
};
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

const test = base.extend({
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern
  async home({}, use) {
    const home = fs.mkdtempSync(join(tmpdir(), 'fanfare-'));
    await use(home);
    fs.rmSync(home, { recursive: true });
  },

  /** A repository of the files as they are now, with nothing installed or built. */
  async source({ home }, use) {
    const source = join(home, 'source');
    const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0').filter(fs.existsSync)) fs.cpSync(file, join(source, file));
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    run(source, 'git', 'init');
    run(source, 'git', 'add', '.');
    run(source, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Snapshot');
    await use(source);
  },
});

function installLocally(home, ...args) {
  fs.writeFileSync(join(home, 'package.json'), '{}');
  run(home, 'npm', 'install', '--no-audit', ...args);
  return join(home, 'node_modules/.bin/fanfare');
}

function installGlobally(home, ...args) {
  run(home, 'npm', 'install', '--no-audit', '--global', '--prefix', join(home, 'global'), ...args);
  return join(home, 'global/bin/fanfare');
}

/** Visits once, stops the command, and wins a game by ear in a new tab. */
async function expectToPlayOffline(fanfare, home, context) {
  const server = await startServing(fanfare, ['--port', '0'], { cwd: home, env });
  try {
    const firstVisit = await context.newPage();
    await firstVisit.goto(server.url);
    await expect(firstVisit.getByText('Ready to play offline')).toBeVisible();
    await firstVisit.close();
  } finally {
    await server.stop();
  }

  await startRecording(context);
  const page = await context.newPage();
  await page.goto(`${server.url}#/pitch-pairs?level=hard&pairs=3&seed=7`);
  await button(page, 'Play').tap();
  await winPairs(page, async (number) => {
    await card(page, number).tap();
    const pitch = await pitchHeard(page, await lastPressTime(page), NOTE_SECONDS);
    expect(pitch, `the note of card ${number}`).toBeDefined();
    return Math.round(pitch);
  });
  await expect(dialog(page, 'You won')).toBeVisible();
}

test('a tarball installs with no scripts, plays offline and exports the site', async ({
  home,
  source,
  context,
}) => {
  // The git installs prove that a bare copy can fetch its own tools.
  fs.symlinkSync(resolve('node_modules'), join(source, 'node_modules'));
  const tarball = run(source, 'npm', 'pack', '--silent', '--pack-destination', home);
  const built = fs.readdirSync(join(source, 'dist'), { recursive: true });
  fs.rmSync(source, { recursive: true });
  const fanfare = installGlobally(home, '--ignore-scripts', join(home, tarball));
  await expectToPlayOffline(fanfare, home, context);

  run(home, fanfare, 'export', 'site');
  const exported = fs.readdirSync(join(home, 'site'), { recursive: true });
  expect(exported.sort()).toEqual(['.fanfare-export.json', ...built].sort());
});

for (const [where, install] of [
  ['into a project', installLocally],
  ['globally', installGlobally],
]) {
  test(`a git URL installs ${where}, and plays offline`, async ({ home, source, context }) => {
    const fanfare = install(home, `git+${pathToFileURL(source)}`);
    fs.rmSync(source, { recursive: true });
    await expectToPlayOffline(fanfare, home, context);
  });
}
