import type { GameEntry } from '../core/game-view.ts';

/** Each game's folder, in the order of the home screen. */
// prettier-ignore
const IDS = [
  'pitch-pairs',
  'up-or-down',
  'copycat',
  'sing-along',
  'odd-note',
  'tune-detective',
  'drum-along',
  'xylophone',
  'picture-pairs',
  'dance-off',
  'garden-guard',
];

const entries = import.meta.glob<GameEntry>('./*/entry.ts', { eager: true, import: 'entry' });

export const GAMES: readonly GameEntry[] = IDS.map((id) => {
  const entry = entries[`./${id}/entry.ts`];
  if (entry?.id !== id) throw new Error(`games/${id}/entry.ts must export an entry with that id`);
  return entry;
});
