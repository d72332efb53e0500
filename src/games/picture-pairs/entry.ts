import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'picture-pairs',
  title: () => msg('Picture Pairs'),
  colour: 'peach',
  group: 'more',
  load: async () => (await import('./game.ts')).game,
};
