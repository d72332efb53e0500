import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksByGame } from '../../../src/core/marks.ts';
import { summaryOf } from '../../../src/core/summary.ts';
import { assignmentAt, isLessonDone, lessonOn, trailOf } from '../../../src/learning/lesson.ts';

const DAY = '2028-02-28';
const GAMES = ['a', 'b', 'c', 'toy'];
const courseOf = (game) => ({
  activity: (purpose) =>
    purpose === (game === 'toy' ? 'treat' : 'work') ? { options: {}, seconds: 60 } : undefined,
});

/** A teacher's plan: one step twice, and then another game. */
const set = (game) => ({ game, purpose: 'set', options: { step: 'three-notes' }, seconds: 60 });
const TEACHER = {
  id: 'teacher',
  plan: (_pupil, day) => ({ day, stops: [[set('c'), set('c')], [set('a')]], length: 3 }),
};

function child() {
  const log = [];
  const read = ({ source, hidden = [] } = {}) =>
    lessonOn(
      DAY,
      { birthYear: 2022, dailyLimitMinutes: null },
      { marks: marksByGame(log), summary: summaryOf([]) },
      new Map(GAMES.filter((game) => !hidden.includes(game)).map((game) => [game, courseOf(game)])),
      source,
    );
  function play({ cannotRun, outcome = 'done', ...settings } = {}) {
    const lesson = read(settings);
    const round = assignmentAt(lesson, lesson.place, cannotRun);
    if (round) log.push({ ...round, lesson: round.tag, day: DAY, stamp: log.length, outcome });
    return round;
  }
  return { log, read, play };
}

test('a plan from another source is played as it is set, apart from Today’s', () => {
  const { log, read, play } = child();
  play();
  expect([0, 1, 2].map(() => play({ source: TEACHER }))).toMatchObject(
    ['c', 'c', 'a'].map((game, place) => ({
      game,
      purpose: 'set',
      options: { step: 'three-notes' },
      tag: { place, length: 3, source: 'teacher' },
    })),
  );
  expect(read({ source: TEACHER }).isFinished).toBe(true);
  expect(read()).toMatchObject({ place: 1, isFinished: false });
  const marks = marksByGame(log);
  expect([isLessonDone(marks, DAY, TEACHER), isLessonDone(marks, DAY)]).toEqual([true, false]);
});

test('a stand-in for a set round is ordinary work, and not the game before it', () => {
  const { play } = child();
  play({ source: TEACHER });
  play({ source: TEACHER });
  const standIn = play({ source: TEACHER, hidden: ['a'] });
  expect([standIn.game, standIn.purpose, standIn.options]).toEqual(['b', 'work', {}]);
});

test('a round that was given up begins the lesson, and is still to be played', () => {
  const { read, play } = child();
  expect(read().isBegun).toBe(false);
  play({ outcome: 'abandoned' });
  expect(read()).toMatchObject({ isBegun: true, place: 0, played: [] });
});

test('the trail ticks just what was played, whatever is hidden or stands in on the way', () => {
  const some = fc.subarray(GAMES, { maxLength: 2 });
  const outcome = fc.constantFrom('done', 'done', 'abandoned');
  const rounds = fc.array(fc.record({ hidden: some, cannotRun: some, outcome }));
  fc.assert(
    fc.property(rounds, some, (rounds, hidden) => {
      const { log, read, play } = child();
      rounds.forEach(play);
      const lesson = read({ hidden });
      const trail = trailOf(lesson, [assignmentAt(lesson, lesson.place) ?? []].flat());
      expect(trail.flatMap(({ game, played }) => Array(played).fill(game))).toEqual(
        log.filter((mark) => mark.outcome === 'done').map(({ game }) => game),
      );
      expect(isLessonDone(marksByGame(log), DAY)).toBe(lesson.isFinished);
    }),
  );
});
