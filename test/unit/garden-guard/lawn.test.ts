import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LEVEL_IDS } from '../../../src/games/garden-guard/rules/levels.ts';
import { rules } from '../../../src/games/garden-guard/rules/rules.ts';
import { soundsOf, soundsSince } from '../../../src/games/garden-guard/rules/sounds.ts';
import { HAPPENINGS } from '../../../src/games/garden-guard/rules/state.ts';
import { isWarningOfLastWave, progressOf } from '../../../src/games/garden-guard/rules/waves.ts';
import { actions } from '../../../src/games/garden-guard/conformance.js';
import { playLevel } from './bots.ts';
import { plant, scene, zombie } from './scenes.ts';
import { after, watch } from './watch.ts';

const fight = (ms, plants, zombies) => after(ms, scene(12, { plants, zombies }));
const survivor = (ms, defender, attacker) =>
  fight(ms, [plant(defender, 0)], [zombie(attacker, 9000)]).state.zombies[0];

describe('plants and zombies', () => {
  test('a buttercup makes suns, and no two suns share a place', () => {
    const buttercups = [0, 1, 2, 3, 4].map((lane) => plant('buttercup', 0, lane));
    const { suns } = fight(6000, buttercups, []).state;
    expect(suns.filter(({ source }) => source === 'plant')).toHaveLength(5);
    expect(new Set(suns.map(({ lane, x }) => `${lane} ${x}`)).size).toBe(6);
  });

  test('popcorn clears the squares around it and is used up', () => {
    const spared = [zombie('sleepy', 4500, 4), zombie('sleepy', 8000, 2)];
    const caught = [
      zombie('giant', 5500, 1),
      zombie('brolly', 3500, 3),
      zombie('balloon', 5000, 2),
    ];
    const { state } = fight(1000, [plant('popcorn', 4, 2)], [...spared, ...caught]);
    expect(state.zombies.map(({ lane, health }) => [lane, health])).toEqual([
      [4, 5],
      [2, 5],
    ]);
    expect(state.plants).toEqual([]);
  });

  test('a snowball halves the pace of a skater', () => {
    const covered = (defender) =>
      survivor(3000, defender, 'skater').x - survivor(6000, defender, 'skater').x;
    expect(covered('snowdrop')).toBe(covered('pea-shooter') / 2);
  });

  test('an umbrella stops peas and snow, but not tomatoes or prickles', () => {
    expect(survivor(6000, 'snowdrop', 'brolly')).toMatchObject({
      health: 5,
      gear: 14,
      chilledUntil: 0,
    });
    expect(survivor(6000, 'tomato', 'brolly')).toMatchObject({ health: 1, gear: 16 });
    const { state } = fight(8000, [plant('bramble', 8)], [zombie('brolly', 9200)]);
    expect(state).toMatchObject({ zombies: [], plants: [{ bitesLeft: 1 }] });
  });

  test('a saucepan takes the first nine peas, which triplets fire in three volleys', () => {
    expect(survivor(9000, 'triplets', 'saucepan')).toMatchObject({ health: 5, gear: 0 });
  });

  test('a balloon floats over walnuts and peas, until a dandelion pops it or it sinks', () => {
    const bench = fight(
      9000,
      [plant('pea-shooter', 0), plant('walnut', 4)],
      [zombie('balloon', 5500)],
    );
    expect([...bench.all('fired'), ...bench.all('bite')]).toEqual([]);
    bench.wait(2000);
    expect(bench.state.zombies[0].gear).toBe(0);
    expect(survivor(3000, 'dandelion', 'balloon')).toMatchObject({ gear: 0, health: 5 });
  });

  test('a giant gets through a walnut in six bites', () => {
    const bench = fight(7000, [plant('walnut', 4)], [zombie('giant', 5100)]);
    expect([bench.all('bite').length, bench.all('eaten').length]).toEqual([5, 1]);
  });

  test('a hedgehog clears its own lane, once', () => {
    const zombies = [zombie('brolly', 100), zombie('giant', 6000), zombie('sleepy', 6000, 1)];
    const { state } = fight(5000, [], zombies);
    expect(state.zombies).toMatchObject([{ lane: 1 }]);
    expect(state.hedgehogs.map(({ lane }) => lane)).toEqual([1, 2, 3, 4]);
    expect(after(3000, { ...state, zombies: [zombie('sleepy', 0)] }).state.ending.result).toBe(
      'lost',
    );
  });
});

