/** A tune's shape, with a letter for each move: up, down or to the same note. */
// prettier-ignore
export const SHAPES = [
  'u', 's', 'd',
  'uu', 'us', 'ud', 'su', 'sd', 'du', 'ds', 'dd',
  'uuu', 'uud', 'udu', 'udd', 'duu', 'dud', 'ddu', 'ddd',
] as const;
export type Shape = (typeof SHAPES)[number];

/** Up is 1, and down is -1. */
export type Move = 1 | 0 | -1;

export const movesOf = (shape: Shape): Move[] =>
  Array.from(shape, (letter) => (letter === 'u' ? 1 : letter === 'd' ? -1 : 0));

/** How many moves each note lies above the first. */
export function heightsOf(shape: Shape): number[] {
  let height = 0;
  return [0, ...movesOf(shape).map((move) => (height += move))];
}

/** The moves from the shape's lowest note to its highest. */
export function spanOf(shape: Shape): number {
  const heights = heightsOf(shape);
  return Math.max(...heights) - Math.min(...heights);
}

/** Each note's height, measured from halfway between the lowest and the highest. */
export function centredHeights(shape: Shape): number[] {
  const heights = heightsOf(shape);
  const middle = Math.min(...heights) + spanOf(shape) / 2;
  return heights.map((height) => height - middle);
}
