// Which of the device's voices the guide may use, and which is best.
type Listed = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default' | 'voiceURI'>;

/** Apple lists its joke voices first: https://github.com/HadrienGardeur/web-speech-recommended-voices/issues/58 */
const NOVELTY = /eloquence|speech\.synthesis\.voice/;
/** Language, script and region. Android writes "zh_CN_#Hans", and eSpeak "en-gb-x-rp". */
const TAG = /^([a-z]{2,3})\b(?:-[a-z]{4}\b)?(?:-([a-z]{2}|\d{3})\b)?/i;

/** A voice's language as a well-formed tag, or else "und". */
export const tagOf = (lang: string): string => TAG.exec(lang.replaceAll('_', '-'))?.[0] ?? 'und';

function speechOf(lang: string): { language: string; region?: string } {
  const tag = new Intl.Locale(tagOf(lang));
  const { region } = tag.maximize();
  // A Hong Kong voice reads Chinese as Cantonese.
  const isCantonese = tag.language === 'zh' && (region === 'HK' || region === 'MO');
  return { language: isCantonese ? 'yue' : tag.language === 'no' ? 'nb' : tag.language, region };
}

/** Those that are on the device and speak the language of this locale, best first. */
export function voicesFor<V extends Listed>(listed: readonly V[], locale: string): V[] {
  const wanted = speechOf(locale);
  const written = new Intl.Locale(tagOf(locale)).language;
  const merit = (voice: V): number =>
    8 * Number(speechOf(voice.lang).language === wanted.language) +
    4 * Number(!NOVELTY.test(voice.voiceURI)) +
    2 * Number(speechOf(voice.lang).region === wanted.region) +
    Number(voice.default);
  // An engine may list thousands of voices, in far fewer languages.
  const tags = [...new Set(listed.map(({ lang }) => lang))].filter((lang) =>
    [wanted.language, written].includes(speechOf(lang).language),
  );
  return listed
    .filter(({ localService, lang }) => localService && tags.includes(lang))
    .map((voice) => ({ voice, merit: merit(voice) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ voice }) => voice);
}
