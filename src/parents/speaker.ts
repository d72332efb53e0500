import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { Beat, Note, Voice } from '../core/sound.ts';
import { soundProblem } from '../platform/audio/sound-words.ts';

const NOTE_SPACING_SECONDS = 0.85;

/** Plays the notes that a parent asks for, and knows what to say when it cannot. */
export class Speaker implements ReactiveController {
  private player?: SoundPlayer;
  private failure?: unknown;
  private wanted?: readonly Beat[];
  private unsubscribe?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly loadPlayer: () => Promise<SoundPlayer>,
  ) {
    host.addController(this);
  }

  get problem(): string | undefined {
    return soundProblem(this.failure, this.player?.blocked ?? false);
  }

  /** Call it ahead of any tap: iOS starts sound only while the tap is being handled. */
  async prepare(voices: readonly Voice[] = ['piano', 'flute']): Promise<void> {
    try {
      this.player ??= await this.loadPlayer();
      if (!this.host.isConnected) return;
      this.unsubscribe ??= this.player.subscribe(() => this.host.requestUpdate());
      await this.player.load(voices);
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
    this.host.requestUpdate();
  }

  /** One after the other. */
  play(notes: readonly Note[]): Promise<void> {
    return this.playPhrase(
      notes.map((sound, index) => ({ at: index * NOTE_SPACING_SECONDS, sound })),
    );
  }

  /** Asking to hear something overrides the mute button. */
  async playPhrase(beats: readonly Beat[]): Promise<void> {
    this.wanted = beats;
    if (this.player) this.player.muted = false;
    this.player?.wake();
    await this.prepare([...new Set(beats.flatMap(({ sound }) => sound?.voice ?? []))]);
    const { player } = this;
    // The parent may have left, or asked for something else, while the notes were loading.
    if (!player || this.failure || this.wanted !== beats) return;
    player.muted = false;
    const [first, second] = beats;
    if (first?.sound && !second) player.play(first.sound);
    else player.playPhrase(beats);
  }

  stop(): void {
    this.wanted = undefined;
    this.player?.stop();
  }

  hostDisconnected(): void {
    this.unsubscribe?.();
    this.stop();
  }
}
