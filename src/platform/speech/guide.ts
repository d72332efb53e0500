import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Child } from '../../core/records.ts';
import { locale } from '../language/format.ts';
import type { Family } from '../storage/family.ts';
import { tagOf, voicesFor } from './voices.ts';

const ON_UNDER_AGE = 8;
/** A voice that has not begun by now is not waited for. */
const START_WITHIN_MS = 800;
/** `end` may never come, so a line gets the time that it should take. Bytes suit every script. */
const LINE_MS = { least: 700, perByte: 65, most: 3000 };

const msToSay = (text: string): number =>
  Math.min(LINE_MS.most, LINE_MS.least + LINE_MS.perByte * new Blob([text]).size);

/** Android's WebView has none. */
const engine = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

export const isGuideOn = ({ spokenGuide, birthYear }: Child): boolean =>
  spokenGuide
    ? spokenGuide === 'on'
    : birthYear === null || new Date().getFullYear() - birthYear < ON_UNDER_AGE;

let isAwake = false;

/** Says a screen's lines in a voice that is on the device. A tap, a key, mute or leaving cuts one short. */
export class Guide implements ReactiveController {
  /** Those that it may use, best first. */
  voices: SpeechSynthesisVoice[] = [];

  /** The line in hand, until it is known to be over. Chrome drops the events of one that nobody holds. */
  private line?: SpeechSynthesisUtterance;
  /** Set while the line is worth waiting for. */
  private timer?: ReturnType<typeof setTimeout>;
  private listedFor?: string;
  /** A line that came before the device had listed its voices. */
  private early?: string;
  private listening?: AbortController;

  /** `onDone` is called when `isSpeaking` ends. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly family: () => Family,
    private readonly onDone?: () => void,
  ) {
    host.addController(this);
  }

  /** Never true for longer than a line should take, whatever the voice does. */
  get isSpeaking(): boolean {
    return this.timer !== undefined;
  }

  /** The parent's choice, while it is there and speaks the page's language, or else the best. */
  get voice(): SpeechSynthesisVoice | undefined {
    const { guideVoice } = this.family().device;
    return this.voices.find(({ voiceURI }) => voiceURI === guideVoice) ?? this.voices[0];
  }

  get canSpeak(): boolean {
    const { current, device } = this.family();
    return !!this.voice && isGuideOn(current) && !device.muted && !document.hidden;
  }

  hostConnected(): void {
    const { signal } = (this.listening = new AbortController());
    for (const type of ['pointerdown', 'keydown', 'visibilitychange'])
      addEventListener(type, this.hush, { signal, capture: true });
    addEventListener('click', this.wake, { signal, capture: true });
    engine()?.addEventListener('voiceschanged', this.relist, { signal });
    this.relist();
  }

  hostUpdate(): void {
    if (this.listedFor !== locale()) this.relist();
    if (this.family().device.muted) this.hush();
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.hush();
  }

  /** A line for the child, if their guide is on. */
  say(text: string): void {
    this.early = this.voice ? undefined : text;
    if (this.canSpeak && !(this.isSpeaking && this.line?.text === text)) this.speak(text);
  }

  /** Speaks whatever the settings, as when a parent tries a voice. */
  speak(text: string): void {
    const line = this.utteranceOf(text);
    if (!line) return;
    if (this.line) engine()?.cancel();
    this.line = line;
    line.onstart = () => {
      if (this.line === line && this.isSpeaking) this.allow(msToSay(text));
    };
    line.onend = line.onerror = () => {
      if (this.line !== line) return;
      this.line = undefined;
      this.finish();
    };
    this.allow(START_WITHIN_MS);
    engine()?.speak(line);
  }

  readonly hush = (): void => {
    this.early = undefined;
    if (!this.line) return;
    this.line = undefined;
    engine()?.cancel();
    this.finish();
  };

  private utteranceOf(text: string): SpeechSynthesisUtterance | undefined {
    const { voice } = this;
    // Android needs the language as well: https://github.com/HadrienGardeur/web-speech-recommended-voices/issues/37
    return (
      voice && Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice.lang) })
    );
  }

  private allow(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.finish(), ms);
  }

  private finish(): void {
    if (!this.isSpeaking) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.onDone?.();
  }

  /** iOS stays silent until something has been spoken within a tap. An empty line hangs eSpeak. */
  private readonly wake = (): void => {
    const isApple = this.voice?.voiceURI.startsWith('com.apple');
    const silence = isApple && !isAwake && this.canSpeak && this.utteranceOf('');
    if (!silence) return;
    isAwake = true;
    engine()?.speak(Object.assign(silence, { volume: 0 }));
  };

  private readonly relist = (): void => {
    this.listedFor = locale();
    this.voices = voicesFor(engine()?.getVoices() ?? [], this.listedFor);
    if (this.early) this.say(this.early);
    this.host.requestUpdate();
  };
}
