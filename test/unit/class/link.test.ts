import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANIMALS } from '../../../src/core/records.ts';
import { linkTo, readLink, reportOf, seal } from '../../../src/parents/share/link.ts';
import { writeVersion1 } from '../../../src/parents/share/version-1.ts';
import { ACTIONS, VERDICTS } from '../../../src/parents/report/overview.ts';
import { DIRECTIONS, SKILL_IDS } from '../../../src/listening/report/skill.ts';
import { parseRoute } from '../../../src/app/router.ts';
import { linkOf, OVERVIEW, REPORT } from '../../support/shared-reports.ts';

/** Links like this have been sent, so it never changes. */
const VERSION_1 =
  'https://fanfare.example/#/report/1-142-1xjv799-k3y4zoe-polarbear-mo7gzxs0-g5d-g5c-6-2-1-0-3-23-6-0-c-0-0-15-0-3-6-2e-8n-0-0-2-7-0-0-e-0-1-2-0-0-5-3-4-5-6-0-w-0-0-1-0-0-0-0-n5a6fc3ab20e69d8e';

test('a version 1 link opens as it always has', () => {
  expect(readLink(VERSION_1).report).toEqual(REPORT);
});

const figure = fc.nat(20_000);
const assessment = fc.record(
  {
    level: fc.nat(5),
    direction: fc.constantFrom(...DIRECTIONS),
    now: figure,
    first: figure,
    step: figure,
    daysNeeded: figure,
  },
  { requiredKeys: ['level', 'direction'] },
);
const overviews = fc.record({
  day: fc.constantFrom('1969-01-01', '2026-04-20', '3000-01-01'),
  verdict: fc.constantFrom(...VERDICTS),
  action: fc.constantFrom(...ACTIONS),
  focus: fc.constantFrom(...SKILL_IDS),
  daysNeeded: figure,
  skills: fc.record(Object.fromEntries(SKILL_IDS.map((id) => [id, assessment]))),
  songs: figure,
  lastPractice: fc.constantFrom(null, '1969-01-01', '2026-04-21'),
  week: fc.array(figure, { minLength: 7, maxLength: 7 }),
  otherMinutes: figure,
});

test('any overview comes back whole, in 600 characters, whatever the name and the address', () => {
  const names = fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(
      overviews,
      fc.constantFrom(...ANIMALS),
      names,
      fc.nat(300),
      (overview, animal, name, depth) => {
        const link = linkOf({ overview, animal, name }, `https://a.example/${'x'.repeat(depth)}`);
        expect(link.length).toBeLessThanOrEqual(600);
        const { report } = readLink(link);
        expect(report).toEqual({ ...REPORT, overview, animal, name: report.name });
        expect(name.trim().startsWith(report.name.replace(/…$/, ''))).toBe(true);
      },
    ),
    { numRuns: 40 },
  );
});

test('an address that leaves no room gives no link', () => {
  expect(linkOf({}, `https://a.example/${'x'.repeat(500)}`)).toBeUndefined();
});

test('a link holds neither the name, unless asked, nor the id, and is known as the same child’s', () => {
  const child = { id: '0123456789abcdef0123456789abcdef', name: 'Zoë', animal: 'fox' };
  const read = (who, hasName) => readLink(linkTo('', reportOf(who, OVERVIEW, hasName, 1)));
  const [without, named] = [read(child, false), read(child, true)];
  expect([without.report.name, named.report.name]).toEqual(['', 'Zoë']);
  expect(without.code).toMatch(/-n$/);
  expect(without.report.key).toBe(named.report.key);
  expect(without.report.key.length).toBeLessThanOrEqual(7);
  expect(read({ ...child, id: `${child.id.slice(1)}0` }, false).report.key).not.toBe(
    named.report.key,
  );
});

test('a name cannot turn the sentence around it', () => {
  expect(readLink(linkOf({ name: 'Ana\u2069\u202e\n' })).report.name).toBe('Ana');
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
    expect(readLink(mangled)).toEqual({ report: REPORT, code: hash.slice('#/report/'.length) });
  });

  test.each([
    ['in a message', `Here is the report for 2026-04-20: ${link} <${link}> Thanks!`],
    [
      'in a mail filter’s address',
      `https://filter.example/?url=${encodeURIComponent(link)}&data=05%7C01`,
    ],
  ])('can be pasted %s', (_, text) => expect(readLink(text).report).toEqual(REPORT));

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
    ['newer', `#/report/${seal('any-other-body', 2)}`],
    ['too-long', hash + 'a'.repeat(2_000_000)],
    ['foreign', 'https://fanfare.example/#/odd-note'],
    ['several', `${link}\n${linkOf({ key: 'other' })}`],
  ])('is called %s', (fault, text) => expect(readLink(text)).toBe(fault));

  test('is refused if a field is out of range, even with the right checksum', () => {
    const fields = writeVersion1(REPORT).split('-');
    for (let place = 2; place < fields.length; place++)
      expect(readLink(seal(fields.with(place, 'z'.repeat(12)).join('-')))).toBe('altered');
  });
});
