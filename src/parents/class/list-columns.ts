// Proposes what each column of a pasted list holds. The teacher sees this, and has the last word.
import { AND, headingOf, isAlsoAName, isOtherText, type Heading } from './list-words.ts';
import { partsOf, type Row } from './pasted-rows.ts';

export const LONGEST_NAME = 80;
const MOST_WORDS = 7;

export type Role = 'whole' | 'given' | 'family' | 'none';

export interface Layout {
  /** Every cell is a child, as in a sentence, and the roles do not count. */
  readonly isRun: boolean;
  readonly roles: readonly Role[];
}

export interface Column {
  readonly heading: string;
  /** Without the empty ones. */
  readonly cells: readonly string[];
  readonly hasNames: boolean;
}

export interface Table {
  readonly header: Row | undefined;
  readonly columns: readonly Column[];
  readonly layout: Layout;
  /** Otherwise the teacher is asked to check the layout. */
  readonly isSure: boolean;
}

export const isName = (text: string): boolean =>
  /\p{L}.*\p{L}|\p{Lo}/u.test(text) &&
  text.length <= LONGEST_NAME &&
  text.split(' ').length <= MOST_WORDS &&
  !isOtherText(text) &&
  (!headingOf(text) || isAlsoAName(text));

export const holdsName = (cell: string): boolean => isName(partsOf(cell)[0] ?? '');

export const mostly = <T>(all: readonly T[], fits: (each: T) => boolean): boolean =>
  all.filter(fits).length * 2 > all.length;

function columnsOf(header: Row, body: readonly Row[]): Column[] {
  const length = Math.max(header.length, ...body.map((row) => row.length));
  return Array.from({ length }, (_, place) => {
    const cells = body.map((row) => row[place] ?? '').filter(Boolean);
    return { heading: header[place] ?? '', cells, hasNames: mostly(cells, holdsName) };
  });
}

/** Not a few values over and over, such as a class's name. */
const isVaried = ({ cells }: Column): boolean => new Set(cells).size * 3 > cells.length;

function underHeadings(header: Row, columns: readonly Column[]): Table | undefined {
  const headed = columns.flatMap((column) => {
    const heading = headingOf(column.heading);
    return heading && column.hasNames ? [{ ...heading, column }] : [];
  });
  // Beside "Child's name", a plain "Name" is a parent's.
  const childs = headed.filter(({ isChilds, kind }) => isChilds && kind !== 'preferred');
  const candidates = childs.length > 0 ? childs : headed;
  const ofKind = (kind: Heading['kind']): Column[] => {
    const all = candidates.filter((each) => each.kind === kind);
    return all.filter(({ key }) => key === all[0]?.key).map(({ column }) => column);
  };
  const [given, family, whole] = [ofKind('given'), ofKind('family'), ofKind('whole')];
  // Beside "Vorname", "Name" is the surname. Beside "Apellidos", "Nombre" is the first name.
  const first = [given, whole, ofKind('preferred'), family].find(({ length }) => length > 0);
  if (!first) return undefined;
  const last = [family, whole].find((each) => each.length > 0 && each !== first) ?? [];
  const roles = columns.map((column): Role => {
    if (first.includes(column)) return last.length > 0 ? 'given' : 'whole';
    return last.includes(column) ? 'family' : 'none';
  });
  const hasRival = columns.some(
    (column, place) =>
      roles[place] === 'none' &&
      column.hasNames &&
      isVaried(column) &&
      !isOtherText(column.heading) &&
      headingOf(column.heading)?.kind !== 'preferred',
  );
  const isSure = first !== family && (!hasRival || childs.length > 0 || given.length > 0);
  return { header, columns, layout: { isRun: false, roles }, isSure };
}

function withoutHeadings(body: readonly Row[], isProse: boolean): Table {
  const columns = columnsOf([], body);
  const named = columns.filter(({ hasNames }) => hasNames);
  const hasCapitals = ({ cells }: Column): boolean => cells.some((cell) => /\p{Lu}/u.test(cell));
  const varied = named
    .filter((column) => hasCapitals(column) || !named.some(hasCapitals))
    .filter((column) => isVaried(column) || (isProse && column === named[0]));
  const [left = named[0] ?? columns[0], right, third] = varied;
  const areWhole = (column?: Column): boolean =>
    mostly(column?.cells ?? [], (cell) => !!partsOf(cell)[0]?.includes(' '));
  const isPair = !!right && !(areWhole(left) && areWhole(right));
  // As in "Abel, Ada" and "ABEL", "Ada".
  const isTurned = isProse || mostly(left?.cells ?? [], (cell) => !/\p{Ll}/u.test(cell));
  const roles = columns.map((column): Role => {
    if (!isPair) return column === left ? 'whole' : 'none';
    if (column !== left && column !== right) return 'none';
    return (column === left) === isTurned ? 'family' : 'given';
  });
  const isOnlyNames = columns.every(({ cells }) =>
    cells.every((cell) => holdsName(cell) || !/\p{L}|\d{3}/u.test(cell)),
  );
  const isFull = (column?: Column): boolean => column?.cells.length === body.length;
  const isCrowded = !!third && (!isFull(right) || third.cells.length * 2 >= body.length);
  const isRun =
    body.length === 1 || (!!right && isOnlyNames && (!isPair || (isProse && isCrowded)));
  const hasStray = columns.some((column) => !column.hasNames && column.cells.some(holdsName));
  // "Ana, Ben" is two children as well as it is one, unless the left cannot be first names.
  const areSurnames = (column: Column): boolean =>
    !isVaried(column) ||
    mostly(column.cells, (cell) => !/\p{Ll}/u.test(cell) && /\p{Lu}/u.test(cell)) ||
    column.cells.some((cell) => /^\p{Ll}+ .*\p{Lu}/u.test(partsOf(cell)[0] ?? ''));
  const isRegister = isProse && isPair && !third && isFull(right) && body.length > 2;
  const isSure = isRun
    ? body.length === 1 && (varied.length !== 2 || body.flat().some((cell) => AND.test(cell)))
    : !hasStray && (!right || (isRegister && !!left && areSurnames(left)));
  return { header: undefined, columns, layout: { isRun, roles }, isSure };
}

export function tableOf(rows: readonly Row[], isProse: boolean): Table {
  const top = rows.findIndex((row, place) => {
    const cells = row.filter(Boolean);
    if (cells.length < 2 || !cells.some(headingOf)) return false;
    const others = cells.filter((cell) => !headingOf(cell));
    // "Kind, Anna" is a child, and so is any such line under another child's.
    const mayBeChild = others.length > 0 && others.every(holdsName);
    const above = rows
      .slice(0, place)
      .filter((each) => each.filter(holdsName).length >= row.length);
    return !mayBeChild || !(cells.every(holdsName) || above.length > 0);
  });
  const isChild = (row: Row): boolean => row.some(holdsName);
  const [header, under] = [rows[top], rows.slice(top + 1).filter(isChild)];
  return (
    (header && under.length > 0 && underHeadings(header, columnsOf(header, under))) ||
    withoutHeadings(rows.filter(isChild), isProse)
  );
}
