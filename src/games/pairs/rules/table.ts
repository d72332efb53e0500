// The engine of both pairs games. A face is any number; two cards with the same face match.
import * as v from 'valibot';
import { TICK_MS } from '../../../core/game-rules.ts';
import type { Random } from '../../../core/random.ts';
import { CountSchema } from '../../../core/records.ts';

/** How long a missed pair stays open if nobody taps. */
export const MISS_SHOWN_MS = 1200;
/** How long the last match is left to ring before the result shows. */
export const LAST_MATCH_MS = 1000;

export const TableSchema = v.pipe(
  v.object({
    /** The face at each place, in reading order. */
    deck: v.pipe(v.array(CountSchema), v.nonEmpty()),
    /** The place of each card turned. What is open or matched follows from this. */
    flips: v.array(CountSchema),
    /** Time left until a missed pair turns back, or until the result shows. */
    waitMs: CountSchema,
    /** Set once, to suit the screen, so that cards keep their places if it is turned or reloaded. */
    columns: v.nullable(v.pipe(CountSchema, v.minValue(1))),
  }),
  v.check(
    ({ deck }) => deck.every((face) => deck.filter((other) => other === face).length === 2),
    'The deck is not made of pairs',
  ),
  v.check(
    ({ deck, flips }) =>
      flips.every(
        (place, index) => place < deck.length && (index % 2 === 0 || place !== flips[index - 1]),
      ),
    'The flips do not fit the deck',
  ),
);
export type Table = v.InferOutput<typeof TableSchema>;

export type TableAction =
  | { readonly type: 'tap'; readonly place: number; readonly isDouble?: boolean }
  | { readonly type: 'lay-out'; readonly columns: number };

export type CardStatus = 'down' | 'open' | 'matched';

export const deal = (faces: readonly number[], random: Random): Table => ({
  deck: random.shuffled([...faces, ...faces]),
  flips: [],
  waitMs: 0,
  columns: null,
});

export const layOut = (table: Table, columns: number): Table =>
  table.columns === null ? { ...table, columns } : table;

export const turnsTaken = ({ flips }: Table): number => Math.floor(flips.length / 2);

export function matchedPlaces({ deck, flips }: Table): Set<number> {
  const matched = new Set<number>();
  flips.forEach((second, index) => {
    const first = index % 2 === 1 ? flips[index - 1] : undefined;
    if (first !== undefined && deck[first] === deck[second]) matched.add(first).add(second);
  });
  return matched;
}

/** The cards that are face up and not matched: the latest one or two flips, or none. */
export function openPlaces(table: Table): number[] {
  if (table.flips.length % 2 === 1) return table.flips.slice(-1);
  return table.waitMs > 0 && !justMatched(table) ? table.flips.slice(-2) : [];
}

/** Whether the latest flip completed a pair. */
export function justMatched({ deck, flips }: Table): boolean {
  const [first, second] = flips.slice(-2).map((place) => deck[place]);
  return flips.length % 2 === 0 && first !== undefined && first === second;
}

export function cardStatuses(table: Table): CardStatus[] {
  const matched = matchedPlaces(table);
  const open = openPlaces(table);
  return table.deck.map((_, place) => {
    if (matched.has(place)) return 'matched';
    return open.includes(place) ? 'open' : 'down';
  });
}

export const pairsFound = (table: Table): number => matchedPlaces(table).size / 2;

export const isCleared = (table: Table): boolean => matchedPlaces(table).size === table.deck.length;

/** Turns a face-down card, which also closes a missed pair. Any other place changes nothing. */
export function flip(table: Table, place: number): Table {
  if (cardStatuses(table)[place] !== 'down') return table;
  const flipped = { ...table, flips: [...table.flips, place], waitMs: 0 };
  if (isCleared(flipped)) return { ...flipped, waitMs: LAST_MATCH_MS };
  const missed = flipped.flips.length % 2 === 0 && !justMatched(flipped);
  return missed ? { ...flipped, waitMs: MISS_SHOWN_MS } : flipped;
}

/** Gives an open missed pair its full time again, so that a child can go on comparing the two. */
export const holdMiss = (table: Table): Table =>
  openPlaces(table).length === 2 ? { ...table, waitMs: MISS_SHOWN_MS } : table;

export const tick = (table: Table): Table => ({
  ...table,
  waitMs: Math.max(0, table.waitMs - TICK_MS),
});
