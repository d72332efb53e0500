import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'xylophone',
  title: () => msg('Xylophone'),
  colour: 'ocean',
  group: 'music',
  load: async () => (await import('./game.ts')).game,
};
