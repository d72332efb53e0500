import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import {
  levelId,
  optionsOfLevel,
  readOptions,
} from '../../../src/games/dance-off/rules/options.ts';
import { nextPattern } from '../../../src/games/dance-off/rules/patterns.ts';
import { routes } from '../../../src/games/dance-off/conformance.js';
import { benchOf, untilOpen, waitUntil, winRounds } from './dancing.ts';

function nineRounds(route, seed = 1) {
  const random = new Random(seed);
  let last = [];
  return Array.from({ length: 9 }, () => (last = nextPattern(readOptions(route), last, random)));
}
const lengths = (route) => nineRounds(route).map(({ length }) => length);

describe('patterns', () => {
  test.each([
    [{}, [4, 8, 16, 32, 64, 64, 64, 64, 64]],
    [{ moves: '6' }, [6, 12, 24, 48, 48, 48, 48, 48, 48]],
    [{ patterns: 'add' }, [4, 5, 6, 7, 8, 9, 10, 11, 12]],
    [{ numbers: 'off' }, [4, 8, 8, 8, 8, 8, 8, 8, 8]],
    [{ numbers: 'off', moves: '6' }, [6, 6, 6, 6, 6, 6, 6, 6, 6]],
    [{ numbers: 'off', patterns: 'add' }, [4, 5, 6, 7, 8, 8, 8, 8, 8]],
    [{ mode: 'solo', numbers: 'off' }, [1, 2, 3, 4, 5, 6, 7, 8, 9]],
  ])('of %o have the lengths %j', (route, expected) => {
    expect(lengths(route)).toEqual(expected);
  });

  test('that double hold every move equally often', () => {
    const property = fc.property(fc.nat(), fc.constantFrom(4, 6), (seed, moves) => {
      for (const pattern of nineRounds({ moves: String(moves) }, seed)) {
        for (let move = 1; move <= moves; move++) {
          expect(pattern.filter((each) => each === move)).toHaveLength(pattern.length / moves);
        }
      }
    });
    fc.assert(property);
  });

  test('that add one keep the moves of the round before', () => {
    const growing = fc.constantFrom({ patterns: 'add' }, { mode: 'solo' });
    const property = fc.property(fc.nat(), growing, (seed, route) => {
      const patterns = nineRounds(route, seed);
      expect(patterns.slice(1).map((each) => each.slice(0, -1))).toEqual(patterns.slice(0, -1));
    });
    fc.assert(property);
  });

  test('of seed 7 never change', () => {
    const dealt = (route, winners) =>
      winRounds(benchOf(route), winners).map((each) => each.join(''));
    expect(dealt({}, [0, 1, 0])).toEqual(['1342', '42331124', '2343214142341312']);
    expect(dealt({ mode: 'solo' }, [0, 0, 0, 0, 0]).at(-1)).toBe('12432');
  });

  test('do not depend on what the robot does', () => {
    const bench = waitUntil(benchOf({ mode: 'robot' }), ({ rounds }) => rounds.length === 1);
    expect(untilOpen(bench).state.pattern).toEqual(winRounds(benchOf(), [0, 0])[1]);
  });
});

describe('a level id', () => {
  test('holds only the options that its mode uses', () => {
    const idOf = (route) => levelId(readOptions(route));
    expect(idOf({ strength: 'hard' })).toBe('duel-5-double-4-off-on-0');
    expect(idOf({ mode: 'robot', headstart: '2' })).toBe('robot-5-double-4-off-on-0-easy');
    expect(idOf({ mode: 'solo', curtain: 'on', rounds: '9' })).toBe('solo-4-on');
  });

  test('can be read back, unless it is unknown', () => {
    const property = fc.property(routes, (route) => {
      const id = levelId(readOptions(route));
      expect(levelId(optionsOfLevel(id))).toBe(id);
    });
    fc.assert(property);
    expect(optionsOfLevel('tango-4')).toBeUndefined();
  });
});
