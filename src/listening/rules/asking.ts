// How a listening game asks: play the question, wait for its answer, pause, and go on.
import { quietly, TICK_MS, type HostAction, type Step } from '../../core/game-rules.ts';
import type { Beat, Sound } from '../../core/sound.ts';
import { FANFARE } from '../../music/fanfare.ts';

/** Opens a question, unpitched. A wireless headset swallows the first sound after a silence. */
export const BREEZE: Beat = { at: 0, sound: { voice: 'roll', seconds: 0.2, decibels: -14 } };
/** Answers a miss. */
export const KNOCK: Sound = { voice: 'woodblock', seconds: 0.15, decibels: -14 };

interface Waiting {
  /** Time left in which an answer is cheered or mended. */
  readonly waitMs: number;
}

/** Takes a tick off the wait. `then` is called as it ends. */
export function countDown<S extends Waiting, A>(
  state: S,
  then: (state: S) => Step<S, A>,
): Step<S, A> {
  if (state.waitMs === 0) return quietly(state);
  const later = { ...state, waitMs: Math.max(0, state.waitMs - TICK_MS) };
  return later.waitMs > 0 ? quietly(later) : then(later);
}

/** A question is `playing`, then `asking`, then `answered`. Any other phase comes before these. */
interface Asking extends Waiting {
  readonly phase: string;
}

/** A question's phrase ends with `ask`. */
export type AskingAction = { readonly type: 'hear-again' } | { readonly type: 'ask' };

export interface Asker<S, A> {
  /** Plays the question in hand from its start. */
  play(state: S, isRepeat: boolean): Step<S, A>;
  /** Draws the next question, and plays it. */
  next(state: S): Step<S, A>;
  isOver(state: S): boolean;
  /** What follows an interruption, if not the same question again. */
  resume?(state: S): Step<S, A>;
  /** What a game opens with, if not its first question. */
  begin?(state: S): Step<S, A>;
}

function resume<S extends Asking, A>(asker: Asker<S, A>, state: S): Step<S, A> {
  // A question that was cut short counts for nothing, and is played again from its start.
  if (state.phase === 'playing' || state.phase === 'asking')
    return asker.resume?.(state) ?? asker.play(state, true);
  if (state.phase !== 'answered') return asker.begin?.(state) ?? asker.play(state, false);
  return asker.isOver(state) ? quietly(state) : asker.next({ ...state, waitMs: 0 });
}

/** Everything but the answer itself, which sets the phase to `answered` and the wait that follows. */
export function stepAsking<S extends Asking, A>(
  asker: Asker<S, A>,
  state: S,
  action: AskingAction | HostAction,
): Step<S, A> {
  switch (action.type) {
    case 'hear-again':
      return state.phase === 'asking' ? asker.play(state, true) : quietly(state);
    case 'ask':
      return quietly(state.phase === 'playing' ? { ...state, phase: 'asking' } : state);
    case 'resume':
      return resume(asker, state);
    case 'tick':
      return countDown(state, (later) =>
        asker.isOver(later) ? { state: later, cues: [FANFARE] } : asker.next(later),
      );
  }
}
