import { existsSync } from 'node:fs';
import { chromium, type Browser, type LaunchOptions } from '@playwright/test';
import { findOnPath } from './system.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** This list takes the place of Playwright's own. */
const UNWANTED_FEATURES = [
  // Pages for the address bar, which cost every new window over a second of processor time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'SpareRendererForSitePerProcess',
  // These reach out to the network.
  'MediaRouter',
  'DialMediaRouteProvider',
  'OptimizationHints',
  'Translate',
  // These get in the way of a remote control.
  'PaintHolding',
  'DestroyProfileOnBrowserClose',
  'GlobalMediaControls',
];

export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  if (chosen) return chosen;
  return (
    findOnPath(COMMANDS) ??
    [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

/** How every test, benchmark and script starts the browser: quiet, and off the network. */
export function chromiumOptions(): Required<Pick<LaunchOptions, 'executablePath' | 'args'>> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium found. Install it, or set CHROME_PATH.');
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ];
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return { executablePath, args };
}

/** Most tests need no window. Chromium's build without one, where it is installed, runs them sooner. */
export function headlessShellOptions(): ReturnType<typeof chromiumOptions> {
  const shell = process.env.CHROME_PATH ? undefined : findOnPath(['chromium-headless-shell']);
  return { ...chromiumOptions(), ...(shell && { executablePath: shell }) };
}

export const launchChromium = (): Promise<Browser> => chromium.launch(chromiumOptions());
