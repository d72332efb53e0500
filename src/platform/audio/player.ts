import type { SoundEvent, SoundPlayer } from './service.ts';
import type { Beat, Sound, Voice } from '../../core/sound.ts';
import { audioClock, BeatReporter, silentClock } from './beat-reporter.ts';
import { FADE_SECONDS } from './channel.ts';
import { AudioOutput } from './output.ts';
import { Mixer } from './mixer.ts';
import { Recordings } from './recordings.ts';
import { TapQueue } from './tap-queue.ts';

interface Phrase {
  readonly reporter: Pick<BeatReporter<Beat>, keyof BeatReporter<Beat>>;
  readonly mutedParts: Set<string>;
  decibels: number;
  /** Whether the mixer has it. */
  scheduled: boolean;
}

class Player implements SoundPlayer {
  blocked = false;
  private isMuted = false;
  private mixer?: Mixer;
  private phrase?: Phrase;
  private readonly taps = new TapQueue();
  private readonly listeners = new Set<(event: SoundEvent) => void>();
  private readonly output = new AudioOutput({
    isBusy: () => this.hasPhrase || Boolean(this.mixer?.sounding),
    onOpened: (audio) => (this.mixer = new Mixer(audio, this.recordings)),
    onRunning: () => this.sendWaiting(),
    onStopped: (audio) => this.recoverFromStop(audio),
    onGaveUp: () => this.giveUp(),
    onProgress: () => this.setBlocked(false),
  });

  constructor(private readonly recordings: Recordings) {
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.leaveDevice();
    });
  }

  get muted(): boolean {
    return this.isMuted;
  }

  set muted(muted: boolean) {
    if (muted === this.isMuted) return;
    this.isMuted = muted;
    if (muted) this.goSilent();
    // The tap that turns sound on is the moment at which iOS lets it start.
    else if (this.hasPhrase || ('userActivation' in navigator && navigator.userActivation.isActive))
      this.wake();
  }

  async load(voices: readonly Voice[]): Promise<void> {
    await this.recordings.load(voices);
    // A tap may have come before its recording.
    this.sendWaiting();
  }

  play(sound: Sound): void {
    if (!this.maySound) return;
    this.taps.add(sound);
    this.output.wake();
  }

  playPhrase<B extends Beat>(beats: readonly B[], onHeard?: (beat: B) => void): void {
    this.cancelPhrase();
    if (document.hidden) {
      this.emit('interrupted');
      return;
    }
    this.wake();
    const inOrder = [...beats].sort((a, b) => a.at - b.at);
    const reporter = new BeatReporter(inOrder, onHeard);
    this.phrase = { reporter, mutedParts: new Set(), decibels: 0, scheduled: false };
    if (this.isMuted) reporter.follow(silentClock(0));
    else this.sendWaiting();
  }

  get phraseSeconds(): number | undefined {
    return this.phrase?.reporter.seconds;
  }

  mutePart(part: string, muted: boolean): void {
    if (muted) this.phrase?.mutedParts.add(part);
    else this.phrase?.mutedParts.delete(part);
    this.mixer?.mutePart(part, muted);
  }

  setPhraseLevel(decibels: number): void {
    if (this.phrase) this.phrase.decibels = decibels;
    this.mixer?.setPhraseLevel(decibels);
  }

  stop(): void {
    this.cancelPhrase();
    this.taps.clear();
    this.mixer?.stop();
  }

  wake(): void {
    if (this.maySound) this.output.wake();
  }

  subscribe(listener: (event: SoundEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private get hasPhrase(): boolean {
    return this.phrase !== undefined && !this.phrase.reporter.finished;
  }

  private get maySound(): boolean {
    return !this.isMuted && !document.hidden;
  }

  /** The phrase goes on unheard, from where it has got to. */
  private goSilent(): void {
    const { phrase } = this;
    if (phrase) {
      phrase.scheduled = false;
      phrase.reporter.follow(silentClock(phrase.reporter.position));
    }
    this.taps.clear();
    this.mixer?.stop();
    this.mixer = undefined;
    // Twice the fade, so that it has left the loudspeaker too.
    this.output.release(2000 * FADE_SECONDS);
    this.setBlocked(false);
  }

  /** A hidden app leaves the device's audio to others. */
  private leaveDevice(): void {
    const cutShort = this.hasPhrase || Boolean(this.mixer?.sounding);
    this.taps.clear();
    this.dropSounds();
    this.mixer = undefined;
    this.output.release();
    if (cutShort) this.emit('interrupted');
  }

  private cancelPhrase(): void {
    this.phrase?.reporter.cancel();
    this.phrase = undefined;
    this.mixer?.cancelPhrase();
  }

  /** Nothing is scheduled on a stopped context, where it would pile up and burst out later. */
  private sendWaiting(): void {
    const { mixer, phrase } = this;
    const { audio } = this.output;
    if (!audio || !mixer) return;
    this.taps.send(audio.currentTime, (sound) => mixer.play(sound));
    if (!phrase || phrase.scheduled) return;
    phrase.scheduled = true;
    // Some of it may have gone by while muted.
    const { beats, position } = phrase.reporter;
    const rest = beats.flatMap((beat) =>
      beat.at < position ? [] : { ...beat, at: beat.at - position },
    );
    const origin = mixer.playPhrase(rest) - position;
    for (const part of phrase.mutedParts) mixer.mutePart(part, true);
    if (phrase.decibels !== 0) mixer.setPhraseLevel(phrase.decibels);
    phrase.reporter.follow(audioClock(audio, origin));
  }

  /** Taps that the clock never reached wait for the repair. Anything else was cut short. */
  private recoverFromStop(audio: AudioContext): void {
    const unheardTaps = this.taps.recall(audio.currentTime);
    const cutShort = this.hasPhrase || (this.mixer?.sounding ?? 0) > unheardTaps;
    this.dropSounds();
    if (cutShort) this.emit('interrupted');
  }

  private giveUp(): void {
    const stranded = this.hasPhrase;
    this.taps.clear();
    this.dropSounds();
    this.setBlocked(true);
    if (stranded) this.emit('interrupted');
  }

  private dropSounds(): void {
    this.mixer?.clear();
    this.cancelPhrase();
  }

  private setBlocked(blocked: boolean): void {
    if (blocked === this.blocked) return;
    this.blocked = blocked;
    this.emit(blocked ? 'blocked' : 'unblocked');
  }

  /** Listeners call back into the player, so they wait until it has finished what it is doing. */
  private emit(event: SoundEvent): void {
    for (const listener of this.listeners) {
      queueMicrotask(() => {
        if (this.listeners.has(listener)) listener(event);
      });
    }
  }
}

/** `notesUrl` is the folder of recordings, with its closing slash. Opens no audio device yet. */
export function createPlayer(notesUrl: URL): SoundPlayer {
  return new Player(new Recordings(notesUrl));
}
