export interface Row {
  measure: string;
  target: string;
  result: string;
  met: boolean;
}

/** Rows as a Markdown table, ready for the docs. */
export function table(rows: readonly Row[]) {
  const cells = [
    ['Measure', 'Target', 'Result', 'Met'],
    ...rows.map(({ measure, target, result, met }) => [
      measure,
      target,
      result,
      met ? 'yes' : 'NO',
    ]),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const [head, ...body] = cells.map(line);
  return [head, line(widths.map((width) => '-'.repeat(width))), ...body].join('\n');
}
