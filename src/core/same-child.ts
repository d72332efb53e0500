// Finds the children whom two devices both have, under profiles of their own.
import type { Child } from './records.ts';

type Named = Pick<Child, 'id' | 'name' | 'birthYear'>;

export interface Pair<Theirs extends Named = Child> {
  readonly ours: Child;
  readonly theirs: Theirs;
  /** Neither could be anybody else. */
  readonly isSure: boolean;
}

const COPY = 'copy-';

/** The id that a class link gives to a child's copies, whichever tablet the link was made on. */
export const copyId = (key: number): string => COPY + key.toString(36);

/** 32 bits of a profile's id, by FNV-1a. A copy has those of its original. */
export const keyOfId = (id: string): number =>
  id.startsWith(COPY)
    ? parseInt(id.slice(COPY.length), 36) >>> 0
    : Array.from(id).reduce(
        (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0,
        2166136261,
      );

export const spelling = (name: string): string =>
  name.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

/** "Weber, Zoe" is like "Zoë Weber". */
const likeness = (name: string): string =>
  (
    spelling(name)
      .normalize('NFD')
      .replace(/[\u0300-\u036f'’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  )
    .sort()
    .join();

const keysOf = (child: Named | Child): number[] =>
  ('profileIds' in child ? child.profileIds : [child.id]).map(keyOfId);

/** The best evidence comes first. A pair that it settles is not considered again. */
const EVIDENCE: readonly { of: (child: Named) => unknown[]; canSettle: boolean }[] = [
  { of: keysOf, canSettle: true },
  { of: ({ name }) => [spelling(name)], canSettle: true },
  { of: ({ name }) => [likeness(name)], canSettle: false },
];

/** Every pair that could be one child. `mayPair` can rule some out beforehand. */
export function pairsOf<Theirs extends Named>(
  allOurs: readonly Child[],
  allTheirs: readonly Theirs[],
  mayPair: (ours: Child, theirs: Theirs) => boolean = () => true,
): Pair<Theirs>[] {
  const pairs: Pair<Theirs>[] = [];
  const settled = new Set<Named>();
  for (const { of, canSettle } of EVIDENCE) {
    const open = allOurs
      .filter((ours) => !settled.has(ours))
      .map((ours) => ({ ours, signs: of(ours) }));
    const found = allTheirs.flatMap((theirs) => {
      const own = settled.has(theirs) ? [] : of(theirs).filter(Boolean);
      return open
        .filter(
          ({ ours, signs }) => own.some((sign) => signs.includes(sign)) && mayPair(ours, theirs),
        )
        .map(({ ours }) => ({ ours, theirs }));
    });
    for (const { ours, theirs } of found) {
      if (pairs.some((pair) => pair.ours === ours && pair.theirs === theirs)) continue;
      const isAlone =
        found.filter((each) => each.ours === ours || each.theirs === theirs).length === 1;
      const yearsDiffer =
        !!ours.birthYear && !!theirs.birthYear && ours.birthYear !== theirs.birthYear;
      const isSure = canSettle && isAlone && (of === keysOf || !yearsDiffer);
      pairs.push({ ours, theirs, isSure });
      if (isSure) settled.add(ours).add(theirs);
    }
  }
  return pairs;
}
