import { expect, test } from 'vitest';
import { SlowFrameDetector } from '../../../src/games/garden-guard/canvas/renderer.ts';

/** Whether strain is felt after each stretch of 60 frames. */
function felt(...stretches) {
  const strain = new SlowFrameDetector();
  let now = 0;
  return stretches.map(({ things, frameMs }) =>
    Array.from({ length: 60 }, () => strain.isStrained(things, (now += frameMs))).at(-1),
  );
}

test('a quick device feels no strain in a crowd, nor a slow one out of it', () => {
  expect(felt({ things: 200, frameMs: 16 }, { things: 100, frameMs: 50 })).toEqual([false, false]);
});

test('a slow device feels a crowd until it has thinned', () => {
  expect(
    felt({ things: 200, frameMs: 40 }, { things: 100, frameMs: 16 }, { things: 50, frameMs: 16 }),
  ).toEqual([true, true, false]);
});
