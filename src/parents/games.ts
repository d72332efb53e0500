import type { Game, GameEntry } from '../core/game-view.ts';
import { GAMES } from '../games/registry.ts';

export type LoadedGame = Game & { readonly entry: GameEntry };

export const loadGames = (): Promise<LoadedGame[]> =>
  Promise.all(GAMES.map(async (entry) => ({ entry, ...(await entry.load()) })));
