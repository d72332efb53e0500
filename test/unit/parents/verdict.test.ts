import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { SKILLS } from '../../../src/games/skills.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { roundStart } from '../../../src/learning/round.ts';
import { needsHelp, verdictOf } from '../../../src/learning/verdict.ts';
import { classAsCells } from '../../../src/parents/class/rows.ts';
import { adviceFor } from '../../../src/parents/report/advice.ts';
import { ReportOverview } from '../../../src/parents/report/overview-view.ts';
import { practiceCard } from '../../../src/parents/report/practice-card.ts';
import { skillCard } from '../../../src/parents/report/skill-card.ts';
import { smallChartOf } from '../../../src/parents/report/skill-chart.ts';
import { headlineOf, reasonOf } from '../../../src/parents/report/verdict-words.ts';
import { linkTo, readLink } from '../../../src/parents/share/link.ts';
import { ago, GAP_GAMES, logOf, playOn, rounds, TODAY } from '../../support/answered-logs.ts';
import { REPORT } from '../../support/shared-reports.ts';

// It needs a page as soon as it is loaded.
vi.mock('../../../src/host/certificate.ts', () => ({}));

const CHILD = {
  id: 'child',
  profileIds: ['child'],
  name: '',
  animal: 'fox',
  dailyLimitMinutes: null,
};
const DEVICE = { extraTime: {}, bandTime: {} };

function reportOn(plays, more) {
  const log = { ...logOf(plays), ...more };
  const verdict = verdictOf(log, SKILLS);
  return { log, verdict, chart: smallChartOf(log, verdict) };
}
const advice = (report, child) =>
  adviceFor(report, { current: { ...CHILD, ...child }, device: DEVICE });

/** The words of a template, which are the same on screen and on paper. */
function textOf(part) {
  const markup = (each) =>
    Array.isArray(each)
      ? each.map(markup).join(' ')
      : (each?.strings?.map((text, index) => text + markup(each.values[index])).join('') ??
        (['string', 'number'].includes(typeof each) ? each : ''));
  return markup(part)
    .replaceAll(/<[^>]*>/g, ' ')
    .replaceAll(/\s+/g, ' ');
}
const overviewText = ({ verdict, chart }) =>
  textOf(Object.assign(new ReportOverview(), { verdict, chart, name: 'Fox' }).render());
const SPAN = { from: ago(400), to: TODAY };
const cardText = (report, game) => textOf(skillCard(SKILLS.get(game), report, SPAN, CHILD));

const steady = () => 100;
const finer = (progress) => 300 / 4 ** progress;

// prettier-ignore
test.each([
  ['new', [], /has not played/, /three lessons/, /five to ten minutes/],
  ['finding', [playOn(TODAY, 'odd-note')], /still finding out/, /three lessons/, /five to ten/],
  ['practising', { days: 2, ear: steady }, /can hear the difference/, /first estimate/, /five to ten/],
  ['practising', { days: 20, ear: steady }, /about one piano key/, /about \d+ more weeks/, /five to ten/],
  ['practising', { days: 80, ear: steady }, /about one piano key/, /^No clear change/, /five to ten/],
  ['practising', { days: 9, ear: steady, endsAgo: 13 }, /can hear/, /more weeks/, /was 13 days ago/],
  ['stopped', { days: 9, ear: steady, endsAgo: 14 }, /not practised listening since Apr 6/, /is kept/, /14 days ago/],
  ['better', { days: 50, ear: finer }, /has improved\. Fox can hear/, /^At first it took t/, /five to ten/],
  ['guessing', { days: 10, ear: () => Infinity }, /could all be guesses/, /volume/, /^Check the volume/],
  ['worse', { days: 50, ear: (at) => (at < 0.85 ? 40 : 300) }, /less finely/, /a cold/, /^Check the volume/],
  ['worse', { days: 60, ear: (at) => (at < 0.9 ? finer(at) / 3 : 400) }, /less finely/, /a cold/, /^Check/],
])('%s: %j', (standing, history, headline, reason, words) => {
  const report = reportOn(Array.isArray(history) ? history : rounds(history));
  expect(report.verdict.standing).toBe(standing);
  expect(headlineOf(report.verdict, 'Fox')).toMatch(headline);
  expect(reasonOf(report.verdict)).toMatch(reason);
  expect(advice(report).words).toMatch(words);
});

test('a noisy room says nothing of the clues that a child hears', () => {
  const play = playOn(TODAY, 'tune-detective', { measure: { moodAsked: 12, moodRight: 5 } });
  const card = (isNoisy) => cardText(reportOn([{ ...play, isNoisy }]), 'tune-detective');
  expect(card(false)).toMatch(/Still learning Right lately: 5 of 12/);
  expect(card(true)).not.toMatch(/Still learning|Right lately|Not met/);
});

