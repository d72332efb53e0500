import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'dance-off',
  title: () => msg('Dance-Off'),
  colour: 'pink',
  group: 'more',
  load: async () => (await import('./game.ts')).game,
};
