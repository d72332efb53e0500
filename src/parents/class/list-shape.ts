// What the lines of a list say about one another, whatever their words mean.
import { spelling } from '../../core/same-child.ts';
import { mostly } from './list-columns.ts';
import type { Row } from './pasted-rows.ts';

/** Tells those that lack what two in three have. */
export function unlikeMost<T>(all: readonly T[], has: (each: T) => boolean): (each: T) => boolean {
  const isUsual = all.filter(has).length >= Math.max(2, (all.length * 2) / 3);
  return (each) => isUsual && !has(each);
}

const textOf = (row: Row | undefined): string => row?.join('') ?? '';

/** The first line of each block, and any line by itself, where blank lines part several groups. */
function opensBlock(rows: readonly Row[]): Row[] {
  const isFilled = (place: number): boolean => !!rows[place]?.length;
  const starts = [...rows.keys()].filter((place) => isFilled(place) && !isFilled(place - 1));
  const alone = starts.filter((place) => !isFilled(place + 1));
  if (starts.length - alone.length < 2) return [];
  // A block under a line by itself has had its heading.
  const heads = starts.filter(
    (place, nth) => alone.includes(place) || !alone.includes(starts[nth - 1] ?? -1),
  );
  return rows.filter((_, place) => heads.includes(place));
}

/** The lines that break the alphabet, in a list that keeps to it far better than chance would. */
function breaksOrder(body: readonly Row[]): Row[] {
  const falls = (from: number, to: number): boolean =>
    !!body[from] && !!body[to] && textOf(body[from]).localeCompare(textOf(body[to])) > 0;
  // The last line heads nothing, and is often a child who came late.
  const breaks = [...body.keys()].slice(0, -2).filter((place) => falls(place, place + 1));
  if (body.length < 7 || breaks.length > Math.min(body.length / 4, 2 + body.length / 10)) return [];
  // Where the order starts afresh, the heading may sort to either side of the break.
  return body.filter(
    (_, place) =>
      breaks.includes(place) ||
      (breaks.includes(place - 1) && falls(place - 2, place) && !breaks.includes(place - 2)),
  );
}

/** One word can be a first name or a group's name. Only its place in the list can tell. */
export function groupHeadsIn(
  rows: readonly Row[],
  body: readonly Row[],
  indented: ReadonlySet<Row>,
): Set<Row> {
  const isWord = (row: Row): boolean => /^[\p{L}\p{M}'’-]+$/u.test(row.filter(Boolean).join(' '));
  if (!mostly(body, isWord)) return new Set();
  const laidOut = [
    ...body.filter(unlikeMost(body, (row) => indented.has(row))),
    ...opensBlock(rows),
  ];
  return new Set((laidOut.length > 0 ? laidOut : breaksOrder(body)).filter(isWord));
}

interface Name {
  readonly name: string;
  readonly isOdd: boolean;
}

/**
 * A last number or letter is an age or a sex where it forms a column, and part of the name where it
 * tells namesakes apart or is an initial. Anything else is left in, and pointed out.
 */
function withoutTail(names: readonly Name[], tail: RegExp): Name[] {
  const cut = names.map((each) => {
    const [, stem = each.name, end] = tail.exec(each.name) ?? [];
    return { ...each, stem, end, spelt: spelling(each.name), speltStem: spelling(stem) };
  });
  const tailed = cut.filter(({ end }) => end);
  const canBeInitial = ({ stem, end = '' }: (typeof cut)[number]): boolean =>
    /\p{Lu}/u.test(end) && !stem.includes(' ');
  const ends = new Set(tailed.map(({ end }) => end));
  const areInitials =
    mostly(tailed, canBeInitial) && (ends.size > 2 || ends.size === tailed.length);
  const isColumn = tailed.length * 2 > cut.length && !areInitials;
  return cut.map((own) => {
    const { name, stem, end, isOdd } = own;
    if (!end) return { name, isOdd };
    const others = cut.filter(({ spelt }) => spelt !== own.spelt);
    const hasNamesake = others.some(({ spelt }) => `${spelt} `.startsWith(`${own.speltStem} `));
    const isTwin = others.some(({ speltStem }) => speltStem === own.speltStem);
    if (isColumn ? isTwin : hasNamesake) return { name, isOdd };
    return isColumn ? { name: stem, isOdd } : { name, isOdd: isOdd || !canBeInitial(own) };
  });
}

const NUMBER = /^(.+) (\p{Nd}{1,2})$/u;
const LETTER = /^(.+) ([\p{Lu}\p{Ll}])$/u;

/** In the order given. "Anna Weber F 6" has two such columns. */
export const withoutTails = (names: readonly string[]): Name[] =>
  [NUMBER, LETTER].reduce(
    withoutTail,
    names.map((name): Name => ({ name, isOdd: false })),
  );
