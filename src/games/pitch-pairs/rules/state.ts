import * as v from 'valibot';
import { FlipLogSchema, KeySchema, LEVELS, PitchOptionsSchema, type Level } from './board.ts';
import { boardFaces, facesOf } from './cards.ts';
import { askedWith, QuizSchema, type QuizAction } from './quiz.ts';
import { TableSchema, type TableAction } from '../../pairs/rules/table.ts';

export const PitchStateSchema = v.pipe(
  v.object({
    /** `level` is the one showing now. */
    options: PitchOptionsSchema,
    /** The result counts at this level. */
    easiestLevel: v.picklist(LEVELS),
    /** Each card's face stands for its sound: see `pitchesByFace`. */
    table: TableSchema,
    blankOnMedium: v.array(KeySchema),
    colourShown: FlipLogSchema.entries.colourShown,
    replays: FlipLogSchema.entries.replays,
    /** Free choice and the first lesson have none. */
    quiz: v.exactOptional(QuizSchema),
  }),
  v.check(({ options, table, colourShown, quiz }) => {
    const notes = boardFaces(options);
    const asked = facesOf(askedWith(options, quiz?.question ?? {}));
    return (
      colourShown.length === table.flips.length &&
      table.deck.length === 2 * notes.length &&
      table.deck.every((note) => notes.includes(note)) &&
      (quiz?.question.cards.every((face) => asked.includes(face)) ?? true)
    );
  }, 'The cards do not fit the options'),
);
export type PitchState = v.InferOutput<typeof PitchStateSchema>;

export type PitchAction =
  TableAction | QuizAction | { readonly type: 'switch-level'; readonly level: Level };

/** Whether an open, unmatched card of this note shows its colour and shape. */
export function showsColour({ options, blankOnMedium }: PitchState, note: number): boolean {
  return options.level === 'easy' || (options.level === 'medium' && !blankOnMedium.includes(note));
}
