// The first weeks of what `npm run bench -- school` plays for half a year.
import { expect, test } from 'vitest';
import { CHILDREN } from '../../support/school/children.ts';
import { attend, measure } from '../../support/school/school.ts';
import { reportsOnUnhearing, TARGETS } from '../../support/school/verdicts.ts';

const named = (name) => CHILDREN.find((child) => child.name === name);
const SLOW_MS = 60_000;

test.each(['4, slow', '8, ordinary'])(
  'a child of %s is kept winning, and moving on',
  (name) => {
    const result = measure(named(name), { weeks: 6, seed: 1 });
    expect(Math.min(...result.successes)).toBeGreaterThanOrEqual(TARGETS.fewestWins);
    expect(Math.max(...result.successes)).toBeLessThanOrEqual(TARGETS.mostWins);
    expect(result.busiestStep).toBeLessThanOrEqual(TARGETS.busiestStep);
    expect(result.longestRun).toBeLessThanOrEqual(TARGETS.longestRun);
    expect(result.lastNew.step).toBe(6);
  },
  SLOW_MS,
);

test(
  'every game has its turn in a fortnight, with a check on most days and never two',
  () => {
    const weeks = [...attend(named('6, ordinary'), { weeks: 2, seed: 1, hasMicrophone: true })];
    const lessons = weeks.flatMap((week) => week.lessons);
    expect(new Set(lessons.flat().map(({ game }) => game)).size).toBe(6);
    const checks = lessons.map(
      (plays) => plays.filter(({ purpose }) => purpose === 'check').length,
    );
    expect(Math.max(...checks)).toBe(1);
    expect(checks.filter(Boolean).length).toBeGreaterThanOrEqual(3);
  },
  SLOW_MS,
);

test(
  'the report gives no credit to a child who hears nothing and forgets nothing',
  () => {
    const told = reportsOnUnhearing({ weeks: 4, seed: 1 });
    expect(told.plays).toBeGreaterThan(80);
    expect(told.weeksImproved).toBe(0);
    expect(told.highestLevel).toBeLessThanOrEqual(1);
  },
  SLOW_MS,
);
