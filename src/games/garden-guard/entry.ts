import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'garden-guard',
  title: () => msg('Garden Guard'),
  colour: 'grass',
  group: 'more',
  load: async () => (await import('./game.ts')).game,
};
