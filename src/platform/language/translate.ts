import { configureLocalization, type LocaleModule } from '@lit/localize';
import { ReactiveElement } from 'lit';
import {
  aboutLanguage,
  LANGUAGES,
  LAST_LANGUAGE_KEY,
  type Language,
  type NoteNaming,
} from './languages.ts';
import { chooseNoteNaming } from './note-names.ts';

const { getLocale, setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LANGUAGES,
  loadLocale: (language) => import(`../../locales/${language}.json`) as Promise<LocaleModule>,
});

/** A change of language is rare, so this spares every element a listener of its own. */
function redraw(root: ParentNode): void {
  for (const element of root.querySelectorAll('*')) {
    if (element instanceof ReactiveElement) element.requestUpdate();
    if (element.shadowRoot) redraw(element.shadowRoot);
  }
}

/** Puts all that is on screen, and all that follows, into this language. Returns whether it could. */
export async function translate(
  language: Language | undefined,
  noteNames: NoteNaming | null,
): Promise<boolean> {
  chooseNoteNaming(noteNames);
  if (language) await setLocale(language).catch(() => null);
  const shown = getLocale() as Language;
  Object.assign(document.documentElement, { lang: shown, dir: aboutLanguage(shown).dir ?? 'ltr' });
  redraw(document);
  if (shown !== language) return false;
  try {
    localStorage.setItem(LAST_LANGUAGE_KEY, shown);
  } catch {
    // Without the note, the next launch changes language a moment after it starts.
  }
  return true;
}
