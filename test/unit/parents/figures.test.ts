import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { tallies, wonGames } from '../../../src/games/pitch-pairs/report/against-par.ts';
import { daysPlayed, openingPeriod, spanOf } from '../../../src/parents/report/periods.ts';
import { startOfWeek } from '../../../src/platform/language/week.ts';
import { addDays } from '../../../src/core/days.ts';
import { timePlayed } from '../../../src/learning/verdict.ts';
import { logOf, TODAY } from '../../support/answered-logs.ts';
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
      const { from, to } = spanOf(period, history);
      expect(daysPlayed(history).filter((day) => day >= from && day <= to)).toHaveLength(count);
    },
  );

  test.each([
    [[0], 'weeks'],
    [[-60, 0], 'months'],
    [[-200, -199, 0], 'all'],
  ])('play on the days %j opens on %s', (days, period) => {
    expect(openingPeriod(logOf(days.map((each) => playOn(addDays(TODAY, each)))))).toBe(period);
  });

  test('time counts on the day that it was spent, with listening kept apart', () => {
    const msByDay = { '2026-04-06': 60_000, '2026-04-07': 30_000 };
    const plays = [
      { ...playOn('2026-04-06'), msByDay },
      { ...playOn('2026-04-07'), game: 'garden-guard', outcome: 'abandoned', playedMs: 5000 },
    ];
    const skills = new Map([['pitch-pairs', {}]]);
    expect(timePlayed(logOf(plays).summary, skills, ['2026-04-07'])).toEqual({
      listeningSeconds: 30,
      otherSeconds: 5,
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
      day: startOfWeek('2026-04-14'),
      games: 2,
      turns: blank.score.value + small.score.value,
      par: expect.closeTo(9.162 + 2.667),
    },
  ]);
});
