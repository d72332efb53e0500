import * as v from 'valibot';
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';

/** Smallest first. */
export const LEVELS = ['tiny', 'easy', 'classic', 'hard', 'expert'] as const;
export const SETS = ['symbols', 'animals', 'food', 'vehicles'] as const;
export const MODES = ['timed', 'untimed', 'duel'] as const;
const CLOCKS = ['on', 'off'] as const;
const PLAYER_COUNTS = [1, 2] as const;
export type Level = (typeof LEVELS)[number];
export type SetId = (typeof SETS)[number];
export type Mode = (typeof MODES)[number];

export const PICTURES_PER_SET = 18;

interface Board {
  readonly pairs: number;
  readonly seconds: number;
  /** The most flips that earn three stars, and two. */
  readonly starFlips: readonly [three: number, two: number];
}

/** The limits come from simulated children: see docs/games/picture-pairs.md. */
export const BOARDS: Record<Level, Board> = {
  tiny: { pairs: 2, seconds: 30, starFlips: [6, 8] },
  easy: { pairs: 4, seconds: 60, starFlips: [14, 18] },
  classic: { pairs: 8, seconds: 60, starFlips: [32, 42] },
  hard: { pairs: 12, seconds: 120, starFlips: [56, 70] },
  expert: { pairs: 18, seconds: 210, starFlips: [100, 122] },
};

export const OptionsSchema = v.pipe(
  v.object({
    level: v.picklist(LEVELS),
    set: v.picklist(SETS),
    clock: v.picklist(CLOCKS),
    players: v.picklist(PLAYER_COUNTS),
  }),
  v.check(({ clock, players }) => players === 1 || clock === 'off', 'Two players have no clock'),
);
export type PictureOptions = v.InferOutput<typeof OptionsSchema>;

export const DEFAULT_OPTIONS: PictureOptions = {
  level: 'classic',
  set: 'symbols',
  clock: 'on',
  players: 1,
};

/** Two players have no clock, or whoever was ahead could win by dawdling. */
export const MODE_OPTIONS: Record<Mode, Pick<PictureOptions, 'clock' | 'players'>> = {
  timed: { clock: 'on', players: 1 },
  untimed: { clock: 'off', players: 1 },
  duel: { clock: 'off', players: 2 },
};

export function modeOf({ clock, players }: PictureOptions): Mode {
  if (players === 2) return 'duel';
  return clock === 'on' ? 'timed' : 'untimed';
}

export function readOptions(route: RouteOptions): PictureOptions {
  const options = {
    level: readOption(route.level, LEVELS, DEFAULT_OPTIONS.level),
    set: readOption(route.set, SETS, DEFAULT_OPTIONS.set),
    clock: readOption(route.clock, CLOCKS, DEFAULT_OPTIONS.clock),
    players: readOption(route.players, PLAYER_COUNTS, DEFAULT_OPTIONS.players),
  };
  return { ...options, ...MODE_OPTIONS[modeOf(options)] };
}

/** For a child who has not chosen yet. With no age, it suits a four-year-old. */
export function optionsForAge(age: number | null): PictureOptions {
  const years = age ?? 4;
  const level = years <= 3 ? 'tiny' : years <= 5 ? 'easy' : 'classic';
  return { level, set: 'animals', clock: years >= 8 ? 'on' : 'off', players: 1 };
}

export const routeOf = ({ level, set, clock, players }: PictureOptions): RouteOptions => ({
  level,
  set,
  clock,
  players: String(players),
});

/** The id under which plays and bests are stored. All picture sets share it. */
export const levelId = (options: PictureOptions): string => `${options.level}-${modeOf(options)}`;

export function parseLevelId(id: string): { level: Level; mode: Mode } | undefined {
  const [level, mode] = id.split('-');
  return v.is(v.picklist(LEVELS), level) && v.is(v.picklist(MODES), mode)
    ? { level, mode }
    : undefined;
}

/** The faces that a board draws from. Symbols keeps to Classic's eight while they are enough. */
export function facePool({ level, set }: PictureOptions): number[] {
  const classic = BOARDS.classic.pairs;
  const length = set === 'symbols' && BOARDS[level].pairs <= classic ? classic : PICTURES_PER_SET;
  return Array.from({ length }, (_, face) => face);
}
