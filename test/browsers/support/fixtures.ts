import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { serve } from '../../support/static-server.ts';
import { startFirefox } from './firefox.ts';
import { pageOf } from './page.ts';
import { startSpeaker } from './speaker.ts';
import { startWebKit } from './webkit.ts';

const ENGINES = { firefox: startFirefox, webkit: startWebKit };

export const test = base.extend({
  /** An empty home folder, so that nothing of the user's own is read, changed or heard. */
  // eslint-disable-next-line no-empty-pattern
  async env({}, use) {
    const home = mkdtempSync(join(tmpdir(), 'fanfare-'));
    await use({ PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, XDG_RUNTIME_DIR: home });
    rmSync(home, { recursive: true, maxRetries: 5 });
  },

  // eslint-disable-next-line no-empty-pattern
  async site({}, use) {
    const site = await serve({ folder: process.env.FANFARE_DIST });
    await use(site);
    await site.stop();
  },

  async speaker({ env }, use) {
    const speaker = await startSpeaker(env);
    await use(speaker);
    await speaker.stop();
  },

  async app({ env, speaker }, use, info) {
    const browser = await ENGINES[info.project.name]({ ...env, PULSE_SERVER: speaker.address });
    info.annotations.push({ type: 'browser', description: browser.version });
    await use(pageOf(browser));
    await browser.stop();
  },
});

export async function passGate(app) {
  const { name } = await app.find('label, p', /What is \d+ × \d+/);
  const [a, b] = name.match(/\d+/g);
  await app.press(/(?:)/, 'input');
  await app.type(String(a * b));
  await app.press(/^Enter$/);
}
