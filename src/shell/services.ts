import type { Microphone } from '../core/microphone.ts';
import type { SoundPlayer } from '../core/sound.ts';
import type { Store } from '../core/store.ts';

export interface Services {
  readonly store: Store;
  /** Always gives the same player. */
  readonly loadPlayer: () => Promise<SoundPlayer>;
  /** Always gives the same microphone, and does not open it. */
  readonly loadMicrophone: () => Promise<Microphone>;
}
