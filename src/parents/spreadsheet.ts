// Writes a table as CSV for the spreadsheet that this device is likely to have.

export type Cell = string | number | undefined;
export type Separator = ',' | ';';

/** Without it, Excel reads UTF-8 as a local code page and garbles accents. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet takes for the start of a formula, also in full-width form or after blanks. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
/** These part columns with semicolons, although their decimal mark is a point. */
const SWISS = ['CH', 'LI'];

/**
 * Excel splits at semicolons wherever the comma is the decimal mark. A `sep=` line would tell it
 * otherwise, but makes it ignore the byte order mark, and other programs take it for the header.
 */
export function separatorFor(deviceLocale: string): Separator {
  const { language, region = 'US' } = new Intl.Locale(deviceLocale.replace(/@.*/, '')).maximize();
  // The region's main language sets its decimal mark. Only in Canada does each language keep its own.
  const main = region === 'CA' ? language : new Intl.Locale(`und-${region}`).maximize().language;
  const hasDecimalComma = new Intl.NumberFormat(`${main}-${region}`).format(0.5).includes(',');
  return hasDecimalComma || SWISS.includes(region) ? ';' : ',';
}

function field(cell: Cell): string {
  if (typeof cell !== 'string') return cell === undefined ? '' : String(Math.round(cell));
  return `"${(FORMULA.test(cell) ? `'${cell}` : cell).replaceAll('"', '""')}"`;
}

/**
 * Numbers are whole, because the decimal mark differs between countries. A user's text belongs in
 * the first column: there its quotes hold even in a spreadsheet that splits at the other separator.
 */
export const asCsv = (rows: readonly (readonly Cell[])[], separator: Separator): string =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(separator)}\r\n`).join('');

export const csvFile = (name: string, rows: readonly (readonly Cell[])[]): File =>
  new File([asCsv(rows, separatorFor(navigator.language))], `${name}.csv`, {
    type: 'text/csv',
  });
