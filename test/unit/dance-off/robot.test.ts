import { expect, test } from 'vitest';
import { STRENGTHS } from '../../../src/games/dance-off/rules/options.ts';
import { rules } from '../../../src/games/dance-off/rules/rules.ts';
import { advance, benchOf, places, rightMove, untilOpen } from './dancing.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];

function unopposed(strength, seed) {
  const bench = benchOf({ mode: 'robot', strength, rounds: '3' }, seed);
  bench.playOut(() => undefined);
  return bench;
}

const sum = (values) => values.reduce((total, value) => total + value);

test.each(STRENGTHS)('the %s robot makes mistakes, and still finishes', (strength) => {
  const games = SEEDS.map((seed) => unopposed(strength, seed).state);
  expect(sum(games.flatMap(({ rounds }) => rounds.map(({ slips }) => slips[1])))).toBeGreaterThan(
    0,
  );
  for (const state of games) {
    expect(rules.outcome(state)).toEqual({ result: 'lost', score: null, stars: 0 });
    expect(rules.record(state).rival).toBe('robot');
  }
});

test('a stronger robot finishes sooner', () => {
  const [easy, medium, hard] = STRENGTHS.map((strength) =>
    sum(SEEDS.map((seed) => unopposed(strength, seed).elapsedMs)),
  );
  expect(medium).toBeLessThan(easy);
  expect(hard).toBeLessThan(medium);
});

test.each(SEEDS)('three right moves a second beat the hard robot with seed %i', (seed) => {
  const bench = benchOf({ mode: 'robot', strength: 'hard' }, seed);
  while (!rules.outcome(bench.state)) {
    untilOpen(bench).wait(330);
    bench.act(rightMove(bench.state, 0));
  }
  expect(rules.outcome(bench.state)).toEqual({ result: 'won', score: null, stars: 3 });
});

test("player 2's keys do not move the robot", () => {
  const bench = untilOpen(benchOf({ mode: 'robot' }));
  advance(bench, 1, 2);
  expect(places(bench)).toEqual([0, 0]);
});

test('the robot waits out a head start', () => {
  const bench = untilOpen(benchOf({ mode: 'robot', strength: 'hard', headstart: '1' }));
  bench.wait(3000);
  expect(bench.state.dancers[1].presses).toBe(0);
  bench.wait(2000);
  expect(bench.state.dancers[1].presses).toBeGreaterThan(0);
});
