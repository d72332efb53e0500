import { firstSpoken, LAST_LANGUAGE_KEY, type Language } from './languages.ts';
import type { Device } from '../storage/service.ts';

let hasTranslated = false;
/** The language and note names that the device's settings last asked for. */
let asked: string | undefined;

/** Returns whether it could. English with its usual note names needs no more code. */
async function show(language?: Language, noteNames: Device['noteNames'] = null): Promise<boolean> {
  if (language === 'en' && !noteNames && !hasTranslated) return true;
  hasTranslated = true;
  const module = await import('./translate.ts').catch(() => undefined);
  return module?.translate(language, noteNames) ?? false;
}

/** Resolves once the first screen can be drawn in the right language. */
export function launchLanguage(): Promise<unknown> {
  try {
    return show(firstSpoken([localStorage.getItem(LAST_LANGUAGE_KEY), ...navigator.languages]));
  } catch {
    return show(firstSpoken(navigator.languages));
  }
}

/** `save` puts a language on the device first, because a browser never retries an import that failed. */
export async function followLanguage(
  device: Device,
  save: (language: Language) => Promise<boolean>,
): Promise<void> {
  const language = firstSpoken([device.language, ...navigator.languages]);
  const wanted = language + (device.noteNames ?? '');
  if (wanted === asked) return;
  asked = wanted;
  // It listens from the start, as the connection may return while this try is still failing.
  const listening = new AbortController();
  const isWorthRetrying = new Promise((resolve) => {
    for (const type of ['online', 'focus'])
      addEventListener(type, resolve, { signal: listening.signal });
  });
  try {
    const isSaved = await save(language);
    if (wanted !== asked || (await show(isSaved ? language : undefined, device.noteNames))) return;
    // The games go on in the language that is showing. The About tab tells the parent.
    dispatchEvent(new Event('language-failed'));
    await isWorthRetrying;
  } finally {
    listening.abort();
  }
  if (wanted !== asked) return;
  asked = undefined;
  await followLanguage(device, save);
}
