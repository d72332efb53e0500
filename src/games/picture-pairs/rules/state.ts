import * as v from 'valibot';
import { CountSchema } from '../../../core/records.ts';
import { isCleared, TableSchema } from '../../pairs/rules/table.ts';
import { ClockSchema } from './clock.ts';
import { SEATS } from './duel.ts';
import { BOARDS, facePool, OptionsSchema } from './options.ts';

/** Who began a game for two. Where it is left out, player 1 did. */
const FirstSeatSchema = v.optional(v.picklist(SEATS));

export const StateSchema = v.pipe(
  v.object({
    options: OptionsSchema,
    /** Each card's face is its picture's index in the set. */
    table: TableSchema,
    /** Null while the clock is off. */
    clock: v.nullable(ClockSchema),
    firstSeat: FirstSeatSchema,
  }),
  v.check(({ options, table, clock }) => {
    const pool = facePool(options);
    return (
      (clock !== null) === (options.clock === 'on') &&
      table.deck.length === 2 * BOARDS[options.level].pairs &&
      table.deck.every((face) => pool.includes(face))
    );
  }, 'The cards or the clock do not fit the options'),
);
export type PictureState = v.InferOutput<typeof StateSchema>;

export const DetailSchema = v.object({
  /** The face at each place, in reading order. */
  deck: v.array(CountSchema),
  /** The place of each card turned. Whose turn it was follows from these and `firstSeat`. */
  flips: v.array(CountSchema),
  /** Null if the clock was off. */
  leftMs: v.nullable(CountSchema),
  firstSeat: FirstSeatSchema,
});
export type PictureDetail = v.InferOutput<typeof DetailSchema>;

export const isTimeUp = ({ clock }: PictureState): boolean => clock?.leftMs === 0;

export const isClockRunning = (state: PictureState): boolean =>
  state.clock !== null && !isTimeUp(state) && !isCleared(state.table);
