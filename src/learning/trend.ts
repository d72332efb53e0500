// Says whether a child's level has changed, from the answers themselves. docs/hearing.md has the method.
import { total } from '../core/maths.ts';
import { isHeard, LAPSES, LEVELS, readingOf, rowOf, USUAL_LAPSES } from './belief.ts';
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

/** In these a child is still learning the game. */
const DAYS_LEFT_OUT = 3;
const FEWEST_DAYS = 15;
/** Of years of practice, the two ends say all that the line needs. */
const DAYS_FITTED = { first: 45, last: 90 };
const USUAL_DAYS_TO_TELL = 60;
/** In standard errors. They allow for a parent who looks every week. */
const BAR = { better: 2.3, worse: 3.3 };
/** A line is slow to notice a cold or a broken speaker, above all after months of gains. */
const DROP = { doublings: 1.2, errors: 4, days: 4, usualDays: 60 };
/** In doublings: how far a day may stray in all skills at once, and further in each. */
const DAILY = { shared: [0.25, 0.38, 0.55], own: 0.12 };
/** The changes and the levels that are believable. */
const PRIOR = { change: 1.5, level: 7, deviation: 3 };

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

/** The log of how well a level explains a day's answers: `height + slope·level − bend·level²/2`. */
type Parabola = readonly [height: number, slope: number, bend: number];

/** The parabola that says the same as `odds` to someone who expects a level near `centre`. */
function parabolaNear(centre: number, odds: Float64Array): Parabola {
  const expected = 1 / 0.55 ** 2;
  let [sum, first, second] = [0, 0, 0];
  for (let point = 0; point < LEVELS.length; point++) {
    const off = (LEVELS[point] ?? 0) - centre;
    if (Math.abs(off) > 2.5) continue;
    const weight = (odds[point] ?? 0) * Math.exp((-expected * off * off) / 2);
    sum += weight;
    first += weight * off;
    second += weight * off * off;
  }
  const shift = first / sum;
  const sharp = Math.max(0.1, 1 / (second / sum - shift ** 2 + 1e-3) - expected);
  const bend = 1 / (1 / sharp + DAILY.own ** 2);
  const sure = bend + expected;
  const slope = shift * sure;
  const height = Math.log(sum) + Math.log(sure) / 2 - (slope * shift) / 2;
  return [height - slope * centre - (bend * centre ** 2) / 2, slope + bend * centre, bend];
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
 * Fits a level for each skill and one change for all, by least squares. The line runs against the
 * square root of practice, because gains come early.
 */
function lineThrough(
  days: readonly Sitting[],
  skills: number,
  { from, to, share }: Attention,
  daily: number,
): Line {
  // The normal equations, a row for each level and then one for the change, with their right sides.
  const width = skills + 2;
  const [change, side] = [skills, skills + 1];
  const sums = new Float64Array(width * width);
  const at = (row: number, column: number): number => sums[row * width + column] ?? 0;
  const addOuter = (vector: Float64Array, weight: number): void => {
    for (let row = 0; row < width; row++)
      for (let column = row; column < width; column++)
        sums[row * width + column] =
          at(row, column) + weight * (vector[row] ?? 0) * (vector[column] ?? 0);
  };
  const [own, shared] = [new Float64Array(width), new Float64Array(width)];
  for (let row = 0; row < skills; row++) {
    own.fill(0)[row] = 1;
    own[side] = PRIOR.level;
    addOuter(own, 1 / PRIOR.deviation ** 2);
  }
  own.fill(0)[change] = 1;
  addOuter(own, 1 / PRIOR.change ** 2);

  let evidence = 0;
  for (const { points, along } of days) {
    const lapse = Math.round(from + (to - from) * Math.min(1, along / share));
    let bends = 0;
    shared.fill(0);
    for (const { skill, parabolas } of points) {
      const [height, slope, bend] = parabolas[lapse] ?? [0, 0, 1];
      own.fill(0)[skill] = 1;
      own[change] = Math.sqrt(along);
      own[side] = slope / bend;
      addOuter(own, bend);
      for (let row = 0; row < width; row++)
        shared[row] = (shared[row] ?? 0) + bend * (own[row] ?? 0);
      evidence += height + slope ** 2 / bend / 2;
      bends += bend;
    }
    // What the day's skills have in common may be the day's own doing.
    addOuter(shared, -1 / (bends + 1 / daily ** 2));
    evidence -= Math.log(1 + bends * daily ** 2) / 2;
  }

  let line = { change: 0, variance: 0 };
  for (let row = 0; row <= change; row++) {
    const pivot = at(row, row);
    line = { change: at(row, side) / pivot, variance: 1 / pivot };
    evidence -= Math.log(pivot) / 2;
    addOuter(sums.slice(row * width, (row + 1) * width), -1 / pivot);
  }
  return { ...line, evidence: evidence - at(side, side) / 2 };
}

/**
 * A line is fitted for each way that attention and the daily spread may go, and each counts by how
 * well it explains the answers. So a child who only attends better is not said to hear better.
 */
function changeOver(days: readonly Sitting[], skills: number): { change: number; errors: number } {
  const lines = ATTENTIONS.flatMap((attention) =>
    DAILY.shared.map((daily) => ({ ...lineThrough(days, skills, attention, daily), attention })),
  );
  const best = Math.max(...lines.map(({ evidence }) => evidence));
  const weights = lines.map((line) => line.attention.prior * Math.exp(line.evidence - best));
  const average = (of: (line: Line) => number): number =>
    total(lines.map((line, index) => of(line) * (weights[index] ?? 0))) / total(weights);
  const change = average((line) => line.change);
  const variance = average((line) => line.variance + (line.change - change) ** 2);
  return { change, errors: change / Math.sqrt(variance) };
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
  let isHeardNow = false;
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
      if (before !== undefined && index >= DAYS_LEFT_OUT) {
        const parabolas = LAPSES.map((_, lapse) => parabolaNear(before, rowOf(today.grid, lapse)));
        pointsByDay.set(today.day, [...(pointsByDay.get(today.day) ?? []), { skill, parabolas }]);
      }
      if (before !== undefined || isHeard(scale, reading)) levels.push(reading.level);
      isHeardNow ||= index === days.length - 1 && isHeard(scale, reading);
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
  if (pointsByDay.size < FEWEST_DAYS) return { verdict: 'too-early', ...told, ratio: 1 };
  const days = measured.flatMap((day, index) => {
    const points = pointsByDay.get(day);
    return points ? { points, along: (index + 1) / measured.length } : [];
  });
  const { change, errors } = changeOver(days, skills.length);
  const span = 1 - Math.sqrt(days[0]?.along ?? 0);
  const weight = total(drops.map((each) => each.weight));
  const drop = total(drops.map((each) => each.weight * each.size)) / weight;
  const hasDropped = drop > Math.max(DROP.doublings, DROP.errors / Math.sqrt(weight));
  const isWorse = errors > BAR.worse || hasDropped;
  const isBetter = errors < -BAR.better && isHeardNow;
  const verdict = isWorse ? 'worse' : isBetter ? 'better' : 'no-clear-change';
  return { verdict, ...told, ratio: 2 ** (change * span) };
}
