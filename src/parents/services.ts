import type { Backups } from '../platform/storage/backup/service.ts';
import type { Microphone } from '../platform/audio/microphone-service.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { Store, Upkeep } from '../platform/storage/service.ts';
import { loadGames, type LoadedGame } from './games.ts';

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
