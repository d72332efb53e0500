import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { Note } from '../core/sound.ts';
import { soundProblem } from '../platform/audio/sound-words.ts';

const NOTE_SPACING_SECONDS = 0.85;

/** Plays the notes that a parent asks for, and knows what to say when it cannot. */
export class Speaker implements ReactiveController {
  private player?: SoundPlayer;
  private failure?: unknown;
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
  async prepare(): Promise<void> {
    try {
      this.player ??= await this.loadPlayer();
      if (!this.host.isConnected) return;
      this.unsubscribe ??= this.player.subscribe(() => this.host.requestUpdate());
      await this.player.load(['piano', 'flute']);
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
    this.host.requestUpdate();
  }

  /** One after the other. Asking to hear something overrides the mute button. */
  async play(notes: readonly Note[]): Promise<void> {
    if (this.player) this.player.muted = false;
    this.player?.wake();
    await this.prepare();
    const { player } = this;
    // The parent may have left while the notes were loading.
    if (!player || this.failure || !this.host.isConnected) return;
    player.muted = false;
    const [first, second] = notes;
    if (first && !second) player.play(first);
    else
      player.playPhrase(notes.map((sound, index) => ({ at: index * NOTE_SPACING_SECONDS, sound })));
  }

  hostDisconnected(): void {
    this.unsubscribe?.();
    this.player?.stop();
  }
}
