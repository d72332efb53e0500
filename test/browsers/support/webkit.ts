import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram, PROGRAMS } from '../../../scripts/other-browsers.ts';
import { freePort } from '../../support/free-port.ts';
import { start } from './processes.ts';

/** Drives WebKitGTK's MiniBrowser over plain WebDriver, on a display of its own. */
export async function startWebKit(env) {
  // The browser's own bars would otherwise keep the window wider than a phone.
  const settings = join(env.HOME, '.config/gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'gtk.css'), 'box * { min-width: 0; padding: 0; font-size: 4px; }');

  const port = await freePort();
  const command = [findProgram(PROGRAMS.webKitDriver), '--host=127.0.0.1', `--port=${port}`];
  const driver = start(PROGRAMS.display, ['-a', ...command], env);

  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function openSession() {
    await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
    return send('POST', '/session', { capabilities: {} });
  }

  const { sessionId, capabilities } = await openSession().catch(async (error) => {
    await driver.stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const post = (path, body = {}) => send('POST', session + path, body);
  const perform = (type, actions) => post('/actions', { actions: [{ type, id: type, actions }] });
  const evaluate = (script, ...args) =>
    post('/execute/sync', { script: `return (${script})(...arguments)`, args });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate,
    click: ({ x, y }) =>
      perform('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    async upload(findInput, path) {
      const [id] = Object.values(await evaluate(findInput));
      await post(`/element/${id}/value`, { text: path });
    },
    async resize({ width, height }) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await post('/window/rect', { width, height: height + toolbar });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    stop: () => send('DELETE', session).finally(driver.stop),
  };
}
