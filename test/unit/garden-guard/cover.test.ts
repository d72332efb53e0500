import { expect, test } from 'vitest';
import { showing, solidsOf } from '../../../src/games/garden-guard/canvas/cover.ts';

const CANVAS = { width: 200, height: 100 };

/** A square picture of one opacity, with its origin in the middle. */
function square(name, x, y, side, alpha = 255) {
  const data = new Uint8ClampedArray(side * side * 4).fill(alpha);
  const solids = solidsOf({ data, width: side, height: side }, -side / 2, -side / 2);
  return { name, x, y, raster: { solids } };
}

const shown = (...pictures) => showing(pictures, CANVAS).map(({ name }) => name);

test('a picture wholly behind another is left out, and one in front is kept', () => {
  const [small, big] = [square('small', 48, 48, 16), square('big', 48, 48, 40)];
  expect(shown(small, big)).toEqual(['big']);
  expect(shown(big, small)).toEqual(['big', 'small']);
});

test('two pictures can hide a third between them, but not if it peeps through', () => {
  const [back, left] = [square('back', 60, 48, 24), square('left', 40, 48, 40)];
  expect(shown(back, left, square('right', 80, 48, 40))).toEqual(['left', 'right']);
  expect(shown(back, left, square('right', 88, 48, 40))).toEqual(['back', 'left', 'right']);
});

test('a picture of which only a sliver shows is left out, and hides nothing', () => {
  const [wide, front] = [square('wide', 96, 48, 96), square('front', 104, 48, 96)];
  expect(shown(square('back', 48, 48, 8), wide, front)).toEqual(['back', 'front']);
});

test('a picture that can be seen through hides nothing, and is itself drawn', () => {
  const pictures = [square('back', 48, 48, 16), square('glass', 48, 48, 40, 128)];
  expect(shown(...pictures)).toEqual(['back', 'glass']);
});

test.each([
  [-40, 48],
  [240, 48],
  [48, -40],
  [48, 140],
])('a picture off the canvas at %i, %i is left out', (x, y) => {
  expect(shown(square('off', x, y, 16), square('on', 0, 0, 16))).toEqual(['on']);
});
