import type { Beat, Sound, SoundEvent, SoundPlayer, Voice } from '../core/sound.ts';
import { BeatReporter } from './beat-reporter.ts';
import { Device } from './device.ts';
import { Mixer } from './mixer.ts';
import { Recordings } from './recordings.ts';
import { TapQueue } from './tap-queue.ts';

interface Phrase {
  readonly reporter: Pick<BeatReporter<Beat>, 'beats' | 'finished' | 'follow' | 'cancel'>;
  scheduled: boolean;
}

class Player implements SoundPlayer {
  blocked = false;
  private isMuted = false;
  private mixer?: Mixer;
  private phrase?: Phrase;
  private readonly taps = new TapQueue();
  private readonly listeners = new Set<(event: SoundEvent) => void>();
  private readonly device = new Device({
    isBusy: () => this.hasPhrase || Boolean(this.mixer?.sounding),
    onOpened: (audio) => (this.mixer = new Mixer(audio, this.recordings, this.isMuted)),
    onRunning: () => this.sendWaiting(),
    onStopped: (audio) => this.recoverFromStop(audio),
    onGaveUp: () => this.giveUp(),
    onProgress: () => this.setBlocked(false),
  });

  constructor(private readonly recordings: Recordings) {}

  get muted(): boolean {
    return this.isMuted;
  }

  set muted(muted: boolean) {
    if (muted !== this.isMuted) this.mixer?.setMuted(muted);
    this.isMuted = muted;
  }

  async load(voices: readonly Voice[]): Promise<void> {
    await this.recordings.load(voices);
    // A tap may have come before its recording.
    this.sendWaiting();
  }

  play(sound: Sound): void {
    if (this.isMuted) return;
    this.taps.add(sound);
    this.device.wake();
  }

  playPhrase<B extends Beat>(beats: readonly B[], onHeard?: (beat: B) => void): void {
    this.cancelPhrase();
    this.device.wake();
    const inOrder = [...beats].sort((a, b) => a.at - b.at);
    this.phrase = { reporter: new BeatReporter(inOrder, onHeard), scheduled: false };
    this.sendWaiting();
  }

  stop(): void {
    this.cancelPhrase();
    this.taps.clear();
    this.mixer?.stop();
  }

  wake(): void {
    this.device.wake();
  }

  subscribe(listener: (event: SoundEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private get hasPhrase(): boolean {
    return this.phrase !== undefined && !this.phrase.reporter.finished;
  }

  private cancelPhrase(): void {
    this.phrase?.reporter.cancel();
    this.phrase = undefined;
    this.mixer?.cancelPhrase();
  }

  /** Nothing is scheduled on a stopped context, where it would pile up and burst out later. */
  private sendWaiting(): void {
    const { mixer, phrase } = this;
    const { audio } = this.device;
    if (!audio || !mixer) return;
    this.taps.send(audio.currentTime, (sound) => mixer.play(sound));
    if (!phrase || phrase.scheduled) return;
    phrase.scheduled = true;
    phrase.reporter.follow(audio, mixer.playPhrase(phrase.reporter.beats));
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
