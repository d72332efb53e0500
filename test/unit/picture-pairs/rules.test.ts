import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { TICK_MS } from '../../../src/core/game-rules.ts';
import {
  cardStatuses,
  justMatched,
  openPlaces,
  pairsFound,
} from '../../../src/games/pairs/rules/table.ts';
import { secondsLeft } from '../../../src/games/picture-pairs/rules/clock.ts';
import { duelOf } from '../../../src/games/picture-pairs/rules/duel.ts';
import {
  BOARDS,
  levelId,
  LEVELS,
  routeOf,
} from '../../../src/games/picture-pairs/rules/options.ts';
import { rules } from '../../../src/games/picture-pairs/rules/rules.ts';
import { COUNTDOWN, TIME_UP } from '../../../src/games/picture-pairs/rules/sounds.ts';
import { describeLevel, resultTitle } from '../../../src/games/picture-pairs/words.ts';
import { perfectTap } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';
import { routes } from '../../../src/games/picture-pairs/conformance.js';

const begin = (route = {}, seed = 7) =>
  new Bench(rules, rules.start(rules.readOptions(route, []), seed));

function tap(bench: Bench, ...places: number[]) {
  for (const place of places) bench.act({ type: 'tap', place });
}

function match(bench: Bench, pairs: number) {
  for (let flips = 0; flips < 2 * pairs; flips++) bench.act(perfectTap(bench.state));
}

function miss(bench: Bench) {
  tap(bench, perfectTap(bench.state).place);
  const mate = perfectTap(bench.state).place;
  tap(
    bench,
    cardStatuses(bench.state.table).findIndex(
      (status, place) => status === 'down' && place !== mate,
    ),
  );
  bench.wait(1200);
}

const taps = fc.array(fc.nat(35), { maxLength: 80, size: 'max' });

describe('the deal', () => {
  test('is Classic by default: eight symbols twice over, and a minute', () => {
    const { options, table, clock } = begin().state;
    expect(options).toEqual({ level: 'classic', set: 'symbols', clock: 'on', players: 1 });
    expect(table.deck).toHaveLength(16);
    expect(secondsLeft(clock)).toBe(60);
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        expect(new Set(begin({}, seed).state.table.deck)).toEqual(
          new Set([0, 1, 2, 3, 4, 5, 6, 7]),
        );
      }),
    );
  });

  test('of a seed never changes', () => {
    expect(begin().state.table.deck).toEqual([2, 3, 1, 3, 6, 5, 1, 7, 7, 4, 2, 0, 6, 5, 4, 0]);
    expect(begin({ level: 'easy', set: 'animals' }).state.table.deck).toEqual([
      8, 17, 8, 2, 2, 10, 10, 17,
    ]);
  });

  test('has from 4 to 36 cards', () => {
    expect(LEVELS.map((level) => begin({ level }).state.table.deck.length)).toEqual([
      4, 8, 16, 24, 36,
    ]);
  });

  test('comes out the same from a shared route', () => {
    fc.assert(
      fc.property(routes, fc.nat(), (route, seed) => {
        const { state } = begin(route, seed);
        expect(begin(routeOf(state.options), seed).state).toEqual(state);
      }),
    );
  });
});

describe('a tap on a card of a missed pair', () => {
  test.each([
    [0, 0],
    [0, 1100],
    [1, 250],
  ])('turns card %i for the next turn, %i ms after the miss', (place, waitMs) => {
    const bench = begin();
    tap(bench, 0, 1);
    bench.wait(waitMs);
    tap(bench, place);
    bench.wait(2000);
    expect(bench.state.table.flips).toEqual([0, 1, place]);
    expect(openPlaces(bench.state.table)).toEqual([place]);
  });

  test('costs nothing if it is the second half of a double tap', () => {
    const bench = begin();
    tap(bench, 0, 1);
    bench.wait(450);
    bench.act({ type: 'tap', place: 1, isDouble: true });
    expect(bench.state.table.flips).toEqual([0, 1]);
  });
});

test('a tap counts one flip and makes a sound only if it turns a card', () => {
  fc.assert(
    fc.property(routes, fc.nat(), taps, (route, seed, places) => {
      const bench = begin(route, seed);
      for (const place of places) {
        const { table } = bench.state;
        const open = openPlaces(table);
        const isMissed = open.length === 2 && open.includes(place);
        const turns = cardStatuses(table)[place] === 'down' || isMissed;
        expect(bench.act({ type: 'tap', place }).length > 0).toBe(turns);
        expect(bench.state.table.flips.length).toBe(table.flips.length + Number(turns));
      }
    }),
  );
});

