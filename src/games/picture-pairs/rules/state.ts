import * as v from 'valibot';
import { CountSchema } from '../../../core/records.ts';
import { isCleared, TableSchema } from '../../pairs/rules/table.ts';
import { ClockSchema } from './clock.ts';
import { BOARDS, facePool, OptionsSchema } from './options.ts';

export const StateSchema = v.pipe(
  v.object({
    options: OptionsSchema,
    /** Each card's face is its picture's index in the set. */
    table: TableSchema,
    /** Null while the clock is off. */
    clock: v.nullable(ClockSchema),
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
  /** The place of each card turned. Whose turn it was follows from these. */
  flips: v.array(CountSchema),
  /** Null if the clock was off. */
  leftMs: v.nullable(CountSchema),
});
export type PictureDetail = v.InferOutput<typeof DetailSchema>;

export const isTimeUp = ({ clock }: PictureState): boolean => clock?.leftMs === 0;

export const isClockRunning = (state: PictureState): boolean =>
  state.clock !== null && !isTimeUp(state) && !isCleared(state.table);
