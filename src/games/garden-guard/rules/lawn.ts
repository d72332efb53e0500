// Lanes and columns count from 0. Along a lane, `x` counts thousandths of a square from the house.

export const SQUARE = 1000;
export const COLUMNS = 9;
/** Every lawn is this wide. Its lanes of sod are in the middle, and the rest is bare. */
export const ROWS = 5;
export const LAWN_END = COLUMNS * SQUARE;

/** The garden moves in steps of this length, however time arrives. */
export const STEP_MS = 50;

export interface Square {
  readonly lane: number;
  readonly column: number;
}

export interface Spot {
  readonly lane: number;
  readonly x: number;
}

export const middleOf = ({ lane, column }: Square): Spot => ({ lane, x: (column + 0.5) * SQUARE });

export const bareRowsBeside = (lanes: number): number => (ROWS - lanes) / 2;

/** How far something goes at a speed in squares a second, which is also thousandths a millisecond. */
export const travel = (speed: number, ms = STEP_MS): number => Math.round(speed * ms);
