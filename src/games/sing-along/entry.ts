import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'sing-along',
  title: () => msg('Sing Along'),
  colour: 'lilac',
  group: 'music',
  needsMicrophone: true,
  load: async () => (await import('./game.ts')).game,
};
