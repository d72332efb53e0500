import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';

export const MODES = ['duel', 'robot', 'solo'] as const;
export const ROUND_COUNTS = [3, 5, 7, 9] as const;
export const GROWTHS = ['double', 'add'] as const;
export const MOVE_COUNTS = [4, 6] as const;
export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export const HEAD_STARTS = [0, 1, 2] as const;
export const SWITCH = ['off', 'on'] as const;

/** Named as in a route. Those that a mode has no use for are kept for when the mode changes. */
export const OptionsSchema = v.object({
  mode: v.picklist(MODES),
  rounds: v.picklist(ROUND_COUNTS),
  patterns: v.picklist(GROWTHS),
  moves: v.picklist(MOVE_COUNTS),
  checkpoints: v.picklist(SWITCH),
  numbers: v.picklist(SWITCH),
  /** The number of the player who starts first, or 0. */
  headstart: v.picklist(HEAD_STARTS),
  strength: v.picklist(STRENGTHS),
  /** Solo by ear. */
  curtain: v.picklist(SWITCH),
});
export type DanceOptions = v.InferOutput<typeof OptionsSchema>;
export type Strength = DanceOptions['strength'];

export const readOptions = (route: RouteOptions): DanceOptions => ({
  mode: readOption(route.mode, MODES, 'duel'),
  rounds: readOption(route.rounds, ROUND_COUNTS, 5),
  patterns: readOption(route.patterns, GROWTHS, 'double'),
  moves: readOption(route.moves, MOVE_COUNTS, 4),
  checkpoints: readOption(route.checkpoints, SWITCH, 'off'),
  numbers: readOption(route.numbers, SWITCH, 'on'),
  headstart: readOption(route.headstart, HEAD_STARTS, 0),
  strength: readOption(route.strength, STRENGTHS, 'easy'),
  curtain: readOption(route.curtain, SWITCH, 'off'),
});

/** For a child who has not chosen yet. A duel needs a second player, so the robot comes first. */
export function optionsForAge(age: number | null): DanceOptions {
  const robot: DanceOptions = { ...readOptions({}), mode: 'robot' };
  if (age === null || age <= 5) return { ...robot, rounds: 3, patterns: 'add' };
  return age <= 7 ? { ...robot, patterns: 'add' } : { ...robot, strength: 'medium' };
}

export const isByEar = ({ mode, curtain }: DanceOptions): boolean =>
  mode === 'solo' && curtain === 'on';

export const hidesNumbers = ({ mode, numbers }: DanceOptions): boolean =>
  mode !== 'solo' && numbers === 'off';

/** The robot is never the younger player. */
export const headStartOf = ({ mode, headstart }: DanceOptions): DanceOptions['headstart'] =>
  mode === 'duel' || (mode === 'robot' && headstart === 1) ? headstart : 0;

const RACE_KEYS = ['rounds', 'patterns', 'moves', 'checkpoints', 'numbers', 'headstart'] as const;
const LEVEL_KEYS: Record<DanceOptions['mode'], readonly (keyof DanceOptions)[]> = {
  duel: ['mode', ...RACE_KEYS],
  robot: ['mode', ...RACE_KEYS, 'strength'],
  solo: ['mode', 'moves', 'curtain'],
};

/** The id under which plays and bests are stored: the options that the mode uses. */
export function levelId(options: DanceOptions): string {
  const played = { ...options, headstart: headStartOf(options) };
  return LEVEL_KEYS[options.mode].map((key) => played[key]).join('-');
}

export function optionsOfLevel(id: string): DanceOptions | undefined {
  const values = id.split('-');
  const keys = LEVEL_KEYS[readOption(values[0], MODES, 'duel')];
  const options = readOptions(Object.fromEntries(keys.map((key, at) => [key, values[at] ?? ''])));
  return levelId(options) === id ? options : undefined;
}
