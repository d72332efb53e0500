import { test as base, expect } from '@playwright/test';
import { keyOf } from '../../../src/platform/storage/schema.ts';
import { serve } from '../../support/static-server.ts';

export { expect };

/**
 * Every test gets the built app on a server of its own, under a sub-path, and fails on an uncaught
 * error, a breach of the Content Security Policy or a request to another origin.
 */
export const test = base.extend({
  /** Saving every file takes a second or two, which tests of other things can do without. */
  precaches: [true, { option: true }],

  async site({ precaches }, use) {
    const site = await serve({ folder: process.env.FANFARE_DIST });
    // The request for the worker is left waiting, as on a slow network.
    if (!precaches) site.intercept = (file) => file === '/sw.js';
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on('weberror', (report) => faults.push(String(report.error())));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name });

/** Unlike a tap, a key press does not wait for its button to be enabled. */
export async function pressEnter(target) {
  await expect(target).toBeEnabled();
  await target.press('Enter');
}

/** Opens a route, such as 'pitch-pairs?seed=7', and presses Play. */
export async function startGame(page, route) {
  await page.goto(`#/${route}`);
  await button(page, 'Play').click();
}

/** Continue reads the saved game again first, so the game goes on only once the dialog has gone. */
export async function continueGame(page) {
  await button(dialog(page, 'Paused'), 'Continue').tap();
  await expect(dialog(page, 'Paused')).toBeHidden();
}

/** Every record of one object store, read from the app's real database. */
export const stored = (page, storeName) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction(name).objectStore(name).getAll();
          request.onsuccess = () => resolve(request.result);
          database.close();
        };
      }),
    storeName,
  );

/** Writes records into the app's database, which the page must have created. */
export const store = (page, storeName, records, key) =>
  page.evaluate(
    ([name, values]) =>
      new Promise((resolve, reject) => {
        indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction([name, 'summaries'], 'readwrite');
          for (const [value, key] of JSON.parse(values))
            transaction.objectStore(name).put(value, key);
          if (name === 'plays') transaction.objectStore('summaries').clear();
          transaction.oncomplete = () => resolve();
          transaction.onabort = () => reject(transaction.error);
          database.close();
        };
      }),
    [
      storeName,
      JSON.stringify(
        records.map((each) =>
          storeName === 'plays' ? [each, keyOf(each)] : [each, ...(key ? [key] : [])],
        ),
      ),
    ],
  );

/** Headless Chromium never hides a page, so this plays the browser's part. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
