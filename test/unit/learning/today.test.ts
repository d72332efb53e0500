import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksByGame } from '../../../src/core/marks.ts';
import { summaryOf } from '../../../src/core/summary.ts';
import { assignmentAt, lessonOn } from '../../../src/learning/lesson.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { errorOf, gapAmongThree } from '../../../src/learning/scale.ts';
import { secondsOf, workByNeed } from '../../../src/learning/today.ts';
import { addDays } from '../../../src/core/days.ts';

const MONDAY = '2028-02-28';
const STEPS = Array.from({ length: 200 }, (_, index) => ({ id: `s${index}` }));

const teaching = {
  ladder: { steps: STEPS },
  activity(purpose, marks) {
    const { step, warmUp } = placeOn({ steps: STEPS }, marks);
    const index = { work: step, 'warm-up': warmUp }[purpose];
    return index === undefined ? undefined : { options: { step: `s${index}` }, seconds: 60 };
  },
};
const only = (own, seconds, scale) => ({
  scale,
  activity: (purpose, _marks, learner) =>
    purpose === own ? { options: {}, seconds: seconds + 100 * learner.songs.length } : undefined,
});
const COURSES = new Map(
  Object.entries({
    a: teaching,
    b: teaching,
    sung: only('check', 50, errorOf(200)),
    gap1: only('check', 50, gapAmongThree(1000)),
    gap2: only('check', 50, gapAmongThree(1000)),
    toy: only('treat', 60),
  }),
);
const without = (...games) => new Map([...COURSES].filter(([game]) => !games.includes(game)));

/** A child whose plays are kept as marks. */
function pupil({ age = 6, limit = null, lessonMinutes = null, courses = COURSES } = {}) {
  const child = { birthYear: age && 2028 - age, dailyLimitMinutes: limit, lessonMinutes };
  const self = {
    log: [],
    songs: {},
    courses,
    on: (day) =>
      lessonOn(
        day,
        child,
        { marks: marksByGame(self.log), summary: { ...summaryOf([]), songs: self.songs } },
        self.courses,
      ),
    mark: (mark) => self.log.push({ stamp: self.log.length, outcome: 'done', ...mark }),
    /** Plays the next round, and returns it. */
    play(day, { grade = 'good', cannotRun, ...rest } = {}) {
      const lesson = self.on(day);
      const next = assignmentAt(lesson, lesson.place, cannotRun);
      const { step } = next?.options ?? {};
      if (next)
        self.mark({
          game: next.game,
          purpose: next.purpose,
          day,
          lesson: next.tag,
          step,
          grade: step && grade,
          ...rest,
        });
      return next;
    },
    finish(day, how) {
      const rounds = [];
      for (let next; (next = self.play(day, how));) rounds.push(next);
      return rounds;
    },
    /** Five days in each week from Monday, with a loss now and then. */
    attend: (weeks) =>
      Array.from({ length: 5 * weeks }, (_, index) => {
        const day = addDays(MONDAY, index + 2 * Math.floor(index / 5));
        const rounds = [];
        for (let next; (next = self.play(day, { grade: self.log.length % 7 ? 'good' : 'fair' }));)
          rounds.push(next);
        return rounds;
      }),
  };
  return self;
}
const outline = ({ plan }) => plan.stops.map(([{ game, purpose }]) => `${purpose} ${game}`);
const purposes = ({ plan }) => plan.stops.flat().map(({ purpose }) => purpose);

test('a first lesson measures, teaches, and ends in a treat', () => {
  const lesson = pupil({ age: 4 }).on(MONDAY);
  expect(outline(lesson)).toEqual(['check gap1', 'work a', 'check gap2', 'work b', 'treat toy']);
  expect(lesson).toMatchObject({ place: 0, isFinished: false, plan: { length: 4 } });
});

test.each([1, 3, 5, null])('with a limit of %s minutes, every lesson measures a gap', (limit) => {
  for (const rounds of pupil({ age: 4, limit }).attend(2))
    expect(rounds.some(({ game }) => game.startsWith('gap'))).toBe(true);
});

test('every skill is worked on and measured, and the gaps most', () => {
  const rounds = pupil({ age: 4 }).attend(4).flat();
  const count = (game) => rounds.filter((round) => round.game === game).length;
  for (const game of ['a', 'b', 'gap1', 'gap2']) expect(count(game)).toBeGreaterThan(13);
  expect(count('sung')).toBeGreaterThanOrEqual(3);
  expect(count('sung')).toBeLessThanOrEqual(8);
});

test('of two skills practised as lately, the weaker comes first', () => {
  const child = pupil({ courses: without('sung', 'gap1', 'gap2') });
  for (let index = 0; index < 40; index++)
    child.mark({ game: 'a', day: MONDAY, step: `s${index >> 1}`, grade: 'good' });
  child.mark({ game: 'b', day: MONDAY, step: 's0', grade: 'good' });
  expect(workByNeed(child.on(addDays(MONDAY, 1)).pupil, MONDAY)[0].game).toBe('b');
});

