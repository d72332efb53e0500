// What every ladder gets from the kit, checked on each game that has one.
import { describe, expect, test } from 'vitest';
import { playOf } from '../../../src/core/plays.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { COURSES } from '../../../src/games/courses.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { dealt } from '../../support/games-in-hand.ts';
import { Bench } from '../../support/rules-bench.ts';

describe.each(GAMES.filter(({ id }) => COURSES.get(id)?.ladder))('$id', async (entry) => {
  const { rules, view } = await entry.load();
  const { ladder } = COURSES.get(entry.id);
  const { nextMove, sing } = await import(`../../../src/games/${entry.id}/conformance.js`);
  const { steps } = ladder;
  const read = (route, plays = []) => rules.readOptions(route, plays, NEW_LEARNER);
  const stateAt = (index) => rules.start(read({ step: steps[index].id }), 1, NEW_LEARNER);
  const tried = (index, grade, purpose = 'work') => ({
    ...playOf(rules, { ...dealt(rules, { game: entry.id, options: won.options }), state: won }),
    ...{ step: steps[index].id, grade, purpose, answers: undefined, measure: undefined },
  });
  const won = new Bench(rules, stateAt(0), sing).playOut(nextMove);
  const passing = (count) =>
    steps
      .slice(0, count)
      .flatMap(({ winsToPass = 2 }, index) => Array(winsToPass).fill(tried(index, 'good')));

  test('?step= takes an id, a number on the map or next, and anything else is ignored', () => {
    steps.forEach(({ id }, index) => {
      expect(read({ step: id }).step).toBe(id);
      expect(read({ step: `${index + 1}` })).toEqual(read({ step: id }));
    });
    expect(read({ step: 'next' }, passing(2)).step).toBe(steps[2].id);
    for (const step of ['0', `${steps.length + 1}`, '1.5', '-1', '', '0x2', '2e0', 'far'])
      expect(read({ step }), step).toEqual(read({}));
  });

  test('a link deals its step alike to every child, and with a seed cannot follow one', () => {
    const route = { step: steps.at(-1).id, seed: '7' };
    expect(read(route, passing(9))).toEqual(read(route));
    expect(read({ step: 'next', seed: '7' }, passing(9))).toEqual(read({ seed: '7' }));
  });

  test('a child who plays or reads skips the lessons, even those begun, and passes nothing by it', () => {
    for (const plays of [[], [tried(0, 'good')]]) {
      const { step, passed } = placeOn(ladder, plays, { age: 5, isExperienced: true });
      expect(step).toBe(steps.findIndex(({ isLesson }) => !isLesson));
      expect(passed).toEqual(placeOn(ladder, plays).passed);
    }
  });

  test('one play of a link opens nothing', () => {
    for (const grade of [undefined, 'struggle', 'flawless'])
      expect(placeOn(ladder, [tried(steps.length - 2, grade, 'link')]).furthest).toBe(0);
  });

  test('only a passed step leads on, and a step back is not shown as one', () => {
    const next = (index, plays) => view.next(stateAt(index), plays);
    expect(next(0, [tried(0, 'good')])).toBeUndefined();
    expect(next(0, passing(1))).toMatchObject({ isStepOn: true });
    expect(next(9, [tried(9, 'struggle', 'link')])).toMatchObject({ isStepOn: false });
    expect(next(0, [...passing(1), tried(0, 'struggle')])).toMatchObject({ isStepOn: false });
  });
});
