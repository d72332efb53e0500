import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/days.ts';
import { CENTS } from '../../../src/listening/report/units.ts';
import { gameOfTheWeek } from '../../../src/parents/report/games-for-two.ts';
import { firstWeekdayIn, startOfWeek } from '../../../src/platform/language/week.ts';
import { formatDuration } from '../../../src/platform/language/format.ts';

test.each([
  [3, 'a twentieth of a piano key'],
  [27, 'a quarter of a piano key'],
  [52, 'half a piano key'],
  [110, 'one piano key'],
  [310, 'three piano keys'],
  [740, '7 piano keys'],
])('%i cents is %s, and is played as that', (cents, words) => {
  expect(CENTS.inWords(cents)).toBe(words);
  const [low, high] = CENTS.asNotes(cents);
  expect((high.pitch - low.pitch) * 100).toBeCloseTo(cents);
});

test.each([
  [0, '0 min'],
  [0.2, 'under 1 min'],
  [59.7, '1 h'],
  [61, '1 h 1 min'],
  [120, '2 h'],
])('%d minutes are "%s"', (minutes, words) => {
  expect(formatDuration(minutes * 60_000)).toBe(words);
});

test('the game for two suits the level, lasts a week, and does not come round for twelve', () => {
  const title = (day, level) => gameOfTheWeek({ day, skills: { any: { level } } })[0];
  const start = startOfWeek('2026-04-20');
  const [unknown, ...levels] = [0, 1, 2, 3, 4, 5].map((level) =>
    Array.from({ length: 13 }, (_, week) => title(addDays(start, 7 * week), level)),
  );
  expect(levels.map((titles) => new Set(titles).size)).toEqual(Array(5).fill(13));
  expect(new Set([...levels[0], ...levels[4]]).size).toBe(24);
  expect(unknown).toEqual(levels[0]);
  expect(unknown).toContain('Bear and mouse');
  expect(title(addDays(start, 6), 1)).toBe(levels[0][0]);
});

test.each([
  ['en', 6],
  ['en-GB', 0],
  ['de', 0],
  ['es-MX', 6],
  ['es-419', 0],
  ['pt', 6],
  ['ar', 5],
  ['ar-MA', 0],
  ['ja', 6],
  ['zh', 0],
])('the week in %s starts %i days after Monday', (tag, weekday) => {
  expect(firstWeekdayIn(tag)).toBe(weekday);
});
