import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveOnShow } from '../../../src/games/dance-off/rules/instructor.ts';
import { rules } from '../../../src/games/dance-off/rules/rules.ts';
import { advance, benchOf, places, untilOpen, waitUntil, winRounds, wrongMove } from './dancing.ts';

const SOLO = { mode: 'solo' };
const BY_EAR = { mode: 'solo', curtain: 'on' };

test.each([SOLO, BY_EAR])('the input opens as the last note sounds, in %o', (route) => {
  const bench = benchOf(route, 11);
  winRounds(bench, [0, 0]);
  waitUntil(bench, ({ danced }) => danced === 2);
  bench.wait(690);
  advance(bench, 0, 1);
  expect(places(bench)).toEqual([0, 0]);

  bench.wait(20);
  expect(bench.state).toMatchObject({ danced: 3, phase: 'open' });
  bench.wait(400);
  for (const move of bench.state.pattern) {
    bench.act({ type: 'press', seat: 0, move });
    bench.wait(250);
  }
  expect(bench.state.rounds.map(({ winner }) => winner)).toEqual([0, 0, 0]);
});

test('a run that is stopped keeps the longest pattern repeated, and its stars', () => {
  const bench = benchOf(SOLO);
  winRounds(bench, Array(7).fill(0));
  advance(untilOpen(bench), 0, 5);
  expect(rules.record(bench.state).reached).toEqual({
    result: 'done',
    score: { value: 7, better: 'higher' },
    stars: 3,
  });

  const race = benchOf();
  winRounds(race, [0]);
  expect(rules.record(race.state).reached).toBeUndefined();
});

test('a wrong move ends it, and the score is the longest pattern repeated', () => {
  const property = fc.property(fc.nat(), fc.nat(8), fc.nat(), (seed, longest, where) => {
    const bench = benchOf(SOLO, seed);
    winRounds(bench, Array(longest).fill(0));
    const place = where % (longest + 1);
    advance(untilOpen(bench), 0, place);
    const wrong = wrongMove(bench.state, 0);
    bench.act(wrong);
    expect(rules.outcome(bench.state)).toEqual({
      result: 'done',
      score: longest ? { value: longest, better: 'higher' } : null,
      stars: [0, 1, 1, 1, 2, 2, 2, 3, 3][longest],
    });
    const { rival, detail } = rules.record(bench.state);
    expect(rival).toBeUndefined();
    expect(detail.miss).toEqual({ place, wanted: bench.state.pattern[place], pressed: wrong.move });
  });
  fc.assert(property, { numRuns: 40 });
});

test('a double tap is never a wrong move, and is two moves where the pattern repeats one', () => {
  const after = (pattern) => {
    const { state } = untilOpen(benchOf(SOLO));
    const press = { type: 'press', seat: 0, move: 2 };
    const once = rules.step({ ...state, pattern }, press).state;
    const { dancers, miss } = rules.step(once, { ...press, isDouble: true }).state;
    return [dancers[0].place, dancers[0].slips, miss];
  };
  expect(after([2, 3, 1])).toEqual([1, 0, null]);
  expect(after([2, 2, 1])).toEqual([2, 0, null]);
});

test('it ends at sixty-four moves', () => {
  const bench = benchOf(SOLO);
  winRounds(bench, Array(64).fill(0));
  expect(rules.outcome(bench.state).score.value).toBe(64);
});

test('after a pause the pattern is danced and repeated from its start', () => {
  const bench = benchOf(SOLO);
  winRounds(bench, [0, 0]);
  advance(untilOpen(bench), 0, 2);
  bench.pauseAndResume();
  expect([bench.state.phase, ...places(bench)]).toEqual(['watch', 0, 0]);
  expect(winRounds(bench, [0])[0]).toHaveLength(3);
  expect(bench.state.rounds).toHaveLength(3);
});

test('by ear, each move is shown once in order, and then only heard', () => {
  const bench = benchOf(BY_EAR);
  const seen = [];
  const watch = (state) => {
    const move = moveOnShow(state);
    if (move && move !== seen.at(-1)) seen.push(move);
    return state.phase === 'open';
  };
  advance(waitUntil(bench, watch), 0, 1);
  waitUntil(bench, watch);
  expect(seen).toEqual([1, 2, 3, 4]);
});

test('by ear, a pad sounds exactly like its move, and nothing else plays in the dance', () => {
  const bench = untilOpen(benchOf(BY_EAR));
  const heard = bench.cues.at(-1).phrase.flatMap(({ sound }) => sound ?? []);
  const [note] = bench.act({ type: 'press', seat: 0, move: bench.state.pattern[0] });
  expect(heard).toEqual([note]);
});

test('only Solo by ear needs sound', () => {
  const needs = (route) => rules.needs(rules.readOptions(route, [])).sound;
  expect([BY_EAR, SOLO, { curtain: 'on' }].map(needs)).toEqual([true, false, false]);
});
