export const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

export const NOTE_NAMINGS = ['letters', 'solfege', 'german'] as const;
export type NoteNaming = (typeof NOTE_NAMINGS)[number];

/** The first of these tags, such as "pt-BR", that Fanfare speaks, or else English. */
export const firstSpoken = (tags: readonly (string | null)[]): Language =>
  tags.flatMap((tag) => LANGUAGES.filter((each) => each === tag?.split('-')[0]))[0] ?? 'en';
