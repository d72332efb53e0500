export const NOTE_NAMINGS = ['letters', 'solfege', 'german'] as const;
export type NoteNaming = (typeof NOTE_NAMINGS)[number];

interface LanguageEntry {
  /** Where the browser's own name for it would not be clear. */
  readonly name?: string;
  /** How its schools name the notes. */
  readonly notes: NoteNaming;
  readonly dir?: 'rtl';
  /** Other tags that ask for it. */
  readonly also?: readonly string[];
}

/** Each but English has a file of its tag in src/locales. A variety follows its language. */
const TABLE = {
  en: { notes: 'letters' },
  id: { name: 'Bahasa Indonesia', notes: 'solfege' },
  de: { notes: 'german' },
  es: { notes: 'solfege' },
  fr: { notes: 'solfege' },
  it: { notes: 'solfege' },
  nl: { notes: 'letters' },
  pl: { notes: 'german' },
  pt: { notes: 'solfege' },
  vi: { notes: 'solfege' },
  tr: { notes: 'solfege' },
  ru: { notes: 'solfege' },
  uk: { notes: 'solfege' },
  ar: { notes: 'solfege', dir: 'rtl' },
  fa: { notes: 'solfege', dir: 'rtl' },
  hi: { notes: 'letters' },
  ko: { notes: 'solfege' },
  ja: { notes: 'solfege' },
  zh: { name: '简体中文', notes: 'solfege' },
  'zh-Hant': { notes: 'solfege', also: ['zh-TW', 'zh-HK', 'zh-MO'] },
} satisfies Record<string, LanguageEntry>;

export type Language = keyof typeof TABLE;
export const LANGUAGES = Object.keys(TABLE) as Language[];
export const aboutLanguage = (language: Language): LanguageEntry => TABLE[language];

/** The database answers only after the app has started, so `localStorage` notes the language last shown. */
export const LAST_LANGUAGE_KEY = 'fanfare-language';

/** Parts the forms of a count in a built translation. No keyboard types it. */
export const FORM_SEPARATOR = '\u001f';

/** The language that a built file translates into, if it is a translation. */
export const languageOfFile = (url: string): Language | undefined =>
  LANGUAGES.findLast((language) => url.includes(`assets/${language}-`));

/** The closest language that Fanfare has to a tag such as "pt-BR". */
export const spokenFor = (tag: string | null): Language | undefined =>
  LANGUAGES.findLast((language) =>
    [language, ...(aboutLanguage(language).also ?? [])].some((each) =>
      `${tag}-`.toLowerCase().startsWith(`${each.toLowerCase()}-`),
    ),
  );

/** The first of these tags that Fanfare speaks, or else English. */
export const firstSpoken = (tags: readonly (string | null)[]): Language =>
  tags.map(spokenFor).find(Boolean) ?? 'en';
