// A language's file holds ICU messages by their English. docs/languages.md describes it.
import { readFileSync } from 'node:fs';
import {
  isArgumentElement,
  isLiteralElement,
  isPluralElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import * as v from 'valibot';
import type { Plugin } from 'vite';
import { FORM_SEPARATOR } from '../src/platform/language/languages.ts';

/** A key is the English, with `{0}` for its first placeholder, or `@` and the message's own id. */
export type Catalogue = Record<string, string>;

export interface Source {
  readonly key: string;
  readonly placeholders: number;
  /** It goes through `plural()`. */
  readonly isCount: boolean;
}

/** The one message outside msg(), whose code such a browser may be unable to run. */
export const OLD_BROWSER: Source = {
  key: 'Fanfare needs a newer browser: {0} or later.',
  placeholders: 1,
  isCount: false,
};

export const readCatalogue = (file: string): Catalogue =>
  v.parse(v.record(v.string(), v.string()), JSON.parse(readFileSync(file, 'utf8')));

/** Text, and the numbers of placeholders. */
type Parts = (string | number)[];

const partsOf = (elements: readonly MessageFormatElement[]): Parts =>
  elements.map((element) => {
    if (isLiteralElement(element)) return element.value;
    if (isArgumentElement(element) && /^\d+$/.test(element.value)) return Number(element.value);
    throw new Error('it may hold only text and {0}, or be one whole plural');
  });

/** A count's wordings by plural category. Any other message has one, under ''. */
function formsOf(text: string): Map<string, Parts> {
  const elements = parse(text, { ignoreTag: true });
  const [first] = elements;
  if (elements.length > 1 || !first || !isPluralElement(first))
    return new Map([['', partsOf(elements)]]);
  return new Map(Object.entries(first.options).map(([form, { value }]) => [form, partsOf(value)]));
}

/** The plural categories that a language needs for everyday counts. */
function categoriesOf(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set([...Array.from({ length: 200 }, (_, count) => rules.select(count)), 'other'])];
}

/** What a translator starts from. */
export const blankFor = (language: string, { isCount }: Source): string =>
  isCount
    ? `{count, plural, ${categoriesOf(language)
        .map((form) => `${form} {}`)
        .join(' ')}}`
    : '';

/** Placeholders may change places, and a form such as Arabic's "two" may leave its number out. */
export function faultIn(language: string, source: Source, text = ''): string | undefined {
  let forms: Map<string, Parts>;
  try {
    forms = formsOf(text);
  } catch (error) {
    return `not a valid message (${(error as Error).message})`;
  }
  if ([...forms.values()].some((parts) => parts.join('').trim() === '')) return 'not translated';
  const needed = source.isCount ? categoriesOf(language) : [''];
  if (!needed.every((form) => forms.has(form))) return 'wrong plural forms';
  const fits = ([form, parts]: [string, Parts]): boolean => {
    const used = parts.filter((part) => typeof part === 'number');
    const mayLack = form !== '' && form !== 'other';
    return (
      new Set(used).size === used.length &&
      used.every((index) => index < source.placeholders) &&
      used.length >= source.placeholders - Number(mayLack)
    );
  };
  return [...forms].every(fits) ? undefined : 'wrong placeholders';
}

/** The value that Lit's `str` tag would give, or plain text. */
export function templateOf(text: string): unknown {
  const strings = [''];
  const values: number[] = [];
  for (const [form, parts] of formsOf(text)) {
    for (const part of form ? [FORM_SEPARATOR + form + FORM_SEPARATOR, ...parts] : parts) {
      if (typeof part === 'string') strings.push(`${strings.pop()}${part}`);
      else strings[values.push(part)] = '';
    }
  }
  return values.length === 0 ? strings[0] : { strTag: 1, strings, values };
}

const idOf = (key: string): string =>
  key.startsWith('@') ? key.slice(1) : generateMsgId(key.split(/\{\d+\}/), false);

/** Builds each file in src/locales into the module that Lit loads. What is blank stays English. */
export const translationModules = (): Plugin => ({
  name: 'translation-modules',
  enforce: 'pre',
  load(file) {
    if (!/\/src\/locales\/[\w-]+\.json$/.test(file)) return undefined;
    const templates = Object.entries(readCatalogue(file))
      .filter(([, text]) => text !== '' && !text.includes('{}'))
      .map(([key, text]) => [idOf(key), templateOf(text)] as const);
    return JSON.stringify({ templates: Object.fromEntries(templates) });
  },
});
