import { dsvFormat } from 'd3-dsv';
import { expect, test } from 'vitest';
import { helpedId } from '../../../src/learning/ladder.ts';
import { COURSES } from '../../../src/games/courses.ts';
import { classAsCells, sorted } from '../../../src/parents/class/rows.ts';
import { loadGames } from '../../../src/parents/games.ts';
import { playsAsCells } from '../../../src/parents/report/csv.ts';
import { asCsv, separatorFor } from '../../../src/parents/spreadsheet.ts';
import FIXTURE from '../../fixtures/version-1/backup.json';
import { upgradePlay } from '../../../src/platform/storage/formats/upgrade.ts';
import { PRACTICE_RESULT, VERDICT } from '../../support/shared-reports.ts';

const games = await loadGames();
const parsed = (cells, separator = ',') =>
  Array.from(dsvFormat(separator).parse(asCsv(cells, separator).slice(1)));

/** What release 0.1.0 wrote for the plays of the version 1 backup. */
const RELEASED = `"Child","Date","Time","Game","Level","Result","Score","Stars","Seconds played","Smallest difference heard, in cents"
"Zoë","2026-10-01","17:30","Pitch Pairs","Easy, 2 pairs, Wide, Trumpet","Won",2,3,1,
"Zoë","2026-10-02","17:30","Pitch Pairs","Medium, 4 pairs, Semitones, Harp","Won",4,3,2,
"Zoë","2026-10-03","17:30","Pitch Pairs","Easy, 2 pairs, Wide, Trumpet","Left unfinished",,0,0,
"Zoë","2026-10-05","17:30","Odd Note","Three birds","Finished",,3,95,3
"Zoë","2026-10-06","17:30","Odd Note","Three birds","Left unfinished",,0,3,
"Zoë","2026-10-08","17:30","Picture Pairs","Easy, 8 cards, against the clock","Won",8,3,2,
"Zoë","2026-10-09","17:30","Picture Pairs","Tiny, 4 cards, two players","Won",,3,1,
"Zoë","2026-10-10","17:30","Picture Pairs","Easy, 8 cards, against the clock","Left unfinished",,0,0,
"Zoë","2026-10-12","17:30","Dance-Off","Duel, 3 rounds, Double, 4 moves","Won",,3,24,
"Zoë","2026-10-13","17:30","Dance-Off","Robot, Easy, 3 rounds, Double, 4 moves","Won",,3,24,
"Zoë","2026-10-14","17:30","Dance-Off","Solo, Watch, 4 moves","Finished",4,2,21,
"Zoë","2026-10-15","17:30","Dance-Off","Duel, 3 rounds, Double, 4 moves","Left unfinished",,0,5,
"Zoë","2026-10-17","17:30","Garden Guard","Level 1, Normal","Won",,3,77,
"Zoë","2026-10-18","17:30","Garden Guard","Level 1, Normal","Left unfinished",,0,1,`;

test('every line starts as the released file’s did', () => {
  const lines = asCsv(playsAsCells(FIXTURE.plays.map(upgradePlay), 'Zoë', games), ',').split(
    '\r\n',
  );
  // A play on the path is now named by its step.
  const released = `\ufeff${RELEASED}`
    .replaceAll('Easy, 2 pairs, Wide, Trumpet', 'Step 1: Easy, 2 pairs, Wide')
    .split('\n');
  expect(lines.slice(0, -1).map((line, row) => line.slice(0, released[row].length + 1))).toEqual(
    released.map((line) => `${line},`),
  );
});

test('a score has its unit, and a play its step, grade and measure', () => {
  const pairs = FIXTURE.plays.find(({ game, score }) => game === 'picture-pairs' && score);
  const play = (game, more) => ({
    ...pairs,
    ...{ game, score: null, level: COURSES.get(game).ladder.steps[4].id, ...more },
  });
  const step = helpedId(COURSES.get('copycat').ladder.steps[4].id);
  const values = [1200, 600, 400, 300, 250, 200, 160, 140, 120, 80, 120, 60];
  const answers = { values, right: values.map((cents) => cents > 100) };
  const plays = [
    { ...pairs, startedAt: Date.parse('2026-04-05T20:00:00Z'), utcOffsetMinutes: 720 },
    play('copycat', { step, grade: 'fair', measure: { firstTries: 3, notesByEar: 4 } }),
    {
      ...play('up-or-down', { level: 'round', answers, measure: { edge: 150 } }),
      game: 'odd-note',
    },
    play('sing-along', { measure: { centsOff: 42 } }),
    play('sing-along', { measure: { centsOff: 42 }, isNoisy: true }),
  ];
  expect(parsed(playsAsCells(plays, 'Zoë', games), ';')).toMatchObject([
    { Time: '08:00', 'Score with its unit': `${pairs.score.value} flips`, Step: '' },
    { Step: '5', Grade: 'Fair', 'Length of the tunes played by ear, in notes': '4' },
    {
      'Smallest difference heard, in cents': expect.toSatisfy((cents) => cents > 60 && cents < 240),
      'Smallest step heard as up or down, in cents': '',
    },
    { 'Voice off the note, in cents': '42' },
    { Game: 'Sing Along', 'Voice off the note, in cents': '' },
  ]);
});

