// What the host relies on, checked for every game in the registry. Each game has a file in
// players/, named by its id, that exports:
//   routes           an arbitrary of route options, good and bad
//   actions          an arbitrary of what its element can emit, at any moment
//   nextMove(state)  a move that leads towards the end, or nothing to let time pass
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { PlaySchema } from '../../../src/core/records.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { newGame, playOf } from '../../../src/shell/host/play-log.ts';
import { Bench } from '../../support/rules-bench.ts';

const RUNS = { numRuns: 40 };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(GAMES)('$id', async (entry) => {
  const { rules, view } = await entry.load();
  const { routes, actions, nextMove } = await import(`./players/${entry.id}.ts`);

  const event = fc.oneof(
    { weight: 6, arbitrary: actions.map((action) => (bench) => bench.act(action)) },
    { weight: 3, arbitrary: fc.constant((bench) => bench.move(nextMove)) },
    { weight: 3, arbitrary: fc.nat(2500).map((ms) => (bench) => bench.wait(ms)) },
    { weight: 1, arbitrary: fc.constant((bench) => bench.pauseAndResume()) },
  );
  const games = fc.record({
    options: routes.map((route) => rules.readOptions(route, [])),
    seed: fc.nat(),
    events: fc.array(event, { maxLength: 60, size: 'max' }),
  });

  function play({ options, seed, events }, afterEach = () => {}) {
    const bench = new Bench(rules, rules.start(options, seed));
    for (const happen of events) {
      happen(bench);
      afterEach(bench);
    }
    return bench;
  }

  const forAllGames = (check) => fc.assert(fc.property(games, check), RUNS);

  test('any route gives valid options, and one of nonsense gives the defaults', () => {
    forAllGames(({ options }) => void v.parse(rules.schemas.options, options));
    const defaults = rules.readOptions({}, []);
    const nonsense = Object.fromEntries(Object.keys(defaults).map((key) => [key, '<b>']));
    expect(rules.readOptions(nonsense, [])).toEqual(defaults);
  });

  test('the same seed and actions give the same game, and no step changes an earlier state', () => {
    forAllGames((game) => {
      const first = play(game, (bench) => deepFreeze(bench.state));
      const second = play(game);
      expect(second.state).toEqual(first.state);
      expect(second.cues).toEqual(first.cues);
    });
  });

  test('saving and loading at any moment changes nothing', () => {
    forAllGames((game) => {
      const reloaded = play(game, (bench) => {
        bench.state = v.parse(rules.schemas.state, throughJson(bench.state));
      });
      expect(reloaded.state).toEqual(play(game).state);
    });
  });

  test('a damaged save is refused', () => {
    const state = rules.start(rules.readOptions({}, []), 1);
    for (const key of Object.keys(state)) {
      expect(v.is(rules.schemas.state, { ...state, [key]: [[{}]] }), key).toBe(false);
    }
  });

  test('random actions never wedge a game, and its outcome is final', () => {
    forAllGames((game) => {
      const bench = play(game);
      bench.playOut(nextMove);
      const outcome = rules.outcome(bench.state);
      expect(outcome.stars).toBeOneOf([0, 1, 2, 3]);
      expect(view.resultTitle(bench.state)).not.toBe('');
      for (const happen of game.events) happen(bench);
      expect(rules.outcome(bench.state)).toEqual(outcome);
    });
  });

  test('it cues only the voices that it declares', () => {
    forAllGames((game) => {
      const bench = play(game);
      bench.playOut(nextMove);
      const voices = new Set(bench.sounds.map(({ voice }) => voice));
      expect(rules.voices(game.options)).toEqual(expect.arrayContaining([...voices]));
    });
  });

  test('nothing is logged before the first move; afterwards a valid play is', () => {
    const shelf = { childId: 'child', game: entry.id, schemas: rules.schemas };
    const schema = v.object({
      ...PlaySchema.entries,
      options: rules.schemas.options,
      detail: rules.schemas.detail,
    });
    forAllGames((game) => {
      const saved = newGame(rules, shelf, game.options, game.seed);
      expect(playOf(rules, saved)).toBeUndefined();
      const bench = play(game);
      const midway = playOf(rules, { ...saved, state: bench.state });
      bench.playOut(nextMove);
      const finished = playOf(rules, { ...saved, state: bench.state });
      const plays = [midway, finished].filter(Boolean);
      expect(plays.map((each) => v.parse(schema, throughJson(each)))).toEqual(plays);
      expect(finished.outcome).not.toBe('abandoned');
      expect(view.describeLevel(finished.level)).not.toBe('');
      v.parse(rules.schemas.options, rules.nextOptions(plays, game.options));
    });
  });
});

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}
