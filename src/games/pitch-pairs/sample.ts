import { boardNotes, type Board } from './rules/board.ts';
import type { Note } from '../../core/sound.ts';

/** How a board answers being picked: with its top note, so that bigger and wider sound higher. */
export const sampleOf = (board: Board): Note => ({
  voice: board.instrument,
  pitch: Math.max(...boardNotes(board)),
});
