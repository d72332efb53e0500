import * as v from 'valibot';
import { expect, test } from 'vitest';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import {
  bestEndlessScore,
  openLevels,
  loggedLevel,
  optionsFor,
  starsOn,
  togglePlant,
} from '../../../src/games/garden-guard/rules/campaign.ts';
import { LEVEL_IDS, plantsOpenAt } from '../../../src/games/garden-guard/rules/levels.ts';
import { rules } from '../../../src/games/garden-guard/rules/rules.ts';
import { harm } from '../../../src/games/garden-guard/rules/harm.ts';
import { MOST_ZOMBIES } from '../../../src/games/garden-guard/rules/waves.ts';
import { playLevel } from './bots.ts';
import { scene, zombie } from './scenes.ts';
import { after } from './watch.ts';

const play = (level, outcome, more) => ({
  options: optionsFor(level),
  level: loggedLevel(optionsFor(level)),
  outcome,
  stars: 0,
  score: null,
  ...more,
});

test('only a win opens the next level, and a route cannot skip ahead', () => {
  const plays = [play(1, 'won'), play(2, 'lost'), play(2, 'abandoned')];
  expect(openLevels(plays)).toEqual([1, 2]);
  expect(rules.readOptions({ level: '2' }, plays).level).toBe(2);
  expect(rules.readOptions({ level: '3' }, plays).level).toBe(1);
  expect(rules.readOptions({ level: 'endless' }, [play(12, 'won')]).level).toBe('endless');
});

test('each of the first seven wins brings one more plant', () => {
  expect(LEVEL_IDS.map((level) => plantsOpenAt(level).length)).toEqual([
    2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 9, 9,
  ]);
});

test('after a win comes the next level with the prize in hand; after a loss, the same again', () => {
  const chosen = { level: 5, difficulty: 'gentle', plants: ['walnut', 'snowdrop'] };
  expect(rules.nextOptions([play(5, 'lost', { options: chosen })], chosen, NEW_LEARNER)).toEqual(
    chosen,
  );
  expect(
    rules.nextOptions([play(5, 'won', { options: chosen })], chosen, NEW_LEARNER),
  ).toMatchObject({
    level: 6,
    difficulty: 'gentle',
    plants: expect.arrayContaining(['bramble']),
  });
});

test('a hand holds one to five plants', () => {
  const full = optionsFor(12);
  expect(togglePlant(full, 'bramble').plants).toEqual([...full.plants.slice(0, 4), 'bramble']);
  expect(full.plants.reduce(togglePlant, full).plants).toEqual(full.plants.slice(-1));
  expect(v.is(rules.schemas.options, { ...optionsFor(1), plants: ['tomato', 'tomato'] })).toBe(
    false,
  );
});

test('each hedgehog that rolls costs a star, down to one, and the map keeps the most', () => {
  const stars = [0, 1, 2, 5].map((rescues) => {
    const garden = scene(4, { ending: { result: 'won', at: 0 } });
    return rules.outcome({ ...garden, tally: { ...garden.tally, rescues } }).stars;
  });
  expect(stars).toEqual([3, 2, 1, 1]);
  expect(
    starsOn(
      stars.map((each) => play(4, 'won', { stars: each })),
      4,
    ),
  ).toBe(3);
});

test('the endless level scores the zombies stopped, with a best for each difficulty', () => {
  const garden = playLevel('careless', optionsFor('endless'), 1);
  const { result, score } = rules.outcome(garden);
  expect([result, score]).toEqual(['done', { value: garden.tally.stopped, better: 'higher' }]);
  const plays = [play('endless', 'done', { score })];
  expect(bestEndlessScore(plays, 'normal')).toBeGreaterThan(0);
  expect(bestEndlessScore(plays, 'gentle')).toBe(0);
});

test.each(LEVEL_IDS.slice(0, -1))('level %i can be won, but not by doing nothing', (level) => {
  const options = v.parse(rules.schemas.options, optionsFor(level));
  expect(playLevel('sensible', options, 1).ending.result).toBe('won');
  expect(playLevel('idle', options, 1).ending.result).toBe('lost');
});

test('an endless game that is stopped keeps its score and stars, and no other level does', () => {
  const tally = { waves: 11, stopped: 52, suns: 9, rescues: 0, planted: {} };
  expect(rules.record(scene('endless', { tally })).reached).toEqual({
    result: 'done',
    score: { value: 52, better: 'higher' },
    stars: 2,
  });
  expect(rules.record(scene(12, { tally })).reached).toBeUndefined();
});

test('the endless level never fills the lawn, and a zombie with no room still counts', () => {
  const waves = 30;
  const zombies = Array.from({ length: MOST_ZOMBIES }, (_, n) => zombie('sleepy', 9000, n % 5));
  const coming = [{ kind: 'saucepan', lane: 2, at: 0 }];
  const { tally } = scene('endless');
  const { state } = after(100, scene('endless', { zombies, coming, tally: { ...tally, waves } }));
  expect(state.zombies).toHaveLength(MOST_ZOMBIES);
  const [stronger, ...others] = state.zombies.filter(({ health }) => health > 5);
  expect([stronger.lane, stronger.health, others]).toEqual([2, 11, []]);
  harm(state, stronger, stronger.health);
  expect(state.tally.stopped).toBe(2);
});
