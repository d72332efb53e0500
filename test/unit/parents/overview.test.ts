import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { COURSES } from '../../../src/games/courses.ts';
import { SKILLS } from '../../../src/games/skills.ts';
import { actionLink, stepInHand } from '../../../src/parents/report/advice.ts';
import { actionInWords, verdictInWords } from '../../../src/parents/report/overview-words.ts';
import { needsHelp, overviewOf } from '../../../src/parents/report/overview.ts';
import { addDays } from '../../../src/core/days.ts';
import {
  hearing,
  HISTORIES,
  logOf,
  playOddNote,
  TODAY,
} from '../../support/simulated-histories.ts';
import { BLANK_SIX, PERFECT, playGame } from '../../support/simulated-players.ts';

const made = {};
const history = (name) => (made[name] ??= HISTORIES[name]());
const overview = (plays, more) => overviewOf(SKILLS, { ...logOf(plays), ...more });
const ago = (days) => addDays(TODAY, -days);
const anyPlay = playGame(PERFECT, BLANK_SIX, new Random(1), TODAY);
const play = (day, changes, index = 0) => ({
  ...anyPlay,
  day,
  startedAt: Date.parse(day) + index,
  playedMs: 120_000,
  ...changes,
});

// prettier-ignore
test.each([
  ['new', /has not played a listening game/, /^Start with/, '#/today', false],
  ['first day', /takes 4 more days of practice/, /daily lesson/, '#/today', false],
  ['improving', /has improved, and hears smaller differences/, /daily lesson/, '#/today', false],
  ['unchanged', /holding steady/, /daily lesson/, '#/today', false],
  ['lessons', /moving up in several/, /daily lesson/, '#/today', false],
  ['stuck', /stuck for now at remembering notes/, /help and easier steps/, '#/pitch-pairs?step=next', true],
  ['worse', /less well/, /^First check the volume, and that the room/, '#/odd-note', true],
  ['away', /has not practised listening since Mar 16, 2026/, /Nothing is lost/, '#/today', false],
  ['back after months', /takes 2 more days/, /this game once a day/, '#/pitch-pairs?step=next', false],
])('the sentence, the advice and the button agree for a child who is: %s', (name, sentence, advice, route, help) => {
  const read = overview(history(name));
  expect(verdictInWords(read, 'Fox')).toMatch(sentence);
  expect(actionInWords(read)).toMatch(advice);
  expect(actionLink(read).route).toBe(route);
  expect(needsHelp(read)).toBe(help);
  expect(JSON.parse(JSON.stringify(read))).toEqual(read);
});

test('the days asked for count down one by one, to a verdict', () => {
  const countdown = (plays) =>
    plays.map(({ day }, index) => overviewOf(SKILLS, logOf(plays.slice(0, index + 1), day)));
  const practised = countdown([4, 3, 2, 1, 0].map((days) => play(ago(days))));
  expect(practised.map(({ daysNeeded }) => daysNeeded)).toEqual([4, 3, 2, 1, 0]);

  const random = new Random(1);
  const runs = Array.from({ length: 10 }, (_, day) =>
    playOddNote((gap) => Number(gap > 90), random, ago(9 - day)),
  );
  const measured = countdown(runs);
  expect(measured.slice(4).map(({ daysNeeded }) => daysNeeded)).toEqual([5, 4, 3, 2, 1, 0]);
  expect(actionLink(measured[8])).toEqual({ label: 'Play Odd Note', route: '#/odd-note' });
  expect([practised[4].verdict, measured[9].verdict]).toEqual(['steady', 'steady']);
  expect(measured.slice(0, 2).map(({ skills }) => skills.difference.level)).toEqual([0, 3]);
});

test('checks that look like guessing are called unclear, and not stuck or worse', () => {
  const checks = history('guessing').filter(({ game }) => game === 'odd-note');
  expect(overview(checks)).toMatchObject({
    verdict: 'unclear',
    action: 'volume',
    skills: { difference: { level: 0 } },
  });
});

