import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { upgradePlay } from '../../../src/platform/storage/formats/upgrade.ts';

const answersOf = (game, level, detail) => upgradePlay({ game, level, detail }).answers;

test('Odd Note’s answers are those after the warm-up', () => {
  const log = { gapCents: [700, 600, 300, 150], oddBird: [0, 1, 2, 0], chosenBird: [1, 1, 2, 2] };
  expect(answersOf('odd-note', 'three-birds', { ...log, warmUp: 2 })).toEqual({
    values: [300, 150],
    right: [true, false],
  });
  expect(answersOf('odd-note', 'three-birds', { ...log, warmUp: 4 })).toBeUndefined();
});

test('Up or Down’s answers are to two plain notes, with the hill out of view', () => {
  const answers = (level, changes) =>
    answersOf('up-or-down', level, {
      ...{ unscored: 0, gapCents: [900, 500, 200], wasSeen: [false, false, false] },
      ...{ shape: ['u', 'd', 'u'], chosen: ['d', 'd', 'd'], ...changes },
    });
  expect(answers('two-500')).toEqual({ values: [900, 500, 200], right: [false, true, false] });
  expect(answers('check', { unscored: 1 })).toEqual({ values: [500, 200], right: [true, false] });
  expect(answers('two-500', { wasSeen: [true, false, true] })).toEqual({
    values: [500],
    right: [true],
  });
  for (const level of [
    'two-half-seen',
    'glide-500',
    'loud-700',
    'pause-500',
    'level-500',
    'three-500',
  ])
    expect(answers(level), level).toBeUndefined();
});

test('Sing Along’s answers are how far off each single note by ear was', () => {
  const answers = (level, centsOff = [-40, 15]) => answersOf('sing-along', level, { centsOff });
  for (const level of ['match', 'one-150']) expect(answers(level)).toEqual({ values: [40, 15] });
  for (const level of ['one-in-view', 'one-150:helped', 'long-150', 'three-100'])
    expect(answers(level), level).toBeUndefined();
  expect(answers('match', [])).toBeUndefined();
});

test.each([1, 2])('a play of version %i is upgraded once, and keeps what it earned', (version) => {
  const { plays } = JSON.parse(readFileSync(`test/fixtures/version-${version}/backup.json`));
  for (const old of plays) {
    const { id, day, playedMs, stars, detail } = old;
    const play = upgradePlay(old);
    expect(play).toMatchObject({ id, day, playedMs, stars, detail });
    expect(upgradePlay(play)).toBe(play);
  }
});

test('a damaged play, or one of later rules, stays as it is', () => {
  const detail = { warmUp: 0, gapCents: [300], oddBird: [0], chosenBird: [0] };
  for (const changes of [
    { detail: null },
    { detail: { ...detail, gapCents: ['x'] } },
    { rulesVersion: 2 },
    { version: 3 },
  ]) {
    const play = { game: 'odd-note', rulesVersion: 1, detail, ...changes };
    expect(upgradePlay(play)).toBe(play);
  }
});
