import { expect, it } from 'vitest';
import { PLAYERS } from '../../../src/music/players.ts';
import { layOut } from '../../../src/band/layout.ts';

it.each([
  [300, 400],
  [520, 230],
  [370, 660],
  [1600, 780],
])(
  'stands any band on a stage of %i by %i, each player apart and big enough to tap',
  (width, height) => {
    for (let count = 2; count <= PLAYERS.length; count++) {
      const { size, headroom, spots } = layOut(count, width, height);
      expect(spots).toHaveLength(count);
      expect(size).toBeGreaterThanOrEqual(44);
      expect(headroom).toBeGreaterThan(-0.01);
      spots.forEach(({ across, row }, index) => {
        expect((Math.abs(across) + 0.5) * size).toBeLessThan(width / 2 + 0.01);
        const before = spots[index - 1];
        if (before?.row === row) expect(across - before.across).toBeGreaterThan(0.999);
      });
    }
  },
);
