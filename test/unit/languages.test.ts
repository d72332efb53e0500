import { afterEach, describe, expect, test, vi } from 'vitest';
import { faultsIn, translationOf } from '../../scripts/translations.ts';
import { firstSpoken, LANGUAGES } from '../../src/core/languages.ts';
import config from '../../src/locales/lit-localize.json';
import { formatDay, formatNumber, plural } from '../../src/ui/format.ts';
import { chooseNoteNaming, noteLetter } from '../../src/ui/note-names.ts';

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
  [['', 'fry', 'ja'], 'en'],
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

  test.each(['{0} de', '{0} de {0}', '{0} de {1} {2}'])('finds the placeholders of %s', (text) => {
    expect(faultsOf(text)).toEqual([`wrong placeholders: ${text}`]);
  });
});
