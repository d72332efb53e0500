// The boards, and the record of a game played on one.
import * as v from 'valibot';
import { HIGH_C, isWhiteKey, KEYS, MIDDLE_C } from '../../../music/pitch.ts';
import type { PastPlay } from '../../../core/marks.ts';
import { column, CountSchema, isCount, type Play } from '../../../core/records.ts';
import { RoundStartSchema } from '../../../learning/round.ts';
import { counts, flags } from '../../../listening/rules/log.ts';

/** Easiest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const PAIR_COUNTS = [2, 3, 4, 6, 8, 10, 12] as const;
export const SPACINGS = ['wide', 'steps', 'semitones'] as const;
/** Stored plays name these, so the list does not follow the app's instruments. */
export const BOARD_INSTRUMENTS = ['trumpet', 'piano', 'flute', 'harp'] as const;
export type BoardInstrument = (typeof BOARD_INSTRUMENTS)[number];
export type Level = (typeof LEVELS)[number];
export type Spacing = (typeof SPACINGS)[number];

const isKey = (value: unknown): boolean => isCount(value) && value >= MIDDLE_C && value <= HIGH_C;
export const KeySchema = v.custom<number>(isKey, 'Expected a note from C4 to C6');

/** In semitones. */
export const GapSchema = v.pipe(v.number(), v.gtValue(0), v.maxValue(11));

const BoardSchema = v.object({
  level: v.picklist(LEVELS),
  pairs: v.picklist(PAIR_COUNTS),
  spacing: v.picklist(SPACINGS),
  instrument: v.picklist(BOARD_INSTRUMENTS),
});
export type Board = v.InferOutput<typeof BoardSchema>;

export const PitchOptionsSchema = v.object({
  ...BoardSchema.entries,
  /** The step of the listening path, or null for a round or a free choice. */
  step: v.nullable(v.string()),
  /** Notes that the board should bring back, because the child mixes them up. */
  revisit: v.array(KeySchema),
  /** Picks a step's instrument and its lowest note. */
  variety: v.exactOptional(CountSchema),
  /** In place of the step's own. */
  gap: v.exactOptional(GapSchema),
  /** False for a child who knows this kind of question, and needs no example. */
  demonstrates: v.exactOptional(v.boolean()),
  /** The finds that win. */
  finds: v.exactOptional(v.pipe(CountSchema, v.minValue(1), v.maxValue(10))),
  /** A round of the standard question, which begins `from` the estimate. A small one has two pairs. */
  mode: v.exactOptional(v.literal('round')),
  from: v.exactOptional(RoundStartSchema),
  isSmall: v.exactOptional(v.boolean()),
});
export type PitchOptions = v.InferOutput<typeof PitchOptionsSchema>;

/** Every flip of a game, kept as columns, which IndexedDB reads much faster than rows. */
export const FlipLogSchema = v.pipe(
  v.object({
    /** The note at each place, in reading order. */
    deck: column<number>(isKey, 'notes'),
    /** The place of each card turned. Two make a turn. */
    flips: counts,
    /** For each flip, whether the card's colour showed before it was matched or turned back. */
    colourShown: flags,
    /** For each tap that only heard a card again: its place, and how many flips came before. */
    replays: v.array(v.object({ place: CountSchema, afterFlips: CountSchema })),
    /** For each question after the board: the face to find, and the one that was chosen. */
    sought: v.exactOptional(column<number>(isKey, 'notes')),
    chosen: v.exactOptional(column<number>(isKey, 'notes')),
  }),
  v.check(
    ({ deck, flips, colourShown }) =>
      colourShown.length === flips.length && flips.every((place) => place < deck.length),
    'The flips do not fit the deck',
  ),
);
export type FlipLog = v.InferOutput<typeof FlipLogSchema>;

/** A logged game. Its `options.level` is the easiest level used. */
export type PitchPlay = Play<PitchOptions, FlipLog>;
export type PitchHistory = readonly PastPlay<PitchOptions, FlipLog>[];

/** White keys spread over two octaves, no two of them an octave apart. */
const WIDE_NOTES: Partial<Record<Board['pairs'], readonly number[]>> = {
  2: [60, 79],
  3: [60, 69, 79],
  4: [60, 67, 74, 81],
  6: [60, 65, 69, 74, 79, 83],
};

/** With two pairs, a single blank pair would be as plain to see as a coloured one. */
export const levelFits = (level: Level, pairs: Board['pairs']): boolean =>
  level !== 'medium' || pairs >= 3;

export const spacingFits = (spacing: Spacing, pairs: Board['pairs']): boolean =>
  spacing !== 'wide' || pairs in WIDE_NOTES;

/**
 * A board's notes, lowest first. Steps and semitones run up from middle C, or from the lowest
 * note that brings in all of `revisit`, where one does.
 */
export function boardNotes(
  { pairs, spacing }: Pick<Board, 'pairs' | 'spacing'>,
  revisit: readonly number[] = [],
): readonly number[] {
  const wide = spacing === 'wide' && WIDE_NOTES[pairs];
  if (wide) return wide;
  const scale = spacing === 'semitones' ? KEYS : KEYS.filter(isWhiteKey);
  const runs = scale.slice(pairs - 1).map((_, first) => scale.slice(first, first + pairs));
  return runs.find((run) => revisit.every((note) => run.includes(note))) ?? scale.slice(0, pairs);
}

/** The level id under which a board's plays and best score are stored. */
export const boardId = ({ level, pairs, spacing, instrument }: Board): string =>
  [level, pairs, spacing, instrument].join('-');

export function boardFromId(id: string): Board | undefined {
  const [level, pairs, spacing, instrument] = id.split('-');
  const board = v.safeParse(BoardSchema, { level, pairs: Number(pairs), spacing, instrument });
  return board.success ? board.output : undefined;
}

/** The most turns that perfect memory can need, however unlucky the deal. */
export const perfectMemoryTurns = (pairs: number): number => 2 * pairs - 1;
