// Finds the children's names in a list that was pasted from a spreadsheet, a letter or a message.
import { dsvFormat } from 'd3-dsv';
import { headingOf, type Heading } from './name-headings.ts';

/** A class's sheet with a hundred columns is shorter. */
export const LONGEST_LIST = 100_000;
export const LONGEST_NAME = 80;
/** Several classes, from which a teacher can still untick the others. */
export const MOST_NAMES = 200;

/** Bounds the work on one cell, which at this length is refused or ignored anyway. */
const LONGEST_CELL = 1000;
const MOST_TITLE_ROWS = 20;

type Names = readonly string[];
type Rows = readonly (readonly string[])[];

export interface NameList {
  /** The ways in which the text can be read, likeliest first. */
  readonly readings: readonly Names[];
  /** Whether the first can be taken without asking. */
  readonly isClear: boolean;
}

export type ListFault =
  | { readonly fault: 'too-long' | 'no-names' | 'too-many' }
  | { readonly fault: 'long-name'; readonly name: string };

/** Not the two joiners, which are part of the spelling in Persian and in Indian scripts. */
const INVISIBLE = /(?![\p{Join_Control}\t\n])[\p{Cf}\p{Cc}]/gu;
const NUMBERING =
  /^(?:[(#]?\p{Nd}+(?:[.):º°、．）\s-]+|$)|[a-z]\) |[-–—*+•◦·▪■●○>☐☑✓✔・\p{Co}]+ ?)+/u;
const QUOTED = /^["'“”„«‘‚]\s*(.*?)\s*["'“”»‘’]$/u;
const AND = /(?:^| )(?:and|und|et|&) /;
/** These also stand inside Spanish and Portuguese surnames, so they count only between single words. */
const IBERIAN_AND = /(?<=^\S+) [ye] (?=\S+$)/;
/** A class such as "3b", a pupil's number, a date or an address. */
const NO_NAME = /^\p{Nd}|^\S*\p{Nd}{3}|@.+\./u;
const TITLE =
  /^(?:(?:class|klasse|classe|clase|turma|grade|year|group|gruppe|groupe|grupo|room|total|teacher)(?![\p{L}-])|klassenliste|liste? |lista )/iu;
/** These scripts put the family name first. */
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const withPlainSpaces = (text: string): string =>
  text
    .normalize()
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/[^\S\t\n]+/g, ' ')
    .replace(/[，،]|(?<!\p{Nd})、/gu, ',')
    .replace(/[；؛]/g, ';')
    .replace(/^\s*sep=.\n/i, '');

function tidy(cell: string): string {
  const text = cell
    .slice(0, LONGEST_CELL)
    .replace(/<[^<>@]*@[^<>@]*>/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ \u200c\u200d]+|[ ,;\u200c\u200d]+$/g, '');
  if (/^\d+[./-]\d/.test(text)) return text;
  // A full stop after an initial or "Jr" is part of the name.
  return text
    .replace(NUMBERING, '')
    .replace(QUOTED, '$1')
    .replace(/(?<=\p{Ll}{2})\.$/u, '');
}

const isName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !NO_NAME.test(cell) && !TITLE.test(cell);

function toRows(text: string): Rows {
  const unquoted = text.replace(/"[^"]*"/g, '');
  // A semicolon that only ends its line parts no columns.
  const separator = [/\t/, /;(?! ?$)/m, /\|/].map((mark) => mark.exec(unquoted)?.[0]).find(Boolean);
  const lines = text
    // What comes before a colon is a title, as in "Class 3: Ana, Ben".
    .replace(/^[^\n\t,;:"]{0,80}[:：](?=[ \t]*$|[^\n\t,;]+[,;] ?\p{L})/gmu, '')
    // The parser takes quotes only right around a whole cell.
    .replace(
      /(^|[\t,;]) ?"([^"\n]*)"( \p{L})?/gmu,
      (_, before: string, inside: string, more?: string) =>
        more ? `${before}“${inside}”${more}` : `${before}"${inside}"`,
    )
    .replace(/" (?=[\t,;]|$)/gm, '"');
  const isQuoteLeftOpen = unquoted.includes('"');
  return dsvFormat(separator ?? ',')
    .parseRows(isQuoteLeftOpen ? lines.replaceAll('"', '') : lines, (row) => row.map(tidy))
    .filter((row) => row.some(Boolean));
}

const wholeName = (given = '', family = ''): string =>
  (EAST_ASIAN.test(family) ? `${family} ${given}` : `${given} ${family}`).trim();

/** "Smith, Ana" is Ana Smith. */
function givenFirst(cell: string): string {
  const [family, given, ...more] = cell.split(/ ?, ?/);
  return given && more.length === 0 && !/^[JS]r\.?$/.test(given) ? wholeName(given, family) : cell;
}

function underHeadings(headings: readonly (Heading | undefined)[], rows: Rows): NameList {
  const [given = -1, family = -1, whole = -1] = (['given', 'family', 'whole'] as const).map(
    (kind) => headings.indexOf(kind),
  );
  // Beside "Vorname", "Name" is the family name. Beside "Apellidos", "Nombre" is the given name.
  const first = given >= 0 ? given : whole;
  const last = family >= 0 || given < 0 ? family : whole;
  const names = rows.map((row) => {
    const [start = '', end = ''] = [row[first], row[last]];
    if (!end) return givenFirst(start);
    // A column of whole names may stand beside one of their parts.
    if (end.startsWith(`${start} `) || end.endsWith(`, ${start}`)) return givenFirst(end);
    return start.endsWith(` ${end}`) ? start : wholeName(start, end);
  });
  return { readings: [names, rows.map((row) => givenFirst(row[first] ?? ''))], isClear: true };
}

/** Leaves out columns of numbers, dates and addresses, and of a few values such as "girl" and "boy". */
function nameColumns(rows: Rows): Rows {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: Math.min(width, MOST_NAMES) }, (_, place) =>
    rows.map((row) => row[place] ?? ''),
  ).filter((column) => {
    const filled = column.filter(Boolean);
    const names = filled.filter((cell) => isName(cell) && !/^[a-z]$/i.test(cell));
    return names.length * 2 > filled.length;
  });
  const varied = columns.filter(
    (column) => new Set(column).size * 3 > column.filter(Boolean).length,
  );
  return varied.length > 0 ? varied : columns;
}

const inSentence = (cells: Names): Names =>
  cells
    .flatMap((cell) => cell.split(AND))
    .flatMap((cell) => cell.split(IBERIAN_AND))
    .map(givenFirst);

function withoutHeadings(rows: Rows, text: string): NameList {
  const everyCell = inSentence(rows.flat());
  const columns = nameColumns(rows);
  const [left = [], right] = columns;
  if (rows.length === 1) {
    // "Ana Ben Carl" may be one child or three.
    const words = everyCell.length === 1 ? everyCell.join().split(' ') : [];
    return { readings: [everyCell, words.length > 2 ? words : []], isClear: words.length < 4 };
  }
  if (!right) return { readings: [inSentence(left)], isClear: true };

  const pairs = (given: Names, family: Names): Names =>
    given.map((name, row) => wholeName(name, family[row]));
  const isSurnameFirst = rows.every((row) => row.length <= 2) && /\p{L}, \p{L}/u.test(text);
  const [inOrder, turned] = [pairs(left, right), pairs(right, left)];
  if (isSurnameFirst)
    return {
      readings: [turned, everyCell, inOrder],
      isClear: rows.length > 2 && right.every(Boolean) && !/, ?$/m.test(text),
    };
  const isSentence = /\p{L}, \p{L}/u.test(text) && !/[\t;]/.test(text);
  const alone = columns.slice(0, 3).map((column) => column.map(givenFirst));
  return {
    readings: isSentence
      ? [everyCell, inOrder, turned, ...alone]
      : [inOrder, turned, ...alone, everyCell],
    isClear: isSentence && everyCell.filter(Boolean).every(isName),
  };
}

function interpret(text: string): NameList {
  const rows = toRows(text);
  // Further down, a word such as "Kind" or "Child" may be a name, and would hide those above it.
  const top = rows
    .slice(0, MOST_TITLE_ROWS)
    .findIndex(
      (row, place) =>
        row.some(headingOf) &&
        rows
          .slice(0, place)
          .filter(
            (above) =>
              above.some(isName) && above.filter(Boolean).length >= row.filter(Boolean).length,
          ).length < 2,
    );
  const header = rows[top];
  if (!header) {
    const listed = rows.filter((row) => row.some(isName));
    // A title over a table fills only one of its cells.
    const [title, ...body] = listed.map((row) => row.filter(Boolean).length);
    const hasTitle = title === 1 && body.length > 1 && body.every((cells) => cells > 1);
    return withoutHeadings(listed.slice(hasTitle && text.includes('\t') ? 1 : 0), text);
  }
  const body = rows.slice(top + 1);
  // A sheet on its side has the heading at the start of the row.
  if (body.length === 0) return withoutHeadings([header.filter((cell) => !headingOf(cell))], text);
  // Under one heading alone, a comma is no column.
  if (header.length === 1 && !/[\t;|]/.test(text)) return withoutHeadings(body, text);
  const headings = header.map(headingOf);
  return underHeadings(
    headings,
    body.filter((row) => row.join() !== header.join()),
  );
}

/** A tab that few lines have may be no column: it may stand inside a name, or before a note. */
function interpretTabs(text: string): NameList {
  const lines = text.split('\n').filter((line) => line.trim());
  const withTab = lines.filter((line) => line.includes('\t')).length;
  const isRare =
    lines.length === 1
      ? /^(?=.*[,;])[^\t]*\t[^\t]*$/.test(text.trim())
      : withTab * 2 < lines.length;
  const header = lines.slice(0, MOST_TITLE_ROWS).find((line) =>
    line
      .split(/[\t,;]/, MOST_NAMES)
      .map(tidy)
      .some(headingOf),
  );
  if (withTab === 0 || !isRare || header?.includes('\t')) return interpret(text);
  const asSpaces = interpret(text.replace(/[ \t]+/g, ' '));
  if (/[,;]/.test(header ?? '') || !/[^\s,;] ?\t[ \t]*[^\s,;]/.test(text)) return asSpaces;
  return { readings: [...asSpaces.readings, ...interpret(text).readings], isClear: false };
}

export function readNameList(pasted: string): NameList | ListFault {
  if (pasted.length > LONGEST_LIST) return { fault: 'too-long' };
  const list = interpretTabs(withPlainSpaces(pasted));
  const all = list.readings.map((names) => names.filter(isName)).filter(({ length }) => length > 0);
  const [likeliest] = all;
  if (!likeliest) return { fault: 'no-names' };
  const name = likeliest.find(({ length }) => length > LONGEST_NAME);
  if (name) return { fault: 'long-name', name };
  if (likeliest.length > MOST_NAMES) return { fault: 'too-many' };
  const usable = all.filter(
    (names) => names.length <= MOST_NAMES && names.every(({ length }) => length <= LONGEST_NAME),
  );
  const readings = [...new Map(usable.map((names) => [names.join('\n'), names])).values()];
  return { readings, isClear: list.isClear || readings.length === 1 };
}
