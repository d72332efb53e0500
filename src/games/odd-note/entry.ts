import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';
import { perch } from './perch.ts';

export const oddNote: GameEntry = {
  id: 'odd-note',
  title: () => msg('Odd Note'),
  colour: 'sky',
  tile: perch,
  load: async () => (await import('./game.ts')).game,
};
