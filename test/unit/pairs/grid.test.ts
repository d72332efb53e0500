import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestColumns } from '../../../src/games/pairs/grid.ts';

test('cards make a full rectangle in any room, with no side over the limit', () => {
  const rooms = fc.tuple(fc.constantFrom(4, 8, 12, 16, 24, 36), fc.nat(2000), fc.nat(2000));
  fc.assert(
    fc.property(rooms, ([cards, width, height]) => {
      const columns = bestColumns(cards, width, height, 6);
      expect(cards % columns).toBe(0);
      expect(Math.max(columns, cards / columns)).toBeLessThanOrEqual(6);
    }),
  );
});

test('the rectangle follows the shape of the room', () => {
  expect(bestColumns(12, 380, 700)).toBe(3);
  expect(bestColumns(12, 830, 320)).toBe(6);
  expect(bestColumns(36, 830, 320)).toBe(9);
});
