import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { readTurns } from '../../../src/games/pitch-pairs/rules/misses.ts';
import { parTurns } from '../../../src/games/pitch-pairs/rules/par.ts';
import { BLANK_SIX, PERFECT, playGames } from '../../support/simulated-players.ts';

const C_D_E_F = [60, 62, 64, 65, 60, 62, 64, 65];

const log = (flips, { deck = C_D_E_F, coloured = [] } = {}) => ({
  deck,
  flips,
  colourShown: flips.map((place) => coloured.includes(deck[place])),
  replays: [],
});
const resultsOf = (flipLog) => readTurns(flipLog).map(({ result }) => result);
const lastResult = (...args) => resultsOf(log(...args)).at(-1);

test('par matches the values worked out by hand for small boards', () => {
  expect([0, 1].map(parTurns)).toEqual([0, 1]);
  expect(parTurns(2)).toBeCloseTo(8 / 3, 10);
  expect(parTurns(3)).toBeCloseTo(13 / 3, 10);
});

test('par nears its known limit on a large board', () => {
  const limit = (3 - 2 * Math.LN2) * 100 + 7 / 8 - 2 * Math.LN2;
  expect(parTurns(100)).toBeCloseTo(limit, 2);
});

test('a perfect player averages par, and misses only by exploring', () => {
  const plays = playGames(PERFECT, BLANK_SIX, 400, new Random(1));
  const mean = plays.reduce((sum, { score }) => sum + score.value, 0) / plays.length;
  expect(Math.abs(mean - parTurns(6))).toBeLessThan(0.12);
  for (const { detail } of plays) {
    expect(['match', 'exploring']).toEqual(expect.arrayContaining(resultsOf(detail)));
  }
});

test.each([
  ['exploring', 'the mate was never turned', [0, 1, 2, 1]],
  ['exploring', 'only the first card itself was turned', [0, 1, 0, 1]],
  ['memory', 'a new card is chosen, even a neighbour', [0, 2, 4, 1]],
  ['memory', 'a known distant note is chosen', [0, 2, 4, 2]],
  ['hearing', 'a known neighbour is chosen', [0, 1, 4, 1]],
  ['match', 'the mate is chosen', [0, 1, 4, 0]],
])('it is %s when %s', (result, _when, flips) => {
  expect(lastResult(flips)).toBe(result);
});

test('a colour on either card makes it a miss of memory', () => {
  expect(lastResult([0, 1, 4, 1], { coloured: [60] })).toBe('memory');
  expect(lastResult([0, 1, 4, 1], { coloured: [62] })).toBe('memory');
});

test('notes far apart are not neighbours, even on a board with none between', () => {
  expect(lastResult([0, 1, 2, 1], { deck: [60, 79, 60, 79] })).toBe('memory');
});

test('matched cards are not decoys', () => {
  const { decoys } = readTurns(log([1, 5, 0, 2])).at(-1);
  expect(decoys.map(({ note }) => note)).toEqual([64, 65, 64, 65]);
});

test('half a turn is not counted', () => {
  expect(resultsOf(log([0, 1, 4, 1, 4, 2, 3]))).toEqual(['exploring', 'hearing', 'memory']);
});
