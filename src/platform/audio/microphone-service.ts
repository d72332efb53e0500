/** Why the microphone cannot be used. `insecure` is a page that was not served over HTTPS. */
export type MicrophoneFailure =
  'refused' | 'missing' | 'busy' | 'unplugged' | 'silent' | 'insecure';

/** The microphone, as the rest of the app sees it. It gives out numbers, and never any sound. */
export interface Microphone {
  /** It is `opening` while the browser asks its question. A failure closes it. */
  readonly state: 'closed' | 'opening' | 'open';
  /** Why it last closed by itself. The next `open` clears it. */
  readonly failure: MicrophoneFailure | undefined;
  /** Resolves once it is open, has failed or was closed. Never rejects, and is safe to repeat. */
  open(): Promise<void>;
  /** Lets go of the device at once, even while it is opening. */
  close(): void;
  /** The note being sung now, as a MIDI note number, or null. Read it once a frame. */
  pitch(): number | null;
  /** How loud it is now, from 0 to 1, for a meter. */
  level(): number;
  /** Reports each change of `state`. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}
