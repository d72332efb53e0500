// How a child is doing, as ids and whole numbers. The first screenful, a shared link and the class
// table all draw this. It reads marks and the summary, and never the plays.
import type { Mark, Marks } from '../../core/marks.ts';
import { total } from '../../core/maths.ts';
import type { Learner } from '../../core/records.ts';
import type { Summary } from '../../core/summary.ts';
import { addDays, daysBetween, MINUTE_MS } from '../../core/days.ts';
import { DAYS_TO_PLACE } from '../../listening/report/assess.ts';
import {
  SKILL_IDS,
  type Assessment,
  type Direction,
  type Skill,
  type SkillId,
  type SkillLog,
} from '../../listening/report/skill.ts';

/**
 * `new` has played no listening game, and `away` none for two weeks. The rest are the direction of
 * the skill in focus.
 */
export const VERDICTS = [
  'new',
  'away',
  'early',
  'steady',
  'climbing',
  'better',
  'stuck',
  'unclear',
  'worse',
] as const;
export type Verdict = (typeof VERDICTS)[number];

/**
 * - `lesson`: play today's lesson.
 * - `play`: play the game of the skill in focus.
 * - `together`: play it with a grown-up.
 * - `volume`: check the volume and the room, and then measure again.
 */
export const ACTIONS = ['lesson', 'play', 'together', 'volume'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Overview {
  /** The day on which it was made. */
  readonly day: string;
  readonly verdict: Verdict;
  readonly action: Action;
  /** The skill that the verdict and the action speak of. */
  readonly focus: SkillId;
  /** For the verdict `early`, the days of practice still needed. Otherwise 0. */
  readonly daysNeeded: number;
  readonly skills: Readonly<Record<SkillId, Assessment>>;
  readonly songs: number;
  /** The last day with a listening game. */
  readonly lastPractice: string | null;
  /** Minutes of listening games on each of the seven days up to `day`. Any at all is 1 or more. */
  readonly week: readonly number[];
  /** Minutes of all other games in those days. */
  readonly otherMinutes: number;
}

export interface ChildLog {
  readonly today: string;
  readonly marks: Marks;
  readonly summary: Summary;
  readonly learner: Learner;
  /** The ids of the games that this child cannot open. */
  readonly closed?: readonly string[];
}

const AWAY_DAYS = 14;
const DAYS_TO_TELL = 5;

export const needsHelp = ({ verdict }: Overview): boolean =>
  verdict === 'stuck' || verdict === 'unclear' || verdict === 'worse';

export const daysPractised = ({ week }: Overview): number => week.filter(Boolean).length;

/** After a flight west, a game may have been played tomorrow. A later date comes from a wrong clock. */
export const lastRealDay = (today: string): string => addDays(today, 1);

export function skillLog({ today, marks, learner }: ChildLog, game: string): SkillLog {
  const own: readonly Mark[] = marks[game] ?? [];
  const lastDay = lastRealDay(today);
  return { today, learner, marks: own, dated: own.filter(({ day }) => day <= lastDay) };
}

type Judgement = Pick<Overview, 'verdict' | 'action' | 'focus'> & { daysNeeded?: number };

/** Chooses the sentence and the action together, so that they cannot disagree. */
function judge(skills: Overview['skills'], days: readonly string[], today: string): Judgement {
  const going = (...directions: Direction[]): SkillId[] =>
    SKILL_IDS.filter((id) => directions.includes(skills[id].direction));
  const lesson = (verdict: Verdict, focus: SkillId = 'memory'): Judgement => ({
    verdict,
    action: 'lesson',
    focus,
  });
  const lastDay = days.at(-1);
  if (!lastDay) return lesson('new');
  if (daysBetween(lastDay, today) > AWAY_DAYS) return lesson('away');

  const [worse] = going('worse');
  if (worse) return { verdict: 'worse', action: 'volume', focus: worse };

  // Every child meets a limit somewhere. It is the news only if no more is going well than badly.
  const [stuck] = going('stuck');
  const [unclear] = going('unclear');
  if (going('stuck', 'unclear').length >= going('better', 'climbing').length) {
    if (stuck) return { verdict: 'stuck', action: 'together', focus: stuck };
    if (unclear) return { verdict: 'unclear', action: 'volume', focus: unclear };
  }

  const needs = (id: SkillId): number => skills[id].daysNeeded ?? 0;
  const [soonest] = going('early').sort((a, b) => needs(a) - needs(b));
  const verdict = (['better', 'climbing', 'steady'] as const).find((each) => going(each)[0]);
  const ownNeed = soonest ? needs(soonest) : DAYS_TO_PLACE;
  if (days.length < DAYS_TO_TELL || !(verdict ?? soonest)) {
    // Lessons bring the ladders, which tell sooner than a check does.
    const daysNeeded = Math.max(
      DAYS_TO_TELL - days.length,
      verdict ? 0 : Math.min(ownNeed, DAYS_TO_PLACE),
    );
    return { ...lesson('early', soonest), daysNeeded };
  }
  if (!verdict)
    return { verdict: 'early', action: 'play', focus: soonest ?? 'memory', daysNeeded: ownNeed };
  return lesson(verdict, going(verdict)[0]);
}

/** In the app, `skills` is `SKILLS` of games/skills.ts. */
export function overviewOf(skills: readonly Skill[], log: ChildLog): Overview {
  const { today, summary, closed = [] } = log;
  const assess = (id: SkillId): Assessment => {
    const skill = skills.find((each) => each.id === id);
    if (!skill) return { level: 0, direction: 'off' };
    const assessment = skill.assess(skillLog(log, skill.game));
    return closed.includes(skill.game) ? { ...assessment, direction: 'off' } : assessment;
  };
  const assessed = Object.fromEntries(
    SKILL_IDS.map((id) => [id, assess(id)]),
  ) as Overview['skills'];

  const listening = skills.map(({ game }) => game);
  const others = Object.keys(summary.time).filter((game) => !listening.includes(game));
  const lastDay = lastRealDay(today);
  const days = [...new Set(listening.flatMap((game) => Object.keys(summary.time[game] ?? {})))]
    .filter((day) => day <= lastDay)
    .sort();
  const week = Array.from({ length: 7 }, (_, index) => addDays(today, index - 6));
  const minutes = (games: readonly string[], on: readonly string[]): number => {
    const times = games.flatMap((game) => on.map((day) => summary.time[game]?.[day] ?? 0));
    const exact = total(times) / MINUTE_MS;
    return exact > 0 ? Math.max(1, Math.round(exact)) : 0;
  };

  return {
    day: today,
    daysNeeded: 0,
    ...judge(assessed, days, today),
    skills: assessed,
    songs: log.learner.songs.length,
    lastPractice: days.at(-1) ?? null,
    week: week.map((day) => minutes(listening, [day])),
    otherMinutes: minutes(others, week),
  };
}
