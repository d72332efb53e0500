import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANIMALS } from '../../../src/core/records.ts';
import { linkTo, readLink, readLinks, reportOf } from '../../../src/parents/share/link.ts';
import { seal } from '../../../src/parents/share/seal.ts';
import { asVersion2, codeOf, partCode, PARTS } from '../../../src/parents/share/convert.ts';
import { writeVersion2 } from '../../../src/parents/share/version-2.ts';
import { SKILLS } from '../../../src/games/skills.ts';
import { needsHelp, rounded } from '../../../src/learning/verdict.ts';
import { SONG_IDS } from '../../../src/music/songs/songs.ts';
import { headlineOf } from '../../../src/parents/report/verdict-words.ts';
import { addDays } from '../../../src/core/days.ts';
import { parseRoute } from '../../../src/app/router.ts';
import {
  BODY_2,
  PRACTICE_RESULT,
  REPORT,
  VERDICT,
  version1Link,
} from '../../support/shared-reports.ts';

const linkOf = (changes = {}, address = 'https://fanfare.example/') =>
  linkTo(address, { ...REPORT, ...changes });

const reportIn = (text) => readLink(text).children[0].report;

/** Links like these have been sent, so they never change. */
const VERSION_1 =
  'https://fanfare.example/#/report/1-142-1xjv799-k3y4zoe-polarbear-mo7gzxs0-g5d-g5c-6-2-1-0-3-23-6-0-c-0-0-15-0-3-6-2e-8n-0-0-2-7-0-0-e-0-1-2-0-0-5-3-4-5-6-0-w-0-0-1-0-0-0-0-n5a6fc3ab20e69d8e';
const VERSION_2 =
  'https://fanfare.example/#/report/2-142-jyludq-0qzmjnjzrk0lssd-1jzvrljz6nq13jv62lssclsmgl7kc3yw0k1sycvy0-2jv633r4t40-2myd1000d-2mp640004-2jnf24k50jd-2qp270000-3nbt4sax11r4n0s1-4n0o3v1jemrt4';

test('a version 2 link opens as it always has', () => {
  expect(reportIn(VERSION_2)).toEqual(REPORT);
  expect(reportIn(seal(BODY_2, 2))).toEqual({ ...REPORT, practice: PRACTICE_RESULT });
});

test('a version 1 link opens with its figures, and a ladder is neither a gain nor a need', () => {
  expect(reportIn(VERSION_1)).toEqual({
    ...REPORT,
    key: 'k3y4zoe',
    chart: [],
    verdict: {
      ...VERDICT,
      weeksToTell: 0,
      learnt: { days: 0, steps: 0, songs: 3 },
      skills: {
        ...VERDICT.skills,
        'pitch-pairs': { standing: 'finding', level: 2, step: 13 },
        'up-or-down': { standing: 'finding', level: 1, step: 4 },
      },
    },
  });
});

test.each([
  ['early', /^Fox can hear the difference between notes about one piano key/, false],
  ['steady', /^Fox can hear/, false],
  ['climbing', /^Fox can hear/, false],
  ['stuck', /^Fox can hear/, false],
  ['better', /has improved/, false],
  ['unclear', /guesses/, true],
  ['worse', /less finely/, true],
  ['away', /has not practised/, true],
])('a version 1 link that said %s', (said, headline, isInNeed) => {
  const { verdict } = reportIn(version1Link({ verdict: said }));
  expect(headlineOf(verdict, 'Fox')).toMatch(headline);
  expect(needsHelp(verdict)).toBe(isInNeed);
});

test.each([
  ['games', [...SKILLS.keys()]],
  ['songs', SONG_IDS],
  ['animals', ANIMALS],
])('no two %s share a code', (_, ids) => expect(new Set(ids.map(codeOf)).size).toBe(ids.length));

test('no two exercises share a code', () => {
  expect(new Set(PARTS.map(partCode)).size).toBe(PARTS.length);
});

const figure = fc.double({ min: 0.1, max: 5000, noNaN: true }).map(rounded);
const count = fc.nat(20_000);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const STANDINGS = ['new', 'finding', 'practising', 'better', 'guessing', 'worse', 'stopped'];
const skill = fc.record({
  standing: fc.constantFrom(...STANDINGS, 'off'),
  level: fc.nat(5),
  now: optional(figure),
  first: optional(figure),
  step: optional(fc.integer({ min: 1, max: 99 })),
});
const day = fc.constantFrom('1969-01-01', '2026-04-20', '3000-01-01');
const verdicts = fc.record({
  day,
  standing: fc.constantFrom(...STANDINGS),
  lead: optional(fc.constantFrom(...SKILLS.keys())),
  weeksToTell: fc.nat(20),
  skills: fc.record(Object.fromEntries([...SKILLS.keys()].map((game) => [game, skill]))),
  lastDay: day,
  learnt: fc.record({
    ...{ since: optional(day), days: count, steps: count, songs: count },
    lastSong: optional(fc.constantFrom(...SONG_IDS)),
  }),
  week: fc.record({
    days: fc.array(fc.boolean(), { minLength: 7, maxLength: 7 }),
    ...{ listeningSeconds: count, otherSeconds: count },
  }),
});
const chartTo = (lastDay, value) =>
  Array.from({ length: 10 }, (_, index) => ({
    day: addDays(lastDay, 20 * (index - 9)),
    value,
    range: [value, value],
  }));

