import { msg, str } from '@lit/localize';
import { firstSpoken, FORM_SEPARATOR, spokenFor, type Language } from './languages.ts';
import { MINUTE_MS } from '../../core/days.ts';

/** English where there is no page, as under Node. */
const pageTag = (): string =>
  typeof document === 'undefined' ? 'en' : document.documentElement.lang;

export const pageLanguage = (): Language => firstSpoken([pageTag()]);

let known: { asked: string; locale: string } | undefined;

/** The browser's own variety of the page's language, so that en-GB gets its day before its month. */
export function locale(): string {
  const wishes = typeof navigator === 'undefined' ? [] : navigator.languages;
  // A table asks for each of its cells.
  const asked = `${pageTag()} ${String(wishes)}`;
  if (known?.asked === asked) return known.locale;
  const language = pageLanguage();
  // A system's own spelling, such as en-US@posix, would make every formatter throw.
  const isWellFormed = (tag: string): boolean =>
    /^[a-z]{2}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag);
  const own = wishes.find((each) => isWellFormed(each) && spokenFor(each) === language);
  known = { asked, locale: own ?? language };
  return known.locale;
}

/** The games show these digits in every language, so dates and figures do too. */
const DIGITS = { numberingSystem: 'latn' };

const DATE_STYLES = {
  day: { day: 'numeric', month: 'short' },
  full: { day: 'numeric', month: 'short', year: 'numeric' },
  month: { month: 'short', year: 'numeric' },
  weekday: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;
type DateStyle = keyof typeof DATE_STYLES;

/** Keeps one formatter for each locale and style, because they are slow to make and quick to use. */
function formatters<Style extends string | number, Formatter>(
  make: (locale: string, style: Style) => Formatter,
): (style: Style) => Formatter {
  const made = new Map<string, Formatter>();
  return (style) => {
    const tag = locale();
    const formatter = made.get(`${tag} ${style}`) ?? make(tag, style);
    made.set(`${tag} ${style}`, formatter);
    return formatter;
  };
}

const dateFormat = formatters(
  (tag, style: DateStyle) =>
    new Intl.DateTimeFormat(tag, {
      ...DATE_STYLES[style],
      ...DIGITS,
      calendar: 'gregory',
      timeZone: 'UTC',
    }),
);
const numberFormat = formatters(
  (tag, maximumFractionDigits: number) =>
    new Intl.NumberFormat(tag, { ...DIGITS, maximumFractionDigits }),
);
const pluralRules = formatters(
  (tag, type: Intl.PluralRuleType) => new Intl.PluralRules(tag, { type }),
);

const listFormat = formatters(
  (tag, style: 'long' | 'narrow') => new Intl.ListFormat(tag, { style }),
);

const ageFormat = formatters(
  (tag, style: 'long') => new Intl.RelativeTimeFormat(`${tag}-u-nu-latn`, { style }),
);

const collator = formatters(
  (tag, usage: 'sort') => new Intl.Collator(tag, { usage, numeric: true }),
);

export const compareNames = (a: string, b: string): number => collator('sort').compare(a, b);

export const formatDay = (day: string, style: DateStyle = 'full'): string =>
  dateFormat(style).format(Date.parse(day));

/** "9 days ago". */
export const formatAge = (days: number): string => ageFormat('long').format(-days, 'day');

export const formatNumber = (value: number, maximumFractionDigits = 0): string =>
  numberFormat(maximumFractionDigits).format(value);

/** The wording that goes with this count. The translation of `other` holds all of a language's forms. */
export function plural(count: number, one: string, other: string): string {
  const isTranslated = other.startsWith(FORM_SEPARATOR);
  const forms = isTranslated ? other.split(FORM_SEPARATOR) : ['', 'one', one, 'other', other];
  const form = (category: string): string | undefined =>
    forms.find((_, place) => place % 2 === 0 && forms[place - 1] === category);
  return form(pluralRules('cardinal').select(count)) ?? form('other') ?? other;
}

/** "Ada, Bo and Cy". */
export const formatList = (items: readonly string[]): string => listFormat('long').format(items);

/** The parts of one description, without the empty ones: "Hard, 4 pairs, harp". */
export const formatParts = (parts: readonly (string | false | 0 | null | undefined)[]): string =>
  listFormat('narrow').format(parts.filter((part): part is string => !!part));

export function formatDuration(ms: number): string {
  const total = Math.round(ms / MINUTE_MS);
  if (total === 0 && ms > 0) return msg('under 1 min');
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return msg(str`${minutes} min`);
  return minutes === 0
    ? msg(str`${formatNumber(hours)} h`)
    : msg(str`${formatNumber(hours)} h ${minutes} min`);
}
