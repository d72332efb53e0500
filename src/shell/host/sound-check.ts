import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { causeOf } from '../../core/errors.ts';
import type { Sound, SoundPlayer, Voice } from '../../core/sound.ts';
import { soundProblem } from '../../ui/sound-words.ts';

/** Loads the recordings that a screen needs, and knows what to say when there is no sound. */
export class SoundCheck implements ReactiveController {
  private wanted: readonly Voice[] = [];
  private readonly loaded = new Set<Voice>();
  private loadFailure?: string;
  private unsubscribe?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly player: SoundPlayer,
    private readonly onInterrupted: () => void,
  ) {
    host.addController(this);
  }

  get isLoaded(): boolean {
    return this.wanted.every((voice) => this.loaded.has(voice));
  }

  get problem(): string | undefined {
    return soundProblem(this.loadFailure, this.player.blocked);
  }

  /** Resolves once the voices have loaded or failed to. */
  async need(voices: readonly Voice[]): Promise<void> {
    this.wanted = voices;
    this.loadFailure = undefined;
    this.host.requestUpdate();
    try {
      await this.player.load(voices);
      for (const voice of voices) this.loaded.add(voice);
    } catch (error) {
      if (this.wanted === voices) this.loadFailure = causeOf(error);
    }
    this.host.requestUpdate();
  }

  /** Plays a sound outside any game, as soon as its recording is there. */
  async sample(sound: Sound): Promise<void> {
    if (!this.loaded.has(sound.voice)) await this.need(this.wanted);
    if (this.unsubscribe && this.loaded.has(sound.voice)) this.player.play(sound);
  }

  retry(): void {
    this.player.wake();
    void this.need(this.wanted);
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
}
