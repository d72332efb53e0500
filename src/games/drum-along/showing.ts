// What the clearing shows of a state.
import { judgeBeat } from './rules/judging.ts';
import { taskOf } from './rules/options.ts';
import { partnersBeats } from './rules/phrases.ts';
import { BANGS } from './rules/rules.ts';
import {
  isDrumHushed,
  isOver,
  isSeen,
  pieceInHand,
  taskInHand,
  type DrumState,
} from './rules/state.ts';
import type { Mood } from './gorilla-moods.ts';

export const MOST_FRIENDS = 6;
/** A song brings a friend out for each of these shares of its taps that are in time. */
const SHARES_FOR_A_FRIEND = [0.3, 0.6];

export interface ClearingView {
  readonly mood: Mood;
  /** How many animals have come out to hear the child. */
  readonly friends: number;
  /** The gorilla drums behind a bush, so that a rhythm can only be heard. */
  readonly isScreened: boolean;
  /** The band's players, who take the friends' place. */
  readonly players: number;
  readonly strokes: number;
  readonly taps: number;
}

function friendsInSong(state: DrumState): number {
  const task = taskOf(state.options);
  if (task.kind !== 'beat' || state.phase !== 'asking') return 0;
  const piece = pieceInHand(state);
  const { inTime } = judgeBeat(piece, task, state.taps, state.options.withinMs);
  return SHARES_FOR_A_FRIEND.filter((share) => inTime >= share * piece.places.length).length;
}

function moodOf(state: DrumState, isInTime: boolean): Mood {
  const { phase, strokes, wasKept } = state;
  const task = taskInHand(state);
  if (phase === 'answered') return wasKept || isOver(state) ? 'cheering' : 'wondering';
  if (phase === 'ready') return 'ready';
  if (task.kind === 'bang' && state.taps.length > 0) return 'grooving';
  if (task.kind !== 'beat') return phase === 'playing' ? 'drumming' : 'listening';
  if (strokes < partnersBeats(pieceInHand(state), task).length) return 'drumming';
  return isInTime ? 'grooving' : 'listening';
}

export function viewOf(state: DrumState): ClearingView {
  const { pieces, results, strokes, taps } = state;
  const task = taskOf(state.options);
  const inSong = friendsInSong(state);
  const kept = results.filter((result) => result.kept).length;
  const share = task.kind === 'bang' ? taps.length / BANGS : kept / pieces.length;
  return {
    mood: moodOf(state, inSong > 0),
    friends: Math.floor(MOST_FRIENDS * share) + inSong,
    isScreened: !isSeen(state) && isDrumHushed(state),
    players: (task.kind === 'beat' && task.band?.players) || 0,
    strokes: isSeen(state) ? strokes : 0,
    taps: taps.length,
  };
}
