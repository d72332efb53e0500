import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'drum-along',
  title: () => msg('Drum Along'),
  colour: 'cherry',
  group: 'music',
  load: async () => (await import('./game.ts')).game,
};
