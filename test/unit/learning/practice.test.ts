import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/days.ts';
import { marksByGame } from '../../../src/core/marks.ts';
import { summaryOf } from '../../../src/core/summary.ts';
import { COURSES } from '../../../src/games/courses.ts';
import { assignmentAt, lessonOn } from '../../../src/learning/lesson.ts';
import {
  isTodayDone,
  practiceIn,
  practiceSource,
  resultOf,
} from '../../../src/learning/practice.ts';
import { secondsOf } from '../../../src/learning/today.ts';

const FROM = '2028-02-21';
const SUNG = `sing-along:${COURSES.get('sing-along').ladder.steps[2].id}`;
const SET = { parts: ['copycat:three-notes', SUNG, 'copycat:twinkle'], days: 2, from: FROM };

function pupil(dailyLimitMinutes = null) {
  const log = [];
  function read(after, { practice = SET, closed = [] } = {}) {
    const [day, marks] = [addDays(FROM, after), marksByGame(log)];
    const courses = new Map([...COURSES].filter(([game]) => !closed.includes(game)));
    const source = practiceSource(practice, day, marks, courses);
    const child = { birthYear: 2020, dailyLimitMinutes };
    return lessonOn(day, child, { marks, summary: summaryOf([]) }, courses, source);
  }
  /** Gives the rounds that were played. */
  function play(after, { rounds = Infinity, cannotRun, grade = 'good', ...settings } = {}) {
    const start = log.length;
    while (log.length - start < rounds && !read(after, settings).isFinished) {
      const lesson = read(after, settings);
      const { game, purpose, options, tag } = assignmentAt(lesson, lesson.place, cannotRun);
      const { step, song } = options;
      const result = { outcome: 'done', stars: 3, ...(step && { step, grade }) };
      log.push({ game, purpose, song, ...result, lesson: tag, day: tag.day, stamp: log.length });
    }
    return log.slice(start);
  }
  const result = (closed) => resultOf(SET, marksByGame(log), closed);
  const leads = (after, settings) => !!read(after, settings).source.id;
  return { log, read, play, result, leads };
}

test('it opens Today, and Today still measures and ends with a treat', () => {
  const { read, play } = pupil();
  expect(read(0).plan.stops.at(-1)).toMatchObject([{ purpose: 'treat' }]);
  const rounds = play(0);
  expect(rounds.slice(0, 3)).toMatchObject([
    { game: 'copycat', purpose: 'set', step: 'three-notes' },
    { game: 'sing-along', purpose: 'set' },
    { game: 'copycat', purpose: 'set', song: 'twinkle' },
  ]);
  expect(rounds.slice(3).map(({ purpose }) => purpose)).toContain('check');
});

test.each([null, 5, 10])('one part makes Today no longer, with a limit of %s', (limit) => {
  const { read } = pupil(limit);
  const seconds = (practice) => secondsOf(read(0, { practice }).plan.stops.flat());
  expect(seconds({ ...SET, parts: ['copycat:three-notes'] })).toBeLessThanOrEqual(seconds(null));
});

test('it leads until it is done, and a day that was left halfway is not counted', () => {
  const { play, read, result, leads } = pupil();
  play(0, { rounds: 2 });
  play(1, { rounds: 3, grade: 'struggle' });
  expect([result().daysDone, leads(2)]).toEqual([1, true]);
  play(4);
  expect([read(4).isFinished, leads(4), leads(5)]).toEqual([true, true, false]);
  expect(result()).toMatchObject({
    daysDone: 2,
    parts: [
      { tries: 3, wins: 2 },
      { tries: 3, wins: 2 },
      { tries: 2, wins: 2 },
    ],
  });
});

test('it leads for a fortnight, and the same parts set again start afresh', () => {
  const { log, play, leads } = pupil();
  expect([-1, 0, 13, 14].map((after) => leads(after))).toEqual([false, true, true, false]);
  [0, 1].forEach((after) => play(after));
  const again = { ...SET, from: addDays(FROM, 7) };
  expect([leads(7), leads(7, { practice: again })]).toEqual([false, true]);
  expect(resultOf(again, marksByGame(log)).daysDone).toBe(0);
});

test.each([{ closed: ['sing-along'] }, { cannotRun: ['sing-along'] }])(
  'a part is neither opened nor counted with %j, and the rest can be done',
  (settings) => {
    const { play, result } = pupil();
    expect(play(0, settings).map(({ game }) => game)).not.toContain('sing-along');
    expect(result(settings.closed)).toMatchObject({
      daysDone: 1,
      parts: [{ tries: 1 }, { tries: 0, isOff: !!settings.closed }, { tries: 1 }],
    });
  },
);

test('a day does not wait for the stand-in of a hidden last part', () => {
  const { log, play } = pupil();
  const practice = { ...SET, parts: SET.parts.slice(0, 2) };
  play(0, { practice, closed: ['sing-along'], rounds: 1 });
  const done = (closed) => resultOf(practice, marksByGame(log), closed).daysDone;
  expect([done(['sing-along']), done([])]).toEqual([1, 0]);
});

test('a day of nothing but stand-ins is not practice done', () => {
  const { play, result, leads } = pupil();
  expect(leads(0, { closed: ['sing-along', 'copycat'] })).toBe(false);
  play(0, { cannotRun: ['sing-along', 'copycat'] });
  expect(result().daysDone).toBe(0);
});

test('added after Today was done, it asks for its own parts alone, and Today stays done', () => {
  const { log, play } = pupil();
  play(0, { practice: null });
  expect(play(0, { rounds: 1 })).toHaveLength(1);
  expect(isTodayDone(marksByGame(log), FROM)).toBe(true);
  expect(play(0).map(({ purpose }) => purpose)).toEqual(['set', 'set']);
});

test('a stored practice that is damaged or removed is none', () => {
  const damaged = [
    {},
    undefined,
    { ...SET, parts: [] },
    { ...SET, days: 99 },
    { ...SET, from: 'x' },
  ];
  expect([SET, ...damaged].map(practiceIn).filter(Boolean)).toEqual([SET]);
});
