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

/** A count's wording, and then any that its language has besides. See `plural()`. */
const formsOf = (message: Message): string[] => textOf(message).split('¦');

const indexesIn = (text = ''): string[] => text.match(/\{\d+\}/g)?.sort() ?? [];

/**
 * Translations that drop, repeat or invent a placeholder. They may put them in any order, and a
 * further plural form may leave one out, as Arabic does with "two".
 */
export function mismatchedIn(
  sources: readonly Message[],
  translations: readonly Message[],
): Message[] {
  const byName = new Map(sources.map((source) => [source.name, indexesIn(textOf(source))]));
  return translations.filter((translation) => {
    const wanted = byName.get(translation.name);
    const [general, ...forms] = formsOf(translation).map((form) => indexesIn(form));
    const invents = forms.flat().some((index) => !wanted?.includes(index));
    return wanted && (String(general) !== String(wanted) || invents);
  });
}

/** The plural forms besides "one" and "other" that a language needs for everyday counts. */
export function furtherForms(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  const used = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  return [...used].filter((form) => form !== 'one' && form !== 'other');
}

/** Translations of a count that lack one of their language's forms, and other text that has any. */
export function pluralFaultsIn(
  language: string,
  counts: ReadonlySet<string>,
  translations: readonly Message[],
): string[] {
  const needed = furtherForms(language);
  return translations.flatMap((translation) => {
    const given = formsOf(translation).slice(1);
    const isRight = counts.has(translation.name)
      ? needed.every((form) => given.some((each) => each.startsWith(`${form}: `)))
      : given.length === 0;
    return isRight ? [] : [`wrong plural forms: ${textOf(translation)}`];
  });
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
