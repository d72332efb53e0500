import { expect, test } from 'vitest';
import { marksByGame } from '../../../src/core/marks.ts';
import { findingsOf, firstGrade, latestRun } from '../../../src/games/first-grade.ts';
import { isLessonDone } from '../../../src/learning/lesson.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { isTodayDone } from '../../../src/learning/practice.ts';
import { COURSES } from '../../support/courses.ts';
import { runThrough } from '../../support/first-grade.ts';

const DAY = '2025-03-04';
const SLOW = { timeout: 60_000 };
const named = (marks, wentWell) =>
  findingsOf(marks).flatMap((each) => (each.wentWell === wentWell ? each.name : []));

test(
  'it asks the pulse, sung echoes, a change and a piece, and says what to practise',
  SLOW,
  async () => {
    const { marks } = await runThrough(firstGrade(1), DAY, { missed: ['where', 'mood'] });
    expect(marks.map(({ level }) => level)).toEqual([
      'beat-70',
      'three-100',
      'a-change',
      'a-piece',
    ]);
    expect(named(marks, true)).toEqual([
      'Keeping the pulse',
      'Singing an echo',
      'In two or in three',
      'Loudness',
      'Smooth or detached',
      'Speed',
    ]);
    expect(named(marks, false)).toEqual(['Spotting a change', 'Major or minor']);
  },
);

test.each(['closed', 'failing'])('with singing %s, echoes are played back', SLOW, async (why) => {
  const { marks } = await runThrough(firstGrade(1), DAY, { [why]: ['sing-along'] });
  expect(named(marks, true)).toContain('Playing an echo');
  expect(named(marks, undefined)).toEqual([]);
});

test('a hidden game’s part is left out, and is said not to have been tried', SLOW, async () => {
  const { marks } = await runThrough(firstGrade(1), DAY, { closed: ['drum-along', 'sing-along'] });
  expect(marks).toHaveLength(3);
  expect(named(marks, undefined)).toEqual(['Keeping the pulse']);
});

test('it can be taken again, is not Today, and passes no step', SLOW, async () => {
  const runs = await Promise.all(
    [1, 2].map((run) => runThrough(firstGrade(run), DAY, { closed: ['sing-along'] })),
  );
  const all = runs.flatMap(({ marks }) => marks);
  const marks = marksByGame(all);
  expect([latestRun(all, DAY), latestRun(all, '2025-03-05')]).toEqual([2, 1]);
  expect([2, 3].map((run) => isLessonDone(marks, DAY, firstGrade(run)))).toEqual([true, false]);
  expect(isTodayDone(marks, DAY)).toBe(false);
  for (const [game, own] of Object.entries(marks))
    expect(placeOn(COURSES.get(game).ladder, own).passedByEar, game).toBe(-1);
});
