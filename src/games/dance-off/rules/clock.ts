import { quietly, TICK_MS } from '../../../core/game-rules.ts';
import { dance } from './instructor.ts';
import { GO } from './music.ts';
import { robotPress } from './robot.ts';
import { deal, perform } from './round.ts';
import { canPress, isDecided, type Dancer, type DanceState, type DanceStep } from './state.ts';

const less = (ms: number): number => Math.max(0, ms - TICK_MS);

export function waitsOnTime({ phase, options, dancers }: DanceState): boolean {
  if (phase !== 'open') return phase === 'countdown' || phase === 'verdict';
  return (
    options.mode === 'robot' || dancers.some((each) => each.poseMs + each.slipMs + each.heldMs)
  );
}

function tickDancers(state: DanceState): DanceState {
  const later = (dancer: Dancer): Dancer => ({
    ...dancer,
    poseMs: less(dancer.poseMs),
    slipMs: less(dancer.slipMs),
    heldMs: state.phase === 'open' ? less(dancer.heldMs) : dancer.heldMs,
  });
  return { ...state, dancers: [later(state.dancers[0]), later(state.dancers[1])] };
}

function tickRobot(state: DanceState): DanceStep {
  const waitMs = less(state.robot.waitMs);
  if (waitMs > 0) return quietly({ ...state, robot: { ...state.robot, waitMs } });
  const { move, robot } = robotPress(state);
  return perform({ ...state, robot }, 1, move);
}

export function tick(before: DanceState): DanceStep {
  if (!waitsOnTime(before)) return quietly(before);
  const state = { ...tickDancers(before), waitMs: less(before.waitMs) };
  if (state.phase === 'open') {
    const isReleased = before.dancers.some(({ heldMs }) => heldMs > 0 && less(heldMs) === 0);
    if (isReleased) return { state, cues: [GO] };
    return state.options.mode === 'robot' && canPress(state, 1) ? tickRobot(state) : quietly(state);
  }
  if (state.waitMs > 0) return quietly(state);
  if (state.phase === 'countdown') return { state: { ...state, phase: 'open' }, cues: [GO] };
  if (isDecided(state)) return quietly({ ...state, phase: 'over' });
  return dance(deal(state, state.robot.random));
}
