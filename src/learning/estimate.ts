// Follows a skill from day to day, through every answer to its standard question.
import { daysBetween } from '../core/days.ts';
import type { Mark } from '../core/marks.ts';
import { total } from '../core/maths.ts';
import type { Answers } from '../core/records.ts';
import {
  blur,
  doubt,
  gridOf,
  isHeard,
  learn,
  PRIOR,
  RANGE_DEVIATIONS,
  readingOf,
  refocus,
  weigh,
  type Grid,
  type Reading,
} from './belief.ts';
import type { Scale } from './scale.ts';

/** What the estimate reads of a play or its mark. */
export type Answered = Partial<Pick<Mark, 'day' | 'answers'>>;

export interface Estimate {
  /** The threshold, in the scale's own unit, and the range that holds it at least four times in five. */
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly lapseRate: number;
  /** How much it rests on. */
  readonly answers: number;
  readonly days: number;
  /** Only what was `heard` is a measurement. `guessing` is no better than luck at the easiest. */
  readonly status: 'unsure' | 'heard' | 'guessing';
}

/** A tired or lively day moves a child's level by about this much. */
export const DAILY_DEVIATION = 0.35;
/** The ear itself moves by about this much in a day, and seldom leaps, as with a cold. */
const DRIFT = { deviation: 0.055, mostDays: 365, leap: 0.002, attention: 0.02 };
/** Days before these carry no weight any more, so a long log costs no more than a short one. */
const DAYS_KEPT = 30;
const ANSWERS_TO_CALL_GUESSING = 30;

/** One day's answers, and how much likelier each cell makes them than guessing does. */
export interface Day {
  readonly day: string;
  readonly rounds: readonly Answers[];
  /** Scaled to add up to 1, by taking out `odds`, which is a log. */
  readonly grid: Grid;
  readonly odds: number;
  /** The same for the child's usual level, from which that day's may have strayed. */
  readonly blurred: Grid;
}

const FLAT = gridOf(() => 1);
/** By the day's last answers. A lesson asks for an estimate many times, and most days are as before. */
const knownDays = new WeakMap<Answers, Day & { scale: Scale }>();

function dayOf(scale: Scale, day: string, rounds: readonly Answers[], last: Answers): Day {
  const known = knownDays.get(last);
  const isSame = known?.scale === scale && known.day === day;
  if (isSame && known.rounds.length === rounds.length) return known;
  const grid = FLAT.slice();
  const odds = total(rounds.map((answers) => learn(grid, scale, answers)));
  const blurred = grid.slice();
  blur(blurred, DAILY_DEVIATION);
  const made = { scale, day, rounds, grid, odds, blurred };
  knownDays.set(last, made);
  return made;
}

/** The latest days with answers, in the order played. */
export function daysOf(scale: Scale, marks: readonly Answered[], most = Infinity): Day[] {
  const found: { day: string; rounds: Answers[]; last: Answers }[] = [];
  for (let index = marks.length - 1; index >= 0; index--) {
    const { day, answers } = marks[index] ?? {};
    if (!day || !answers?.values.length) continue;
    const later = found.at(-1);
    if (later?.day === day) later.rounds.unshift(answers);
    else if (found.length < most) found.push({ day, rounds: [answers], last: answers });
    else break;
  }
  return found.reverse().map(({ day, rounds, last }) => dayOf(scale, day, rounds, last));
}

/** Calls back with the belief as it stood at the end of each day. */
export function follow(
  days: readonly Day[],
  onDay: (belief: Grid, odds: number, index: number) => void,
): void {
  const belief = PRIOR.slice();
  const odds: number[] = [];
  days.forEach(({ day, blurred, odds: own }, index) => {
    // A clock that was put back makes the past look like the future, so only the distance counts.
    const waited = Math.abs(daysBetween(days[index - 1]?.day ?? day, day));
    blur(belief, DRIFT.deviation * Math.sqrt(Math.min(waited, DRIFT.mostDays)));
    doubt(belief, DRIFT.leap);
    refocus(belief, DRIFT.attention);
    odds.push(own + Math.log(weigh(belief, blurred)));
    onDay(belief, total(odds.slice(-DAYS_KEPT)), index);
  });
}

/** What these days say alone. */
export function readingOver(days: readonly Day[]): Reading | undefined {
  let reading: Reading | undefined;
  follow(days, (belief, odds, index) => {
    if (index === days.length - 1) reading = readingOf(belief, odds);
  });
  return reading;
}

const knownReadings = new WeakMap<Day, { days: readonly Day[]; reading: Reading | undefined }>();

/** The estimate as a level, for choosing questions. Nothing before the first answer. */
export function readingAfter(scale: Scale, marks: readonly Answered[]): Reading | undefined {
  const days = daysOf(scale, marks, DAYS_KEPT);
  const last = days.at(-1);
  if (!last) return undefined;
  let known = knownReadings.get(last);
  if (known?.days.length !== days.length || known.days.some((day, index) => day !== days[index]))
    knownReadings.set(last, (known = { days, reading: readingOver(days) }));
  return known.reading;
}

function estimateFrom(scale: Scale, reading: Reading, answers: number, days: number): Estimate {
  const { level, deviation, lapseRate } = reading;
  const reach = RANGE_DEVIATIONS * deviation;
  const ends = [scale.valueAt(level - reach), scale.valueAt(level + reach)];
  const isGuessing = answers >= ANSWERS_TO_CALL_GUESSING && level - reach > scale.easiest;
  return {
    value: scale.valueAt(level),
    low: Math.min(...ends),
    high: Math.max(...ends),
    lapseRate,
    answers,
    days,
    status: isGuessing ? 'guessing' : isHeard(scale, reading) ? 'heard' : 'unsure',
  };
}

/** The marks are one game's, in the order played. Nothing before the first answer. */
export function estimateOf(scale: Scale, marks: readonly Answered[]): Estimate | undefined {
  const reading = readingAfter(scale, marks);
  const answered = marks.filter(({ answers }) => answers?.values.length);
  const answers = total(answered.map((mark) => mark.answers?.values.length ?? 0));
  const days = answered.filter(({ day }, index) => day !== answered[index - 1]?.day).length;
  return reading && estimateFrom(scale, reading, answers, days);
}

/** The estimate as it stood at the end of each day with answers. The last is `estimateOf`. */
export function seriesOf(scale: Scale, marks: readonly Answered[]): (Estimate & { day: string })[] {
  const days = daysOf(scale, marks);
  const series: (Estimate & { day: string })[] = [];
  let answers = 0;
  follow(days, (belief, odds, index) => {
    const { day = '', rounds = [] } = days[index] ?? {};
    answers += total(rounds.map(({ values }) => values.length));
    const now = index === days.length - 1 ? readingAfter(scale, marks) : undefined;
    series.push({
      ...estimateFrom(scale, now ?? readingOf(belief, odds), answers, index + 1),
      day,
    });
  });
  return series;
}
