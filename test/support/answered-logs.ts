// Logs of made-up rounds of the standard questions. They skip the games' rules, so they are quick to
// make in any shape. The twins' benchmark judges the same verdict through the real lessons.
import { addDays } from '../../src/core/days.ts';
import { markOf, marksByGame } from '../../src/core/marks.ts';
import { Random } from '../../src/core/random.ts';
import { learnerOf, summaryOf } from '../../src/core/summary.ts';
import { nextValue, recordRound, roundStart } from '../../src/learning/round.ts';
import { COURSES } from './courses.ts';

export const TODAY = '2026-04-20';
export const GAP_GAMES = ['odd-note', 'pitch-pairs', 'up-or-down'];

export const ago = (days) => addDays(TODAY, -days);

export const playOn = (day, game, changes) => ({
  ...{ day, game, startedAt: Date.parse(day), playedMs: 60_000, players: ['child'] },
  ...{ level: 'round', outcome: 'done', score: null, stars: 1, ...changes },
});

/**
 * A round of each game on each of `days` days. `ear(progress, game)` is the threshold in cents, as
 * `progress` runs from 0 to 1, or Infinity for a child who guesses.
 */
export function rounds({ days, ear, games = GAP_GAMES, endsAgo = 0, seed = 1 }) {
  const random = new Random(seed);
  return games.flatMap((game) => {
    const { scale } = COURSES.get(game);
    const plays = [];
    for (let index = 0; index < days; index++) {
      const [start, cents] = [roundStart(scale, plays), ear(index / days, game)];
      const answers = { values: [], right: [] };
      while (answers.values.length < 12) {
        const value = nextValue(scale, start, answers);
        answers.values.push(value);
        answers.right.push(random.next() < scale.listening(Math.log2(cents), value, true));
      }
      const day = ago(endsAgo + days - 1 - index);
      plays.push(playOn(day, game, recordRound(scale, start, answers)));
    }
    return plays;
  });
}

/** What the report reads of these plays. */
export function logOf(plays, today = TODAY) {
  const summary = summaryOf(plays);
  const marks = marksByGame(plays.map(markOf));
  return { today, marks, summary, learner: learnerOf({ birthYear: null }, summary, today) };
}
