import type { Sound } from '../../core/sound.ts';

/** The latest tap outlasts a long press, or the replacement of a frozen context. */
const LATEST_KEPT_MS = 3000;
/** Earlier ones are kept only through an ordinary start, or they would sound as a jumble. */
const EARLIER_KEPT_MS = 300;
/** Room for a slide across every bar and back, or ten fingers, while the context starts. */
const MOST_KEPT = 64;

interface Tap {
  readonly sound: Sound;
  readonly askedAt: number;
  /** The audio clock when the tap went to the mixer. */
  sentAt?: number;
}

/** Holds the latest taps until the audio clock has carried them. */
export class TapQueue {
  private taps: Tap[] = [];

  add(sound: Sound): void {
    this.taps = [...this.taps, { sound, askedAt: performance.now() }].slice(-MOST_KEPT);
  }

  /** Offers each waiting tap that is still fresh to `play`, which says whether it took it. */
  send(clock: number, play: (sound: Sound) => boolean): void {
    const now = performance.now();
    for (const tap of this.taps) {
      const keptMs = tap === this.taps.at(-1) ? LATEST_KEPT_MS : EARLIER_KEPT_MS;
      const due = tap.sentAt === undefined && now - tap.askedAt <= keptMs;
      if (due && play(tap.sound)) tap.sentAt = clock;
    }
  }

  /** Takes back the taps sent since the clock stopped at `clock`, and returns how many. */
  recall(clock: number): number {
    const unheard = this.taps.filter(({ sentAt }) => sentAt !== undefined && sentAt >= clock);
    for (const tap of unheard) tap.sentAt = undefined;
    return unheard.length;
  }

  clear(): void {
    this.taps = [];
  }
}
