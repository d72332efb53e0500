import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'odd-note',
  title: () => msg('Odd Note'),
  colour: 'sky',
  group: 'music',
  load: async () => (await import('./game.ts')).game,
};
