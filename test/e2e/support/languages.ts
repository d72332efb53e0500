import { expect } from '@playwright/test';
import { LANGUAGES } from '../../../src/platform/language/languages.ts';

/** Changes the stored language as another tab would, so that any screen can be seen in any. */
export async function switchLanguage(page, language) {
  await page.evaluate(
    (value) =>
      new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          observer.disconnect();
          resolve();
        }).observe(document.documentElement, { attributeFilter: ['lang'] });
        indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('device', 'readwrite');
          transaction.objectStore('device').put(value, 'language');
          transaction.oncomplete = () => document.dispatchEvent(new Event('visibilitychange'));
          database.close();
        };
      }),
    language,
  );
}

/** Text that is cut off, spills out of its button or the screen, or is broken inside a word. */
export const textFaults = (page) =>
  page.evaluate(() => {
    // Chinese and Japanese may break between any two characters.
    const WORD = /(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])[\p{L}\p{M}]){2,}/gu;
    const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;
    const textsIn = (node) =>
      node instanceof Text
        ? [node]
        : [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(textsIn);

    function linesOf(text, start = 0, end = text.length) {
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, end);
      return [...range.getClientRects()].filter(({ width }) => width > 0);
    }

    function boxesAround(text) {
      const boxes = [];
      for (let element = parentOf(text); element; element = parentOf(element)) {
        const { overflowX } = getComputedStyle(element);
        if (overflowX === 'auto') return boxes;
        if (overflowX !== 'visible' || element.matches('button, a, p, h1, h2, .card')) {
          boxes.push(element.getBoundingClientRect());
        }
      }
      return [...boxes, { left: 0, right: innerWidth, top: -Infinity, bottom: Infinity }];
    }

    function faultsOf(text) {
      const parent = parentOf(text);
      if (!text.data.trim() || !parent.checkVisibility() || parent.closest('.unseen')) return [];
      if (getComputedStyle(parent).clipPath === 'inset(50%)') return [];
      const spills = (line) => (box) => {
        const middle = line.top + line.height / 2;
        const isInside = line.left >= box.left - 0.5 && line.right <= box.right + 0.5;
        return !isInside || middle < box.top || middle > box.bottom;
      };
      const boxes = boxesAround(text);
      const broken = [...text.data.matchAll(WORD)].filter(
        ({ 0: word, index }) => linesOf(text, index, index + word.length).length > 1,
      );
      return [
        ...(linesOf(text).some((line) => boxes.some(spills(line)))
          ? [`"${text.data.trim()}" does not fit`]
          : []),
        // A web address may break anywhere.
        ...(text.data.includes('/') ? [] : broken.map(([word]) => `"${word}" is broken`)),
      ];
    }

    return textsIn(document.body).flatMap(faultsOf);
  });

/** Checks the screen that is showing in every language, and leaves it in English. */
export async function expectTextToFit(page, screen, moreFaults = async () => []) {
  for (const language of LANGUAGES.toReversed()) {
    await switchLanguage(page, language);
    const faults = async () => [...(await textFaults(page)), ...(await moreFaults(page))];
    await expect.poll(faults, `${screen} in ${language}`).toEqual([]);
  }
}
