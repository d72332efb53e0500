import { firstSpoken } from '../core/languages.ts';
import type { Device } from '../core/store.ts';

/** The database answers only after the app has started, so the parent's choice is copied to here. */
const COPY = 'fanfare-language';

let shown = 'en';

/** English with its usual note names needs no more code. Anything else is loaded on demand. */
async function show(choice: string | null, noteNames: Device['noteNames']): Promise<void> {
  const language = firstSpoken([choice, ...navigator.languages]);
  const wanted = language + (noteNames ?? '');
  if (wanted === shown) return;
  shown = wanted;
  try {
    await (await import('./translate.ts')).translate(language, noteNames);
  } catch {
    // The games are still playable in the language that is showing. The About tab tells the parent.
    dispatchEvent(new Event('language-failed'));
  }
}

/** Resolves once the first screen can be drawn in the right language. */
export function launchLanguage(): Promise<void> {
  try {
    return show(localStorage.getItem(COPY), null);
  } catch {
    return show(null, null);
  }
}

export function followLanguage({ language, noteNames }: Device): void {
  void show(language, noteNames);
  try {
    localStorage.setItem(COPY, language ?? '');
  } catch {
    // Without the copy, the next launch changes language a moment after it starts.
  }
}