test.each([
  [',', 'en en-US en-GB en-US@posix en-CA es-MX es-US es-419 de-US fr-GB pt-IE zh-Hans-CN zh hi'],
  [';', 'de de-DE de-CH en-DE en-NL en-FR en-CH fr-FR fr-CA es es-AR nl-NL pt-BR zh-DE'],
])('columns are parted with %s by the device’s region, whatever the language', (mark, locales) => {
  for (const locale of locales.split(' ')) expect(separatorFor(locale), locale).toBe(mark);
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['+SUM(A1)', `"'+SUM(A1)"`],
  ['-2', `"'-2"`],
  ['@x', `"'@x"`],
  [' \u200b=1', `"' \u200b=1"`],
  ['＝1', `"'＝1"`],
  ['\tx', `"'\tx"`],
  ['Jo "JJ"; Jr.', '"Jo ""JJ""; Jr."'],
  ['Anne-Marie', '"Anne-Marie"'],
])('the name %j is written as text', (name, field) => {
  expect(asCsv([[name, 1]], ';')).toBe(`\ufeff${field};1\r\n`);
});

const rowOf = (name, changes) => ({
  ...{ id: name, name, animal: 'fox', practice: PRACTICE_RESULT },
  verdict: { ...VERDICT, ...changes },
});
const withTune = (level) => ({ ...VERDICT.skills, copycat: { level, standing: 'practising' } });
const ROWS = [
  rowOf('Émile', { lastDay: '2026-04-20', skills: withTune(2) }),
  rowOf('Zoë', { standing: 'guessing', lead: 'up-or-down' }),
  rowOf('ana', { standing: 'new', lastDay: undefined, skills: withTune(0) }),
  rowOf('Ben', { standing: 'stopped', lastDay: '2025-12-01', skills: withTune(2) }),
];

test.each([
  ['name', false, 'ana Ben Émile Zoë'],
  ['name', true, 'Zoë Émile Ben ana'],
  ['standing', false, 'Zoë Ben ana Émile'],
  ['last', false, 'ana Ben Zoë Émile'],
  ['copycat', true, 'Zoë Ben Émile ana'],
])('the class sorts by %s, reversed: %s', (column, isReversed, names) => {
  expect(
    sorted(ROWS, { column, isReversed })
      .map(({ name }) => name)
      .join(' '),
  ).toBe(names);
});

test('the class’s file keeps the released columns in their places', () => {
  const skills = ['Telling notes apart', 'Remembering a note', 'Hearing up and down'];
  expect(classAsCells(ROWS)[0].slice(0, 23)).toEqual([
    ...['Child', 'Picture', 'Source', 'Date', 'How it is going', 'Needs help with'],
    ...['Last practice', 'Days of practice this week'],
    ...[...skills, 'Playing a tune back', 'Singing a note'].flatMap((skill) =>
      ['Level, out of 5', 'Direction', 'Result'].map((part) => `${skill}: ${part}`),
    ),
  ]);
});

test('the class’s file says who needs help, and with what', () => {
  expect(parsed(classAsCells(ROWS)).slice(0, 2)).toMatchObject([
    { Child: 'Émile', 'How it is going': 'Improved', 'Needs help with': '' },
    {
      'How it is going': 'Needs help',
      'Needs help with': 'Hearing up and down',
      'Last practice': '2026-04-19',
      'Days of practice this week': '3',
      'Practice done': expect.stringMatching(/^Done on 3 of 4 days; Copycat .*: Won 2 of 3; /),
      'Playing a tune back: Level, out of 5': '4',
      'Singing a note: Direction': 'Switched off',
    },
  ]);
});
