// A round of the standard question, which starts from the estimate and stays near the child's edge.
import * as v from 'valibot';
import { clamp } from '../core/maths.ts';
import type { Answers } from '../core/records.ts';
import {
  beliefOf,
  bellAbout,
  doubt,
  isHeard,
  LAPSES,
  learn,
  PRIOR,
  RANGE_DEVIATIONS,
  readingOf,
  USUAL_LAPSES,
  type Reading,
} from './belief.ts';
import { DAILY_DEVIATION, readingAfter, type Answered } from './estimate.ts';
import type { Scale } from './scale.ts';

const within = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

/** A `Reading`, flat enough for a play's options, so that the play replays. Null for a new child. */
export const RoundStartSchema = v.nullable(
  v.tuple([within(0, 14), within(0, 14), within(0, 1), within(-99, 99)]),
);
export type RoundStart = v.InferOutput<typeof RoundStartSchema>;

/** Easy questions cheer the child up, and tell a wandering mind from a coarse ear. */
const EASY = { every: 4, doublings: 3 };
/**
 * Those between reach either side of the estimate, by these shares of its deviation. Questions at one
 * value alone cannot tell a child who is at their edge from one who is often not listening.
 */
const PROBES = [0, 0.7, 0, -1];
const WIDEST_PROBE = 1.5;
/** Lets a round find a child who is far from their usual self. */
const ODD_DAY = 0.01;

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

export function roundStart(scale: Scale, marks: readonly Answered[]): RoundStart {
  const reading = readingAfter(scale, marks);
  if (!reading) return null;
  const { level, deviation, lapseRate, odds } = reading;
  return [rounded(level), rounded(deviation), rounded(lapseRate), Math.round(clamp(odds, -99, 99))];
}

/** Whether the answers before a round had already ruled out luck. */
export function wasHeard(scale: Scale, start: RoundStart): boolean {
  if (!start) return false;
  const [level, deviation, lapseRate, odds] = start;
  return isHeard(scale, { level, deviation, lapseRate, odds });
}

/** Today's level, after a round's answers so far. */
function readingIn(scale: Scale, start: RoundStart, answers: Answers): Reading {
  let belief = PRIOR.slice();
  if (start) {
    const [level, deviation, lapseRate] = start;
    const lapses = LAPSES.map(
      (rate, lapse) => (USUAL_LAPSES[lapse] ?? 0) * Math.exp(-(((rate - lapseRate) / 0.13) ** 2)),
    );
    belief = beliefOf(bellAbout(level, Math.hypot(deviation, DAILY_DEVIATION)), lapses);
    doubt(belief, ODD_DAY);
  }
  return readingOf(belief, (start?.[3] ?? 0) + learn(belief, scale, answers));
}

/** The value to ask next. The first question is easy, and every fourth after it. */
export function nextValue(scale: Scale, start: RoundStart, answers: Answers): number {
  const { level, deviation } = readingIn(scale, start, answers);
  const isEasy = answers.values.length % EASY.every === 0;
  const probe =
    (PROBES[answers.values.length % EASY.every] ?? 0) * Math.min(deviation, WIDEST_PROBE);
  const above = isEasy ? EASY.doublings : scale.aim + probe;
  return scale.askable(scale.valueAt(Math.min(level, scale.easiest) + above));
}

/**
 * To spread into a play's record. `edge` is the value that the child has surely reached. It is kept
 * with the play, so that a mark on a ladder stays passed whatever comes after.
 */
export function recordRound(
  scale: Scale,
  start: RoundStart,
  answers: Answers,
): { answers?: Answers; measure?: { edge: number } } {
  if (answers.values.length === 0) return {};
  const reading = readingIn(scale, start, answers);
  if (answers.values.length < EASY.every || !isHeard(scale, reading)) return { answers };
  const edge = rounded(scale.valueAt(reading.level + RANGE_DEVIATIONS * reading.deviation));
  return { answers, measure: { edge } };
}
