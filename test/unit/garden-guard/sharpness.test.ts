import { expect, test } from 'vitest';
import { Sharpness } from '../../../src/games/garden-guard/stage/sharpness.ts';

/** The density on a screen of density 3 after each stretch of 60 frames. */
function densities(...stretches) {
  const sharpness = new Sharpness();
  let now = 0;
  return stretches.map(({ things, frameMs }) =>
    Array.from({ length: 60 }, () => sharpness.densityFor(things, (now += frameMs), 3)).at(-1),
  );
}

test('a quick device stays sharp in a crowd, and a slow one out of it', () => {
  expect(densities({ things: 200, frameMs: 16 }, { things: 100, frameMs: 50 })).toEqual([3, 3]);
});

test('a slow device gives up sharpness in a crowd, until the crowd has thinned', () => {
  expect(
    densities(
      { things: 200, frameMs: 40 },
      { things: 100, frameMs: 16 },
      { things: 50, frameMs: 16 },
    ),
  ).toEqual([1, 1, 3]);
});
