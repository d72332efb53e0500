// A skill's level and direction, from a check's runs or from the place on a ladder.
import type { Mark } from '../../core/marks.ts';
import type { Check } from '../../learning/checks.ts';
import type { Course } from '../../learning/course.ts';
import { isWin, winsToPass, type LadderPlace } from '../../learning/ladder.ts';
import { hearingProgress } from '../../learning/progress.ts';
import { addDays, daysBetween } from '../../core/days.ts';
import { TOP_LEVEL, type Assessment, type Direction, type SkillLog } from './skill.ts';

type Ladder = NonNullable<Course['ladder']>;

/** What is older than this says nothing of how it is going now. */
const FRESH_DAYS = 28;
/** The days of play that it takes to say how a ladder is going. */
export const DAYS_TO_PLACE = 3;
const UNCLEAR_DAYS = 3;
/** Stuck is this many lost plays, on this many days, over this long, with no new step. */
const STUCK = { losses: 10, days: 5, span: 14 };

/** How often a play is won by a child who hears its step. */
const WIN_RATE = 0.6;
/** The most that luck may win, by the wins that pass a step: it passes in under 5% of six tries. */
const LUCK_BY_WINS: Readonly<Record<number, number>> = { 2: 0.06, 3: 0.15 };
const MOST_LUCK = 0.27;
/** Six wins in a row give these odds, and so do eight in twelve. */
const ODDS_OF_HEARING = 500_000;

const isFresh = (day: string | undefined, today: string): boolean =>
  day !== undefined && daysBetween(day, today) <= FRESH_DAYS;

const daysAmong = (marks: readonly Mark[]): number => new Set(marks.map(({ day }) => day)).size;

/** The widest gaps of levels 2 to 5, in cents. */
type GapLevels = readonly [number, number, number, number];

export const levelOfGap = (cents: number, levels: GapLevels): number =>
  1 + levels.filter((widest) => cents <= widest).length;

/** `isRun` picks the check's finished runs from among the game's marks. */
export function assessCheck(
  { dated, today }: SkillLog,
  check: Check,
  isRun: (mark: Mark) => boolean,
  levels: GapLevels,
): Assessment {
  const runs = dated.filter(isRun);
  if (runs.length === 0) return { level: 0, direction: 'untried' };
  const { latest, trend } = hearingProgress(check, runs);
  const lastClear = runs.findLastIndex(({ measure }) => measure);
  const isUnclear = daysAmong(runs.slice(lastClear + 1)) >= UNCLEAR_DAYS;
  // A guesser gets a number now and then, but not twice running.
  const isSure = runs.some(({ measure }, index) => measure && runs[index - 1]?.measure);

  const known = latest &&
    isSure && {
      level: levelOfGap(latest.cents, levels),
      now: Math.round(latest.cents),
      ...(trend.verdict !== 'too-little' && { first: Math.round(trend.firstCents) }),
    };
  const figures = known || { level: 0 };
  if (!isFresh(runs.at(-1)?.day, today)) return { ...figures, direction: 'resting' };
  if (isUnclear) return { ...figures, direction: 'unclear' };
  if (trend.verdict === 'too-little')
    return { ...figures, direction: 'early', daysNeeded: trend.runsNeeded };
  const hasChanged = isSure && trend.verdict !== 'no-clear-change';
  return { ...figures, direction: hasChanged ? trend.verdict : 'steady' };
}

/** Months of tries pass a step or two by luck. So some stretch of plays must be beyond luck. */
function hasShownHearing({ steps }: Ladder, marks: readonly Mark[]): boolean {
  const byEar = steps.filter(({ isLesson }) => !isLesson);
  const luckAt = new Map(
    byEar.map((step) => [step.id, LUCK_BY_WINS[winsToPass(step)] ?? MOST_LUCK]),
  );
  let odds = 1;
  return marks.some(({ step = '', grade }) => {
    const luck = luckAt.get(step);
    if (!grade || !luck) return false;
    odds = Math.max(1, odds * (isWin(grade) ? WIN_RATE / luck : (1 - WIN_RATE) / (1 - luck)));
    return odds >= ODDS_OF_HEARING;
  });
}

/** The first of the latest plays that together would make a child stuck. A long break ends them. */
function startOfLosses(dated: readonly Mark[]): Mark | undefined {
  const lastDay = dated.at(-1)?.day ?? '';
  const days = new Set<string>();
  let [losses, laterDay] = [0, lastDay];
  for (let index = dated.length - 1; index >= 0; index--) {
    const mark = dated[index];
    if (!mark || (mark.day !== laterDay && !isFresh(mark.day, laterDay))) break;
    laterDay = mark.day;
    if (!mark.grade || isWin(mark.grade)) continue;
    days.add(mark.day);
    const isLong = daysBetween(mark.day, lastDay) >= STUCK.span;
    if (++losses >= STUCK.losses && days.size >= STUCK.days && isLong) return mark;
  }
  return undefined;
}

/** The ladder's steps that need the ear are shared evenly among the levels. */
function levelOn({ steps }: Ladder, { passedByEar }: LadderPlace): number {
  const lessons = steps.filter(({ isLesson }) => isLesson).length;
  const share = Math.max(0, passedByEar + 1 - lessons) / (steps.length - lessons);
  return 1 + Math.round(share * (TOP_LEVEL - 1));
}

export function assessLadder(log: SkillLog, { ladder }: Pick<Course, 'ladder'>): Assessment {
  const { marks, dated, learner, today } = log;
  if (!ladder || marks.length === 0) return { level: 0, direction: 'untried' };
  const place = ladder.place(marks, learner);
  const placeBefore = (mark: Mark): LadderPlace =>
    ladder.place(
      marks.slice(0, marks.findLastIndex(({ stamp }) => stamp < mark.stamp) + 1),
      learner,
    );
  const hears = hasShownHearing(ladder, marks);
  const figures = { level: hears ? levelOn(ladder, place) : 1, step: place.step + 1 };
  const since = addDays(today, -FRESH_DAYS);
  const fresh = dated.filter(({ day }) => day >= since);
  const daysNeeded = DAYS_TO_PLACE - daysAmong(fresh);

  function direction(): Direction {
    const lossesFrom = place.finished ? undefined : startOfLosses(dated);
    if (lossesFrom && placeBefore(lossesFrom).furthest === place.furthest) return 'stuck';
    const before = hears && fresh[0] && placeBefore(fresh[0]);
    const hasClimbed =
      before && (place.passedByEar > before.passedByEar || place.stretch > before.stretch);
    return hasClimbed ? 'climbing' : 'steady';
  }

  if (fresh.length === 0 && dated.length > 0) return { ...figures, direction: 'resting' };
  if (daysNeeded > 0) return { ...figures, direction: 'early', daysNeeded };
  return { ...figures, direction: direction() };
}
