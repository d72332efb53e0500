// Accounts for every line of a pasted list, as a child or as skipped.
import {
  holdsName,
  isName,
  LONGEST_NAME,
  tableOf,
  type Layout,
  type Role,
  type Table,
} from './list-columns.ts';
import { groupHeadsIn, unlikeMost, withoutTails } from './list-shape.ts';
import { AND, headingOf, isAlsoAName } from './list-words.ts';
import { hasDetail, hasMarker, partsOf, rowsOf, type Row } from './pasted-rows.ts';

/** A class's sheet with a hundred columns is shorter. */
export const LONGEST_LIST = 100_000;
/** Several classes, from which a teacher can still untick the others. */
export const MOST_NAMES = 200;

export interface NameList extends Table {
  readonly rows: readonly Row[];
  readonly indented: ReadonlySet<Row>;
}

export interface Entry {
  readonly name: string;
  /**
   * - `odd`: taken as a child, but unlike the other lines.
   * - `skipped`: left out, though it could be a child.
   * - `heading`: left out, as are the columns' headings and a line without letters.
   */
  readonly is: 'child' | 'odd' | 'skipped' | 'heading';
}

/** These scripts put the family name first. */
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

function wholeName(given = '', family = ''): string {
  // A column of whole names may stand beside one of their parts.
  if (` ${family} `.includes(` ${given} `) && family !== given) return family;
  if (given.endsWith(` ${family}`) || given.startsWith(`${family},`)) return given;
  if (EAST_ASIAN.test(family)) return `${family} ${given}`.trim();
  return `${given} ${family}`.replace(/( (?:[JS]n?r\.?|II|III|IV))( .+)/, '$2$1').trim();
}

/** "Abel, Ada" is one child. "Ada and Bo" are two. */
function namesIn(text: string): string[] {
  const names = text.split(/ ?, ?/);
  if (names.length === 2 && !AND.test(text)) return [wholeName(names[1], names[0])];
  return names.flatMap((name) => name.split(AND)).filter(Boolean);
}

/** A row holds another child wherever a role comes round again. */
function childrenIn(row: Row, { isRun, roles }: Layout): Partial<Record<Role, string>>[] {
  const children: Partial<Record<Role, string>>[] = [];
  row.forEach((cell, place) => {
    const role = isRun ? 'whole' : (roles[place] ?? 'none');
    const last = children.at(-1);
    if (role === 'none') return;
    if (!last || role === 'whole' || 'whole' in last || role in last)
      children.push({ [role]: cell });
    else last[role] = cell;
  });
  return children;
}

const entryOf = (text: string, is: Entry['is']): Entry => ({
  name: text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME).trim()}…` : text,
  is,
});

function entriesOfRow(row: Row, layout: Layout): Entry[] {
  const entries = childrenIn(row, layout).flatMap(({ whole = '', given = whole, family = '' }) => {
    const [[first, ...more], [last, ...rest]] = [partsOf(given), partsOf(family)];
    const names = namesIn(wholeName(first, last));
    if (!names.some(isName))
      return names.length > 0 ? [entryOf(`${family} ${given}`.trim(), 'skipped')] : [];
    // What follows a date or a dash may be another child, unless it is a remark in lower case.
    const others = [...more, ...rest]
      .filter((part) => isName(part) && (/^\P{Ll}/u.test(part) || /^\p{Ll}/u.test(first ?? '')))
      .flatMap(namesIn);
    const is = first || last?.includes(' ') ? 'child' : 'odd';
    return [
      ...names.map((name) => entryOf(name, isName(name) ? is : 'skipped')),
      ...others.map((name) => entryOf(name, layout.isRun ? 'child' : 'skipped')),
    ];
  });
  if (entries.some(({ is }) => is !== 'skipped')) return entries;
  const line = row.filter(Boolean).join(' ');
  const isHeading = !/\p{L}/u.test(line) || headingOf(line);
  return [entryOf(line, isHeading ? 'heading' : 'skipped')];
}

/** Titles and subheadings in words that are not known still differ in form from the children. */
function standingOfRows(
  { rows, indented, header }: NameList,
  { isRun, roles }: Layout,
): (row: Row) => Entry['is'] {
  const top = header ? rows.indexOf(header) : -1;
  const body = rows.slice(top + 1).filter((row) => !isRun && row.some(holdsName));
  const isWide = (row: Row): boolean => row.filter(Boolean).length > 1;
  const lacksMarker = unlikeMost(body, (row) => hasMarker(row.find(Boolean) ?? ''));
  const lacksDetail = unlikeMost(body, (row) => !!header || row.some(hasDetail));
  const isNarrow = unlikeMost(body, isWide);
  const standsApart = unlikeMost(body.length > 4 ? body : [], (row) =>
    [-1, 1].some((side) => rows[rows.indexOf(row) + side]?.length),
  );
  const hasComma = unlikeMost(body, (row) =>
    row.every((cell, place) => roles[place] === 'none' || !cell.includes(',')),
  );
  const heads = groupHeadsIn(rows, body, indented);
  const isTitle = (row: Row): boolean =>
    lacksMarker(row) || isNarrow(row) || (isWide(row) && lacksDetail(row));
  const start = header ? top : rows.indexOf(body.find((row) => !isTitle(row)) ?? []);
  return (row) => {
    if (rows.indexOf(row) < start || (lacksMarker(row) && !isWide(row))) return 'skipped';
    if (heads.has(row)) return 'odd';
    return [isTitle, lacksDetail, standsApart, hasComma].some((is) => is(row)) ? 'odd' : 'child';
  };
}

/** At least one for each line that is not blank, in the order pasted. */
export function entriesOf(list: NameList, layout: Layout): Entry[] {
  const standingOf = standingOfRows(list, layout);
  const asPasted = list.rows
    .filter(({ length }) => length > 0)
    .flatMap((row, place): Entry[] => {
      const line = row.filter(Boolean).join(' ');
      if (row.join() === list.header?.join()) return [entryOf(line, 'heading')];
      const standing = place === 0 && isAlsoAName(line) ? 'skipped' : standingOf(row);
      const own = entriesOfRow(row, layout);
      return own.map(({ name, is }) => ({ name, is: is === 'child' ? standing : is }));
    });
  const read = withoutTails(asPasted.flatMap(({ name, is }) => (is === 'child' ? name : [])));
  const entries = asPasted.map((entry): Entry => {
    const own = entry.is === 'child' && read.shift();
    return own ? { name: own.name, is: own.isOdd ? 'odd' : 'child' } : entry;
  });
  const children = entries.filter(({ is }) => is === 'child').map(({ name }) => name);
  const wordsIn = (name: string): number => name.split(' ').length;
  const isBare = unlikeMost(children, (name) => wordsIn(name) > 1);
  const isInCapitals = unlikeMost(children, (name) => /\p{Ll}/u.test(name));
  // Several names with only spaces between them, or a sentence.
  const isLong = (name: string): boolean =>
    wordsIn(name) > 3 && children.filter((each) => wordsIn(each) > 2).length < 2;
  return entries.map(({ name, is }) => ({
    name,
    is: is === 'child' && (isBare(name) || isInCapitals(name) || isLong(name)) ? 'odd' : is,
  }));
}

export function readNameList(pasted: string): NameList | 'too-long' | 'too-many' {
  if (pasted.length > LONGEST_LIST) return 'too-long';
  const { rows, indented, isProse } = rowsOf(pasted);
  const filled = rows.filter(({ length }) => length > 0);
  if ([filled, ...filled].some(({ length }) => length > MOST_NAMES)) return 'too-many';
  return { rows, indented, ...tableOf(rows, isProse) };
}