describe('tools and time', () => {
  test.each(['walnut', 'shovel'])('a second tap puts the %s down, and costs nothing', (tool) => {
    const bench = watch(scene(4, { held: 'buttercup' }));
    bench.act({ type: 'pick', tool });
    expect(bench.state.held).toBe(tool);
    bench.act({ type: 'pick', tool });
    expect(bench.state).toMatchObject({ held: null, bank: 150 });
  });

  test('a plant must recharge before another of its kind', () => {
    const bench = watch(scene(2, { bank: 500 }));
    bench.use('walnut', 0);
    bench.wait(7900);
    bench.use('walnut', 1);
    bench.wait(100);
    bench.use('walnut', 2);
    expect(bench.state).toMatchObject({ bank: 400, plants: [{ column: 0 }, { column: 2 }] });
  });

  test('the shovel frees one square and is put down', () => {
    const bench = watch(scene(2, { plants: [plant('walnut', 0), plant('walnut', 1)] }));
    bench.use('shovel', 0);
    bench.act({ type: 'use', lane: 0, column: 1 });
    expect(bench.state).toMatchObject({ bank: 150, plants: [{ column: 1 }] });
  });

  test('double speed plays the same game in half the time', () => {
    const fast = watch(scene(6));
    fast.act({ type: 'switch-speed' });
    fast.wait(30_000);
    expect({ ...fast.state, speed: 1 }).toEqual(after(60_000, scene(6)).state);
  });

  test('gentle zombies are slower, and gentle suns bank themselves', () => {
    const { state } = after(14_000, scene(1, { zombies: [zombie('sleepy', 9000)] }, 'gentle'));
    expect([state.bank, state.zombies[0].x]).toEqual([100, 9000 - 14 * 160]);
  });

  test('the last wave is announced as the progress bar fills', () => {
    const bench = after(117_000, scene(1, { plants: [plant('pea-shooter', 0)] }));
    expect(bench.times('last-wave')).toEqual([117_000]);
    expect(isWarningOfLastWave(bench.state)).toBe(true);
    bench.wait(4000);
    expect([progressOf(bench.state), isWarningOfLastWave(bench.state)]).toEqual([1, false]);
  });

  test('a seed deals the same zombies in every release', () => {
    const bench = after(
      125_000,
      scene(12, { plants: [0, 1, 2, 3, 4].map((lane) => plant('triplets', 0, lane)) }),
    );
    const arrivals = bench.all('groan').map((each) => `${each.zombie} ${each.lane}`);
    expect(arrivals.join(', ')).toMatchInlineSnapshot(
      `"sleepy 1, skater 2, sleepy 0, skater 1, saucepan 0, sleepy 1, sleepy 2, giant 4, saucepan 0, giant 4, sleepy 1"`,
    );
  });

  test('in the thick of any level, a save is valid and no move changes the state before it', () => {
    const moves = fc.array(fc.tuple(actions, fc.nat(600)), { maxLength: 25, size: 'max' });
    const property = fc.property(
      fc.constantFrom(...LEVEL_IDS),
      fc.nat(),
      moves,
      (level, seed, taps) => {
        const bench = watch(
          playLevel('careless', scene(level).options, seed, { untilMs: 105_000 }),
        );
        for (const [action, waitMs] of taps) {
          const before = bench.state;
          const saved = v.parse(rules.schemas.state, JSON.parse(JSON.stringify(before)));
          bench.act(action);
          bench.wait(waitMs);
          expect(before).toEqual(saved);
        }
      },
    );
    fc.assert(property, { numRuns: 15 });
  });
});

describe('sound', () => {
  test.each(HAPPENINGS)('%s has a sound', (kind) => {
    const voices = soundsOf({ kind }).map(({ voice }) => voice);
    expect(voices).not.toEqual([]);
    expect(rules.voices()).toEqual(expect.arrayContaining(voices));
  });

  test('a crowd is thinned out, but every tap is answered', () => {
    const twice = (kind) =>
      soundsSince(
        [
          { kind, at: 0 },
          { kind, at: 50 },
        ],
        1,
      );
    expect(twice('splat')).toEqual([]);
    expect(twice('banked')).toEqual(soundsOf({ kind: 'banked' }));
  });
});
