import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { loadGames } from '../../../src/parents/games.ts';
import { tallies, wonGames } from '../../../src/games/pitch-pairs/report/against-par.ts';
import { playsAsCsv } from '../../../src/parents/report/csv.ts';
import { readHistory } from '../../../src/parents/report/history.ts';
import { openingPeriod, spanOf, within } from '../../../src/parents/report/periods.ts';
import { practiceByDay } from '../../../src/parents/report/practice.ts';
import { addDays } from '../../../src/ui/days.ts';
import { hearing, HISTORIES, playOddNote, TODAY } from '../../support/simulated-histories.ts';
import { BLANK_SIX, PERFECT, playGame } from '../../support/simulated-players.ts';

const games = await loadGames();
const playOn = (day, options = {}) =>
  playGame(PERFECT, { ...BLANK_SIX, ...options }, new Random(1), day);

describe('periods', () => {
  const history = readHistory(
    [-91, -90, -28, -27, 0, 1].map((days) => playOn(addDays(TODAY, days))),
    TODAY,
  );

  test.each([
    ['weeks', 3],
    ['months', 5],
    ['all', 6],
  ])('%s holds %i games, with one from across the date line', (period, count) => {
    expect(within(spanOf(period, history), history.plays)).toHaveLength(count);
  });

  test.each([
    ['first day', 'weeks'],
    ['improving', 'months'],
    ['back after months', 'all'],
  ])('%s opens on %s', (name, period) => {
    expect(openingPeriod(readHistory(HISTORIES[name](), TODAY))).toBe(period);
  });

  test('a game stays on the day of the place where it was played', () => {
    const inAuckland = {
      ...playOn('2026-04-06'),
      startedAt: Date.parse('2026-04-05T20:00:00Z'),
      utcOffsetMinutes: 720,
    };
    expect([...practiceByDay([inAuckland]).keys()]).toEqual(['2026-04-06']);
    expect(playsAsCsv(readHistory([inAuckland], TODAY), 'Fox', games)).toContain(
      '"2026-04-06","08:00"',
    );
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

describe('the CSV', () => {
  const plays = [playOn(TODAY), playOddNote(hearing(100), new Random(2), TODAY)];
  const rowsFor = (name) => playsAsCsv(readHistory(plays, TODAY), name, games).split('\r\n');

  test('has a byte order mark, a header and one row per play', () => {
    const [header, pairs, oddNote, end] = rowsFor('Zoë');
    expect(header).toMatch(/^\ufeff"Child","Date","Time","Game"/);
    expect(pairs).toBe(
      `"Zoë","${TODAY}","16:00","Pitch Pairs","Hard, 6 pairs, Steps, Trumpet","Won",${plays[0].score.value},3,${plays[0].playedMs / 1000},`,
    );
    expect(oddNote).toMatch(/"Odd Note","Three birds","Finished",,3,149,(\d\d|1\d\d)$/);
    expect(end).toBe('');
  });

  test.each([
    ['=1+1', `"'=1+1"`],
    ['+SUM(A1)', `"'+SUM(A1)"`],
    ['-2', `"'-2"`],
    ['@x', `"'@x"`],
    [' \u200b=1', `"' \u200b=1"`],
    ['＝1', `"'＝1"`],
    ['\tx', `"'\tx"`],
    ['Jo "JJ", Jr.', '"Jo ""JJ"", Jr."'],
    ['Anne-Marie', '"Anne-Marie"'],
  ])('writes the name %j as text', (name, field) => {
    expect(rowsFor(name)[1].slice(0, field.length + 1)).toBe(`${field},`);
  });
});
