import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { TICK_MS } from '../../../src/core/game-rules.ts';
import { Random } from '../../../src/core/random.ts';
import {
  cardStatuses,
  deal,
  flip,
  holdMiss,
  isCleared,
  LAST_MATCH_MS,
  layOut,
  matchedPlaces,
  MISS_SHOWN_MS,
  openPlaces,
  pairsFound,
  TableSchema,
  tick,
  turnsTaken,
  type Table,
} from '../../../src/games/pairs/rules/table.ts';
import { perfectTap } from '../../support/pairs-moves.ts';

const facesUpTo = (pairs: number) => Array.from({ length: pairs }, (_, face) => face);
const wait = (table: Table, ms: number): Table =>
  Array.from({ length: ms / TICK_MS }).reduce(tick, table);
const TWO_PAIRS: Table = { deck: [0, 1, 0, 1], flips: [], waitMs: 0, columns: null };

const dealt = fc
  .tuple(fc.integer({ min: 2, max: 18 }), fc.nat())
  .map(([pairs, seed]) => deal(facesUpTo(pairs), new Random(seed)));

const move = fc.oneof(
  fc.nat().map((n) => (table: Table) => flip(table, n % table.deck.length)),
  fc.constant((table: Table) => flip(table, perfectTap({ table })?.place ?? 0)),
  fc.nat(150).map((ticks) => (table: Table) => wait(table, ticks * TICK_MS)),
  fc.constant(holdMiss),
);

/** Checks every step of random games. */
function forEveryStep(check: (table: Table, before: Table) => void) {
  const games = fc.property(
    dealt,
    fc.array(move, { maxLength: 50, size: 'max' }),
    (table, moves) => {
      for (const next of moves) {
        const before = table;
        table = next(table);
        check(table, before);
      }
    },
  );
  fc.assert(games, { numRuns: 60 });
}

test('a deal holds each face twice, face down', () => {
  fc.assert(
    fc.property(dealt, (table) => {
      const pairs = facesUpTo(table.deck.length / 2).flatMap((face) => [face, face]);
      expect(table.deck.toSorted((a, b) => a - b)).toEqual(pairs);
      expect(new Set(cardStatuses(table))).toEqual(new Set(['down']));
    }),
  );
});

test('every arrangement is dealt about equally often', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 6000; seed++) {
    const key = deal([0, 1], new Random(seed)).deck.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('at most two cards are open, and two open cards differ', () => {
  forEveryStep((table) => {
    const faces = openPlaces(table).map((place) => table.deck[place]);
    expect(faces.length).toBeLessThanOrEqual(2);
    expect(new Set(faces).size).toBe(faces.length);
  });
});

test('cards are matched in pairs, and stay matched and in their places', () => {
  forEveryStep((table, before) => {
    const matched = [...matchedPlaces(table)];
    expect(table.deck).toBe(before.deck);
    expect(matched).toEqual(expect.arrayContaining([...matchedPlaces(before)]));
    expect(new Set(matched.map((place) => table.deck[place])).size).toBe(pairsFound(table));
  });
});

test('a face-down card turns and counts once; any other place changes nothing', () => {
  forEveryStep((table) => {
    const statuses = cardStatuses(table);
    const flipsAny = [-1, 0.5, ...table.deck.keys(), table.deck.length].filter(
      (place) => flip(table, place) !== table,
    );
    expect(flipsAny).toEqual([...table.deck.keys()].filter((place) => statuses[place] === 'down'));
    for (const place of flipsAny.slice(0, 1)) {
      expect(flip(table, place).flips).toEqual([...table.flips, place]);
      expect(cardStatuses(flip(table, place))[place]).not.toBe('down');
    }
  });
});

test('every table that play can reach passes the check for saved games', () => {
  forEveryStep((table) => expect(v.is(TableSchema, table)).toBe(true));
});

test('a player who sees through the cards clears them in one turn a pair', () => {
  fc.assert(
    fc.property(dealt, (table) => {
      while (!isCleared(table)) table = flip(table, perfectTap({ table })!.place);
      expect(turnsTaken(table)).toBe(table.deck.length / 2);
      expect(table.waitMs).toBe(LAST_MATCH_MS);
    }),
  );
});

test('a miss turns back after its time, which can be renewed, or at the next flip', () => {
  const missed = [0, 1].reduce(flip, TWO_PAIRS);
  const nearlyOver = wait(missed, MISS_SHOWN_MS - TICK_MS);
  expect(openPlaces(nearlyOver)).toEqual([0, 1]);
  expect(openPlaces(tick(nearlyOver))).toEqual([]);
  expect(holdMiss(nearlyOver)).toEqual(missed);
  expect(cardStatuses(flip(missed, 2))).toEqual(['down', 'down', 'open', 'down']);
});

test('a single open card waits for ever', () => {
  expect(openPlaces(wait(flip(TWO_PAIRS, 3), 10_000))).toEqual([3]);
});

test('the first lay-out stands', () => {
  expect(layOut(layOut(TWO_PAIRS, 2), 4).columns).toBe(2);
});

test.each([
  { deck: [0, 0, 0, 1] },
  { deck: [] },
  { flips: [4] },
  { flips: [1, 1] },
  { waitMs: -1 },
])('a saved table with %o is refused', (damage) => {
  expect(v.is(TableSchema, { ...TWO_PAIRS, ...damage })).toBe(false);
});
