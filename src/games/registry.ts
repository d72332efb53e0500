import type { GameEntry } from '../core/game-view.ts';
import { danceOff } from './dance-off/entry.ts';
import { gardenGuard } from './garden-guard/entry.ts';
import { oddNote } from './odd-note/entry.ts';
import { picturePairs } from './picture-pairs/entry.ts';
import { pitchPairs } from './pitch-pairs/entry.ts';

/** Every game, in the order of the home screen. The first gets the big tile. */
export const GAMES: readonly GameEntry[] = [
  pitchPairs,
  oddNote,
  picturePairs,
  danceOff,
  gardenGuard,
];
