import { msg } from '@lit/localize';
import type { GameEntry } from '../core/game-view.ts';

/** A page that the home screen has a tile for. */
export type Destination = Pick<GameEntry, 'id' | 'title' | 'colour'>;

export const TODAY: Destination = { id: 'today', title: () => msg('Today'), colour: 'sunrise' };
export const BAND: Destination = { id: 'band', title: () => msg('Band'), colour: 'violet' };
export const FIRST_GRADE: Destination = {
  id: 'first-grade',
  title: () => msg('First-grade practice'),
  colour: 'sunrise',
};
