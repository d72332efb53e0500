import * as v from 'valibot';
import { AmountSchema, column, CountSchema } from '../../../core/records.ts';
import { amounts, logSchema } from '../../../listening/rules/log.ts';
import { SingOptionsSchema, taskOf } from './options.ts';
import { NEW_ROOM, RoomSchema } from './room.ts';
import { isByEar } from './steps.ts';
import { TuneSchema, type Tune } from './tunes.ts';
import { NEW_TURN, TurnSchema } from './turn.ts';

/** After so many unscored turns in a row the game ends, with nothing scored. */
const MOST_UNHEARD = 5;

/** A turn in which the child was heard. */
const TrySchema = v.object({
  tune: CountSchema,
  isMatched: v.boolean(),
  /** How many notes were matched, and how many of them with no other note held first. */
  notes: CountSchema,
  atOnce: CountSchema,
  /** How far the first held note was from the tune's first; for a swoop, its ends from the model's. */
  centsOff: v.array(AmountSchema),
});
export type Try = v.InferOutput<typeof TrySchema>;

export const SingStateSchema = v.pipe(
  v.object({
    options: SingOptionsSchema,
    range: v.tuple([AmountSchema, AmountSchema]),
    tunes: v.pipe(v.array(TuneSchema), v.nonEmpty()),
    tune: CountSchema,
    tries: v.array(TrySchema),
    /** Turns in a row in which the child was not heard. A noisy one counts twice. */
    unheard: CountSchema,
    /** The `room` is heard before each model. In `echo` the model has ended, and is dying away. */
    phase: v.picklist(['ready', 'room', 'model', 'echo', 'turn', 'verdict', 'over']),
    /** The note of the model that is sounding. */
    sounding: v.nullable(CountSchema),
    room: v.optional(RoomSchema, NEW_ROOM),
    turn: v.optional(TurnSchema, NEW_TURN),
    waitMs: CountSchema,
  }),
  v.check(({ tune, tunes }) => tune < tunes.length, 'There is no such tune'),
);
export type SingState = v.InferOutput<typeof SingStateSchema>;

export type SingAction =
  | { readonly type: 'hear-again' }
  | { readonly type: 'sounding'; readonly note: number }
  | { readonly type: 'model-ended' };

/** All that is kept of a child's singing: each first note asked for, and how far off the voice was. */
export const SingLogSchema = logSchema({
  asked: amounts,
  centsOff: column<number>(Number.isFinite, 'numbers'),
});
export type SingLog = v.InferOutput<typeof SingLogSchema>;

export const tuneInHand = ({ tunes, tune }: SingState): Tune => tunes[tune] as Tune;

export const triesAt = ({ tries }: SingState, tune: number): Try[] =>
  tries.filter((each) => each.tune === tune);

export const isMatched = (state: SingState, tune: number): boolean =>
  triesAt(state, tune).some((each) => each.isMatched);

/** Whether the tune in hand has yet to be sung by ear. A verdict shows where its perches were. */
export const hidesPerches = (state: SingState): boolean =>
  isByEar(taskOf(state.options)) && triesAt(state, state.tune).length === 0;

/** A miss gets a second try, with its perches in view, while the play has turns to spare. */
export function isDoneWith(state: SingState, tune: number): boolean {
  const { options, tunes, tries } = state;
  const taken = tries.filter((each) => each.tune < tune).length;
  const hasSpare = taken + tunes.length - tune < (options.turns ?? Infinity);
  return isMatched(state, tune) || triesAt(state, tune).length > Number(hasSpare);
}

export const isComplete = (state: SingState): boolean => isDoneWith(state, state.tunes.length - 1);

export const isFinished = (state: SingState): boolean =>
  isComplete(state) || state.unheard >= MOST_UNHEARD;

/** Each tune counts with its better try. */
export const notesMatched = (state: SingState): number =>
  state.tunes.reduce(
    (sum, _, tune) => sum + Math.max(0, ...triesAt(state, tune).map(({ notes }) => notes)),
    0,
  );
