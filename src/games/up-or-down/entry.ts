import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'up-or-down',
  title: () => msg('Up or Down'),
  colour: 'mint',
  group: 'music',
  load: async () => (await import('./game.ts')).game,
};
