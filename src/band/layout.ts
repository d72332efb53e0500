// Stands the players in rows, each on a step above the one in front. Lengths are in players' widths.

const PLAYER_HEIGHT = 1.2;
/** Less than a player's height, so that ears reach over the step behind. */
export const ROW_HEIGHT = 1.04;
/** A lone player takes at most this share of the stage's height. */
const LARGEST_SHARE = 0.78;
/** One more row must make the players this much bigger. */
const GAIN_FOR_A_ROW = 1.08;
/** Where there is room, the front row stands up to this far apart. The back row stands closer. */
const WIDEST_SPACING = 1.4;

export interface Spot {
  /** From the middle of the stage to the middle of the player. */
  readonly across: number;
  readonly row: number;
}

export interface StageLayout {
  /** A player's width, in pixels. */
  readonly size: number;
  /** The room above the back row, in pixels. */
  readonly headroom: number;
  /** The width of each row, from the front. */
  readonly rows: readonly number[];
  readonly spots: readonly Spot[];
}

const heightOf = (rows: number): number => PLAYER_HEIGHT + (rows - 1) * ROW_HEIGHT;

export function layOut(count: number, width: number, height: number): StageLayout {
  const sizeWith = (rows: number): number =>
    Math.min(
      width / Math.max(2, Math.ceil(count / rows)),
      height / heightOf(rows),
      (LARGEST_SHARE * height) / PLAYER_HEIGHT,
    );
  const rowCount = Array.from({ length: count }, (_, index) => index + 1).reduce((best, rows) =>
    sizeWith(rows) > GAIN_FOR_A_ROW * sizeWith(best) ? rows : best,
  );
  const size = sizeWith(rowCount);
  const widest = Math.min(WIDEST_SPACING, width / (size || 1) / Math.ceil(count / rowCount));
  const rows = Array.from({ length: rowCount }, (_, row) => ({
    inRow: Math.ceil((count - row) / rowCount),
    spacing: widest - ((widest - 1) * row) / Math.max(2, rowCount - 1),
  }));
  return {
    size,
    headroom: height - size * heightOf(rowCount),
    rows: rows.map(({ inRow, spacing }) => inRow * spacing),
    spots: rows.flatMap(({ inRow, spacing }, row) =>
      Array.from({ length: inRow }, (_, place) => ({
        across: (place - (inRow - 1) / 2) * spacing,
        row,
      })),
    ),
  };
}
