import { expect, test } from 'vitest';
import { PATH_STEPS } from '../../../src/games/pitch-pairs/rules/steps.ts';
import {
  columnsFor,
  GOAL,
  placeOf,
  roadTo,
  rowsFor,
} from '../../../src/games/pitch-pairs/map-layout.ts';
import { sampleOf } from '../../../src/games/pitch-pairs/sample.ts';

test.each([
  [376, 560, 4],
  [640, 660, 5],
  [540, 315, 7],
])(
  'a map of %i by %i has %i columns, and only the castle in its top row',
  (width, height, columns) => {
    expect(columnsFor(width, height)).toBe(columns);
    const cells = PATH_STEPS.map((_, index) => placeOf(index, columns).map(Math.floor));
    expect(new Set(cells.map(String)).size).toBe(PATH_STEPS.length);
    expect(Math.min(...cells.map(([, row]) => row))).toBe(1);
    expect(Math.max(...cells.map(([, row]) => row))).toBe(rowsFor(columns) - 1);
    expect(placeOf(GOAL, columns)[1]).toBeLessThan(1);
  },
);

test('the road runs from the first stone to the one asked for', () => {
  expect(roadTo(0, 4)).toBe('M0.5 5.54');
  expect(roadTo(1, 4)).toBe('M0.5 5.54C1 5.54 1 5.46 1.5 5.46');
});

test('a board answers a tap with its top note, on its own instrument', () => {
  const board = { level: 'easy', pairs: 6, spacing: 'steps', instrument: 'harp' };
  expect(sampleOf(board)).toEqual({ voice: 'harp', pitch: 69 });
  expect(sampleOf({ ...board, pairs: 2 }).pitch).toBe(62);
  expect(sampleOf({ ...board, spacing: 'semitones' }).pitch).toBe(65);
});