test('the week keeps listening apart from other play', () => {
  const garden = (days) => play(ago(days), { game: 'garden-guard', playedMs: 600_000 });
  const plays = [
    garden(7),
    garden(1),
    garden(0),
    play(ago(7)),
    play(ago(6)),
    play(ago(2), { playedMs: 9000 }),
  ];
  expect(overview(plays)).toMatchObject({
    week: [2, 0, 0, 0, 1, 0, 0],
    otherMinutes: 20,
    lastPractice: ago(2),
  });
  expect(overview([garden(0)])).toMatchObject({ verdict: 'new', lastPractice: null });
});

test('a game that the child cannot open is never the advice', () => {
  const read = overview(history('stuck'), { closed: ['pitch-pairs', 'sing-along'] });
  expect(read).toMatchObject({
    action: 'lesson',
    skills: { memory: { direction: 'off' }, voice: { direction: 'off' } },
  });
  expect(stepInHand(read)).toBeUndefined();
  expect(stepInHand(overview(history('stuck')))).toMatch(
    /^Next in Pitch Pairs is step \d+: \d pairs/,
  );
});

test('plays dated in the future freeze nothing', () => {
  const future = '2031-01-01';
  const wrong = [play(future), playOddNote(hearing(10), new Random(1), future)].map((each) => ({
    ...each,
    stamp: 1,
  }));
  for (const name of ['improving', 'stuck', 'away'])
    expect(overview([...wrong, ...history(name)])).toEqual({
      ...overview(history(name)),
      skills: expect.objectContaining({ difference: overview(history(name)).skills.difference }),
    });
});

describe('plays of the first release', () => {
  test('show a child who failed at one step for months as stuck, and give no level', () => {
    const failed = {
      step: 'four-steps-piano',
      measure: { releasedStep: 12, success: 0, flawless: 0 },
    };
    const plays = Array.from({ length: 90 }, (_, day) => play(ago(89 - day), failed));
    expect(overview(plays)).toMatchObject({ verdict: 'stuck', skills: { memory: { level: 0 } } });
  });
});

describe.each(SKILLS.filter(({ game }) => COURSES.get(game).ladder))(
  'on the ladder of $game',
  ({ id, game }) => {
    const { steps, place } = COURSES.get(game).ladder;
    const { learner } = logOf([]);

    /** Two plays a day at the step that is due. Lessons are always won. */
    function climb(days, winRate, random) {
      const plays = [];
      for (let index = 0; index < 2 * days; index++) {
        const step = steps[place(plays, learner).next.index];
        const grade = step.isLesson || random.next() < winRate ? 'good' : 'fair';
        plays.push(
          play(
            ago(days - 1 - Math.floor(index / 2)),
            { game, level: step.id, step: step.id, grade },
            index,
          ),
        );
      }
      return plays;
    }

    test('half a year of lucky wins passes steps, but earns no level and no praise', () => {
      const random = new Random(1);
      const children = Array.from({ length: 8 }, () => climb(130, 0.06, random));
      expect(children.every((plays) => place(plays, learner).passedByEar >= 0)).toBe(true);
      for (const plays of children) {
        const { level, direction } = overview(plays).skills[id];
        expect(level).toBe(1);
        expect(['steady', 'stuck']).toContain(direction);
      }
    });

    test('a month of real wins is moving up', () => {
      const { level, direction } = overview(climb(30, 0.75, new Random(1))).skills[id];
      expect(level).toBeGreaterThan(1);
      expect(direction).toBe('climbing');
    });
  },
);

test.each([
  [{ centsOff: 30, monotoneCents: 200 }, 4],
  [{ centsOff: 100, monotoneCents: 100 }, 1],
])('a voice that measures %j is at level %i', (measure, level) => {
  const sung = {
    game: 'sing-along',
    level: 'match',
    measure: { notes: 5, centsSharp: 0, ...measure },
  };
  const plays = [5, 4, 3, 2, 1, 0].map((days) => play(ago(days), sung));
  expect(overview(plays).skills.voice).toMatchObject({ level, now: measure.centsOff });
});