test('answers in a noisy room change no figure or verdict, and still steer the next round', () => {
  const noisy = (history) => rounds(history).map((play) => ({ ...play, isNoisy: true }));
  const din = noisy({ days: 12, ear: () => Infinity });
  const alone = reportOn(din);
  expect([alone.verdict.standing, alone.chart, alone.verdict.learnt.days]).toEqual([
    'finding',
    [],
    12,
  ]);
  expect(advice(alone).words).toMatch(/noisy room/);
  const link = linkTo('', { ...REPORT, verdict: alone.verdict, chart: [] });
  expect(overviewText(readLink(link).children[0].report)).toMatch(/noisy room/);

  const quiet = rounds({ days: 20, ear: steady, endsAgo: 12 });
  const [before, after] = [reportOn(quiet), reportOn([...quiet, ...din])];
  const measured = ({ verdict: { standing, weeksToTell, skills }, chart }) => [
    standing,
    weeksToTell,
    GAP_GAMES.map((game) => skills[game].now),
    chart,
  ];
  expect(measured(after)).toEqual(measured(before));
  const level = ({ log }) => roundStart(SKILLS.get('odd-note').scale, log.marks['odd-note'])[0];
  expect(level(after)).toBeGreaterThan(level(before) + 1);
});

test('a child who hears a difference but cannot yet name its direction needs no help', () => {
  const ear = (_, game) => (game === 'up-or-down' ? Infinity : 150);
  const { verdict } = reportOn(rounds({ days: 20, ear }));
  expect(verdict.skills['up-or-down'].standing).toBe('guessing');
  expect(needsHelp(verdict)).toBe(false);
});

test('a child who no longer hears anything needs help, and is given no figure', () => {
  const { verdict } = reportOn(rounds({ days: 50, ear: (at) => (at < 0.8 ? 100 : Infinity) }));
  expect(needsHelp(verdict)).toBe(true);
  expect(verdict.skills['odd-note'].now).toBeUndefined();
});

test('only a skill that went that way is called improved', () => {
  const ear = (at, game) => (game === 'odd-note' ? 60 * 1.5 ** at : 600 / 8 ** at);
  const { verdict } = reportOn(rounds({ days: 50, ear }));
  expect(verdict).toMatchObject({ standing: 'better', lead: 'pitch-pairs' });
  expect(verdict.skills['odd-note'].standing).toBe('practising');
});

describe('the button starts nothing that', () => {
  const lesson = (place, outcome = 'done') =>
    playOn(TODAY, 'odd-note', { outcome, lesson: { day: TODAY, place, length: 3 } });
  const guessing = rounds({ days: 10, ear: () => Infinity });

  test('is done', () => {
    const routes = [lesson(1), lesson(2, 'abandoned'), lesson(2)].map(
      (play) => advice(reportOn([play])).button?.route,
    );
    expect(routes).toEqual(['#/today', '#/today', undefined]);
  });

  test('the daily limit would refuse', () => {
    expect(advice(reportOn(guessing), { dailyLimitMinutes: 5 }).button.route).toBe('#/odd-note');
    for (const plays of [guessing, [playOn(TODAY, 'garden-guard', { playedMs: 180_000 })]])
      expect(advice(reportOn(plays), { dailyLimitMinutes: 3 }).button).toBeUndefined();
  });

  test('is hidden', () => {
    expect(advice(reportOn(guessing, { closed: ['odd-note'] })).button.route).toBe('#/pitch-pairs');
    expect(advice(reportOn(guessing, { closed: [...SKILLS.keys()] })).button).toBeUndefined();
  });
});

test('plays dated in the future change nothing that goes by date', () => {
  const plays = rounds({ days: 20, ear: steady, endsAgo: 20 });
  const wrong = rounds({ days: 5, ear: () => 10, endsAgo: -900 });
  const [{ verdict }, expected] = [reportOn([...plays, ...wrong]), reportOn(plays).verdict];
  expect(verdict).toMatchObject({ standing: 'stopped', lastDay: ago(20), week: expected.week });
  expect(verdict.skills['odd-note']).toEqual(expected.skills['odd-note']);
});

const winsAt = (game, steps) =>
  steps.flatMap(({ id, winsToPass = 2 }) =>
    Array(winsToPass).fill(playOn(TODAY, game, { step: id, grade: 'good', outcome: 'won' })),
  );