test('a lesson takes about five minutes at four and ten at ten, and leaves room under a limit', () => {
  const seconds = (settings) => {
    const child = pupil(settings);
    child.attend(1);
    return Array.from({ length: 4 }, (_, index) => {
      const day = addDays(MONDAY, 7 + index);
      const { stops } = child.on(day).plan;
      child.finish(day);
      return secondsOf(stops.flat());
    });
  };
  for (const each of seconds({ age: 4 })) expect(Math.abs(each - 300)).toBeLessThanOrEqual(30);
  for (const each of seconds({ age: 10 })) expect(Math.abs(each - 600)).toBeLessThanOrEqual(30);
  for (const limit of [2, 5, 10])
    expect(Math.max(...seconds({ age: 10, limit }))).toBeLessThanOrEqual(limit * 60 * 0.7);
});

test('the plan holds all day, whatever is played, passed or learnt', () => {
  const child = pupil({ age: 9 });
  child.attend(1);
  const day = addDays(MONDAY, 7);
  const { plan } = child.on(day);
  child.mark({ game: 'gap1', day });
  child.songs.lullaby = child.log.at(-1).stamp;
  for (let place = 0; place <= plan.length; place++) {
    expect(child.on(day)).toMatchObject({ plan, place, isFinished: place === plan.length });
    child.play(day, { grade: 'flawless' });
  }
  expect(child.play(day)).toBeUndefined();
});

test('a round that was given up is still to be played', () => {
  const child = pupil();
  child.play(MONDAY, { outcome: 'abandoned' });
  expect(child.on(MONDAY).place).toBe(0);
});

test('a lesson that runs past midnight is finished as its own day’s', () => {
  const child = pupil();
  const tuesday = addDays(MONDAY, 1);
  const { plan } = child.on(MONDAY);
  child.play(MONDAY);
  child.finish(MONDAY, { day: tuesday });
  expect(child.on(MONDAY)).toMatchObject({ plan, isFinished: true });
  expect(child.on(tuesday)).toMatchObject({ place: 0, isFinished: false });
});

test('a clock that is put back brings fresh lessons, with their checks', () => {
  const child = pupil();
  child.attend(3);
  const again = child.attend(1);
  for (const rounds of again) expect(rounds.length).toBeGreaterThanOrEqual(4);
  expect(again.flat().filter(({ purpose }) => purpose === 'check').length).toBeGreaterThanOrEqual(
    3,
  );
});

test('after a month away a lesson only brings back what was learnt, and measures', () => {
  const child = pupil({ age: 10 });
  child.attend(2);
  const day = addDays(MONDAY, 45);
  expect(new Set(purposes(child.on(day)))).toEqual(new Set(['warm-up', 'check', 'treat']));
  child.finish(day);
  expect(purposes(child.on(addDays(day, 1)))).toContain('work');
});

test('losses turn work into warm-ups until wins have made up for them, and then those go', () => {
  const child = pupil({ age: 10 });
  child.attend(5);
  const played = (offset, grade) =>
    child.finish(addDays(MONDAY, offset), { grade }).map(({ purpose }) => purpose);
  played(35, 'fair');
  expect(played(36, 'good')).not.toContain('work');
  for (const offset of [37, 38, 39]) played(offset, 'good');
  expect(played(40, 'good')).not.toContain('warm-up');
});

test('the treats take turns, and never follow a stop of their own game', () => {
  const withSongs = {
    ...teaching,
    activity: (purpose, marks) =>
      purpose === 'treat' ? { options: {}, seconds: 60 } : teaching.activity(purpose, marks),
  };
  const lessons = pupil({ age: 4, courses: new Map([...COURSES, ['b', withSongs]]) }).attend(2);
  expect(new Set(lessons.map((rounds) => rounds.at(-1).game))).toEqual(new Set(['b', 'toy']));
  for (const rounds of lessons) expect(rounds.at(-2).game).not.toBe(rounds.at(-1).game);
});

test('another game stands in for one that cannot run, and the lesson is finished', () => {
  const child = pupil({ age: 4 });
  const games = child.finish(MONDAY, { cannotRun: ['b'] }).map(({ game }) => game);
  expect(games).toEqual(['gap1', 'a', 'gap2', 'a', 'toy']);
  expect(child.on(MONDAY).isFinished).toBe(true);
});

test('whichever games are hidden, even in mid-lesson, it can be finished without them', () => {
  const hidden = fc.subarray([...COURSES.keys()], { maxLength: COURSES.size - 1 });
  fc.assert(
    fc.property(hidden, fc.nat(3), fc.nat(2), (games, rounds, days) => {
      const child = pupil();
      for (let day = 0; day < days; day++) child.finish(addDays(MONDAY, day));
      const day = addDays(MONDAY, days);
      for (let round = 0; round < rounds; round++) child.play(day);
      child.courses = without(...games);
      expect(child.finish(day).filter(({ game }) => games.includes(game))).toEqual([]);
      expect(child.on(day).isFinished).toBe(true);
    }),
  );
  expect(pupil({ courses: new Map() }).on(MONDAY).plan.stops).toEqual([]);
});

test.each([3, 5, 7, 10])(
  'a lesson that is set to %i minutes is that long at any age',
  (lessonMinutes) => {
    for (const age of [4, 10]) {
      const child = pupil({ age, lessonMinutes });
      child.finish('2028-03-01');
      const rounds = child.on('2028-03-02').plan.stops.flat();
      const seconds = rounds.reduce((sum, round) => sum + round.seconds, 0);
      expect(Math.abs(seconds - lessonMinutes * 60)).toBeLessThanOrEqual(45);
    }
  },
);
