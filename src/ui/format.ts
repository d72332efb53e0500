import { msg, str } from '@lit/localize';
import { firstSpoken, type Language } from '../core/languages.ts';
import { MINUTE_MS } from './days.ts';

/** English where there is no page, as under Node. */
export const pageLanguage = (): Language =>
  typeof document === 'undefined' ? 'en' : firstSpoken([document.documentElement.lang]);

/** The browser's own variety of the page's language, so that en-GB gets its day before its month. */
function locale(): string {
  const language = pageLanguage();
  const wishes = typeof navigator === 'undefined' ? [] : navigator.languages;
  return wishes.find((each) => each.split('-')[0] === language) ?? language;
}

const DATE_STYLES = {
  day: { day: 'numeric', month: 'short' },
  full: { day: 'numeric', month: 'short', year: 'numeric' },
  month: { month: 'short', year: 'numeric' },
  weekday: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

// A formatter is slow to make and quick to use.
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatDay(day: string, style: keyof typeof DATE_STYLES = 'full'): string {
  const key = `${locale()} ${style}`;
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(locale(), { ...DATE_STYLES[style], timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format.format(Date.parse(day));
}

export const formatNumber = (value: number, maximumFractionDigits = 0): string =>
  value.toLocaleString(locale(), { maximumFractionDigits });

const pluralRules = new Map<string, Intl.PluralRules>();

/** The wording that goes with this count in the page's language. In French, `one` also serves 0. */
export function plural(count: number, one: string, other: string): string {
  const rules = pluralRules.get(locale()) ?? new Intl.PluralRules(locale());
  pluralRules.set(locale(), rules);
  return rules.select(count) === 'one' ? one : other;
}

export function formatDuration(ms: number): string {
  const total = Math.round(ms / MINUTE_MS);
  if (total === 0 && ms > 0) return msg('under 1 min');
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return hours > 0 ? msg(str`${formatNumber(hours)} h ${minutes} min`) : msg(str`${minutes} min`);
}
