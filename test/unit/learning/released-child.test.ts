// The fixture is eight weeks of a simulated child's lessons in version 2, and what that version showed for them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bandOf } from '../../../src/band/members.ts';
import { markOf } from '../../../src/core/marks.ts';
import { learnerOf, summaryOf } from '../../../src/core/summary.ts';
import { songsOpen } from '../../../src/games/copycat/rules/progress.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { verdictOf } from '../../../src/learning/verdict.ts';
import { upgradePlay } from '../../../src/platform/storage/formats/upgrade.ts';
import { COURSES } from '../../support/courses.ts';

const { birthYear, today, had, plays } = JSON.parse(
  gunzipSync(readFileSync('test/fixtures/version-2/eight-weeks.json.gz')),
);
const upgraded = plays.map(upgradePlay);
const marks = {};
for (const play of upgraded) (marks[play.game] ??= []).push(markOf(play));
const summary = summaryOf(upgraded);
const learner = learnerOf({ birthYear }, summary, today);

test.each(Object.entries(had.passed))('a child of version 2 keeps each step of %s', (game, ids) => {
  const { ladder } = COURSES.get(game);
  const { passed } = placeOn(ladder, marks[game], learner);
  const kept = ladder.steps.filter((_, index) => passed[index]).map(({ id }) => id);
  expect(kept).toEqual(expect.arrayContaining(ids));
});

test('a child of version 2 keeps each star, song and band player', () => {
  expect(upgraded.map(({ stars }) => stars)).toEqual(plays.map(({ stars }) => stars));
  expect(learner.songs).toEqual(had.songs);
  expect(songsOpen(marks.copycat, learner)).toEqual(expect.arrayContaining(had.songsOpen));
  expect(bandOf(marks, COURSES).players.length).toBeGreaterThanOrEqual(had.players);
});

test('the answers that version 2 stored give each gap skill a figure', () => {
  const { skills } = verdictOf({ today, marks, summary, learner }, COURSES);
  for (const game of ['odd-note', 'up-or-down', 'pitch-pairs'])
    expect(skills[game].now, game).toBeLessThan(120);
});
