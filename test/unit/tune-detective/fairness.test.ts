// A short run of `npm run bench -- tune-detective`.
import { expect, test } from 'vitest';
import { STEPS } from '../../../src/games/tune-detective/rules/steps.ts';
import { tuneDetectiveRows } from '../../bench/tune-detective.ts';
import { edgeOver, questionsAt, readClue } from '../../support/tune-listeners.ts';

test('only the clue tells, and luck passes no step', { timeout: 120_000 }, () => {
  const plainest = STEPS.filter(({ id }) => id.endsWith('-1'));
  expect(tuneDetectiveRows(500, plainest).filter(({ met }) => !met)).toEqual([]);
});

test('a listener to another feature would be caught, if that feature told', () => {
  const asked = questionsAt(
    STEPS.find(({ id }) => id === 'faster-1'),
    200,
  );
  const tempos = asked.map(({ phrase }) => readClue('faster', phrase));
  expect(
    edgeOver(
      tempos,
      asked.map(({ question }) => question.answer),
    ),
  ).toBeGreaterThan(0.4);
});
