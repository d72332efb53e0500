// The spoken guide with a real engine: Chromium, Speech Dispatcher and eSpeak NG, on a recorded speaker.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { PROGRAMS } from '../../scripts/other-browsers.ts';
import { serve } from '../support/static-server.ts';
import { start } from './support/processes.ts';
import { startSpeaker } from './support/speaker.ts';

/** Runs in the page, and leaves the engine as it is. */
function watchSpeech() {
  const { speak } = SpeechSynthesis.prototype;
  SpeechSynthesis.prototype.speak = function (line) {
    const { text, voice } = line;
    for (const type of text ? ['start', 'end', 'error'] : [])
      line.addEventListener(type, () => window.report({ type, text, voice: voice.name }));
    speak.call(this, line);
  };
}

test('the guide is heard to the end of its line, and then the birds sing', async () => {
  const home = mkdtempSync(join(tmpdir(), 'fanfare-speech-'));
  const socket = join(home, 'speech');
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home };
  const speaker = await startSpeaker(env);
  Object.assign(env, { PULSE_SERVER: speaker.address, SPEECHD_ADDRESS: `unix_socket:${socket}` });
  const server = start(PROGRAMS.speechServer, ['-s', '-t', '0', '-S', socket], env);
  const site = await serve({});
  let browser;
  try {
    await expect.poll(() => existsSync(socket), 'the speech server starts').toBe(true);
    const { args, executablePath } = chromiumOptions();
    browser = await chromium.launch({
      ...{ executablePath, env, ignoreDefaultArgs: ['--mute-audio'] },
      args: [...args, '--enable-speech-dispatcher'],
    });
    const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
    const events = [];
    await page.exposeFunction('report', (event) => events.push({ ...event, at: speaker.now() }));
    await page.addInitScript(watchSpeech);
    await page.goto(`${site.url}#/odd-note?seed=7`);
    await page.waitForFunction(() => speechSynthesis.getVoices().length > 0);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Bird 1' })).toBeEnabled();

    const line = {
      text: 'Which bird sounds different?',
      voice: expect.stringContaining('Britain'),
    };
    expect(events).toMatchObject(['start', 'end'].map((type) => ({ type, ...line })));
    const [from, to] = events.map(({ at }) => at);
    expect(to - from).toBeGreaterThan(1);
    expect(speaker.peak(from, to)).toBeGreaterThan(0.05);
    console.log(`${events[0].voice}: ${(to - from).toFixed(1)} s, peak ${speaker.peak(from, to)}`);
  } finally {
    await browser?.close();
    await Promise.all([site.stop(), server.stop()]);
    await speaker.stop();
    rmSync(home, { recursive: true });
  }
});
