/**
 * Runs in the page, and puts `speech` in place of the device's engine. Its `fault` is 'slow',
 * 'endless' or 'error'. `speech.lines` is what was asked for, and `speech.sounding` what is heard now.
 */
export function standInForSpeech(settings = {}) {
  const voice = (name, lang, localService) => ({ name, voiceURI: name, lang, localService });
  const timers = [];
  const speech = Object.assign(new EventTarget(), {
    voices: [
      voice('Cloud', 'en-US', false),
      voice('Anna', 'de_DE', true),
      voice('Sam', 'en_US', true),
      voice('Kate', 'en_GB', true),
    ].map((each) => ({ ...each, default: !each.localService })),
    lineMs: 200,
    lines: [],
    sounding: undefined,
    ...settings,
    getVoices: () => speech.voices,
    speak(line) {
      const after = (ms, then) => timers.push(setTimeout(then, ms));
      speech.lines.push({ text: line.text, voice: line.voice.name, lang: line.lang });
      if (speech.fault === 'error') return void after(0, () => line.onerror());
      after(speech.fault === 'slow' ? 60_000 : 0, () => {
        speech.sounding = line.text;
        line.onstart();
        if (speech.fault === 'endless') return;
        after(speech.lineMs, () => {
          speech.sounding = undefined;
          line.onend();
        });
      });
    },
    cancel() {
      timers.splice(0).forEach(clearTimeout);
      speech.sounding = undefined;
      speech.cancels = (speech.cancels ?? 0) + 1;
    },
  });
  Object.defineProperty(window, 'speechSynthesis', { value: speech, configurable: true });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  return speech;
}
