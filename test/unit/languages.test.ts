import { afterEach, describe, expect, test, vi } from 'vitest';
import { faultsIn, pluralFaultsIn, translationOf } from '../../scripts/translations.ts';
import { firstSpoken, LANGUAGES } from '../../src/platform/language/languages.ts';
import config from '../../src/locales/lit-localize.json';
import { formatDay, formatNumber, plural } from '../../src/platform/language/format.ts';
import { chooseNoteNaming, noteLetter } from '../../src/platform/language/note-names.ts';
import { typedNumber } from '../../src/ui/typing.ts';

function speak(lang, languages = ['en-US']) {
  vi.stubGlobal('document', { documentElement: { lang } });
  vi.stubGlobal('navigator', { languages });
}

afterEach(() => {
  vi.unstubAllGlobals();
  chooseNoteNaming(null);
});

test('every language on offer is translated', () => {
  expect([config.sourceLocale, ...config.targetLocales]).toEqual(LANGUAGES);
});

test.each([
  [['pt-BR', 'en'], 'pt'],
  [['it', 'de-CH', 'fr'], 'de'],
  [[null, 'es-419'], 'es'],
  [['', 'fry', 'ko'], 'en'],
  [['zh-Hans-CN'], 'zh'],
])('the wishes %j give %s', (tags, language) => {
  expect(firstSpoken(tags)).toBe(language);
});

test('dates, numbers and plurals follow the language, in the browser’s variety of it', () => {
  const sample = () => [formatDay('2026-03-04'), formatNumber(1.5, 1), plural(0, 'one', 'other')];
  speak('en');
  expect(sample()).toEqual(['Mar 4, 2026', '1.5', 'other']);
  speak('fr');
  expect(sample()).toEqual(['4 mars 2026', '1,5', 'one']);
  speak('es', ['en-US', 'es-MX']);
  expect(formatNumber(1.5, 1)).toBe('1.5');
  speak('en', ['en-US@posix', 'en-GB']);
  expect(sample()).toEqual(['4 Mar 2026', '1.5', 'other']);
});

test('Arabic has six forms of a count, and the digits and calendar of the games', () => {
  speak('ar', ['ar-SA']);
  const forms = 'other¦zero: zero¦two: two¦few: few¦many: many';
  expect([0, 1, 2, 3, 11, 100].map((count) => plural(count, 'one', forms)).join(' ')).toBe(
    'zero one two few many other',
  );
  expect([formatNumber(12), formatDay('2026-03-04')]).toEqual(['12', '4 مارس 2026']);
});

test.each(['1907', ' 19 07 ', '１９０７', '\u200f١٩٠٧', '۱۹۰۷', '१९०७', '১৯০৭', '๑๙๐๗', '𝟙𝟡𝟘𝟟'])(
  '"%s" is typed for 1907',
  (text) => expect(typedNumber(text)).toBe('1907'),
);

test.each([
  ['en', null, 'C C♯ D D♯ E F F♯ G G♯ A A♯ B'],
  ['de', null, 'C Cis D Dis E F Fis G Gis A Ais H'],
  ['es', null, 'Do Do♯ Re Re♯ Mi Fa Fa♯ Sol Sol♯ La La♯ Si'],
  ['es', 'letters', 'C C♯ D D♯ E F F♯ G G♯ A A♯ B'],
])('in %s with the setting %s the notes are %s', (language, naming, names) => {
  speak(language);
  chooseNoteNaming(naming);
  expect(Array.from({ length: 12 }, (_, key) => noteLetter(60 + key)).join(' ')).toBe(names);
});

describe('the check of the translations', () => {
  const slot = (index) => ({ index, untranslatable: '${value}' });
  const source = { name: 's0123456789abcdef', contents: [slot(0), ' of ', slot(1)] };
  const faultsOf = (...texts) =>
    faultsIn(
      [source],
      texts.map((text) => translationOf(source, text)),
    );

  test('lets placeholders change places', () => {
    expect(faultsOf('de {1}, {0}')).toEqual([]);
  });

  test('finds a missing or empty string', () => {
    expect(faultsOf()).toEqual(['missing: {0} of {1}']);
    expect(faultsOf(' ')).toContain('missing: {0} of {1}');
  });

  test('finds a string that the app no longer has', () => {
    expect(faultsIn([], [{ name: 'old', contents: ['Viejo'] }])).toEqual([
      'no longer in the app: Viejo',
    ]);
  });

  test('asks for every plural form of a count, and allows none elsewhere', () => {
    const faults = (counts, text) =>
      pluralFaultsIn('ar', new Set(counts), [translationOf(source, text)]).length;
    const whole = '{0} {1}¦zero: {1}¦two: {1}¦few: {0} {1}¦many: {0} {1}';
    expect(faultsOf(whole)).toEqual([]);
    expect(faults([source.name], whole)).toBe(0);
    expect(faults([source.name], whole.replace('two', 'few'))).toBe(1);
    expect(faults([], whole)).toBe(1);
  });

  test.each(['{0} {1}¦two: {2}', '{0} de', '{0} de {0}', '{0} de {1} {2}'])(
    'finds the placeholders of %s',
    (text) => {
      expect(faultsOf(text)).toEqual([`wrong placeholders: ${text}`]);
    },
  );
});
