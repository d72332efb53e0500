import type { Microphone } from './audio/microphone-service.ts';
import type { SoundPlayer } from './audio/service.ts';
import type { Store } from './storage/service.ts';

export interface Services {
  readonly store: Store;
  /** Always gives the same player. */
  readonly loadPlayer: () => Promise<SoundPlayer>;
  /** Always gives the same microphone, and does not open it. */
  readonly loadMicrophone: () => Promise<Microphone>;
}
