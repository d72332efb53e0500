import type { Backups } from '../core/backup.ts';
import type { SoundPlayer } from '../core/sound.ts';
import type { Store, Upkeep } from '../core/store.ts';
import { loadGames, type LoadedGame } from './games.ts';
import './parents-area.ts';

/** Everything that the parents' area takes, loaded. */
export interface ParentServices {
  readonly recordsOf: Store['recordsOf'];
  readonly loadPlayer: () => Promise<SoundPlayer>;
  readonly games: readonly LoadedGame[];
  readonly backups: Backups;
  readonly upkeep: Upkeep;
}

export async function loadParentServices({
  store,
  loadPlayer,
}: { store: Store } & Pick<ParentServices, 'loadPlayer'>): Promise<ParentServices> {
  const [games, backups, upkeep] = await Promise.all([
    loadGames(),
    store.backups(),
    store.upkeep(),
  ]);
  return { recordsOf: (childId) => store.recordsOf(childId), loadPlayer, games, backups, upkeep };
}
