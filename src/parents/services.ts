import type { Backups } from '../core/backup.ts';
import type { SoundPlayer } from '../core/sound.ts';
import type { Shelves, Store } from '../core/store.ts';
import { loadGames, type LoadedGame } from './games.ts';
import './parents-area.ts';
import { Reports } from './report/reports.ts';

/** Everything that the parents' area takes, loaded. */
export interface ParentServices {
  readonly shelves: Shelves;
  readonly loadPlayer: () => Promise<SoundPlayer>;
  readonly games: readonly LoadedGame[];
  readonly backups: Backups;
  readonly reports: Reports;
}

export async function loadParentServices({
  store,
  loadPlayer,
}: { store: Store } & Pick<ParentServices, 'loadPlayer'>): Promise<ParentServices> {
  const [games, shelves] = await Promise.all([loadGames(), store.shelves()]);
  const backups = await store.backups(
    new Map(games.map(({ entry, rules }) => [entry.id, rules.schemas])),
  );
  return { shelves, loadPlayer, games, backups, reports: new Reports(store, shelves, games) };
}
