// The first weeks of what `npm run bench -- school twins` plays for half a year.
import { expect, test } from 'vitest';
import { placeOn } from '../../../src/learning/place.ts';
import { COURSES } from '../../support/courses.ts';
import { CHILDREN, TWINS } from '../../support/school/children.ts';
import { attend } from '../../support/school/school.ts';
import { BEYOND_PITCH, measure, TARGETS, toldOf, weeksOf } from '../../support/school/verdicts.ts';

const named = (name) => CHILDREN.find((child) => child.name === name);
const SLOW = { timeout: 120_000 };

test.each(['4, slow', '8, ordinary'])(
  'a child of %s is kept winning, and moving on',
  SLOW,
  (name) => {
    const result = measure(named(name), { weeks: 6, seed: 1 });
    expect(Math.min(...result.successes)).toBeGreaterThanOrEqual(TARGETS.fewestWins);
    expect(Math.max(...result.successes)).toBeLessThanOrEqual(TARGETS.mostWins);
    expect(result.busiestStep).toBeLessThanOrEqual(TARGETS.busiestStep);
    expect(result.triesWithoutWin).toBeLessThanOrEqual(TARGETS.triesWithoutWin);
    expect(result.lastNewWeek).toBe(6);
  },
);

test('in a fortnight every game has its turn, and every skill is measured', SLOW, () => {
  const { marks } = [
    ...attend(named('6, ordinary'), { weeks: 2, seed: 1, hasMicrophone: true }),
  ].at(-1);
  for (const [game, { scale, ladder }] of COURSES)
    expect(
      marks[game].some(({ purpose }) => purpose === (scale ? 'check' : ladder ? 'work' : 'treat')),
      game,
    ).toBe(true);
});

test.each(['4, ordinary', '10, quick'])(
  'each week of a child of %s covers every skill and is half pitch, in lessons that are no longer',
  SLOW,
  (name) => {
    // A lesson that is left half done covers less than was planned.
    const child = { ...named(name), traits: { ...named(name).traits, quits: 0 } };
    const settings = { weeks: 4, seed: 1, hasMicrophone: true };
    const { lessons, minutesADay } = measure(child, settings);
    for (const { leftOut, pitchShare } of weeksOf(lessons, settings)) {
      expect(leftOut).toEqual([]);
      expect(pitchShare).toBeGreaterThanOrEqual(0.5);
    }
    const pitchAlone = measure(child, { ...settings, hidden: BEYOND_PITCH });
    expect(minutesADay / pitchAlone.minutesADay).toBeLessThan(1.05);
  },
);

test('an able eight-year-old is placed in three lessons', SLOW, () => {
  const [{ marks }] = attend(named('8, quick'), { weeks: 1, daysAWeek: 3, seed: 1 });
  for (const game of ['up-or-down', 'pitch-pairs']) {
    const { ladder } = COURSES.get(game);
    expect(ladder.steps[placeOn(ladder, marks[game]).passedByEar].value).toBeLessThanOrEqual(150);
  }
});

test('an able child soon meets fine clues, and few of the drum’s plays only measure', SLOW, () => {
  const { marks } = [...attend(named('10, quick'), { weeks: 8, seed: 1 })].at(-1);
  const firstSteps = marks['tune-detective'].slice(0, 6).map(({ step }) => step);
  expect(firstSteps.some((step) => /-[345]$/.test(step))).toBe(true);
  const rounds = marks['drum-along'].filter(({ purpose }) => purpose === 'check');
  expect(rounds.length / marks['drum-along'].length).toBeLessThan(0.25);
});

test(
  'a four-year-old’s lessons all measure, in short rounds, and leave room under a limit',
  SLOW,
  () => {
    const weeks = [...attend(named('4, ordinary'), { weeks: 4, seed: 1, limitMinutes: 5 })];
    expect(weeks.at(-1).marks['tune-detective'].length).toBeGreaterThanOrEqual(3);
    for (const plays of weeks.flatMap(({ lessons }) => lessons)) {
      expect(plays.reduce((sum, { ms }) => sum + ms, 0)).toBeLessThan(270_000);
      const rounds = plays.filter(({ purpose }) => purpose !== 'treat');
      expect(Math.max(...rounds.map(({ ms }) => ms))).toBeLessThan(80_000);
      if (plays.at(-1).outcome !== 'abandoned')
        expect(plays.some(({ answers }) => answers)).toBe(true);
    }
  },
);

test('of twins, only the one who learns is told of a gain, and neither needs help', SLOW, () => {
  const [learns, same] = [TWINS.learns, TWINS.same].map((ages) =>
    toldOf(ages[2], { weeks: 22, seed: 1 }),
  );
  expect(learns).toMatchObject({ gainWeek: expect.toSatisfy(Number.isFinite), helpWeeks: 0 });
  expect(same).toMatchObject({ gainWeek: Infinity, helpWeeks: 0 });
});

test('a child who hears nothing and forgets nothing gets no credit, and needs help', SLOW, () => {
  const told = toldOf(TWINS.deaf[2], { weeks: 5, seed: 1 });
  expect(told).toMatchObject({ gainWeek: Infinity, hasFigure: false });
  expect(told.helpWeek).toBeLessThanOrEqual(3);
});
