import type { TemplateResult } from 'lit';
import { tile as danceOff } from './dance-off/tile.ts';
import { tile as gardenGuard } from './garden-guard/tile.ts';
import { tile as oddNote } from './odd-note/tile.ts';
import { tile as picturePairs } from './picture-pairs/tile.ts';
import { tile as pitchPairs } from './pitch-pairs/tile.ts';

/** Each game's picture, by its id. The build draws them into the page, and no script holds them. */
export const TILES: Readonly<Record<string, TemplateResult>> = {
  'pitch-pairs': pitchPairs,
  'odd-note': oddNote,
  'picture-pairs': picturePairs,
  'dance-off': danceOff,
  'garden-guard': gardenGuard,
};
