export const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'ar', 'hi', 'ja', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The database answers only after the app has started, so `localStorage` notes the language last shown. */
export const LAST_LANGUAGE_KEY = 'fanfare-language';

/** The language that a built file translates into, if it is a translation. */
export const languageOfFile = (url: string): Language | undefined =>
  LANGUAGES.find((language) => url.includes(`assets/${language}-`));

export const NOTE_NAMINGS = ['letters', 'solfege', 'german'] as const;
export type NoteNaming = (typeof NOTE_NAMINGS)[number];

/** The first of these tags, such as "pt-BR", that Fanfare speaks, or else English. */
export const firstSpoken = (tags: readonly (string | null)[]): Language =>
  tags.flatMap((tag) => LANGUAGES.filter((each) => each === tag?.split('-')[0]))[0] ?? 'en';
