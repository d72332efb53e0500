import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksByGame } from '../../../src/core/marks.ts';
import { summaryOf } from '../../../src/core/summary.ts';
import { placeOnLadder } from '../../../src/learning/ladder.ts';
import { assignmentAt, lessonOn } from '../../../src/learning/lesson.ts';
import { secondsOf } from '../../../src/learning/today.ts';
import { addDays } from '../../../src/core/days.ts';

const MONDAY = '2028-02-28';
const STEPS = Array.from({ length: 200 }, (_, index) => ({ id: `s${index}` }));

const teaching = {
  ladder: { steps: STEPS, place: (marks) => placeOnLadder(STEPS, marks) },
  activity(purpose, marks) {
    const { next, warmUp, challenge } = placeOnLadder(STEPS, marks);
    const index = { work: next.index, 'warm-up': warmUp, challenge }[purpose];
    return index === undefined ? undefined : { options: { step: `s${index}` }, seconds: 60 };
  },
};
const only = (own, seconds) => ({
  activity: (purpose, _marks, learner) =>
    purpose === own ? { options: {}, seconds: seconds + 100 * learner.songs.length } : undefined,
});
const COURSES = new Map(
  Object.entries({
    a: teaching,
    b: teaching,
    c: teaching,
    check1: only('check', 130),
    check2: only('check', 130),
    toy: only('treat', 60),
  }),
);
const without = (...games) => new Map([...COURSES].filter(([game]) => !games.includes(game)));

/** A child whose plays are kept as marks. */
function pupil({ age = 6, limit = null, courses = COURSES } = {}) {
  const child = { birthYear: age && 2028 - age, dailyLimitMinutes: limit };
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
        self.mark({ game: next.game, day, lesson: next.tag, step, grade: step && grade, ...rest });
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

test('a first lesson meets each game in order, with no check, and ends in a treat', () => {
  const lesson = pupil().on(MONDAY);
  expect(outline(lesson)).toEqual(['work a', 'work b', 'work c', 'treat toy']);
  expect(lesson).toMatchObject({ place: 0, isFinished: false, plan: { length: 3 } });
});

test('a later lesson is a warm-up, work, perhaps one check, and a treat', () => {
  const child = pupil();
  child.attend(2);
  const shapes = Array.from({ length: 10 }, (_, index) => {
    const day = addDays(MONDAY, 14 + index);
    const stops = child.on(day).plan.stops.map(([{ purpose }]) => purpose);
    child.finish(day);
    return stops.join();
  });
  expect(new Set(shapes)).toEqual(new Set(['warm-up,work,check,treat', 'warm-up,work,work,treat']));
});

test('each check comes twice a week, and every skill is worked on', () => {
  const rounds = pupil().attend(5).slice(5).flat();
  const count = (game) => rounds.filter((round) => round.game === game).length;
  expect([count('check1'), count('check2')]).toEqual([8, 8]);
  for (const game of 'abc') expect(count(game)).toBeGreaterThan(15);
});

test('of two skills practised as lately, the weaker comes first', () => {
  const child = pupil({ courses: without('c', 'check1', 'check2') });
  for (let index = 0; index < 40; index++)
    child.mark({ game: 'a', day: MONDAY, step: `s${index >> 1}`, grade: 'good' });
  child.mark({ game: 'b', day: MONDAY, step: 's0', grade: 'good' });
  expect(outline(child.on(addDays(MONDAY, 1)))[1]).toBe('work b');
});

test('a lesson takes about five minutes at four and ten at ten, and never more than the limit', () => {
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
  for (const limit of [1, 2, 5])
    expect(Math.max(...seconds({ age: 10, limit }))).toBeLessThanOrEqual(limit * 60);
});

test('the plan holds all day, whatever is played, passed or learnt', () => {
  const child = pupil({ age: 9 });
  child.attend(1);
  const day = addDays(MONDAY, 7);
  const { plan } = child.on(day);
  child.mark({ game: 'check1', day });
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

test('after a month away a lesson only brings back what was learnt', () => {
  const child = pupil({ age: 10 });
  child.attend(2);
  const day = addDays(MONDAY, 45);
  expect(child.finish(day).map(({ purpose }) => purpose)).toEqual([
    'warm-up',
    'warm-up',
    'warm-up',
    'treat',
  ]);
  expect(purposes(child.on(addDays(day, 1)))).toContain('work');
});

test('losses turn work into review, until wins have made up for them', () => {
  const child = pupil({ age: 10 });
  child.attend(2);
  const played = (offset, grade) =>
    child.finish(addDays(MONDAY, offset), { grade }).map(({ purpose }) => purpose);
  played(14, 'fair');
  expect(played(15, 'fair')).not.toContain('work');
  played(16, 'good');
  expect(played(17, 'good')).toContain('work');
});

test('a child who wins everything is given later steps, but never to begin the day', () => {
  const child = pupil({ age: 10 });
  const days = [0, 1, 2, 3].map((day) => child.finish(addDays(MONDAY, day)));
  expect(days[0].map(({ purpose }) => purpose)).not.toContain('challenge');
  expect(days[3].map(({ purpose }) => purpose)).toContain('challenge');
  expect(days.map(([first]) => first.purpose)).not.toContain('challenge');
});

test('the treat is not the game of the stop before it, where there is another', () => {
  const withSongs = {
    ...teaching,
    activity: (purpose, marks) =>
      purpose === 'treat' ? { options: {}, seconds: 60 } : teaching.activity(purpose, marks),
  };
  const child = pupil({ courses: new Map([...COURSES, ['c', withSongs]]) });
  for (const day of [0, 1])
    expect(outline(child.on(addDays(MONDAY, day))).at(-1)).toBe('treat toy');
});

test('another game stands in for one that cannot run, and the lesson is finished', () => {
  const child = pupil();
  const games = child.finish(MONDAY, { cannotRun: ['c'] }).map(({ game }) => game);
  expect(games).toEqual(['a', 'b', 'a', 'toy']);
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
