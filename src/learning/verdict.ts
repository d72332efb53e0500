// The one judgement of how a child is doing. The report, its print, a shared link and the class table
// all put this into words, and judge nothing themselves. docs/parents.md says what each part means.
import { addDays, daysBetween } from '../core/days.ts';
import type { Mark, Marks } from '../core/marks.ts';
import { total } from '../core/maths.ts';
import type { Learner } from '../core/records.ts';
import type { Summary } from '../core/summary.ts';
import type { Course } from './course.ts';
import { estimateOf, type Estimate } from './estimate.ts';
import { placeOn } from './place.ts';
import type { Scale } from './scale.ts';
import { trendOf, type Trend } from './trend.ts';

/** What is judged of a game. A course will do, and one with no scale and no ladder is no skill. */
export interface Skill extends Pick<Course, 'scale' | 'ladder'> {
  /** The figures that reach levels 2 to 5. Without them, the level is the share of the ladder passed. */
  readonly levels?: readonly [number, number, number, number];
  /** Where more is finer: the figure that the game's map has given stars for. No smaller one is said. */
  atLeast?(marks: readonly Mark[]): number;
}

export interface ChildLog {
  readonly today: string;
  readonly marks: Marks;
  readonly summary: Summary;
  readonly learner: Learner;
  /** The ids of the games that this child cannot open. */
  readonly closed?: readonly string[];
}

/**
 * - `new`: no listening game yet. `finding`: no skill is measured yet. `practising`: no change shows.
 * - `better`, `worse`: the trend shows it. `guessing`: luck explains the answers. `stopped`: for two weeks.
 */
export type Standing =
  'new' | 'finding' | 'practising' | 'better' | 'guessing' | 'worse' | 'stopped';

export interface SkillVerdict {
  /** `off` has a game that the child cannot open. */
  readonly standing: Standing | 'off';
  /** From 1 to `TOP_LEVEL`, or 0 while nothing is known. */
  readonly level: number;
  /** In the scale's own unit. */
  readonly now?: number | undefined;
  /** The same at first, only beside `better`. */
  readonly first?: number | undefined;
  /** The step in hand, from 1. A finished ladder has none. */
  readonly step?: number | undefined;
}

export interface Verdict {
  readonly day: string;
  readonly standing: Standing;
  /** The game whose skill the standing speaks of. */
  readonly lead?: string | undefined;
  /** Until a gain could show, at five lessons a week. */
  readonly weeksToTell: number;
  /** By game id. */
  readonly skills: Readonly<Partial<Record<string, SkillVerdict>>>;
  readonly lastDay?: string | undefined;
  /** The latest games were played in a noisy room, and so measured nothing. */
  readonly isNoisy?: true;
  /** All of it comes from the log alone, and none of it is a gain in hearing. */
  readonly learnt: {
    readonly since?: string | undefined;
    readonly days: number;
    readonly steps: number;
    readonly songs: number;
    readonly lastSong?: string | undefined;
  };
  /** The seven days up to `day`: whether each had a listening game, and the time played in all. */
  readonly week: { readonly days: readonly boolean[] } & TimePlayed;
}

export interface TimePlayed {
  readonly listeningSeconds: number;
  readonly otherSeconds: number;
}

export const TOP_LEVEL = 5;
const DAYS_TO_STOP = 14;
const LESSONS_A_WEEK = 5;
/** A skill that moved by less than this factor has no part in a change that the others show. */
const LEAST_CHANGE = 1.2;

export const needsHelp = ({ standing }: Verdict): boolean =>
  standing === 'guessing' || standing === 'worse' || standing === 'stopped';

/** After a flight west, a game may have been played tomorrow. A later date comes from a wrong clock. */
export const lastRealDay = (today: string): string => addDays(today, 1);

/** A game's marks, without any that a wrong clock put in the future, or a noisy room's answers. */
export function datedMarks({ today, marks }: ChildLog, game: string): Mark[] {
  const lastDay = lastRealDay(today);
  return (marks[game] ?? [])
    .filter(({ day }) => day <= lastDay)
    .map((mark) => (mark.isNoisy ? { ...mark, answers: undefined } : mark));
}

/** No figure is known to more than two digits. */
export const rounded = (figure: number): number => Number(Math.max(1, figure).toPrecision(2));

/** Every card that shows a time adds it up here and rounds once, so that no two can differ. */
export function timePlayed(
  { time }: Summary,
  skills: ReadonlyMap<string, unknown>,
  days?: readonly string[],
): TimePlayed {
  const seconds = (isListening: boolean): number => {
    const ms = Object.entries(time).flatMap(([game, msByDay]) =>
      skills.has(game) === isListening
        ? (days ?? Object.keys(msByDay)).map((day) => msByDay[day] ?? 0)
        : [],
    );
    return Math.floor(total(ms) / 1000);
  };
  return { listeningSeconds: seconds(true), otherSeconds: seconds(false) };
}

const daysPlayed = ({ today, summary }: ChildLog, game: string): string[] => {
  const lastDay = lastRealDay(today);
  return Object.keys(summary.time[game] ?? {}).filter((day) => day <= lastDay);
};

const levelOf = (now: number, levels: NonNullable<Skill['levels']>): number =>
  1 + levels.filter((edge) => (levels[0] > levels[1] ? now <= edge : now >= edge)).length;

/** All that one game's own log says. Change is judged later, of several skills together. */
interface Measured {
  readonly game: string;
  readonly scale: Scale | undefined;
  readonly marks: readonly Mark[];
  readonly estimate: Estimate | undefined;
  readonly passed: number;
  verdict: SkillVerdict;
}

