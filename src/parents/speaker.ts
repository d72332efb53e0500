import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { causeOf } from '../core/errors.ts';
import type { Note, SoundPlayer } from '../core/sound.ts';
import { soundProblem } from '../ui/sound-words.ts';

const NOTE_SPACING_SECONDS = 0.85;

/** Plays the notes that a parent asks for, and knows what to say when it cannot. */
export class Speaker implements ReactiveController {
  private player?: SoundPlayer;
  private failure?: string;
  private unsubscribe?: () => void;

  constructor(
    private readonly host: ReactiveControllerHost,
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
      this.unsubscribe ??= this.player.subscribe(() => this.host.requestUpdate());
      await this.player.load(['piano', 'flute']);
      this.failure = undefined;
    } catch (error) {
      this.failure = causeOf(error);
    }
    this.host.requestUpdate();
  }

  /** One after the other. Asking to hear something overrides the mute button. */
  async play(notes: readonly Note[]): Promise<void> {
    this.player?.wake();
    await this.prepare();
    const { player } = this;
    if (!player || this.failure) return;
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