test('any report comes back whole, in 600 characters, whatever the name and the address', () => {
  const names = fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(
      fc.record({ verdict: verdicts, animal: fc.constantFrom(...ANIMALS), name: names }),
      figure,
      fc.nat(250),
      (fields, value, depth) => {
        const sent = { ...REPORT, ...fields, chart: chartTo(fields.verdict.lastDay, value) };
        const link = linkOf(sent, `https://a.example/${'x'.repeat(depth)}`);
        expect(link.length).toBeLessThanOrEqual(600);
        const report = reportIn(link);
        expect(report).toEqual({ ...sent, name: report.name });
        expect(sent.name.trim().startsWith(report.name.replace(/…$/, ''))).toBe(true);
      },
    ),
    { numRuns: 60 },
  );
});

describe('a family’s link', () => {
  const ADDRESS = 'https://example.org/fanfare/';
  const childCalled = (name, key) => ({
    ...{ ...REPORT, name, key, practice: PRACTICE_RESULT, chart: chartTo(VERDICT.lastDay, 120) },
    verdict: {
      ...VERDICT,
      skills: Object.fromEntries(
        [...SKILLS.keys()].map((game) => [
          game,
          { standing: 'better', level: 3, now: 85, first: 310, step: 31 },
        ]),
      ),
    },
  });
  const two = [childCalled('Matilda', '1k3y4zo'), childCalled('Benjamin', '1abcdef')];
  const reportsIn = (link) => readLink(link).children.map(({ report }) => report);

  test('holds two children whole in 600 characters, with every skill, chart and practice', () => {
    const link = linkTo(ADDRESS, ...two);
    expect(link.length).toBeLessThanOrEqual(600);
    expect(reportsIn(link)).toEqual(two);
  });

  test('gives each child a code that holds no other', () => {
    const { children } = readLink(linkTo(ADDRESS, ...two));
    expect(children.map(({ code }) => reportsIn(code))).toEqual(two.map((each) => [each]));
  });

  test('holds eight children, and thins their charts before it gives up on a long address', () => {
    const eight = Array.from({ length: 8 }, (_, index) => childCalled('Matilda', `key${index}`));
    expect(reportsIn(linkTo(ADDRESS, ...eight))).toEqual(eight);
    const spare = 600 - linkTo(ADDRESS, ...two).length;
    const [{ chart }] = reportsIn(linkTo(ADDRESS + 'x'.repeat(spare + 60), ...two));
    expect(chart.length).toBeLessThan(10);
    expect([chart[0], chart.at(-1)]).toEqual([two[0].chart[0], two[0].chart.at(-1)]);
  });
});

test('a part that only a later release has keeps its result', () => {
  const parts = [{ part: 'later:game', tries: 2, wins: 1, isOff: false }];
  const { practice } = reportIn(linkOf({ practice: { ...PRACTICE_RESULT, parts } }));
  expect(practice.parts).toEqual([{ ...parts[0], part: '' }]);
});

describe('links pasted together', () => {
  const links = Array.from({ length: 15 }, (_, index) => linkOf({ key: `key${index}` }));
  const keysIn = (text) => readLinks(text).map(({ link }) => link.children?.[0].report.key ?? link);

  test.each([
    ['on lines', links.join('\n')],
    ['with nothing between them', links.join('')],
    [
      'in a chat',
      links
        .map((link) => `[20/04/2026, 17:30] +44 7700 900123: Her report, 100% ${link} 🎹`)
        .join('\n'),
    ],
    ['in a quoted mail', links.join(' ').replace(/.{31}/g, '$&\r\n> ')],
    [
      'through a mail filter',
      links.map((link) => `https://f.example/?u=${encodeURIComponent(link)}&d=1`).join(' '),
    ],
  ])('are all read %s', (_, text) => {
    expect(keysIn(text)).toEqual(links.map((_, index) => `key${index}`));
  });

  test('say who sent each, and one that is damaged spoils no other', () => {
    const text = `Ana’s mum: ${links[0]}\n[17:31] Sam: ${links[1].slice(0, -9)}\nPriya\n${links[2]}\n${links[3]}`;
    expect(keysIn(text)).toEqual(['key0', 'altered', 'key2', 'key3']);
    expect(readLinks(text).map(({ before }) => before)).toEqual([
      'Ana’s mum',
      '[17:31] Sam',
      'Priya',
      '',
    ]);
  });

  test('are refused past the limit, and text with none is named', () => {
    expect(keysIn(links[0].padEnd(100_001))).toEqual(['too-much']);
    expect(keysIn(links[0].padEnd(100_000))).toEqual(['key0']);
    expect(keysIn('See you on Tuesday')).toEqual(['foreign']);
  });
});

