/** Where a place falls on a path that winds to and fro across a grid, one row at a time. */
export function windingCell(place: number, columns: number): { row: number; column: number } {
  const row = Math.floor(place / columns);
  return { row, column: row % 2 === 0 ? place % columns : columns - 1 - (place % columns) };
}
