// A child's way through the levels. It is not stored: it follows from the log of plays.
import { readOption, type RouteOptions } from '../../../core/game-rules.ts';
import type { PastPlay } from '../../../core/marks.ts';
import type { Learner } from '../../../core/records.ts';
import { HAND_SIZE, LEVEL_IDS, levelAfter, LEVELS, plantsOpenAt, type LevelId } from './levels.ts';
import type { PlantId } from './plants.ts';
import { DIFFICULTIES, type Difficulty, type GardenOptions, type Tally } from './state.ts';

export type Plays = readonly PastPlay<GardenOptions, Tally>[];

const NORMAL_FROM_AGE = 8;

export const optionsFor = (level: LevelId, difficulty: Difficulty = 'normal'): GardenOptions => ({
  level,
  difficulty,
  plants: [...(LEVELS[level].hand ?? plantsOpenAt(level))],
});

const isOn = (play: Plays[number], level: LevelId): boolean => play.level.startsWith(`${level}-`);

/** The first level, and every one up to that after the furthest won, at either difficulty. */
export function openLevels(plays: Plays, learner?: Learner): LevelId[] {
  if (learner?.isGuest) return [...LEVEL_IDS];
  const furthestWon = LEVEL_IDS.findLastIndex((level) =>
    plays.some((play) => play.outcome === 'won' && isOn(play, level)),
  );
  return LEVEL_IDS.slice(0, furthestWon + 2);
}

export const starsOn = (plays: Plays, level: LevelId): number =>
  plays.reduce((most, play) => (isOn(play, level) ? Math.max(most, play.stars) : most), 0);

export const bestEndlessScore = (plays: Plays, difficulty: Difficulty): number =>
  plays.reduce(
    (best, { level, score }) =>
      score && level.endsWith(`-${difficulty}`) ? Math.max(best, score.value) : best,
    0,
  );

export const readOptions = (route: RouteOptions, plays: Plays, learner?: Learner): GardenOptions =>
  optionsFor(
    readOption(route.level, openLevels(plays, learner), 1),
    readOption(route.difficulty, DIFFICULTIES, 'normal'),
  );

/** A win leads on to the next level, with the plants that suit it. Otherwise a child stays. */
export function nextOptions(
  plays: Plays,
  chosen: GardenOptions | undefined,
  { age }: Learner,
): GardenOptions {
  const last = plays.at(-1);
  const played = last?.options?.level ?? 1;
  const level = last?.outcome === 'won' ? levelAfter(played) : played;
  const forAge = (age ?? 0) >= NORMAL_FROM_AGE ? 'normal' : 'gentle';
  const difficulty = (chosen ?? last?.options)?.difficulty ?? forAge;
  const earlier = [chosen, last?.options].find((options) => options?.level === level);
  return earlier ? { ...earlier, difficulty } : optionsFor(level, difficulty);
}

/** Takes a plant or puts it back. A full hand gives up its latest pick, and a hand is never empty. */
export function togglePlant(options: GardenOptions, plant: PlantId): GardenOptions {
  const others = options.plants.filter((other) => other !== plant);
  const isPutBack = others.length > 0 && options.plants.includes(plant);
  return { ...options, plants: isPutBack ? others : [...others.slice(0, HAND_SIZE - 1), plant] };
}

/** The level id of a logged play, such as "3-normal" or "endless-gentle". */
export const loggedLevel = ({ level, difficulty }: GardenOptions): string =>
  `${level}-${difficulty}`;

export const optionsOfLoggedLevel = (id: string): GardenOptions | undefined =>
  LEVEL_IDS.flatMap((level) => DIFFICULTIES.map((each) => optionsFor(level, each))).find(
    (options) => loggedLevel(options) === id,
  );
