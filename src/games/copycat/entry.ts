import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'copycat',
  title: () => msg('Copycat'),
  colour: 'honey',
  group: 'music',
  load: async () => (await import('./game.ts')).game,
};
