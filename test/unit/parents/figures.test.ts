import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { tallies, wonGames } from '../../../src/games/pitch-pairs/report/against-par.ts';
import { openingPeriod, spanOf } from '../../../src/parents/report/periods.ts';
import { practiceByDay } from '../../../src/parents/report/practice.ts';
import { addDays } from '../../../src/core/days.ts';
import { HISTORIES, logOf, TODAY } from '../../support/simulated-histories.ts';
import { BLANK_SIX, PERFECT, playGame } from '../../support/simulated-players.ts';

const playOn = (day, options = {}) =>
  playGame(PERFECT, { ...BLANK_SIX, ...options }, new Random(1), day);

describe('periods', () => {
  const history = logOf(
    [-91, -90, -28, -27, 0, 1, 400].map((days) => playOn(addDays(TODAY, days))),
  );

  test.each([
    ['weeks', 3],
    ['months', 5],
    ['all', 6],
  ])(
    '%s holds %i games, with one from across the date line and none from a wrong clock',
    (period, count) => {
      expect(practiceByDay(history, spanOf(period, history)).size).toBe(count);
    },
  );

  test.each([
    ['first day', 'weeks'],
    ['improving', 'months'],
    ['back after months', 'all'],
  ])('%s opens on %s', (name, period) => {
    expect(openingPeriod(logOf(HISTORIES[name]()))).toBe(period);
  });

  test('a game counts on the day that it began, and its time where it was spent', () => {
    const msByDay = { '2026-04-06': 60_000, '2026-04-07': 30_000 };
    const plays = [
      { ...playOn('2026-04-06'), msByDay },
      { ...playOn('2026-04-07'), game: 'garden-guard', outcome: 'abandoned', playedMs: 5000 },
    ];
    expect(Object.fromEntries(practiceByDay(logOf(plays)))).toEqual({
      '2026-04-06': { games: 1, unfinished: 0, listeningMs: 60_000, otherMs: 0 },
      '2026-04-07': { games: 1, unfinished: 1, listeningMs: 30_000, otherMs: 5000 },
    });
  });
});

test('games are set against their own board’s par, with colours and without kept apart', () => {
  const [blank, small] = [playOn('2026-04-14'), playOn('2026-04-16', { pairs: 2 })];
  const coloured = ['easy', 'medium'].map((level) => playOn('2026-04-14', { level }));
  const plays = [blank, small, ...coloured, { ...blank, outcome: 'abandoned' }];
  expect(wonGames(plays, true)).toEqual(coloured);
  expect(tallies(wonGames(plays, false), { from: '2026-01-01', to: TODAY }, false)).toMatchObject([
    {
      day: '2026-04-13',
      games: 2,
      turns: blank.score.value + small.score.value,
      par: expect.closeTo(9.162 + 2.667),
    },
  ]);
});
