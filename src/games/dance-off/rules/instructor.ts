import { quietly } from '../../../core/game-rules.ts';
import { dancePhrase, type DanceTiming } from './music.ts';
import { hidesNumbers, isByEar } from './options.ts';
import { movesOf, type Move } from './patterns.ts';
import { isRoundOver, withDancer, type DanceState, type DanceStep } from './state.ts';

/** The warm-up shows each move with its note before the curtain closes. */
const routineOf = ({ phase, options, pattern }: DanceState): readonly Move[] =>
  phase === 'warm-up' ? movesOf(options) : pattern;

const instructorMove = (state: DanceState): Move | undefined =>
  state.danced ? routineOf(state)[state.danced - 1] : undefined;

export function dance(state: DanceState, timing: DanceTiming = {}): DanceStep {
  const drumSeconds = state.phase === 'countdown' ? state.waitMs / 1000 : 0;
  return {
    state: { ...state, danced: timing.from ?? 0 },
    cues: [dancePhrase(state.options, routineOf(state), { ...timing, drumSeconds })],
  };
}

/** In Solo the input opens as the last note sounds, so that a prompt answer counts. */
export function hearBeat(state: DanceState, count: number): DanceStep {
  if (state.danced === null) return quietly(state);
  const isLast = state.phase === 'watch' && count === state.pattern.length;
  return quietly({ ...state, danced: count, phase: isLast ? 'open' : state.phase });
}

/** Whether a Solo's pattern is being danced. That goes on for a beat after the input opens. */
export const isShowingSolo = ({ options, danced }: DanceState): boolean =>
  options.mode === 'solo' && danced !== null;

export function endDance(state: DanceState): DanceStep {
  if (state.phase === 'warm-up') return dance({ ...state, phase: 'watch' }, { leadIn: 2 });
  return quietly({ ...state, danced: null });
}

/** Without numbers, players who have forgotten the pattern need to see it again. */
export const canWatchAgain = ({ options, phase, danced }: DanceState): boolean =>
  hidesNumbers(options) && phase === 'open' && danced === null;

/** After a pause the dance goes on, but a pattern that must be remembered is danced afresh. */
export function resumeDance(state: DanceState): DanceStep {
  const { options, phase, danced } = state;
  if (isRoundOver(state)) return quietly(state);
  if (options.mode === 'solo' && phase === 'open') {
    return dance({ ...withDancer(state, 0, { place: 0, poseMs: 0 }), phase: 'watch' });
  }
  if (options.mode === 'solo' || hidesNumbers(options)) return dance(state);
  return danced === null ? quietly(state) : dance(state, { from: danced });
}

export const isCurtainClosed = (state: DanceState): boolean =>
  isByEar(state.options) && state.phase !== 'warm-up' && !state.miss;

/** The move that the instructor is seen in: her dance, or the one that a Solo ended on. */
export const moveOnShow = (state: DanceState): Move | undefined =>
  isCurtainClosed(state) ? undefined : (state.miss?.wanted ?? instructorMove(state));