/** A skill that was not played since `recently` is not judged. */
function measure(log: ChildLog, game: string, skill: Skill, recently: string): Measured {
  const { scale, ladder, levels } = skill;
  const [own, marks] = [log.marks[game] ?? [], datedMarks(log, game)];
  const estimate = scale && estimateOf(scale, marks);
  const figure = Math.max(
    estimate?.status === 'heard' ? estimate.value : 0,
    skill.atLeast?.(own.filter(({ isNoisy }) => !isNoisy)) ?? 0,
  );
  const now = figure ? rounded(figure) : undefined;
  const place = ladder && own.length > 0 ? placeOn(ladder, own, log.learner) : undefined;
  const passed = place?.passed.filter(Boolean).length ?? 0;
  const days = daysPlayed(log, game);

  function standing(): SkillVerdict['standing'] {
    if (log.closed?.includes(game)) return 'off';
    if (days.length === 0) return 'new';
    if (!days.some((day) => day > recently)) return 'stopped';
    if (now || !scale) return 'practising';
    // A tune or a voice can go astray in a child who hears it well.
    return scale.kind === 'gap' && estimate?.status === 'guessing' ? 'guessing' : 'finding';
  }
  function level(): number {
    if (levels) return now ? levelOf(now, levels) : 0;
    return place ? 1 + Math.floor(((TOP_LEVEL - 1) * passed) / place.passed.length) : 0;
  }
  const step = place && !place.finished ? place.goal + 1 : undefined;
  const verdict: SkillVerdict = { standing: standing(), level: level(), now, step };
  return { game, scale, marks, estimate, passed, verdict };
}

const trendAmong = (skills: readonly Measured[]): Trend =>
  trendOf(skills.flatMap(({ scale, marks }) => (scale ? { scale, marks } : [])));

/** Puts a change that the gap skills show together on those of them that went that way. */
function markChange(gaps: readonly Measured[], { verdict: change, ratio }: Trend): void {
  if (change !== 'better' && change !== 'worse') return;
  const able = gaps.filter(
    ({ verdict: { standing }, estimate }) =>
      standing === 'practising' || (change === 'worse' && standing === 'finding' && estimate),
  );
  const agreeing = able.flatMap((gap) => {
    const own = trendAmong([gap]);
    const hasFallen = own.verdict === 'worse' || own.ratio > LEAST_CHANGE;
    return (change === 'worse' ? hasFallen : !hasFallen && own.ratio < 1 / LEAST_CHANGE)
      ? { gap, own }
      : [];
  });
  for (const { gap, own } of agreeing[0]
    ? agreeing
    : able.map((gap) => ({ gap, own: { ratio } }))) {
    const { now } = gap.verdict;
    const first = now && change === 'better' ? rounded(now / own.ratio) : undefined;
    gap.verdict = { ...gap.verdict, standing: change, first };
  }
}

/** The headline follows from the rows, and so cannot disagree with them. */
function headline(
  all: readonly Measured[],
  gaps: readonly Measured[],
): Pick<Verdict, 'standing' | 'lead'> {
  const first = (standing: Standing, among = gaps): string | undefined =>
    among.find(({ verdict }) => verdict.standing === standing)?.game;
  // One gap that is heard outweighs another that is guessed: many children hear a difference long
  // before they can say which way it goes.
  for (const standing of ['worse', 'better', 'practising', 'guessing'] as const)
    if (first(standing)) return { standing, lead: first(standing) };
  const heard = all.filter(({ estimate, verdict }) => estimate?.status === 'heard' && verdict.now);
  const lead = first('practising', heard) ?? heard[0]?.game;
  return { standing: lead ? 'practising' : 'finding', lead };
}

/** `skills` are by game id. Where several could lead, the earliest does. */
export function verdictOf(log: ChildLog, skills: ReadonlyMap<string, Skill>): Verdict {
  const { today, summary, learner } = log;
  const judged = [...skills].filter(([, { scale, ladder }]) => scale ?? ladder);
  const days = [...new Set(judged.flatMap(([game]) => daysPlayed(log, game)))].sort();
  const lastDay = days.at(-1);
  const hasStopped = daysBetween(lastDay ?? today, today) >= DAYS_TO_STOP;
  const recently = addDays(hasStopped || !lastDay ? today : lastDay, -DAYS_TO_STOP);
  const all = judged.map(([game, skill]) => measure(log, game, skill, recently));
  // A change is claimed once, of the gap skills together: each further claim would add false alarms.
  const gaps = all.filter(({ scale }) => scale?.kind === 'gap');
  const trend = trendAmong(gaps);
  markChange(gaps, trend);

  const rows = new Map(all.map(({ game, verdict }) => [game, verdict]));
  const { standing, lead } = headline(all, gaps);
  const latest = Object.values(log.marks).map((own) => own?.at(-1));
  const week = Array.from({ length: 7 }, (_, index) => addDays(today, index - 6));
  return {
    day: today,
    standing: hasStopped ? 'stopped' : lastDay ? standing : 'new',
    lead,
    weeksToTell: Math.ceil(trend.daysToTell / LESSONS_A_WEEK),
    skills: Object.fromEntries(rows),
    lastDay,
    ...(latest.some((mark) => mark?.isNoisy && mark.day === lastDay) && { isNoisy: true }),
    learnt: {
      since: days[0],
      days: days.length,
      steps: total(all.map(({ passed }) => passed)),
      songs: learner.songs.length,
      lastSong: learner.songs.at(-1),
    },
    week: {
      days: week.map((day) => days.includes(day)),
      ...timePlayed(summary, rows, week),
    },
  };
}
