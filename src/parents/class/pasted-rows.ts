// Cuts pasted text into rows and cells, and a cell into its words and its details.
import { dsvFormat } from 'd3-dsv';
import { headingOf, monthNames } from './list-words.ts';

export type Row = readonly string[];

/** Not the two joiners, which are part of the spelling in Persian and in Indian scripts. */
const INVISIBLE = /(?![\p{Join_Control}\t\n])[\p{Cf}\p{Cc}]/gu;
const MARKER =
  /^(?:[(#]?\p{Nd}+(?:[.):º°、．） -]+(?!\p{Nd})|$)|[a-z][.)] |\[[ x]\] |[-–—*+•◦·▪■●○>☐☑✓✔・\p{Co}]+ ?)+/u;
const QUOTED = /^["'“”„«‘‚] ?(.*?) ?["'“”»‘’]$/u;
/** These part columns only where most lines have them. */
const GAPS = [/(?<=\S) {2,}(?=\S)/g, / [-–—] /g, /(?<=\p{L}): /gu];

const YEAR = /\d{4}/;
let dates: RegExp | undefined;

/** The months' names are slow to load, so they wait for a text with a year in it. */
function datesInWords(): RegExp {
  const month = `(?:${monthNames().join('|').replaceAll('.', '')})\\b\\.?`;
  return new RegExp(
    `\\b\\d\\d?(?:\\.|st|nd|rd|th)? (?:de )?${month} (?:de )?\\d{4}|\\b${month} \\d\\d?, \\d{4}`,
    'gi',
  );
}

/** An address, or what starts with a digit, as a date or a class does. Not the 2 of "Emma 2". */
const DETAIL =
  /(?<![^ :(<])[^ :(<@]+@\S+|(?:\b(?:born|DOB|geb\.|née? le|aged?|[Tt]el\.?):? |\b[A-Z]{1,3}(?=\d{3}))?(?:(?<!\p{L})\d(?!\d?$)|\d{3})\S*/gu;

/** In "Class 3: Ana, Ben" the label and each name get a line of their own. */
function withoutLabel(line: string, label: string, rest: string): string {
  const heading = headingOf(label);
  if (heading && !heading.isChilds) return `${label}:\n${rest}`;
  if (!heading && !/^[^\t:]*[,;] *[\p{Lu}\p{Lo}]/u.test(rest)) return line;
  return [`${label}:`, ...rest.split(rest.includes(';') ? ';' : ',')].join('\n');
}

const plain = (text: string): string =>
  text
    .normalize()
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/[^\S\t\n]/g, ' ')
    .replace(/ {3,}/g, '  ')
    .replace(/[，،]|(?<!\p{Nd})、/gu, ', ')
    .replace(/[；؛]/g, ';')
    .replace(/：/g, ': ')
    .replace(/,\t/g, ', ')
    .replace(/^\s*sep=.\n/i, '')
    // The commas of a date, of a remark in brackets and before "Jr." part nothing.
    .replace(YEAR.test(text) ? (dates ??= datesInWords()) : YEAR, (date) =>
      date.replace(/\D+/g, ' ').trim().replace(' ', '/'),
    )
    .replace(/(?<=\p{L}\S? +)[(<][^()<>\n\t]*[)>]/gu, (remark) =>
      /[\d@,;]/.test(remark) ? '' : remark,
    )
    .replace(/, ?(?=(?:[JS]n?r|II|III|IV)\b)/g, ' ')
    .replace(/^([^\n\t,;:"]+): (.+)/gm, withoutLabel)
    // Chinese parts names with spaces, and gives the sex in one letter.
    .replace(/ [男女](?!\S)/g, '')
    .replace(/^(?:\p{sc=Han}+ +){2,}\p{sc=Han}+$/gmu, (line) => line.replace(/ +/g, '\n'));

/** The likeliest mark that many lines have. */
function withSeparator(text: string): [text: string, separator: string] {
  const lines = text
    .replace(/"[^"]*"/g, 'x')
    .split('\n')
    .filter((line) => line.trim());
  const having = (mark: string | RegExp): number =>
    lines.filter((line) => line.split(mark).filter((cell) => cell.trim()).length > 1).length;
  const marks = ['\t', ';', '|', ...GAPS.filter((gap) => having(gap) * 2 > lines.length), ','];
  const most = Math.max(...marks.map(having));
  const mark = marks.find((each) => having(each) * 2 > most) ?? '\t';
  return typeof mark === 'string' ? [text, mark] : [text.replace(mark, '\t'), '\t'];
}

/** A blank line gives an empty row. `isProse` says that commas part the cells as in a sentence. */
export function rowsOf(pasted: string): { rows: Row[]; indented: Set<Row>; isProse: boolean } {
  const [text, separator] = withSeparator(plain(pasted));
  // The parser takes quotes only right around a whole cell, and would drop what follows others.
  const quoted = text.replace(
    /(?<=^|[\t,;]) *"((?:[^"\n]|"")*(?:\n[^"\n]*)?)" *(?=[\t,;]|$)|"([^"\n]*)"|"/gm,
    (_, cell?: string, words?: string) => (cell ? `"${cell}"` : words ? `“${words}”` : ''),
  );
  const indented = new Set<Row>();
  const rows = dsvFormat(separator).parseRows(quoted, (row) => {
    const cells = row.map((cell) => cell.replace(/\s+/g, ' ').trim());
    const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
    if (/^\s|^$/.test(row[0] ?? '')) indented.add(filled);
    return filled;
  });
  return { rows, indented, isProse: separator === ',' && /, +\p{L}/u.test(text) };
}

export const hasMarker = (cell: string): boolean => MARKER.test(cell);
export const hasDetail = (cell: string): boolean => cell.search(DETAIL) >= 0 || /^\d/.test(cell);

/** A cell's runs of words, without its number or bullet, its dates and its addresses. */
export const partsOf = (cell: string): string[] =>
  cell
    .replace(MARKER, '')
    .replace(DETAIL, '|')
    .split(/[|;•]|: | [-–—/] /)
    .map((part) =>
      part
        .replace(/^[ ,\u200c\u200d]+|(?<![ ,*+(<\u200c\u200d])[ ,*+(<\u200c\u200d]+$/g, '')
        .replace(QUOTED, '$1')
        // A full stop after an initial or "Jr" is part of the name.
        .replace(/(?<=\p{Ll}{2})\.$/u, ''),
    )
    .filter((part) => /\p{L}/u.test(part));
