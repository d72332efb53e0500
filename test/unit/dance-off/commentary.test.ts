import { expect, test } from 'vitest';
import { commentary, nextMoves } from '../../../src/games/dance-off/commentary.ts';
import { advance, benchOf, untilOpen, waitUntil, winRounds, wrongMove } from './dancing.ts';

test('nothing is said over a pattern that is learnt by ear', () => {
  const { state } = benchOf({ mode: 'solo', curtain: 'on' });
  for (const phase of ['warm-up', 'watch']) {
    for (const danced of [0, 1]) expect(commentary({ ...state, phase, danced })).toBe('');
  }
  expect(commentary({ ...state, phase: 'open', danced: null })).toBe('Dance now.');
});

test('a race is read four moves at a time, and again after a slip', () => {
  const bench = benchOf({ mode: 'duel' });
  winRounds(bench, [0]);
  const { pattern } = untilOpen(bench).state;
  const first = `For player 1: ${pattern.slice(0, 4).join(', ')}`;
  advance(bench, 0, 3);
  expect(nextMoves(bench.state, 0)).toBe(first);
  advance(bench, 0, 1);
  expect(nextMoves(bench.state, 0)).toBe(`For player 1: ${pattern.slice(4, 8).join(', ')},`);

  bench.act(wrongMove(bench.state, 0));
  expect(nextMoves(bench.state, 0)).toBe('');
  waitUntil(bench, ({ dancers }) => dancers[0].slipMs === 0);
  expect(nextMoves(bench.state, 0)).toBe(first);
});
