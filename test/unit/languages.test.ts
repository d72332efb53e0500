import { readdirSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { blankFor, faultIn, templateOf } from '../../scripts/translations.ts';
import { firstSpoken, LANGUAGES } from '../../src/platform/language/languages.ts';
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
  expect(readdirSync('src/locales').sort()).toEqual(
    LANGUAGES.slice(1)
      .map((tag) => `${tag}.json`)
      .sort(),
  );
});

test.each([
  [['pt-BR', 'en'], 'pt'],
  [['sv', 'de-CH', 'fr'], 'de'],
  [[null, 'es-419'], 'es'],
  [['', 'fry', 'sw'], 'en'],
  [['zh-Hans-CN'], 'zh'],
  [['zh-Hans-HK'], 'zh'],
  [['zh-tw'], 'zh-Hant'],
  [['zh-Hant-HK'], 'zh-Hant'],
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
  const forms = templateOf(
    '{count, plural, zero {zero} one {one} two {two} few {few} many {many} other {other}}',
  );
  expect([0, 1, 2, 3, 11, 100].map((count) => plural(count, 'English', forms)).join(' ')).toBe(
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
  const text = { key: '{0} of {1}', placeholders: 2, isCount: false };
  const count = { ...text, isCount: true };
  const POLISH = '{count, plural, one {{1}} few {{0} {1}} many {{0} {1}} other {{0} {1}}}';

  test.each([
    [text, 'de {1}, {0}', undefined],
    [text, undefined, 'not translated'],
    [text, ' ', 'not translated'],
    [text, '{0} de', 'wrong placeholders'],
    [text, '{0} de {0}', 'wrong placeholders'],
    [text, '{0} de {1} {2}', 'wrong placeholders'],
    [text, "{0} d'{1}", 'wrong placeholders'],
    [text, '{0} de {1', expect.stringContaining('not a valid message')],
    [text, POLISH, 'wrong plural forms'],
    [count, POLISH, undefined],
    [count, blankFor('pl', count), 'not translated'],
    [count, POLISH.replace('few', 'two'), 'wrong plural forms'],
    [count, POLISH.replace('other {{0}', 'other {'), 'wrong placeholders'],
  ])('%#: %j as %j', (source, translation, fault) => {
    expect(faultIn('pl', source, translation)).toEqual(fault);
  });

  test('placeholders change places in what is built', () => {
    expect(templateOf('de {1}, {0}')).toMatchObject({ strings: ['de ', ', ', ''], values: [1, 0] });
  });
});
