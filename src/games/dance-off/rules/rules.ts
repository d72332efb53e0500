import { quietly, type Outcome, type Rules } from '../../../core/game-rules.ts';
import { tick, waitsOnTime } from './clock.ts';
import { canWatchAgain, dance, endDance, hearBeat, resumeDance } from './instructor.ts';
import { VOICES } from './music.ts';
import {
  isByEar,
  levelId,
  optionsForAge,
  OptionsSchema,
  readOptions,
  type DanceOptions,
} from './options.ts';
import { movesOf, type Move } from './patterns.ts';
import { deal, perform } from './round.ts';
import {
  canPress,
  DetailSchema,
  humanSeats,
  isDecided,
  leaderOf,
  pointsOf,
  StateSchema,
  type DanceAction,
  type DanceDetail,
  type DanceState,
  type DanceStep,
  type Seat,
} from './state.ts';

/** The Solo patterns that earn one, two and three stars. */
const STAR_LENGTHS = [1, 4, 7];
const RIVALS = { duel: { rival: 'guest' }, robot: { rival: 'robot' }, solo: {} } as const;

function press(state: DanceState, seat: Seat, move: Move, isDouble: boolean): DanceStep {
  const { options } = state;
  const counts =
    humanSeats(options).includes(seat) && movesOf(options).includes(move) && canPress(state, seat);
  if (!counts) return quietly(state);
  // A double tap is one move, unless the pattern has that move twice.
  if (isDouble && move !== state.pattern[state.dancers[seat].place]) return quietly(state);
  // A Solo's numbers go at the first press, even if the last note is still sounding.
  const danced = options.mode === 'solo' ? null : state.danced;
  return perform({ ...state, danced, hasMoved: true }, seat, move);
}

/** Each round adds one move, so the rounds won are the longest pattern. */
function soloOutcome(longest: number): Outcome {
  const stars = STAR_LENGTHS.filter((length) => longest >= length).length;
  return {
    result: 'done',
    score: longest > 0 ? { value: longest, better: 'higher' } : null,
    stars,
  };
}

function outcome(state: DanceState): Outcome | undefined {
  if (!isDecided(state)) return undefined;
  const points = pointsOf(state, 0);
  if (state.options.mode === 'solo') return soloOutcome(points);
  if (leaderOf(state) === 0) return { result: 'won', score: null, stars: 3 };
  // Whoever wins a duel, a child has won.
  const stars = state.options.mode === 'duel' ? 3 : Math.min(points, 2);
  return { result: 'lost', score: null, stars };
}

export const rules: Rules<DanceOptions, DanceState, DanceAction, DanceDetail> = {
  version: 1,
  schemas: { options: OptionsSchema, state: StateSchema, detail: DetailSchema },
  readOptions,
  nextOptions: (_plays, chosen, { age }) => chosen ?? optionsForAge(age),
  voices: () => VOICES,
  needs: (options) => ({ sound: isByEar(options) }),

  start: (options, seed) =>
    deal({ options, pattern: [], random: seed, rounds: [], hasMoved: false }, ~seed >>> 0),

  step(state, action) {
    switch (action.type) {
      case 'tick':
        return tick(state);
      case 'resume':
        return resumeDance(state);
      case 'press':
        return press(state, action.seat, action.move, action.isDouble ?? false);
      case 'watch-again':
        return canWatchAgain(state) ? dance(state) : quietly(state);
      case 'beat':
        return hearBeat(state, action.count);
      case 'dance-ended':
        return endDance(state);
    }
  },
  waitsOnTime,
  outcome,

  record(state) {
    const { options, rounds, miss, hasMoved } = state;
    // The robot can finish a game in which the child never moves.
    if (!hasMoved && !isDecided(state)) return undefined;
    const longest = options.mode === 'solo' ? pointsOf(state, 0) : 0;
    return {
      options,
      level: levelId(options),
      detail: { rounds, miss },
      ...RIVALS[options.mode],
      ...(longest > 0 && { reached: soloOutcome(longest) }),
    };
  },
};
