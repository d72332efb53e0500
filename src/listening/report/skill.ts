// What a game tells the overview about the skill that it trains. Plain data, with no words.
import type { Mark } from '../../core/marks.ts';
import type { Learner } from '../../core/records.ts';

/** Telling notes apart, remembering one, hearing which way a tune goes, carrying one, and singing. */
export const SKILL_IDS = ['difference', 'memory', 'direction', 'tune', 'voice'] as const;
export type SkillId = (typeof SKILL_IDS)[number];

/**
 * - `untried`: never played. `off`: a parent has hidden its game, or not allowed the microphone.
 * - `early`: too little to tell. `resting`: not played for four weeks.
 * - `better`, `worse`: measured, and beyond chance. `unclear`: the latest checks look like guessing.
 * - `climbing`: a new step was passed by ear in the last four weeks. `stuck`: many tries passed none.
 */
export const DIRECTIONS = [
  'untried',
  'off',
  'early',
  'resting',
  'steady',
  'climbing',
  'better',
  'stuck',
  'unclear',
  'worse',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const TOP_LEVEL = 5;

export interface Assessment {
  /** From 1 to `TOP_LEVEL`, or 0 while nothing is known. */
  readonly level: number;
  readonly direction: Direction;
  /**
   * The skill's figure, in whole numbers: a gap in cents (`difference`, `direction`), the notes of
   * a tune (`tune`), or the cents by which the voice misses (`voice`).
   */
  readonly now?: number;
  /** The same figure at first, once there is enough to compare. */
  readonly first?: number;
  /** The step in hand on the game's ladder, from 1. */
  readonly step?: number;
  /** While `early`: the days of play that it takes to tell. */
  readonly daysNeeded?: number;
}

/** One child's marks of one game. */
export interface SkillLog {
  readonly today: string;
  readonly learner: Learner;
  /** In the order played. For ladders, and whatever else needs no date. */
  readonly marks: readonly Mark[];
  /** The same, without any that a wrong clock put in the future. */
  readonly dated: readonly Mark[];
}

/** A game's `report/skill.ts` exports one as `skill`. It imports no picture and no element. */
export interface Skill {
  readonly id: SkillId;
  readonly game: string;
  assess(log: SkillLog): Assessment;
}
