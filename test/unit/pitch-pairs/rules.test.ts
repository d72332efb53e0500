import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { PAIR_COUNTS } from '../../../src/games/pitch-pairs/rules/board.ts';
import { cardStatuses, turnsTaken } from '../../../src/games/pairs/rules/table.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { perfectTap } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

const begin = (route = {}, seed = 7) =>
  new Bench(rules, rules.start(rules.readOptions(route, []), seed));
const tap = (bench, place) => bench.act({ type: 'tap', place });
const switchTo = (bench, level) => bench.act({ type: 'switch-level', level });
const openCards = ({ state }) =>
  cardStatuses(state.table).flatMap((status, place) => (status === 'open' ? place : []));
/** The first place of each different note. */
const strangers = ({ state: { table } }) =>
  [...new Set(table.deck)].map((note) => table.deck.indexOf(note));

test('seed 7 deals the same cards in every release', () => {
  const { table, blankOnMedium } = begin().state;
  expect(table.deck.join(' ')).toMatchInlineSnapshot(`"62 69 69 60 67 64 65 65 62 60 64 67"`);
  expect(blankOnMedium.join(' ')).toMatchInlineSnapshot(`"69 67 64"`);
});

describe('taps', () => {
  test('a missed pair turns back by itself, and a turn is two cards', () => {
    const bench = begin();
    const [a, b] = strangers(bench);
    tap(bench, a);
    expect(turnsTaken(bench.state.table)).toBe(0);
    tap(bench, b);
    bench.wait(1000);
    expect(openCards(bench)).toEqual([a, b]);
    bench.wait(300);
    expect(openCards(bench)).toEqual([]);
    expect(turnsTaken(bench.state.table)).toBe(1);
  });

  test('a third tap closes the miss at once and opens the new card', () => {
    const bench = begin();
    const [a, b, c] = strangers(bench);
    for (const place of [a, b, c]) tap(bench, place);
    expect(openCards(bench)).toEqual([c]);
    bench.wait(5000);
    expect(openCards(bench)).toEqual([c]);
  });

  test('an open card sounds again for nothing, and never matches itself', () => {
    const bench = begin();
    const [first, second] = [tap(bench, 0), tap(bench, 0)];
    expect(second).toEqual(first);
    expect(rules.record(bench.state).detail).toMatchObject({
      flips: [0],
      replays: [{ place: 0, afterFlips: 1 }],
    });
  });

  test('every tap before the last match sounds its own note, however fast', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(11), { minLength: 20 }), (seed, places) => {
        const bench = begin({}, seed);
        for (const place of places) {
          if (rules.outcome(bench.state)) return;
          expect(tap(bench, place)).toEqual([
            { voice: 'trumpet', pitch: bench.state.table.deck[place] },
          ]);
        }
      }),
    );
  });
});

describe('the end', () => {
  test('the last note rings for a second before the fanfare', () => {
    const bench = begin();
    while (!rules.outcome(bench.state)) bench.act(perfectTap(bench.state));
    bench.wait(990);
    expect(bench.cues).not.toContain(FANFARE);
    bench.wait(10);
    expect(bench.cues.at(-1)).toBe(FANFARE);
  });

  test.each([
    [6, 3],
    [11, 3],
    [12, 2],
    [18, 2],
    [19, 1],
  ])('%i turns on six pairs earn %i stars', (turns, stars) => {
    const bench = begin();
    for (let miss = 6; miss < turns; miss++) {
      for (const place of strangers(bench).slice(0, 2)) tap(bench, place);
      bench.wait(2000);
    }
    expect(rules.outcome(bench.playOut(perfectTap))).toEqual({
      result: 'won',
      score: { value: turns, better: 'lower' },
      stars,
    });
  });
});

describe('levels', () => {
  const colouredPairs = (bench) =>
    rules.record(bench.playOut(perfectTap)).detail.colourShown.filter(Boolean).length / 2;

  test.each(PAIR_COUNTS.slice(1))(
    'of %i pairs, Easy colours all, Medium half and Hard none',
    (pairs) => {
      const counts = ['easy', 'medium', 'hard'].map((level) =>
        colouredPairs(begin({ level, pairs: String(pairs) })),
      );
      expect(counts).toEqual([pairs, Math.floor(pairs / 2), 0]);
    },
  );

  test('a peek at Easy counts the game as Easy, and logs the colour that it showed', () => {
    const bench = begin({ level: 'hard' });
    const [a, b, c] = strangers(bench);
    for (const place of [a, b, c]) tap(bench, place);
    switchTo(bench, 'easy');
    switchTo(bench, 'hard');
    expect(rules.record(bench.state)).toMatchObject({
      level: 'easy-6-steps-trumpet',
      options: { level: 'easy' },
      detail: { colourShown: [false, false, true] },
    });
  });

  test('a switch before the first card counts as a choice, and one after the last is ignored', () => {
    const bench = begin({ level: 'easy' });
    switchTo(bench, 'hard');
    bench.playOut(perfectTap);
    switchTo(bench, 'easy');
    expect(rules.record(bench.state).level).toBe('hard-6-steps-trumpet');
  });
});

test('a semitone board asks for one recording throughout', () => {
  const bench = begin({ spacing: 'semitones', pairs: '12' });
  const sounds = strangers(bench).flatMap((place) => tap(bench, place));
  expect(new Set(sounds.map(({ pitch }) => pitch)).size).toBe(12);
  expect(new Set(sounds.map(({ recordedNear }) => recordedNear))).toEqual(new Set([65.5]));
});
