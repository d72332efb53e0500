// Divides a ladder into the map's pages, and lays the road across one of them.
import type { MapLook, MapPlace } from './ladder-look.ts';
import { windingCell } from '../../ui/winding.ts';

/** A spot on a page, in cells from its top left. */
export type Point = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export interface MapPage {
  readonly place: MapPlace;
  /** The index of its first step. */
  readonly first: number;
  readonly count: number;
}

const SMALLEST_CELL_PX = 48;

/** A page for each place, or several where its steps and its landmark would be too small to tap. */
export function pagesOf({ steps, places }: MapLook, { width, height }: Size): MapPage[] {
  const cells = Math.floor(width / SMALLEST_CELL_PX) * Math.floor(height / SMALLEST_CELL_PX);
  const starts = places.map(({ from }) => steps.findIndex(({ id }) => id === from));
  if (starts[0] !== 0 || starts.some((start, index) => start <= (starts[index - 1] ?? -1))) {
    throw new RangeError('The places must begin at steps of the ladder, in order, from the first');
  }
  return places.flatMap((place, index) => {
    const [start = 0, end = steps.length] = starts.slice(index);
    const parts = Math.ceil((end - start) / Math.max(1, cells - 1));
    const edge = (part: number): number => start + Math.ceil((part * (end - start)) / parts);
    return Array.from({ length: parts }, (_, part) => ({
      place,
      first: edge(part),
      count: edge(part + 1) - edge(part),
    }));
  });
}

/** The grid that leaves each of so many cells the most room. */
export function gridFor(cells: number, { width, height }: Size): Grid {
  const room = ({ columns, rows }: Grid): number => Math.min(width / columns, height / rows);
  return Array.from({ length: cells }, (_, index) => ({
    columns: index + 1,
    rows: Math.ceil(cells / (index + 1)),
  })).reduce((best, grid) => (room(grid) > room(best) ? grid : best));
}

/** The road winds up from the bottom left, one row at a time, with a gentle wave. */
export function spotOf(cell: number, { columns, rows }: Grid): Point {
  const { row, column } = windingCell(cell, columns);
  const wave = column % 2 === 0 ? 0.03 : -0.03;
  return [column + 0.5, rows - row - 0.5 + wave];
}

/** SVG path data for the road, from beyond the left edge to a cell. */
export function roadTo(last: number, grid: Grid): string {
  const curves = Array.from({ length: last }, (_, cell) => {
    const [[x1, y1], [x2, y2]] = [spotOf(cell, grid), spotOf(cell + 1, grid)];
    const bend = x1 < 1 ? x1 - 0.5 : x1 + 0.5;
    const pull = x1 === x2 ? bend : (x1 + x2) / 2;
    return `C${pull} ${y1} ${pull} ${y2} ${x2} ${y2}`;
  });
  const [x, y] = spotOf(0, grid);
  return `M-1 ${y}H${x}${curves.join('')}`;
}

/** Spots that the road leaves free: the cells beyond its end, and the corners between its rows. */
export function freeSpots(cells: number, grid: Grid): Point[] {
  const { columns, rows } = grid;
  const beyond = Array.from({ length: columns * rows - cells }, (_, n) => spotOf(cells + n, grid));
  const corners = Array.from({ length: (columns - 1) * (rows - 1) }, (_, n): Point => [
    1 + (n % (columns - 1)),
    1 + Math.floor(n / (columns - 1)),
  ]);
  return [...beyond, ...corners];
}
