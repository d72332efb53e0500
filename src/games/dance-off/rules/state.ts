import * as v from 'valibot';
import type { Step } from '../../../core/game-rules.ts';
import { SeedSchema } from '../../../core/random.ts';
import { CountSchema } from '../../../core/records.ts';
import { OptionsSchema, type DanceOptions } from './options.ts';
import { LONGEST_PATTERN, MOVES, type Move } from './patterns.ts';

/** Player 1, and player 2 or the robot. */
export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

const MoveSchema = v.picklist(MOVES);

const DancerSchema = v.object({
  /** How many of the pattern's moves are done. */
  place: CountSchema,
  /** This round's presses, and the wrong ones among them. */
  presses: CountSchema,
  slips: CountSchema,
  /** The last press, and how much longer its pose is held. */
  move: v.nullable(MoveSchema),
  poseMs: CountSchema,
  /** How much longer the red X shows. */
  slipMs: CountSchema,
  /** What is left of the other player's head start. */
  heldMs: CountSchema,
});
export type Dancer = v.InferOutput<typeof DancerSchema>;

export const DetailSchema = v.object({
  /** The finished rounds. Only the last round of a Solo can have no winner. */
  rounds: v.array(
    v.object({
      length: CountSchema,
      winner: v.nullable(v.picklist(SEATS)),
      slips: v.tuple([CountSchema, CountSchema]),
    }),
  ),
  /** The wrong move that ended a Solo. */
  miss: v.nullable(v.object({ place: CountSchema, wanted: MoveSchema, pressed: MoveSchema })),
});
export type DanceDetail = v.InferOutput<typeof DetailSchema>;

export const StateSchema = v.pipe(
  v.object({
    ...DetailSchema.entries,
    options: OptionsSchema,
    /** A race begins with `countdown`. Solo begins with `watch`, or by ear with `warm-up`. */
    phase: v.picklist(['countdown', 'warm-up', 'watch', 'open', 'verdict', 'over']),
    /** What is left of the countdown or the verdict. */
    waitMs: CountSchema,
    pattern: v.pipe(v.array(MoveSchema), v.nonEmpty(), v.maxLength(LONGEST_PATTERN)),
    /** How many moves the instructor has begun, or null while she rests. */
    danced: v.nullable(CountSchema),
    dancers: v.tuple([DancerSchema, DancerSchema]),
    /** Deals the patterns. */
    random: SeedSchema,
    /** The robot has a generator of its own, so that a seed's patterns never depend on timing. */
    robot: v.object({ random: SeedSchema, waitMs: CountSchema }),
    hasMoved: v.boolean(),
  }),
  v.check(
    ({ options, pattern, dancers, phase }) =>
      pattern.every((move) => move <= options.moves) &&
      (phase !== 'open' || dancers.every(({ place }) => place < pattern.length)),
    'The pattern does not fit the game',
  ),
);
export type DanceState = v.InferOutput<typeof StateSchema>;

export type DanceAction =
  /** `isDouble` marks the same pad again, within a moment. */
  | {
      readonly type: 'press';
      readonly seat: Seat;
      readonly move: Move;
      readonly isDouble?: boolean;
    }
  | { readonly type: 'watch-again' }
  /** The instructor begins her move number `count`. */
  | { readonly type: 'beat'; readonly count: number }
  | { readonly type: 'dance-ended' };

export type DanceStep = Step<DanceState, DanceAction>;

/** The seats on the stage. */
export const seatsOf = ({ mode }: DanceOptions): readonly Seat[] => (mode === 'solo' ? [0] : SEATS);

/** The seats with pads and keys. */
export const humanSeats = ({ mode }: DanceOptions): readonly Seat[] =>
  mode === 'duel' ? SEATS : [0];

export const isRoundOver = ({ phase }: DanceState): boolean =>
  phase === 'verdict' || phase === 'over';

export const roundNumber = (state: DanceState): number =>
  state.rounds.length + (isRoundOver(state) ? 0 : 1);

export const pointsOf = ({ rounds }: DanceState, seat: Seat): number =>
  rounds.filter(({ winner }) => winner === seat).length;

/** The number of rounds is odd, so a finished race has no draw. */
export const leaderOf = (state: DanceState): Seat =>
  pointsOf(state, 0) > pointsOf(state, 1) ? 0 : 1;

export const canPress = ({ phase, dancers }: DanceState, seat: Seat): boolean =>
  phase === 'open' && dancers[seat].heldMs === 0;

export const isDecided = ({ options, rounds, miss }: DanceState): boolean =>
  miss !== null || rounds.length >= (options.mode === 'solo' ? LONGEST_PATTERN : options.rounds);

export function withDancer(state: DanceState, seat: Seat, change: Partial<Dancer>): DanceState {
  const dancers: DanceState['dancers'] = [...state.dancers];
  dancers[seat] = { ...dancers[seat], ...change };
  return { ...state, dancers };
}

export const hasWonRound = (state: DanceState, seat: Seat): boolean =>
  isRoundOver(state) && state.rounds.at(-1)?.winner === seat;
