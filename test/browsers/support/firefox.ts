import puppeteer from 'puppeteer-core';
import { findProgram, PROGRAMS } from '../../../scripts/other-browsers.ts';

export async function startFirefox(env) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(PROGRAMS.firefox),
    env,
    // As for a family: no sound before a gesture.
    extraPrefsFirefox: { 'media.autoplay.default': 1 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    upload: async (findInput, path) => (await page.evaluateHandle(findInput)).uploadFile(path),
    resize: (size) => page.setViewport(size),
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}
