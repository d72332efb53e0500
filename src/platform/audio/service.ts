import type { Beat, Sound, Voice } from '../../core/sound.ts';

/** Why a recording could not be loaded. */
export class LoadError extends Error {
  constructor(
    /** No connection, nothing received for a long time, an HTTP error, or not audio. */
    readonly reason: 'offline' | 'stalled' | 'missing' | 'damaged',
    readonly file: string,
    options?: ErrorOptions,
  ) {
    super(`${file}: ${reason}`, options);
  }
}

/** What a player reports: `blocked` and `unblocked` bracket a time when sound cannot start. */
export type SoundEvent = 'interrupted' | 'blocked' | 'unblocked';

/** The audio service, as the rest of the app sees it. */
export interface SoundPlayer {
  /** Silences everything and gives up the device's audio. Phrases keep time and still report their beats. */
  muted: boolean;
  /** True while sound was asked for and could not be started. */
  readonly blocked: boolean;
  /**
   * Fetches and decodes what is still missing, however slowly it comes. Rejects with a `LoadError`,
   * after which another call starts afresh.
   */
  load(voices: readonly Voice[]): Promise<void>;
  /** Sounds at once, with no look-ahead. */
  play(sound: Sound): void;
  /**
   * Schedules a whole phrase on the audio clock, in place of any earlier one, and calls `onHeard`
   * for each beat, in order, as it reaches the listener.
   */
  playPhrase<B extends Beat>(beats: readonly B[], onHeard?: (beat: B) => void): void;
  /**
   * The seconds of the latest phrase that have been heard, which run on past its end. Missing
   * before it starts, once it is cancelled, and while the audio clock stands still.
   */
  readonly phraseSeconds: number | undefined;
  /** Fades one part of the phrase out or in. Its beats are still reported. A new phrase has none muted. */
  mutePart(part: string, muted: boolean): void;
  /** Makes all parts of the phrase louder or softer. A new phrase is at 0 decibels. */
  setPhraseLevel(decibels: number): void;
  /** Cancels the phrase and fades out whatever is sounding. */
  stop(): void;
  /** Starts or repairs the audio device. Call it from a tap or a key press. Never waits. */
  wake(): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: SoundEvent) => void): () => void;
}
