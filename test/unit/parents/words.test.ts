import { expect, test } from 'vitest';
import { singingGame } from '../../../src/games/odd-note/report/singing-games.ts';
import { gapAsNotes, gapInWords } from '../../../src/listening/report/gaps.ts';
import { formatDuration } from '../../../src/platform/language/format.ts';

test.each([
  [3, 'a twentieth of a piano key'],
  [27, 'a quarter of a piano key'],
  [52, 'half a piano key'],
  [110, 'one piano key'],
  [310, 'three piano keys'],
  [740, '7 piano keys'],
])('%i cents is %s, and is played as that', (cents, words) => {
  expect(gapInWords(cents)).toBe(words);
  const [low, high] = gapAsNotes(cents);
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

test('the singing game suits the ear, and changes from week to week', () => {
  const titles = (cents) =>
    ['2026-04-20', '2026-04-27'].map((day) => singingGame(day, cents).title).sort();
  expect(titles(undefined)).toEqual(['Bear and mouse', 'Sirens']);
  expect(titles(80)).toEqual(['Catch my note', 'The wrong note']);
});
