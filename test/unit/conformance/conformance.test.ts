// What the host relies on, checked for every game in the registry. Each game's folder has a
// conformance.js that exports:
//   routes           an arbitrary of route options, good and bad
//   actions          an arbitrary of what its element can emit, at any moment
//   nextMove(state)  a move that leads towards the end, or nothing to let time pass
//   sing(state)      if it listens: the pitch that leads towards the end, or null for silence
//   steps            if it has a ladder: its steps
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { PRAISE, SAY_TASK } from '../../../src/core/game-rules.ts';
import { NEW_LEARNER, PlaySchema, TuneSchema } from '../../../src/core/records.ts';
import { COURSES } from '../../../src/games/courses.ts';
import { isWin } from '../../../src/learning/ladder.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { playOf } from '../../../src/core/plays.ts';
import { dealt } from '../../support/games-in-hand.ts';
import { Bench } from '../../support/rules-bench.ts';

const RUNS = { numRuns: 40 };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

const pitches = fc.double({ min: 30, max: 100, noNaN: true });
const learners = fc.record({
  age: fc.option(fc.nat(99)),
  songs: fc.subarray(['twinkle', 'frere-jacques', 'a-song-of-a-later-version']),
  voiceRange: fc.option(fc.tuple(pitches, pitches).map((ends) => ends.sort((a, b) => a - b))),
});

