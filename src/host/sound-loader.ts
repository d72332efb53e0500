import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { Sound, Voice } from '../core/sound.ts';

/** Most loads are over before this, and show nothing. */
const NOTICE_AFTER_MS = 800;
const RETRY_AFTER_MS = 5000;

/** Loads the recordings that a screen needs, and knows how that is going. */
export class SoundLoader implements ReactiveController {
  progress: 'quick' | 'slow' | 'very-slow' | 'failed' = 'quick';
  error?: unknown;

  private wanted: readonly Voice[] = [];
  private readonly loaded = new Set<Voice>();
  private onLoaded?: () => void;
  private tries = 0;
  private timers: ReturnType<typeof setTimeout>[] = [];
  private unsubscribe?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly player: SoundPlayer,
    private readonly onInterrupted: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.unsubscribe = this.player.subscribe((event) => {
      if (event === 'interrupted') this.onInterrupted();
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.player.stop();
  }

  get isLoaded(): boolean {
    return this.wanted.every((voice) => this.loaded.has(voice));
  }

  /** Resolves once the voices are in, however many tries that takes, unless others are asked for. */
  load(voices: readonly Voice[]): Promise<void> {
    this.wanted = voices;
    return new Promise((resolve) => {
      this.onLoaded = resolve;
      void this.tryLoading();
    });
  }

  retry(): void {
    this.player.wake();
    void this.tryLoading();
  }

  /** Plays a sound outside any game, as soon as its recording is there. */
  async sample(sound: Sound): Promise<void> {
    if (!this.loaded.has(sound.voice)) await this.tryLoading();
    if (this.unsubscribe && this.loaded.has(sound.voice)) this.player.play(sound);
  }

  private async tryLoading(): Promise<void> {
    const { wanted } = this;
    const thisTry = ++this.tries;
    // A notice that is showing stays, so that Try again is seen to do something.
    this.show(this.progress === 'quick' || this.isLoaded ? 'quick' : 'slow');
    if (!this.isLoaded)
      this.timers = [
        setTimeout(() => this.note('slow'), NOTICE_AFTER_MS),
        setTimeout(() => this.note('very-slow'), RETRY_AFTER_MS),
      ];
    try {
      await this.player.load(wanted);
      for (const voice of wanted) this.loaded.add(voice);
    } catch (error) {
      if (thisTry !== this.tries) return;
      this.error = error;
      this.show('failed');
    }
    if (!this.isLoaded) return;
    this.show('quick');
    this.onLoaded?.();
  }

  private note(progress: SoundLoader['progress']): void {
    this.progress = progress;
    this.host.requestUpdate();
  }

  private show(progress: SoundLoader['progress']): void {
    this.timers.splice(0).forEach(clearTimeout);
    this.note(progress);
  }
}
