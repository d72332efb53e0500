import { Random } from '../../../core/random.ts';
import type { Strength } from './options.ts';
import { movesOf, type Move } from './patterns.ts';
import type { DanceState } from './state.ts';

/**
 * Slips are counted per pattern, not per move: at any fixed rate the robot would either never slip
 * in four moves or never finish sixty-four.
 */
const SKILLS: Record<Strength, { msPerMove: number; slipsPerPattern: number }> = {
  easy: { msPerMove: 1600, slipsPerPattern: 0.7 },
  medium: { msPerMove: 860, slipsPerPattern: 0.55 },
  hard: { msPerMove: 460, slipsPerPattern: 0.4 },
};
const UNEVENNESS = 0.25;
/** How long the robot takes to notice that a round has begun, or to get over a slip. */
const GATHER_MS = 700;

export const robotAtStart = (strength: Strength, random: number): DanceState['robot'] => ({
  random,
  waitMs: GATHER_MS + SKILLS[strength].msPerMove,
});

/** The robot's next press, and the robot as it waits for the one after. */
export function robotPress(state: DanceState): { move: Move; robot: DanceState['robot'] } {
  const { options, pattern, dancers } = state;
  const { msPerMove, slipsPerPattern } = SKILLS[options.strength];
  const random = new Random(state.robot.random);
  const wanted = pattern[dancers[1].place];
  const slips = random.next() < slipsPerPattern / pattern.length;
  const move = random.pick(movesOf(options).filter((each) => (each === wanted) !== slips));
  const thinkMs = Math.round(msPerMove * random.between(1 - UNEVENNESS, 1 + UNEVENNESS));
  return { move, robot: { random: random.position, waitMs: thinkMs + (slips ? GATHER_MS : 0) } };
}
