import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { BOO, CHEER, PITCHES, WAH } from '../../../src/games/dance-off/rules/music.ts';
import { rules } from '../../../src/games/dance-off/rules/rules.ts';
import { canPress, pointsOf } from '../../../src/games/dance-off/rules/state.ts';
import { advance, benchOf, places, rightMove, untilOpen, winRounds, wrongMove } from './dancing.ts';

const seats = fc.constantFrom(0, 1);
const notesOf = ({ phrase }) => phrase.flatMap(({ sound }) => sound?.pitch ?? []);
const pitchesOf = (moves) => moves.map((move) => PITCHES[move]);

function openRound(round, route, seed) {
  const bench = benchOf(route, seed);
  winRounds(bench, Array(round - 1).fill(0));
  return untilOpen(bench);
}

describe('the countdown', () => {
  test('lasts five seconds, during which presses do nothing', () => {
    const bench = benchOf();
    bench.wait(4990);
    expect(bench.act(rightMove(bench.state, 0))).toEqual([]);
    expect(places(bench)).toEqual([0, 0]);
    bench.wait(10);
    advance(bench, 0, 1);
    expect(places(bench)).toEqual([1, 0]);
  });

  test('opens the input while a long pattern is still being danced', () => {
    const bench = openRound(3);
    expect(bench.state.danced).toBe(10);
    advance(bench, 1, 3);
    bench.wait(1000);
    expect([bench.state.danced, ...places(bench)]).toEqual([12, 0, 3]);
  });
});

describe('the instructor', () => {
  test('dances each move with its own note, one to a beat', () => {
    const { cues, state } = benchOf({ moves: '6' });
    expect(notesOf(cues[0])).toEqual(pitchesOf(state.pattern));
    expect(new Set(notesOf(cues[0])).size).toBe(6);
    const moves = cues[0].phrase.filter(({ action }) => action?.type === 'beat');
    expect(moves.map(({ at }) => at)).toEqual([0.5, 1, 1.5, 2, 2.5, 3]);
  });

  test('goes on after a pause from where she was', () => {
    const bench = openRound(3);
    bench.pauseAndResume();
    expect(notesOf(bench.cues.at(-1))).toEqual(pitchesOf(bench.state.pattern.slice(10)));
  });

  test('dances a hidden pattern again on request or after a slip, but never over herself', () => {
    for (const ask of [() => ({ type: 'watch-again' }), (state) => wrongMove(state, 1)]) {
      const bench = openRound(1, { numbers: 'off' });
      expect(notesOf(bench.act(ask(bench.state)).at(-1))).toEqual(pitchesOf(bench.state.pattern));
      expect(bench.act(ask(bench.state)).filter((cue) => cue.phrase)).toEqual([]);
    }
  });
});

describe('a press', () => {
  test('moves that player alone: on if right, and back to the start or a checkpoint if wrong', () => {
    const presses = fc.array(fc.tuple(seats, fc.nat(9)), { maxLength: 31, size: 'max' });
    const switches = fc.constantFrom('off', 'on');
    const property = fc.property(fc.nat(), switches, presses, (seed, checkpoints, list) => {
      const bench = openRound(4, { checkpoints }, seed);
      const expected = [0, 0];
      for (const [seat, luck] of list) {
        const cues = bench.act((luck ? rightMove : wrongMove)(bench.state, seat));
        const kept = checkpoints === 'on' ? expected[seat] - (expected[seat] % 8) : 0;
        expected[seat] = luck ? expected[seat] + 1 : kept;
        expect(places(bench)).toEqual(expected);
        expect(cues.includes(WAH)).toBe(!luck);
      }
    });
    fc.assert(property, { numRuns: 50 });
  });

  test('that is wrong gets the whole boo, or only its first note within a second of any slip', () => {
    const bench = openRound(3);
    const slip = (seat) => bench.act(wrongMove(bench.state, seat));
    expect(slip(0)).toEqual(BOO);
    expect(slip(1)).toEqual([WAH]);
    bench.wait(990);
    expect(slip(0)).toEqual([WAH]);
    bench.wait(1000);
    expect(slip(1)).toEqual(BOO);
  });

  test('falls back to the latest checkpoint, which comes every six with six moves', () => {
    const bench = openRound(3, { checkpoints: 'on', moves: '6' });
    advance(bench, 0, 17);
    bench.act(wrongMove(bench.state, 0));
    expect(places(bench)).toEqual([12, 0]);
  });

  test('of a fifth move does nothing in a game of four', () => {
    const bench = openRound(1);
    const before = bench.state;
    expect(bench.act({ type: 'press', seat: 0, move: 5 })).toEqual([]);
    expect(bench.state).toBe(before);
  });

  test('that finishes first takes the only point', () => {
    const bench = openRound(1);
    advance(bench, 0, 3);
    advance(bench, 1, 4);
    expect(bench.cues.at(-1)).toBe(CHEER);
    advance(bench, 0, 1);
    expect([pointsOf(bench.state, 0), pointsOf(bench.state, 1)]).toEqual([0, 1]);
  });
});

test.each([0, 1])('a head start for seat %i holds the other player back', (seat) => {
  const bench = openRound(1, { headstart: String(seat + 1) });
  bench.wait(2990);
  expect([canPress(bench.state, seat), canPress(bench.state, 1 - seat)]).toEqual([true, false]);
  bench.wait(10);
  expect(canPress(bench.state, 1 - seat)).toBe(true);
});

test('most points after the last round wins, whoever won that round', () => {
  const games = fc
    .constantFrom(3, 5, 7, 9)
    .chain((rounds) => fc.array(seats, { minLength: rounds, maxLength: rounds }));
  const property = fc.property(games, (winners) => {
    const bench = benchOf({ rounds: String(winners.length) });
    winRounds(bench, winners.slice(0, -1));
    expect(rules.outcome(bench.state)).toBeUndefined();
    winRounds(bench, winners.slice(-1));
    const firstWins = winners.filter((seat) => seat === 0).length > winners.length / 2;
    expect(rules.outcome(bench.state).result).toBe(firstWins ? 'won' : 'lost');
    expect(bench.cues.at(-1)).toBe(FANFARE);
    const { rival, detail } = rules.record(bench.state);
    expect([rival, ...detail.rounds.map(({ winner }) => winner)]).toEqual(['guest', ...winners]);
  });
  fc.assert(property, { numRuns: 30 });
});

test('no time passes while two players think', () => {
  const bench = openRound(1);
  bench.act(wrongMove(bench.state, 0));
  bench.wait(1000);
  expect(bench.isIdle).toBe(true);
});
