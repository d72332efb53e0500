import { configureLocalization, type LocaleModule } from '@lit/localize';
import { ReactiveElement } from 'lit';
import { LANGUAGES, type Language, type NoteNaming } from '../core/languages.ts';
import { chooseNoteNaming } from '../ui/note-names.ts';

const { getLocale, setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LANGUAGES,
  loadLocale: (language) => import(`../locales/${language}.ts`) as Promise<LocaleModule>,
});

/** A change of language is rare, so this spares every element a listener of its own. */
function redraw(root: ParentNode): void {
  for (const element of root.querySelectorAll('*')) {
    if (element instanceof ReactiveElement) element.requestUpdate();
    if (element.shadowRoot) redraw(element.shadowRoot);
  }
}

/** Puts all that is on screen, and all that follows, into this language. */
export async function translate(language: Language, noteNames: NoteNaming | null): Promise<void> {
  chooseNoteNaming(noteNames);
  await setLocale(language);
  document.documentElement.lang = getLocale();
  redraw(document);
}
