// Says whether a child's level has changed, from the answers themselves. docs/hearing.md has the method.
import { dayNumber, weekdayOf } from '../core/days.ts';
import { total } from '../core/maths.ts';
import { bellAbout, isHeard, LAPSES, LEVELS, readingOf, rowOf, USUAL_LAPSES } from './belief.ts';
import { daysOf, follow, readingOver, type Answered } from './estimate.ts';
import type { Scale } from './scale.ts';

export interface Skill {
  readonly scale: Scale;
  readonly marks: readonly Answered[];
}

export interface Trend {
  readonly verdict: 'too-early' | 'no-clear-change' | 'better' | 'worse';
  /** The days on which any of the skills was measured. */
  readonly days: number;
  /** About how many more until an ordinary gain would show. */
  readonly daysToTell: number;
  /** The threshold now, as a share of what it was. It is 1 while it is too early. */
  readonly ratio: number;
}

/** In these a child is still learning the games. */
const DAYS_LEFT_OUT = { inAll: 3, ofEachSkill: 2 };
const FEWEST_DAYS = { any: 15, better: 30 };
/** Of years of practice, the two ends say all that the line needs. */
const DAYS_FITTED = { first: 45, last: 90 };
const USUAL_DAYS_TO_TELL = 60;
/** In standard errors. A gain that was told is `kept` on less, so as not to flicker. */
const BAR = { kept: 1.2, worse: 3.3 };
/** Every week's look risks a false alarm, so the bar for a gain is lowest when a true one is due. */
const BAR_FOR_GAIN = { lowest: 1.85, atDays: 65, perDayAway: 0.008, highest: 2.6 };
const WEEKS_KEPT = 13;
/** Many lapses leave the first level less sure than a line can tell, so its error is widened. */
const CAUTION = { fromLapses: 0.15, perLapse: 5 };
/** A line is slow to notice a cold or a broken speaker, above all after months of gains. */
const DROP = { doublings: 1.45, errors: 3.2, days: 5, usualDays: 60 };
/** In doublings: how far a day may stray in all skills at once, and further in each. */
const DAILY = { shared: [0.25, 0.38, 0.55], own: 0.12 };
/** The changes and the levels that are believable, as standard deviations. */
const PRIOR = { change: 1.5, level: 10 };

/** A lapse rate that falls evenly over a share of all practice. Its ends are indexes into `LAPSES`. */
interface Attention {
  readonly from: number;
  readonly to: number;
  readonly share: number;
  readonly prior: number;
}

const ATTENTIONS = USUAL_LAPSES.flatMap((steady, from): Attention[] => [
  { from, to: from, share: 1, prior: steady },
  ...USUAL_LAPSES.slice(0, Math.min(from, 3)).flatMap((weight, to) =>
    [1, 0.3].map((share) => ({ from, to, share, prior: weight / 8 })),
  ),
]);

/** The log of how well each level explains a day's answers: it peaks at `level`, and falls by `bend`. */
interface Parabola {
  readonly height: number;
  readonly level: number;
  readonly bend: number;
}

const EXPECTED_WITHIN = 0.55;

/** The parabola that says the same as `odds` to someone who expects `bell`, which is about `centre`. */
function parabolaOf(odds: Float64Array, centre: number, bell: Float64Array): Parabola {
  const expected = EXPECTED_WITHIN ** -2;
  let [sum, first, second] = [0, 0, 0];
  for (let point = 0; point < LEVELS.length; point++) {
    const off = (LEVELS[point] ?? 0) - centre;
    const weight = (odds[point] ?? 0) * (bell[point] ?? 0);
    sum += weight;
    first += weight * off;
    second += weight * off * off;
  }
  const shift = first / sum;
  const sharp = Math.max(0.1, 1 / (second / sum - shift ** 2 + 1e-3) - expected);
  const bend = 1 / (1 / sharp + DAILY.own ** 2);
  const off = (shift * (bend + expected)) / bend;
  const height = Math.log(sum * Math.sqrt(bend + expected)) + (expected * shift * off) / 2;
  return { height, level: centre + off, bend };
}

/** One skill on one day, read at each of `LAPSES`. */
interface Point {
  readonly skill: number;
  readonly parabolas: readonly Parabola[];
}

/** A day's points. `along` is the share of all practice that was done by then. */
interface Sitting {
  readonly points: readonly Point[];
  readonly along: number;
}

