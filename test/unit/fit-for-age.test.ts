import { expect, test } from 'vitest';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { rules as danceOff } from '../../src/games/dance-off/rules/rules.ts';
import { rules as gardenGuard } from '../../src/games/garden-guard/rules/rules.ts';
import { rules as picturePairs } from '../../src/games/picture-pairs/rules/rules.ts';
import { refusalOf } from '../../src/parents/children/birth-year.ts';

const aged = (age) => ({ ...NEW_LEARNER, age });

test.each([
  [null, 'easy', 'off', 'easy', 3, 'add', 'gentle'],
  [3, 'tiny', 'off', 'easy', 3, 'add', 'gentle'],
  [4, 'easy', 'off', 'easy', 3, 'add', 'gentle'],
  [6, 'classic', 'off', 'easy', 5, 'add', 'gentle'],
  [8, 'classic', 'on', 'medium', 5, 'double', 'normal'],
])('bare routes at age %s', (age, level, clock, strength, rounds, patterns, difficulty) => {
  const opening = (rules) => rules.nextOptions([], undefined, aged(age));
  expect(opening(picturePairs)).toEqual({ level, set: 'animals', clock, players: 1 });
  expect(opening(danceOff)).toMatchObject({ mode: 'robot', strength, rounds, patterns });
  expect(opening(gardenGuard)).toMatchObject({ level: 1, difficulty });
});

test.each([
  ['Picture Pairs', picturePairs, { level: 'classic', set: 'symbols', clock: 'on' }],
  ['Dance-Off', danceOff, { mode: 'duel', rounds: 5, patterns: 'double' }],
  ['Garden Guard', gardenGuard, { difficulty: 'normal' }],
])('in %s, neither a link nor a child’s own choice depends on age', (_, rules, defaults) => {
  for (const learner of [null, 4, 9].map(aged)) {
    const linked = rules.readOptions({ seed: '7' }, [], learner);
    expect(linked).toMatchObject(defaults);
    expect(rules.nextOptions([], linked, learner)).toEqual(linked);
  }
});

test('a bad birth year is refused with its cause', () => {
  const refusal = (typed) => refusalOf(typed, 2026);
  expect(['', '2026', '2021', '1950'].map(refusal)).toEqual(Array(4).fill(undefined));
  for (const typed of ['5', '21', '20211', '3/4/2021', '2e03', '-202', 'five'])
    expect(refusal(typed)).toBe('Type the year alone, in four digits, such as 2020.');
  expect(refusal('2027')).toBe('The year 2027 has not come yet.');
  expect(refusal('1021')).toBe('The year 1021 is too long ago.');
});
