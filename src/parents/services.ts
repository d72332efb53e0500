import type { Backups } from '../core/backup.ts';
import type { SoundPlayer } from '../core/sound.ts';
import type { Store } from '../core/store.ts';
import { loadGames, type LoadedGame } from './games.ts';
import './parents-area.ts';
import { Reports } from './report/reports.ts';

/** Everything that the parents' area takes, loaded. */
export interface ParentServices {
  readonly store: Store;
  readonly loadPlayer: () => Promise<SoundPlayer>;
  readonly games: readonly LoadedGame[];
  readonly backups: Backups;
  readonly reports: Reports;
}

export async function loadParentServices({
  store,
  loadPlayer,
}: Pick<ParentServices, 'store' | 'loadPlayer'>): Promise<ParentServices> {
  const games = await loadGames();
  const backups = await store.backups(
    new Map(games.map(({ entry, rules }) => [entry.id, rules.schemas])),
  );
  return { store, loadPlayer, games, backups, reports: new Reports(store, games) };
}
