import { PATH_STEPS } from '../../ear/path-steps.ts';
import { windingCell } from '../../ui/winding.ts';

/** A spot on the map, in cells from its top left. */
export type Point = readonly [x: number, y: number];

/** The castle's place on the road: past the last step, and round the bend into the top row. */
export const GOAL = PATH_STEPS.length + 1;

/** With these, no stone shares the top row with the castle and the sky. */
const COLUMN_COUNTS = [4, 5, 7];

export const rowsFor = (columns: number): number => Math.floor(GOAL / columns) + 1;

/** The number of columns that leaves each stone the most room. */
export function columnsFor(width: number, height: number): number {
  const room = (columns: number): number => Math.min(width / columns, height / rowsFor(columns));
  return COLUMN_COUNTS.reduce((best, columns) => (room(columns) > room(best) ? columns : best));
}

/** The road winds up from the bottom left, one row at a time, with a gentle wave. */
export function placeOf(index: number, columns: number): Point {
  const { row, column } = windingCell(index, columns);
  const wave = column % 2 === 0 ? 0.04 : -0.04;
  return [column + 0.5, rowsFor(columns) - row - 0.5 + wave];
}

/** SVG path data for the road from its start to a place. */
export function roadTo(last: number, columns: number): string {
  const curves = Array.from({ length: last }, (_, index) => {
    const [[x1, y1], [x2, y2]] = [placeOf(index, columns), placeOf(index + 1, columns)];
    const bend = x1 < 1 ? x1 - 0.55 : x1 + 0.55;
    const pull = x1 === x2 ? bend : (x1 + x2) / 2;
    return `C${pull} ${y1} ${pull} ${y2} ${x2} ${y2}`;
  });
  return `M${placeOf(0, columns).join(' ')}${curves.join('')}`;
}
