import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { isHeadless } from '../../../src/games/garden-guard/rules/harm.ts';
import { LAWN_END } from '../../../src/games/garden-guard/rules/lawn.ts';
import { rules } from '../../../src/games/garden-guard/rules/rules.ts';
import { nextMove } from '../../../src/games/garden-guard/conformance.js';
import { optionsFor } from '../../../src/games/garden-guard/rules/campaign.ts';
import { playLevel } from './bots.ts';
import { plant, scene, zombie } from './scenes.ts';
import { after, watch } from './watch.ts';

test('a new child starts on a bare lawn, with no sun', () => {
  expect(rules.start(rules.readOptions({}, []), 1)).toMatchObject({
    options: { level: 1, difficulty: 'normal', plants: ['pea-shooter', 'walnut'] },
    bank: 0,
    suns: [],
    plants: [],
    zombies: [],
    hedgehogs: [],
  });
});

test.each(['gentle', 'normal'])(
  "on %s a shooter's worth of sun falls within 2 s, and a zombie is on the lawn within 20 s",
  (difficulty) => {
    const bench = after(2000, rules.start(rules.readOptions({ difficulty }, []), 1));
    expect(bench.state.suns).toHaveLength(2);
    bench.wait(15_000);
    expect(bench.state.zombies[0].x).toBeLessThan(LAWN_END);
  },
);

test('a child who puts any plant anywhere still wins, on the seeds that are hardest for that', () => {
  for (const seed of [30, 103, 158, 162])
    expect(playLevel('careless', optionsFor(1), seed).ending.result).toBe('won');
});

test.each([
  [21_000, 0],
  [40_000, 1],
  [116_000, 5],
  [121_000, 6],
])('a game saved at %i ms, when waves set out 15 s later, goes on to a win', (timeMs, waves) => {
  const garden = scene(1, { timeMs, plants: [plant('pea-shooter', 0)] });
  const saved = { ...garden, tally: { ...garden.tally, waves, stopped: waves } };
  const bench = watch(v.parse(rules.schemas.state, saved));
  bench.playOut(() => undefined);
  expect(rules.outcome(bench.state).result).toBe('won');
});

test('suns fall at a steady interval on the places that the seed deals', () => {
  const suns = after(20_000, scene(1)).all('sunrise');
  expect(suns.map(({ at }) => at)).toEqual([500, 1500, 7500, 13_500, 19_500]);
  expect(suns.map(({ lane, x }) => `${lane} ${x}`).join(', ')).toMatchInlineSnapshot(
    `"-0.5 4000, -1.5 2000, 1.5 8000, -0.5 5000, 0.5 4000"`,
  );
});

test('a tapped sun is banked once, and one that is left goes', () => {
  const bench = after(8000, scene(1, { bank: 0 }));
  bench.act({ type: 'collect', id: 0 });
  bench.act({ type: 'collect', id: 0 });
  bench.wait(12_000);
  expect(bench.state.bank).toBe(50);
  expect(bench.state.suns.map(({ id }) => id)).toEqual([3, 4]);
});

test('a pea shooter costs 100 and a walnut 50, paid when the square is chosen', () => {
  const bench = watch(scene(1, { bank: 150 }));
  bench.act({ type: 'pick', tool: 'pea-shooter' });
  expect(bench.state.bank).toBe(150);
  bench.use('pea-shooter', 0);
  expect(bench.state.bank).toBe(50);
  bench.use('walnut', 4);
  expect(bench.state).toMatchObject({
    bank: 0,
    held: null,
    plants: [{ column: 0 }, { column: 4 }],
  });
});

test.each([
  ['too dear', 'pea-shooter', 0, 0, 'not-ready'],
  ['not in the menu', 'buttercup', 0, 0, 'not-ready'],
  ['on another plant', 'walnut', 2, 0, 'no-room'],
  ['on bare earth', 'walnut', 0, 1, 'no-room'],
  ['in the street', 'walnut', 9, 0, 'no-room'],
])('a plant that is %s is refused and costs nothing', (_, tool, column, lane, refusal) => {
  const plants = [plant('walnut', 2)];
  const bench = watch(scene(1, { bank: 50, plants }));
  bench.use(tool, column, lane);
  expect(bench.state).toMatchObject({ bank: 50, plants });
  expect(bench.all(refusal)).toHaveLength(1);
});

test('a pea shooter fires every three seconds, and only at a zombie ahead', () => {
  const shots = (zombies) =>
    after(10_000, scene(1, { plants: [plant('pea-shooter', 3)], zombies }));
  expect(shots([zombie('sleepy', 9000)]).times('fired')).toEqual([500, 3500, 6500, 9500]);
  expect(shots([zombie('sleepy', 3000)]).times('fired')).toEqual([]);
  expect(shots([]).times('fired')).toEqual([]);
});

test('the fourth pea takes the head off a zombie that walks on, and the fifth fells it', () => {
  const garden = scene(2, { plants: [plant('pea-shooter', 0)], zombies: [zombie('sleepy', 9000)] });
  const bench = after(11_500, garden);
  const [headless] = bench.state.zombies;
  expect(isHeadless(headless)).toBe(true);
  bench.wait(1000);
  expect(bench.state.zombies[0].x).toBe(headless.x - 200);
  bench.wait(5000);
  const peas = bench.times('splat');
  expect(peas).toHaveLength(5);
  expect([...bench.times('head-off'), ...bench.times('fall')]).toEqual(peas.slice(3));
  expect(bench.state.zombies).toEqual([]);
});

test('a pea shooter lasts three bites, and a walnut at least ten times as long', () => {
  const meal = (kind) =>
    after(45_000, scene(1, { plants: [plant(kind, 4)], zombies: [zombie('sleepy', 5100)] }));
  const [shooter, walnut] = [meal('pea-shooter'), meal('walnut')];
  expect(shooter.all('bite')).toHaveLength(2);
  expect(walnut.times('eaten')[0]).toBeGreaterThanOrEqual(10 * shooter.times('eaten')[0]);
});

test('one pea shooter by the house is enough to win, to a fanfare', () => {
  const bench = watch(scene(1));
  bench.playOut(nextMove);
  expect(rules.outcome(bench.state)).toEqual({ result: 'won', score: null, stars: 3 });
  expect(bench.all('fall')).toHaveLength(bench.all('groan').length);
  expect(bench.cues.at(-1)).toBe(FANFARE);
});

test('the first zombie to reach the house ends the game, which is logged even with no move', () => {
  const { state, cues } = after(90_000, scene(1));
  expect(rules.outcome(state)).toEqual({ result: 'lost', score: null, stars: 0 });
  expect(rules.record(state).level).toBe('1-normal');
  expect(cues).not.toContain(FANFARE);
});
