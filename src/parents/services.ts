import type { Backups } from '../core/backup.ts';
import type { Microphone } from '../core/microphone.ts';
import type { SoundPlayer } from '../core/sound.ts';
import type { Store, Upkeep } from '../core/store.ts';
import { loadGames, type LoadedGame } from './games.ts';
import './parents-area.ts';

/** Everything that the parents' area takes, loaded. */
export interface ParentServices {
  readonly recordsOf: Store['recordsOf'];
  readonly loadPlayer: () => Promise<SoundPlayer>;
  readonly microphone: Microphone;
  readonly games: readonly LoadedGame[];
  readonly backups: Backups;
  readonly upkeep: Upkeep;
}

export async function loadParentServices({
  store,
  loadPlayer,
  loadMicrophone,
}: { store: Store; loadMicrophone: () => Promise<Microphone> } & Pick<
  ParentServices,
  'loadPlayer'
>): Promise<ParentServices> {
  const [games, microphone, backups, upkeep] = await Promise.all([
    loadGames(),
    loadMicrophone(),
    store.backups(),
    store.upkeep(),
  ]);
  return {
    recordsOf: (childId) => store.recordsOf(childId),
    loadPlayer,
    microphone,
    games,
    backups,
    upkeep,
  };
}
