import type { Game, GameEntry } from '../core/game-view.ts';
import type { Shelf } from '../core/store.ts';
import { GAMES } from '../games/registry.ts';

export type LoadedGame = Game & { readonly entry: GameEntry };

export const loadGames = (): Promise<LoadedGame[]> =>
  Promise.all(GAMES.map(async (entry) => ({ entry, ...(await entry.load()) })));

export const shelfOf = (childId: string, { entry, rules }: LoadedGame): Shelf => ({
  childId,
  game: entry.id,
  schemas: rules.schemas,
});
