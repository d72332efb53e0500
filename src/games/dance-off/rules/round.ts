// One round: its deal, the presses, and its end.
import { FANFARE } from '../../../music/fanfare.ts';
import type { Cue } from '../../../core/game-rules.ts';
import { Random } from '../../../core/random.ts';
import { canWatchAgain, dance } from './instructor.ts';
import { BOO, CHEER, CHIME, dancerNote, WAH } from './music.ts';
import { headStartOf, isByEar, type DanceOptions } from './options.ts';
import { checkpointsOf, nextPattern, type Move } from './patterns.ts';
import { robotAtStart } from './robot.ts';
import {
  isDecided,
  withDancer,
  type Dancer,
  type DanceState,
  type DanceStep,
  type Seat,
} from './state.ts';

export const COUNTDOWN_MS = 5000;
const VERDICT_MS = 2000;
const SOLO_CHEER_MS = 1200;
const POSE_MS = 700;
/** A wrong move gives way to a stumble. */
const WRONG_POSE_MS = 300;
const SLIP_MS = 1000;
/** Long enough for the boo to end. */
const BEATS_AFTER_SLIP = 3;

/** How long a player waits after the countdown: from 3 s at four moves to 18 s at sixty-four. */
export function headStartMs(options: DanceOptions, seat: Seat, length: number): number {
  const younger = headStartOf(options);
  return younger === 0 || younger === seat + 1 ? 0 : 2000 + 250 * length;
}

type Carried = Pick<DanceState, 'options' | 'pattern' | 'random' | 'rounds' | 'hasMoved'>;

export function deal(last: Carried, robotRandom: number): DanceState {
  const { options, rounds, hasMoved } = last;
  const random = new Random(last.random);
  const pattern = nextPattern(options, last.pattern, random);
  const dancer = (seat: Seat): Dancer => ({
    place: 0,
    presses: 0,
    slips: 0,
    move: null,
    poseMs: 0,
    slipMs: 0,
    heldMs: headStartMs(options, seat, pattern.length),
  });
  const soloPhase = isByEar(options) && rounds.length === 0 ? 'warm-up' : 'watch';
  return {
    options,
    phase: options.mode === 'solo' ? soloPhase : 'countdown',
    waitMs: options.mode === 'solo' ? 0 : COUNTDOWN_MS,
    pattern,
    danced: 0,
    dancers: [dancer(0), dancer(1)],
    random: random.position,
    robot: robotAtStart(options.strength, robotRandom),
    rounds,
    miss: null,
    hasMoved,
  };
}

function close(state: DanceState, winner: Seat | null): DanceState {
  const { pattern, dancers, rounds } = state;
  return {
    ...state,
    phase: 'verdict',
    waitMs: VERDICT_MS,
    danced: null,
    rounds: [
      ...rounds,
      { length: pattern.length, winner, slips: [dancers[0].slips, dancers[1].slips] },
    ],
  };
}

function win(state: DanceState, seat: Seat, note: Cue): DanceStep {
  const closed = close(state, seat);
  if (isDecided(closed)) return { state: closed, cues: [note, FANFARE] };
  if (state.options.mode !== 'solo') return { state: closed, cues: [note, CHEER] };
  return { state: { ...closed, waitMs: SOLO_CHEER_MS }, cues: [note, CHIME] };
}

function slip(state: DanceState, seat: Seat, wanted: Move, pressed: Move): DanceStep {
  const { options, pattern } = state;
  const { place, slips } = state.dancers[seat];
  const marked = withDancer(state, seat, {
    slips: slips + 1,
    slipMs: SLIP_MS,
    poseMs: WRONG_POSE_MS,
  });
  if (options.mode === 'solo') {
    return { state: { ...close(marked, null), miss: { place, wanted, pressed } }, cues: BOO };
  }
  const passed = checkpointsOf(options, pattern.length).filter((each) => each <= place);
  const sentBack = withDancer(marked, seat, { place: passed.at(-1) ?? 0 });
  const boo = state.dancers.some(({ slipMs }) => slipMs > 0) ? [WAH] : BOO;
  if (!canWatchAgain(sentBack)) return { state: sentBack, cues: boo };
  const reminder = dance(sentBack, { leadIn: BEATS_AFTER_SLIP });
  return { state: reminder.state, cues: [...boo, ...reminder.cues] };
}

/** A press by a dancer whose input is open. */
export function perform(state: DanceState, seat: Seat, move: Move): DanceStep {
  const { place, presses } = state.dancers[seat];
  const wanted = state.pattern[place] ?? move;
  const posed = withDancer(state, seat, { move, poseMs: POSE_MS, presses: presses + 1 });
  if (move !== wanted) return slip(posed, seat, wanted, move);
  const advanced = withDancer(posed, seat, { place: place + 1 });
  const note = dancerNote(state.options, seat, move);
  if (place + 1 < state.pattern.length) return { state: advanced, cues: [note] };
  return win(advanced, seat, note);
}
