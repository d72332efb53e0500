import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'pitch-pairs',
  title: () => msg('Pitch Pairs'),
  colour: 'teal',
  group: 'music',
  load: async () => (await import('./game.ts')).game,
};
