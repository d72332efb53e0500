import fc from 'fast-check';
import { expect, test } from 'vitest';
import { middleOf } from '../../../src/games/garden-guard/rules/lawn.ts';
import { Layout } from '../../../src/games/garden-guard/canvas/layout.ts';

test('on any canvas, a square lies on the canvas and a touch on it finds it', () => {
  const side = fc.integer({ min: 200, max: 2000 });
  const property = fc.property(
    side,
    side,
    fc.constantFrom(1, 3, 5),
    fc.nat(4),
    fc.nat(8),
    (width, height, lanes, lane, column) => {
      const layout = new Layout(width, height, lanes);
      const square = { lane: lane % lanes, column };
      const rect = layout.rectOf(square);
      expect(layout.squareAt(layout.pointOf(middleOf(square)))).toEqual(square);
      expect(
        Math.min(rect.x, rect.y, width - rect.x - rect.width, height - rect.y - rect.height),
      ).toBeGreaterThan(-0.01);
    },
  );
  fc.assert(property);
});