/** Text for a person has a letter or a digit, and no value that went missing on its way there. */
function expectWords(text) {
  expect(text).toMatch(/[\p{L}\d]/u);
  expect(text).not.toMatch(/undefined|null|NaN|Infinity|\[object|\$\{/);
}

function expectLine(text) {
  expectWords(text);
  expect(text.split(' ').length).toBeLessThan(8);
}

describe.each(GAMES)('$id', async (entry) => {
  const { rules, view } = await entry.load();
  const { routes, actions, nextMove, sing, steps } = await import(
    `../../../src/games/${entry.id}/conformance.js`
  );

  const event = fc.oneof(
    { weight: 6, arbitrary: actions.map((action) => (bench) => bench.act(action)) },
    { weight: 3, arbitrary: fc.constant((bench) => bench.move(nextMove)) },
    { weight: 3, arbitrary: fc.nat(2500).map((ms) => (bench) => bench.wait(ms)) },
    { weight: 1, arbitrary: fc.constant((bench) => bench.pauseAndResume()) },
    { weight: rules.listens ? 3 : 0, arbitrary: fc.option(pitches, { freq: 3 }).map(singing) },
  );
  const games = fc
    .record({
      route: routes,
      learner: learners,
      seed: fc.nat(),
      events: fc.array(event, { maxLength: 60, size: 'max' }),
    })
    .map((game) => ({ ...game, options: rules.readOptions(game.route, [], game.learner) }));

  /** Half a second of any note, or of silence, in place of the player's own singing. */
  function singing(pitch) {
    return (bench) => {
      bench.sing = () => pitch;
      bench.wait(500);
      bench.sing = sing;
    };
  }

  function play({ options, seed, learner, events }, afterEach = () => {}) {
    const bench = new Bench(rules, rules.start(options, seed, learner), sing);
    for (const happen of events) {
      happen(bench);
      afterEach(bench);
    }
    return bench;
  }

  function logged(options, state) {
    return playOf(rules, { ...dealt(rules, { game: entry.id, options }), state });
  }

  const forAllGames = (check) => fc.assert(fc.property(games, check), RUNS);

  test('any route gives valid options, and one of nonsense gives the defaults', () => {
    forAllGames(({ options }) => void v.parse(rules.schemas.options, options));
    const defaults = rules.readOptions({}, [], NEW_LEARNER);
    const nonsense = Object.fromEntries(Object.keys(defaults).map((key) => [key, '<b>']));
    expect(rules.readOptions(nonsense, [], NEW_LEARNER)).toEqual(defaults);
  });

  test('no two choices on its start screen share a name', () => {
    forAllGames(({ options, learner }) => {
      const { modes, choices } = view.startScreen(options, [], { animal: 'fox' }, learner);
      const picks = [modes ?? [], choices].flat().flatMap((choice) => choice.picks);
      const names = picks.map(({ label }) => label);
      // A caption that is only a number stands under a picture which tells it from another.
      const captions = picks.map(({ label, caption }) =>
        /\p{L}/u.test(caption ?? '') ? caption : label,
      );
      for (const each of [names, captions]) expect(each).toEqual([...new Set(each)]);
    });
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
    const state = rules.start(rules.readOptions({}, [], NEW_LEARNER), 1, NEW_LEARNER);
    for (const key of Object.keys(state)) {
      expect(v.is(rules.schemas.state, { ...state, [key]: [[{}]] }), key).toBe(false);
    }
  });

  if (!rules.isToy)
    test('random actions never wedge a game, and its outcome is final', () => {
      forAllGames((game) => {
        const bench = play(game);
        bench.playOut(nextMove);
        const outcome = rules.outcome(bench.state);
        expect(outcome.stars).toBeOneOf([0, 1, 2, 3]);
        expectWords(view.resultTitle(bench.state));
        for (const happen of game.events) happen(bench);
        expect(rules.outcome(bench.state)).toEqual(outcome);
      });
    });

  if (rules.isToy)
    test('a toy never ends, and still sounds after any actions', () => {
      forAllGames((game) => {
        const bench = play(game, ({ state }) => expect(rules.outcome(state)).toBeUndefined());
        const soundsBefore = bench.sounds.length;
        bench.playOut(nextMove);
        expect(bench.sounds.length).toBeGreaterThan(soundsBefore);
        expect(rules.outcome(bench.state)).toBeUndefined();
      });
    });

  test('it listens only if it asks for the microphone, which its entry declares', () => {
    forAllGames((game) => {
      const { microphone = false } = rules.needs(game.options);
      expect(microphone && !entry.needsMicrophone).toBe(false);
      play(game, ({ state }) => expect(!microphone && rules.listens?.(state) === true).toBe(false));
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

  test('it has a few words for its task and for each line, and a tune that it keeps can be stored', () => {
    forAllGames((game) => {
      const bench = play(game);
      bench.playOut(nextMove);
      expectLine(view.words(SAY_TASK.say, rules.start(game.options, 0, NEW_LEARNER)));
      for (const { say, keep } of bench.cues) {
        if (say !== undefined && say !== PRAISE.say) expectLine(view.words(say, bench.state));
        if (keep) v.parse(v.pick(TuneSchema, Object.keys(keep)), keep);
      }
    });
  });

  test('a move may come at any time on the audio clock, and a pause is silent and done once', () => {
    const time = fc.double({ min: -5, max: 5000, noNaN: true });
    const check = (game, action, at) => {
      const { state } = rules.step(play(game).state, { at, ...action });
      v.parse(rules.schemas.state, throughJson(state));
      const paused = rules.pause?.(state) ?? { state, cues: [] };
      expect(paused.cues.filter((cue) => cue.voice ?? cue.phrase)).toEqual([]);
      expect(rules.pause?.(paused.state).cues ?? []).toEqual([]);
    };
    fc.assert(fc.property(games, actions, time, check), RUNS);
  });

  test('nothing is logged before the first move; afterwards a valid play is', () => {
    const schema = v.object({
      ...PlaySchema.entries,
      options: rules.schemas.options,
      detail: rules.schemas.detail,
    });
    forAllGames((game) => {
      expect(rules.record(rules.start(game.options, game.seed, game.learner))).toBeUndefined();
      const bench = play(game);
      const midway = logged(game.options, bench.state);
      bench.playOut(nextMove);
      const finished = logged(game.options, bench.state);
      const plays = [midway, finished].filter(Boolean);
      expect(plays.map((each) => v.parse(schema, throughJson(each)))).toEqual(plays);
      if (!rules.isToy) expect(finished.outcome).toBe(rules.outcome(bench.state).result);
      expectWords(view.describeLevel(finished.level));
      if (finished.score) {
        const { value } = finished.score;
        const inWords = (score) => view.describeScore(score, finished.level);
        expectWords(inWords(value));
        expect(inWords(2 * value + 1000)).not.toBe(inWords(value));
      }
      v.parse(rules.schemas.options, rules.nextOptions(plays, game.options, game.learner));
    });
  });

  test('a play’s step is on the game’s ladder, and only a finished play at a step is a win', () => {
    const ids = (steps ?? []).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    forAllGames((game) => {
      const check = ({ state }) => {
        const { step, grade, reached } = rules.record(state) ?? {};
        if (step ?? grade) expect(ids).toContain(step);
        if (isWin(grade)) expect(rules.outcome(state) ?? reached).toBeDefined();
      };
      const bench = play(game, check);
      bench.playOut(nextMove);
      check(bench);
    });
  });

  if (steps)
    test('a player who makes no mistakes climbs the whole ladder', () => {
      const plays = [];
      while (
        !placeOn(COURSES.get(entry.id).ladder, plays).finished &&
        plays.length < 4 * steps.length
      ) {
        const options = rules.nextOptions(plays, undefined, NEW_LEARNER);
        const bench = play({ options, seed: plays.length, learner: NEW_LEARNER, events: [] });
        plays.push(logged(options, bench.playOut(nextMove)));
      }
      expect(placeOn(COURSES.get(entry.id).ladder, plays)).toMatchObject({ finished: true });
    });
});

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}
