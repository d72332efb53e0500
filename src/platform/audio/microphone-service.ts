import type { Reading } from '../../core/game-rules.ts';

/** Why the microphone cannot be used. `insecure` is a page that was not served over HTTPS. */
export type MicrophoneFailure =
  'refused' | 'missing' | 'busy' | 'unplugged' | 'silent' | 'insecure';

/** Whether trying again is of no use until a grown-up has done something. */
export const isLasting = (failure: MicrophoneFailure | undefined): boolean =>
  failure === 'refused' || failure === 'missing' || failure === 'insecure';

/** The microphone, as the rest of the app sees it. It gives out numbers, and never any sound. */
export interface Microphone {
  /** It is `opening` while the browser asks its question. A failure closes it. */
  readonly state: 'closed' | 'opening' | 'open';
  /** Why it last closed by itself. The next `open` clears it. */
  readonly failure: MicrophoneFailure | undefined;
  /**
   * Asks the browser at once, for an `open` that comes after the tap is over. If none comes, the
   * device is let go. Outside a tap iOS asks its question again, or repeats a refusal in silence:
   * https://github.com/w3c/mediacapture-extensions/issues/11
   */
  ask(): void;
  /** Resolves once it is open, has failed or was closed. Never rejects, and is safe to repeat. */
  open(): Promise<void>;
  /** Lets go of the device at once, even while it is opening. */
  close(): void;
  /** What it hears now. Read it once a frame. */
  read(): Reading;
  /** Reports each change of `state`. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}