describe('the clock', () => {
  test('starts half a second after the deal, whatever is tapped', () => {
    const gaps = fc.array(fc.tuple(fc.nat(15), fc.nat(200)), { maxLength: 14 });
    fc.assert(
      fc.property(gaps, (moves) => {
        const bench = begin();
        for (const [place, ticks] of moves) {
          tap(bench, place);
          bench.wait(ticks * TICK_MS);
          expect(bench.state.clock.leftMs).toBe(60_000 - Math.max(0, bench.elapsedMs - 500));
        }
      }),
    );
  });

  test('stops at the last match, and the win shows a second later', () => {
    const bench = begin();
    bench.wait(60_490);
    match(bench, 8);
    expect(rules.outcome(bench.state)).toEqual({
      result: 'won',
      score: { value: 16, better: 'lower' },
      stars: 3,
    });
    bench.wait(990);
    expect(rules.waitsOnTime(bench.state)).toBe(true);
    expect(bench.cues).not.toContain(FANFARE);
    bench.wait(10);
    expect(rules.waitsOnTime(bench.state)).toBe(false);
    expect(bench.cues.at(-1)).toBe(FANFARE);
    expect(rules.record(bench.state).detail.leftMs).toBe(10);
  });

  test('loses the game at zero, even with one card to go', () => {
    const bench = begin();
    match(bench, 7.5);
    bench.wait(60_490);
    expect(secondsLeft(bench.state.clock)).toBe(1);
    expect(rules.outcome(bench.state)).toBeUndefined();
    bench.wait(10);
    bench.act(perfectTap(bench.state));
    expect(rules.outcome(bench.state)).toEqual({ result: 'lost', score: null, stars: 0 });
    expect(rules.waitsOnTime(bench.state)).toBe(false);
    expect(bench.state.table.flips).toHaveLength(15);
  });

  test('counts the last five seconds aloud, and a game with no flip still ends in a record', () => {
    const bench = begin();
    bench.wait(70_000);
    expect(bench.cues).toEqual([...Array(5).fill(COUNTDOWN), ...TIME_UP]);
    expect(rules.record(bench.state)).toMatchObject({
      level: 'classic-timed',
      detail: { flips: [], leftMs: 0 },
    });
  });

  test('can be off, and then nothing ticks', () => {
    const { state } = begin({ clock: 'off' });
    expect(state.clock).toBeNull();
    expect(rules.waitsOnTime(state)).toBe(false);
  });
});

test.each([
  [8, 3],
  [9, 2],
  [13, 2],
  [14, 1],
])('Classic with %i misses earns %i stars', (misses, stars) => {
  const bench = begin();
  for (let done = 0; done < misses; done++) miss(bench);
  match(bench, 8);
  expect(rules.outcome(bench.state).stars).toBe(stars);
});

test('perfect memory earns three stars however unlucky the deal', () => {
  for (const { pairs, starFlips } of Object.values(BOARDS)) {
    expect(starFlips[0]).toBeGreaterThanOrEqual(2 * (2 * pairs - 1));
  }
});

describe('two players', () => {
  test('begin by the seed, which still deals the cards that one player gets', () => {
    const games = [7, 8].map((seed) => begin({ players: '2' }, seed));
    expect(games.map(({ state }) => duelOf(state).toPlay)).toEqual([0, 1]);
    expect(games[1].state.table.deck).toEqual(begin({}, 8).state.table.deck);
    match(games[1], 8);
    expect(resultTitle(games[1].state)).toBe('Player 2 wins');
    expect(rules.outcome(games[1].state).result).toBe('lost');
    expect(rules.record(games[1].state).detail.firstSeat).toBe(1);
  });

  test('began with player 1 in a save that does not say who began', () => {
    const { options, table, clock } = begin({ players: '2' }, 8).state;
    const bench = new Bench(rules, v.parse(rules.schemas.state, { options, table, clock }));
    match(bench, 8);
    expect(resultTitle(bench.state)).toBe('Player 1 wins');
  });

  test('pass the turn on a miss only, and each pair goes to whoever found it', () => {
    fc.assert(
      fc.property(routes, fc.nat(), taps, (route, seed, places) => {
        const bench = begin({ ...route, players: '2' }, seed);
        expect(bench.state.clock).toBeNull();
        for (const place of places) {
          const before = bench.state;
          tap(bench, place);
          const { table } = bench.state;
          const [was, now] = [duelOf(before), duelOf(bench.state)];
          const missed =
            table !== before.table && table.flips.length % 2 === 0 && !justMatched(table);
          expect(now.toPlay !== was.toPlay).toBe(missed);
          expect(now.won[1 - was.toPlay]).toEqual(was.won[1 - was.toPlay]);
          expect(now.won.flat()).toHaveLength(pairsFound(table));
        }
      }),
    );
  });

  test.each([
    [5, 'won', 'Player 1 wins'],
    [4, 'draw', 'A draw'],
    [3, 'lost', 'Player 2 wins'],
  ])('with %i of 8 pairs to the first, it is logged as %s', (pairs, result, title) => {
    const bench = begin({ players: '2' });
    match(bench, pairs);
    miss(bench);
    match(bench, 8 - pairs);
    expect(rules.outcome(bench.state)).toMatchObject({ result, score: null });
    expect(rules.record(bench.state)).toMatchObject({ level: 'classic-duel', rival: 'guest' });
    expect(resultTitle(bench.state)).toBe(title);
  });
});

test('a save whose cards or clock do not fit its options is refused', () => {
  const { state } = begin();
  const damaged = [
    { ...state, clock: null },
    { ...state, options: { ...state.options, level: 'hard' } },
    { ...state, options: { ...state.options, players: 2 } },
    { ...state, table: { ...state.table, deck: state.table.deck.map((face) => face + 11) } },
  ];
  expect(damaged.filter((save) => v.is(rules.schemas.state, save))).toEqual([]);
});

test('a logged level reads as words, and an unknown one as its id', () => {
  const id = levelId(rules.readOptions({ level: 'hard', clock: 'off' }, []));
  expect(describeLevel(id)).toBe('Hard, 24 cards, no clock');
  expect(describeLevel('giant-timed')).toBe('giant-timed');
});