test('what a later release adds to version 2 is passed over', () => {
  const link = asVersion2([REPORT]);
  const [child] = link.children;
  child.skills.push({ ...child.skills[0], game: codeOf('a-later-game') });
  const [head, own, ...rest] = writeVersion2(link).split('-');
  const body = [`${head}12`, `${own}34`, '9567', ...rest].join('-');
  expect(reportIn(seal(body, 2))).toEqual(REPORT);
});

test('an address that leaves no room gives no link', () => {
  expect(linkOf({}, `https://a.example/${'x'.repeat(500)}`)).toBeUndefined();
});

test('a link holds neither the name, unless asked, nor the id, and is known as the same child’s', () => {
  const child = { id: '0123456789abcdef0123456789abcdef', name: 'Zoë', animal: 'fox' };
  const read = (who, hasName) =>
    readLink(linkTo('', reportOf(who, REPORT, hasName, 1))).children[0];
  const [without, named] = [read(child, false), read(child, true)];
  expect([without.report.name, named.report.name]).toEqual(['', 'Zoë']);
  expect(without.code).toMatch(/-4$/);
  expect(without.report.key).toBe(named.report.key);
  expect(without.report.key.length).toBeLessThanOrEqual(7);
  expect(read({ ...child, id: `${child.id.slice(1)}0` }, false).report.key).not.toBe(
    named.report.key,
  );
});

test('a name cannot turn the sentence around it', () => {
  expect(reportIn(linkOf({ name: 'Ana\u2069\u202e\n' })).name).toBe('Ana');
});

describe('a link that was sent on', () => {
  const link = linkOf();
  const hash = link.slice(link.indexOf('#'));
  const wrapped = (mark) => hash.replace(/.{60}/g, `$&${mark}`);

  test.each([
    ['ends a sentence', `${hash}).`],
    ['runs into a word', `${hash}thanks-bye`],
    ['has a tracking tag', `${hash}?utm_source=mail&fbclid=A-1_b`],
    ['has a slash after it', `${hash}/`],
    ['is wrapped', wrapped('%0D%0A%20')],
    ['is wrapped and quoted', wrapped('\n> ')],
    ['is wrapped as mail source', wrapped('=\r\n')],
    ['has invisible breaks', wrapped('%E2%80%8B')],
    ['has other hyphens', hash.replaceAll('-', '%E2%80%91')],
    ['is escaped', `#${encodeURIComponent(hash.slice(1)).replaceAll('-', '%2D')}`],
    ['is in capitals', hash.toUpperCase()],
  ])('opens if it %s', (_, mangled) => {
    expect(parseRoute(mangled).page).toBe('report');
    const code = hash.slice('#/report/'.length);
    expect(readLink(mangled)).toEqual({ children: [{ report: REPORT, code }], code });
  });

  test.each([
    ['in a message', `Here is the report for 2026-04-20: ${link} <${link}> Thanks!`],
    [
      'in a mail filter’s address',
      `https://filter.example/?url=${encodeURIComponent(link)}&data=05%7C01`,
    ],
  ])('can be pasted %s', (_, text) => expect(reportIn(text)).toEqual(REPORT));

  test('is called cut, wherever it was cut', () => {
    for (let end = '#/report'.length; end < hash.length; end++)
      expect(readLink(hash.slice(0, end)), hash.slice(0, end)).toBe('cut');
  });

  test('is refused, whichever character was changed', () => {
    for (let place = '#/report/'.length; place < hash.length; place++)
      for (const other of '07z-_'.replace(hash[place], '')) {
        const changed = hash.slice(0, place) + other + hash.slice(place + 1);
        expect(['altered', 'cut'], changed).toContain(readLink(changed));
      }
  });

  test.each([
    ['newer', `#/report/${seal('any-other-body', 3)}`],
    ['too-long', hash + 'a'.repeat(2_000_000)],
    ['foreign', 'https://fanfare.example/#/odd-note'],
    ['altered', seal(writeVersion2(asVersion2(Array(9).fill(REPORT))), 2)],
    ['several', `${link}\n${linkOf({ key: 'other' })}`],
  ])('is called %s', (fault, text) => expect(readLink(text)).toBe(fault));

  test('is refused if a field is out of range or missing, even with the right checksum', () => {
    const fields = VERSION_1.split('-').slice(3);
    for (let place = 2; place < fields.length; place++)
      expect(readLink(seal(fields.with(place, 'z'.repeat(12)).join('-'), 1))).toBe('altered');
    const records = writeVersion2(asVersion2([REPORT])).split('-');
    for (const [place, record] of records.entries()) {
      const withRecord = (text) => readLink(seal(records.with(place, text).join('-'), 2));
      expect(withRecord(`${record[0]}${'z'.repeat(12)}${record.slice(1)}`)).toBe('altered');
      if (place < records.length - 1) expect(withRecord(record.slice(0, -3))).toBe('altered');
    }
    expect(readLink(seal(records[0], 2))).toBe('altered');
  });
});