test('the longest tune is the longest that the map has stars for', () => {
  const { steps } = SKILLS.get('copycat').ladder;
  const [win] = winsAt('copycat', [steps.find(({ id }) => id === 'four-notes')]);
  expect(overviewText(reportOn([win]))).toContain('Has played back tunes of 4 notes');
});

test('the same days are the same minutes in every card, and the parts add up', () => {
  const seconds = fc.array(fc.nat(400), { minLength: 7, maxLength: 7 });
  const minutesAfter = (words, text) =>
    Number(new RegExp(`${words} (\\d+) min`).exec(text)?.[1] ?? 0);
  fc.assert(
    fc.property(seconds, seconds, (listening, other) => {
      const plays = (game, each) =>
        each.map((own, day) => playOn(ago(day), game, { playedMs: own * 500 }));
      const report = reportOn([...plays('copycat', listening), ...plays('garden-guard', other)]);
      const [week, card] = [overviewText(report), textOf(practiceCard(report.log, SPAN, 'weeks'))];
      const minutes = minutesAfter('Listening games', week);
      expect(minutesAfter('Listening games', card)).toBe(minutes);
      expect(minutesAfter('Time played', card)).toBe(minutes + minutesAfter('other play', week));
    }),
    { numRuns: 30 },
  );
});

test('the headline, the rows, the cards, the link and the class table agree', () => {
  const ears = fc.constantFrom(
    steady,
    finer,
    (at) => 30 * 12 ** at,
    () => Infinity,
  );
  const ladders = [...SKILLS].filter(([, { ladder }]) => ladder);
  const histories = fc.record({
    days: fc.constantFrom(0, 1, 3, 8, 30, 30),
    endsAgo: fc.constantFrom(0, 0, 0, 6, 13, 14, 40),
    games: fc.subarray(GAP_GAMES, { minLength: 1 }),
    usual: ears,
    odd: fc.option(ears, { freq: 2 }),
    climbed: fc.constantFrom(0, 0, 0.3, 1),
    closed: fc.subarray([...SKILLS.keys()], { maxLength: 2 }),
    seed: fc.nat(),
  });
  const seen = new Set();
  fc.assert(
    fc.property(histories, ({ usual, odd, climbed, closed, ...history }) => {
      const ear = (at, game) => (game === 'up-or-down' && odd ? odd : usual)(at);
      const wins = ladders.flatMap(([game, { ladder }]) =>
        winsAt(game, ladder.steps.slice(0, climbed * ladder.steps.length)),
      );
      const report = reportOn([...rounds({ ...history, ear }), ...wins], { closed });
      const { verdict, chart, log } = report;
      const rows = Object.values(verdict.skills).map(({ standing }) => standing);
      const overview = overviewText(report);
      const [header, cells] = classAsCells([{ ...CHILD, verdict }]);
      const cell = (name) => cells[header.indexOf(name)];
      seen.add(verdict.standing);

      for (const change of ['better', 'worse'])
        expect(rows.includes(change)).toBe(verdict.standing === change);
      if (verdict.standing !== 'finding' && verdict.lead)
        expect([verdict.standing, 'stopped', 'off']).toContain(
          verdict.skills[verdict.lead].standing,
        );
      if (['new', 'stopped'].includes(verdict.standing))
        expect(rows.filter((row) => !['new', 'stopped', 'off'].includes(row))).toEqual([]);
      for (const text of [headlineOf(verdict, 'Fox'), overview, cells.join()])
        expect(/improv/i.test(text)).toBe(verdict.standing === 'better');
      expect(overview).not.toMatch(/stuck|moving up|steady|undefined|NaN/i);
      expect(cell('How it is going') === 'Needs help').toBe(
        /not practised|guesses|less finely/.test(headlineOf(verdict, 'Fox')),
      );

      for (const [game, skill] of SKILLS) {
        const [card, { standing, now }] = [cardText(report, game), verdict.skills[game]];
        expect(/improv/i.test(card)).toBe(standing === 'better');
        expect(overview).toContain(cell(`${skill.name()}: Result`) ?? '');
        const isFinished = skill.ladder && placeOn(skill.ladder, log.marks[game] ?? []).finished;
        if (isFinished)
          expect(`${card} ${cell(`${skill.name()}: Result`)}`).not.toContain('n step');
        if (game === verdict.lead && now && !skill.atLeast) expect(chart.at(-1).value).toBe(now);
      }
      const shared = readLink(linkTo('', { ...REPORT, verdict, chart })).children[0].report;
      expect(shared).toEqual({ ...REPORT, verdict, chart });
    }),
    { numRuns: 120 },
  );
  expect(seen.size).toBe(7);
}, 120_000);
