import { msg } from '@lit/localize';
import type { GameEntry } from '../../core/game-view.ts';

export const entry: GameEntry = {
  id: 'tune-detective',
  title: () => msg('Tune Detective'),
  colour: 'plum',
  group: 'music',
  load: async () => (await import('./game.ts')).game,
};