interface Line {
  readonly change: number;
  readonly variance: number;
  /** The log of how well it explains the answers. */
  readonly evidence: number;
}

/**
 * What least squares needs of some days, as the upper half of a square: a row for each skill's level,
 * one for the change that they share, and one for what was seen. The last cell also holds the misfit.
 */
type Sums = Float64Array<ArrayBuffer>;

function addSquare(sums: Sums, vector: ArrayLike<number>, weight: number): void {
  const { length } = vector;
  for (let row = 0; row < length; row++) {
    const factor = weight * (vector[row] ?? 0);
    for (let column = row, cell = row * length + row; factor && column < length; column++, cell++)
      sums[cell] = (sums[cell] ?? 0) + factor * (vector[column] ?? 0);
  }
}

/** The sums up to each day, end to end. The line runs against the square root of practice, as gains come early. */
function runningSums(days: readonly Sitting[], skills: number, lapse: number, daily: number): Sums {
  const width = skills + 2;
  const [own, shared] = [new Float64Array(width), new Float64Array(width)];
  const sums = new Float64Array(width * width);
  const all = new Float64Array(sums.length * (days.length + 1));
  days.forEach(({ points, along }, index) => {
    let [bends, misfit] = [0, 0];
    shared.fill(0);
    for (const { skill, parabolas } of points) {
      const { height = 0, level = 0, bend = 0 } = parabolas[lapse] ?? {};
      own.fill(0)[skill] = 1;
      own[skills] = Math.sqrt(along);
      own[skills + 1] = level;
      addSquare(sums, own, bend);
      for (let row = 0; row < width; row++)
        shared[row] = (shared[row] ?? 0) + bend * (own[row] ?? 0);
      bends += bend;
      misfit -= 2 * height;
    }
    // What the day's skills have in common may be the day's own doing.
    addSquare(sums, shared, -1 / (bends + daily ** -2));
    sums[sums.length - 1] = (sums.at(-1) ?? 0) + misfit + Math.log(1 + bends * daily ** 2);
    all.set(sums, sums.length * (index + 1));
  });
  return all;
}

/** Fits a level for each skill and one change for all. `running` has the sums at each lapse rate. */
function lineThrough(
  days: readonly Sitting[],
  running: readonly Sums[],
  skills: number,
  { from, to, share }: Attention,
): Line {
  const width = skills + 2;
  const sums = new Float64Array(width * width);
  for (let lapse = from, first = 0; lapse >= to; lapse--) {
    const until = lapse === to ? Infinity : (share * (from - lapse + 0.5)) / (from - to);
    const end = days.findLastIndex(({ along }) => along < until) + 1;
    const at = (day: number, cell: number): number =>
      running[lapse]?.[day * sums.length + cell] ?? 0;
    sums.forEach((sum, cell) => (sums[cell] = sum + at(end, cell) - at(first, cell)));
    first = end;
  }
  const line = { change: 0, variance: 0, evidence: 0 };
  for (let row = 0; row <= skills; row++) {
    const equation = sums.slice(row * width, (row + 1) * width);
    const pivot = (equation[row] ?? 0) + (row < skills ? PRIOR.level : PRIOR.change) ** -2;
    addSquare(sums, equation.fill(0, 0, row + 1), -1 / pivot);
    line.change = (equation.at(-1) ?? 0) / pivot;
    line.variance = 1 / pivot;
    line.evidence -= Math.log(pivot) / 2;
  }
  return { ...line, evidence: line.evidence - (sums.at(-1) ?? 0) / 2 };
}

/**
 * A line is fitted for each way that attention and the daily spread may go, and each counts by how
 * well it explains the answers. So a child who only attends better is not said to hear better.
 */
function changeOver(days: readonly Sitting[], skills: number): { change: number; errors: number } {
  const lines = DAILY.shared.flatMap((daily) => {
    const running = LAPSES.map((_, lapse) => runningSums(days, skills, lapse, daily));
    return ATTENTIONS.map((attention) => ({
      ...lineThrough(days, running, skills, attention),
      attention,
    }));
  });
  const best = Math.max(...lines.map(({ evidence }) => evidence));
  const weights = lines.map((line) => line.attention.prior * Math.exp(line.evidence - best));
  const average = (of: (line: (typeof lines)[number]) => number): number =>
    total(lines.map((line, index) => of(line) * (weights[index] ?? 0))) / total(weights);
  const change = average((line) => line.change);
  const variance = average((line) => line.variance + (line.change - change) ** 2);
  const lapsesAtFirst = average((line) => LAPSES[line.attention.from] ?? 0);
  const caution = 1 + CAUTION.perLapse * Math.max(0, lapsesAtFirst - CAUTION.fromLapses);
  return { change, errors: change / Math.sqrt(variance) / caution };
}

