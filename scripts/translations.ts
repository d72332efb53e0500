import type { Message, Placeholder } from '@lit/localize-tools/lib/messages.js';

/** Translations by English text (or message id), then by language. `{0}` is the first placeholder. */
export type Wordings = Record<string, Record<string, string>>;

const placeholdersOf = ({ contents }: Message): Placeholder[] =>
  contents.filter((part) => typeof part !== 'string');

export const textOf = ({ contents }: Message): string =>
  contents.map((part) => (typeof part === 'string' ? part : `{${part.index}}`)).join('');

/** Its English text, unless it was given an id to tell it from another with the same text. */
export const keyOf = (source: Message): string =>
  /^[sh][0-9a-f]{16}$/.test(source.name) ? textOf(source) : source.name;

export function translationOf(source: Message, text: string): Message {
  const placeholders = placeholdersOf(source);
  const contents = text.split(/\{(\d+)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const index = Number(part);
    return placeholders.find((each) => each.index === index) ?? { index, untranslatable: '?' };
  });
  return { name: source.name, contents: contents.filter((part) => part !== '') };
}

export const isMissing = (source: Message, translations: readonly Message[]): boolean =>
  !translations.some((each) => each.name === source.name && textOf(each).trim() !== '');

/** Translations whose English has been changed or removed. */
export const staleIn = (sources: readonly Message[], translations: readonly Message[]): Message[] =>
  translations.filter(({ name }) => !sources.some((source) => source.name === name));

/** Translations that drop, repeat or invent a placeholder. They may put them in any order. */
export function mismatchedIn(
  sources: readonly Message[],
  translations: readonly Message[],
): Message[] {
  const indexes = (message: Message): string =>
    String(
      placeholdersOf(message)
        .map(({ index }) => index)
        .sort(),
    );
  return translations.filter((translation) =>
    sources.some(
      (each) => each.name === translation.name && indexes(each) !== indexes(translation),
    ),
  );
}

export const faultsIn = (
  sources: readonly Message[],
  translations: readonly Message[],
): string[] => [
  ...sources
    .filter((source) => isMissing(source, translations))
    .map((source) => `missing: ${keyOf(source)}`),
  ...staleIn(sources, translations).map((each) => `no longer in the app: ${textOf(each)}`),
  ...mismatchedIn(sources, translations).map((each) => `wrong placeholders: ${textOf(each)}`),
];
