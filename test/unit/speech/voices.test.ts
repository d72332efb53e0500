import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/platform/language/languages.ts';
import { tagOf, voicesFor } from '../../../src/platform/speech/voices.ts';

const voice = (lang, rest) => ({
  lang,
  voiceURI: lang,
  localService: true,
  default: false,
  ...rest,
});
const ranked = (locale, ...langs) =>
  voicesFor(
    langs.map((lang) => voice(lang)),
    locale,
  ).map(({ lang }) => lang);

test('a voice that sends its text away is never used', () => {
  expect(voicesFor([voice('en-US', { localService: false, default: true })], 'en')).toEqual([]);
});

test.each(LANGUAGES)('%s is spoken by its own voice, and by no other language’s', (language) => {
  const [best, ...rest] = ranked(language, ...LANGUAGES);
  expect(best).toBe(language);
  for (const other of rest) expect(other.split('-')[0]).toBe(language.split('-')[0]);
});

test.each([
  ['en-GB', ['en_US', 'en_GB', 'eng'], ['en_GB', 'en_US', 'eng']],
  ['en', ['en-gb-x-rp', 'en-029', 'en-us'], ['en-us', 'en-gb-x-rp', 'en-029']],
  ['es-MX', ['es-ES', 'est', 'es_MX'], ['es_MX', 'es-ES']],
  ['pt', ['pt-PT', 'pt-BR'], ['pt-BR', 'pt-PT']],
  ['zh', ['zh-HK', 'yue', 'zh_TW_#Hant', 'zh_CN_#Hans'], ['zh_CN_#Hans', 'zh_TW_#Hant']],
  ['zh', ['cmn'], ['cmn']],
  ['zh-HK', ['zh-TW', 'zh-HK'], ['zh-HK', 'zh-TW']],
  ['id', ['in_ID', 'hi-IN'], ['in_ID']],
  ['fi', ['fil-PH', '', '#', 'x-klingon'], []],
])('%s ranks %j as %j', (locale, listed, wanted) => {
  expect(ranked(locale, ...listed)).toEqual(wanted);
});

test('a joke voice comes last, though every voice claims to be the default', () => {
  const listed = [
    'speech.synthesis.voice.Albert',
    'eloquence.en-US.Rocko',
    'voice.compact.Samantha',
  ];
  const voices = listed.map((id) => voice('en-US', { voiceURI: `com.apple.${id}`, default: true }));
  expect(voicesFor(voices, 'en')[0].voiceURI).toContain('Samantha');
});

test('an utterance gets a well-formed tag', () => {
  expect(['zh_CN_#Hans', 'en-scotland', ''].map(tagOf)).toEqual(['zh-CN', 'en', 'und']);
});
