import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { marksByGame } from '../../../src/core/marks.ts';
import { GRADES } from '../../../src/core/records.ts';
import { bandOf, joinedInLesson } from '../../../src/band/members.ts';
import { PLAYERS } from '../../../src/music/players.ts';
import { COURSES } from '../../../src/games/courses.ts';
import { addDays } from '../../../src/core/days.ts';

const DAY = '2026-01-05';
const STEPS = [...COURSES].flatMap(
  ([game, { ladder }]) => ladder?.steps.map(({ id }) => ({ game, step: id })) ?? [],
);

const mark = (more) => ({
  game: 'odd-note',
  stamp: 0,
  day: DAY,
  level: 'any',
  outcome: 'done',
  stars: 0,
  ...more,
});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
const lesson = (day, stars = 0) =>
  times(3, (place) => mark({ stars, lesson: { day, place, length: 3 } }));
const passing = (step) => times(4, () => mark({ ...step, grade: 'good' }));

const band = (marks) => bandOf(marksByGame(marks), COURSES);
/** Players, with the nearness of the next as a fraction. */
const growth = (marks) => band(marks).players.length + (band(marks).next?.nearness ?? 0);

describe('the band', () => {
  it('starts with one player, and the first lesson brings another', () => {
    expect(band([])).toEqual({ players: ['fox'], next: { player: 'panda', nearness: 0 } });
    expect(growth(lesson(DAY).slice(0, 2))).toBeCloseTo(1 + 2 / 3);
    expect(joinedInLesson(marksByGame(lesson(DAY)), COURSES, DAY)).toEqual(['panda']);
    const next = addDays(DAY, 1);
    expect(joinedInLesson(marksByGame([...lesson(DAY), ...lesson(next)]), COURSES, next)).toEqual(
      [],
    );
  });

  it('counts a day once, and not an activity that was given up', () => {
    const other = times(4, (place) => mark({ lesson: { day: DAY, place, length: 4 } }));
    expect(growth([...lesson(DAY), ...lesson(DAY), ...other])).toBe(2);
    expect(growth(lesson(DAY).map((each) => ({ ...each, outcome: 'abandoned' })))).toBe(1);
  });

  it('grows by passed steps, and not by passing one again', () => {
    expect(band(STEPS.slice(0, 3).flatMap(passing)).players).toHaveLength(2);
    expect(growth(times(20, () => passing(STEPS[0])))).toBe(growth(passing(STEPS[0])));
  });

  it('keeps a step that was won twice, whatever its ladder now asks or holds', () => {
    const twice = (step) => times(2, () => mark({ ...step, grade: 'good' }));
    for (const step of [...STEPS, { game: 'copycat', step: 'a-step-that-is-gone' }])
      expect(growth(twice(step))).toBeCloseTo(1 + 4 / 12);
  });

  it.each([...new Set(STEPS.map(({ game }) => game))])(
    'grows by %s as by any other ladder',
    (game) => {
      const steps = STEPS.filter((step) => step.game === game);
      const stars = (id) => times(30, () => mark({ game: id, stars: 3 }));
      expect(growth(stars(game))).toBe(growth(stars('odd-note')));
      expect(growth(passing(steps[0]))).toBe(growth(passing(STEPS[0])));
      // Its whole ladder is worth no more than two players to a child of half a year's lessons.
      const halfYear = times(130, (day) => lesson(addDays(DAY, day)));
      expect(growth([...halfYear, ...steps.flatMap(passing)]) - growth(halfYear)).toBeLessThan(2);
    },
  );

  it('counts old stars, but no number of them from other games fills the stage', () => {
    expect(band(times(100, () => mark({ game: 'pitch-pairs', stars: 3 }))).players).toHaveLength(4);
    expect(band(times(10, () => mark({ game: 'garden-guard', stars: 2 }))).players).toHaveLength(2);
    expect(band(times(20_000, () => mark({ game: 'dance-off', stars: 3 }))).players).toHaveLength(
      4,
    );
  });

  it('is no smaller after a merge, in whatever order the plays then stand', () => {
    const anyMark = fc
      .record({
        step: fc.constantFrom(...STEPS.filter((_, index) => index % 20 < 2), { game: 'dance-off' }),
        grade: fc.constantFrom(...GRADES),
        stars: fc.nat(3),
        stamp: fc.nat(99),
        lesson: fc.record({
          day: fc.constantFrom(DAY, '2026-01-06'),
          place: fc.nat(3),
          length: fc.constantFrom(3, 4),
        }),
      })
      .map(({ step, ...rest }) => mark({ ...step, ...rest }));
    const log = fc.array(anyMark, { maxLength: 60, size: 'max' });
    fc.assert(
      fc.property(log, log, (ours, theirs) => {
        const merged = [...ours, ...theirs].sort((a, b) => a.stamp - b.stamp);
        expect(growth(merged)).toBeGreaterThanOrEqual(Math.max(growth(ours), growth(theirs)));
        expect(band(merged)).toEqual(band([...theirs, ...ours]));
      }),
    );
  });

  it.each([
    ['no stars and no steps', 0, 0],
    ['one star a play and a step a week', 1, 1],
    ['every star and eight steps a week', 3, 8],
  ])('grows for most of a year at five lessons a week, with %s', (_, stars, stepsAWeek) => {
    const sizeAfter = (weeks) =>
      band([
        ...times(5 * weeks, (day) => lesson(addDays(DAY, day), stars)),
        ...STEPS.slice(0, stepsAWeek * weeks).flatMap(passing),
      ]).players.length;
    expect(sizeAfter(1)).toBeGreaterThanOrEqual(3);
    for (let week = 0; week < 40; week += 5)
      expect(sizeAfter(week + 5)).toBeGreaterThan(sizeAfter(week));
    expect(sizeAfter(52)).toBeGreaterThanOrEqual(24);
    expect(sizeAfter(70)).toBe(PLAYERS.length);
  });
});
