// The helping hand, checked for every game in the registry. Its conformance.js also exports:
//   movesOf(hint, state)    if it ever demonstrates: the actions that the hand's taps would make
//   mistakesIn(state)       if it ever demonstrates: a count that rises with every wrong move
//   withOtherAnswer(state)  the same moment with another answer in place of any that the child
//                           must work out, or the state itself where nothing is hidden
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { Bench } from '../../support/rules-bench.ts';

const RUNS = { numRuns: 40 };

describe.each(GAMES)('$id', async (entry) => {
  const { rules, view } = await entry.load();
  const player = await import(`../../../src/games/${entry.id}/conformance.js`);

  /** Moments at which the game gives a hint, from games of good moves, stray taps and waiting. */
  function hintedMoments() {
    const event = fc.oneof(
      player.actions.map((action) => (bench) => bench.act(action)),
      fc.constant((bench) => bench.move(player.nextMove)),
      fc.nat(3000).map((ms) => (bench) => bench.wait(ms)),
    );
    const games = fc.tuple(player.routes, fc.nat(), fc.array(event, { minLength: 40 }));
    return fc.sample(games, RUNS).flatMap(([route, seed, events]) => {
      const options = rules.readOptions(route, [], NEW_LEARNER);
      const bench = new Bench(rules, rules.start(options, seed, NEW_LEARNER), player.sing);
      return events.flatMap((happen) => {
        happen(bench);
        const hint = rules.outcome(bench.state) ? undefined : view.hint(bench.state);
        return hint ? { hint, state: bench.state } : [];
      });
    });
  }
  const moments = hintedMoments();
  const demonstrations = moments.filter(({ hint }) => hint.kind === 'demonstrate');

  if (demonstrations.length > 0 || player.movesOf)
    test('a child who copies a demonstration gets on, and makes no mistake', () => {
      expect(demonstrations.length).toBeGreaterThan(0);
      expect(player.movesOf, 'a game that demonstrates needs movesOf').toBeTypeOf('function');
      expect(player.mistakesIn, 'and mistakesIn').toBeTypeOf('function');
      for (const { hint, state } of demonstrations) {
        const moves = player.movesOf(hint, state);
        expect(moves.length).toBeGreaterThan(0);
        moves.reduce((before, move) => {
          const after = rules.step(before, move).state;
          const told = JSON.stringify(move);
          expect(after, `${told} is ignored`).not.toEqual(before);
          expect(player.mistakesIn(after), told).toBeLessThanOrEqual(player.mistakesIn(before));
          return after;
        }, state);
      }
    });

  if (!rules.isToy)
    test('a hint is the same whatever the hidden answer', () => {
      expect(player.withOtherAnswer, 'the player needs withOtherAnswer').toBeTypeOf('function');
      for (const { hint, state } of moments)
        expect(view.hint(player.withOtherAnswer(state))).toEqual(hint);
    });
});
