import * as v from 'valibot';
import {
  boardNotes,
  FlipLogSchema,
  KeySchema,
  LEVELS,
  PitchOptionsSchema,
  type Level,
  type PitchOptions,
} from './board.ts';
import type { Note } from '../../../core/sound.ts';
import { TableSchema, type TableAction } from '../../pairs/rules/table.ts';

export const PitchStateSchema = v.pipe(
  v.object({
    /** `level` is the one showing now. */
    options: PitchOptionsSchema,
    /** The result counts at this level. */
    easiestLevel: v.picklist(LEVELS),
    /** Each card's face is its note. */
    table: TableSchema,
    blankOnMedium: v.array(KeySchema),
    colourShown: FlipLogSchema.entries.colourShown,
    replays: FlipLogSchema.entries.replays,
  }),
  v.check(({ options, table, colourShown }) => {
    const notes = boardNotes(options, options.revisit);
    return (
      colourShown.length === table.flips.length &&
      table.deck.length === 2 * notes.length &&
      table.deck.every((note) => notes.includes(note))
    );
  }, 'The cards do not fit the options'),
);
export type PitchState = v.InferOutput<typeof PitchStateSchema>;

export type PitchAction = TableAction | { readonly type: 'switch-level'; readonly level: Level };

/** Whether an open, unmatched card of this note shows its colour and shape. */
export function showsColour({ options, blankOnMedium }: PitchState, note: number): boolean {
  return options.level === 'easy' || (options.level === 'medium' && !blankOnMedium.includes(note));
}

/** A semitone board plays one recording throughout, or its timbre would give notes away. */
export function soundOf(options: PitchOptions, pitch: number): Note {
  const note = { voice: options.instrument, pitch };
  if (options.spacing !== 'semitones') return note;
  const notes = boardNotes(options, options.revisit);
  return { ...note, recordedNear: (Math.min(...notes) + Math.max(...notes)) / 2 };
}