/** Whether the bar is cleared now, or was at a week's end with no week far below it since. */
function hasGained(measured: readonly string[], errorsAfter: (days: number) => number): boolean {
  const weeks = measured.map((day) => dayNumber(day) - weekdayOf(day));
  const ends = weeks.flatMap((week, index) => (week === weeks[index + 1] ? [] : index + 1));
  for (const days of ends
    .filter((end) => end >= FEWEST_DAYS.better)
    .slice(-WEEKS_KEPT)
    .reverse()) {
    const { lowest, atDays, perDayAway, highest } = BAR_FOR_GAIN;
    const bar = Math.min(lowest + perDayAway * Math.abs(days - atDays), highest);
    const gain = -errorsAfter(days);
    if (gain > bar || gain < BAR.kept) return gain > bar;
  }
  return false;
}

/** Tests the skills together, as one claim, so that neither false alarms nor the wait add up. */
export function trendOf(skills: readonly Skill[]): Trend {
  const measured = [
    ...new Set(
      skills.flatMap(({ marks }) => marks.flatMap(({ day, answers }) => (answers && day) ?? [])),
    ),
  ].sort();
  const fitted = new Set([
    ...measured.slice(0, DAYS_FITTED.first),
    ...measured.slice(-DAYS_FITTED.last),
  ]);
  const pointsByDay = new Map<string, Point[]>();
  const drops: { size: number; weight: number }[] = [];
  const heardNow: boolean[] = [];
  skills.forEach(({ scale, marks }, skill) => {
    const days = daysOf(
      scale,
      marks.filter(({ day = '' }) => fitted.has(day)),
    );
    // A skill counts from when the child first heard it: learning the game is no gain in hearing.
    const levels: number[] = [];
    follow(days, (belief, odds, index) => {
      const [today, before, reading] = [days[index], levels.at(-1), readingOf(belief, odds)];
      if (!today) return;
      if (before !== undefined && index >= DAYS_LEFT_OUT.ofEachSkill) {
        const bell = bellAbout(before, EXPECTED_WITHIN);
        const parabolas = LAPSES.map((_, lapse) =>
          parabolaOf(rowOf(today.grid, lapse), before, bell),
        );
        pointsByDay.set(today.day, [...(pointsByDay.get(today.day) ?? []), { skill, parabolas }]);
      }
      if (before !== undefined || isHeard(scale, reading)) levels.push(reading.level);
      heardNow[skill] = isHeard(scale, reading);
    });
    const usual = levels.slice(-DROP.usualDays).sort((a, b) => a - b);
    const [before, now] = [usual[usual.length >> 2], readingOver(days.slice(-DROP.days))];
    if (before !== undefined && now)
      drops.push({ size: now.level - before, weight: now.deviation ** -2 });
  });

  const told = {
    days: measured.length,
    daysToTell: Math.max(0, USUAL_DAYS_TO_TELL - measured.length),
  };
  if (pointsByDay.size < FEWEST_DAYS.any) return { verdict: 'too-early', ...told, ratio: 1 };
  const firstDays = (count: number): Sitting[] =>
    measured.slice(0, count).flatMap((day, index) => {
      const points = pointsByDay.get(day);
      return points && index >= DAYS_LEFT_OUT.inAll ? { points, along: (index + 1) / count } : [];
    });
  const days = firstDays(measured.length);
  const { change, errors } = changeOver(days, skills.length);
  const span = 1 - Math.sqrt(days[0]?.along ?? 0);
  const weight = total(drops.map((each) => each.weight));
  const drop = total(drops.map((each) => each.weight * each.size)) / weight;
  const hasDropped = drop > Math.max(DROP.doublings, DROP.errors / Math.sqrt(weight));
  const isWorse = errors > BAR.worse || hasDropped;
  const errorsAfter = (count: number): number =>
    count === measured.length ? errors : changeOver(firstDays(count), skills.length).errors;
  const isBetter = heardNow.includes(true) && hasGained(measured, errorsAfter);
  const verdict = isWorse ? 'worse' : isBetter ? 'better' : 'no-clear-change';
  return { verdict, ...told, ratio: 2 ** (change * span) };
}
