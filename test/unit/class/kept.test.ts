import { beforeEach, expect, test, vi } from 'vitest';
import { readOffers } from '../../../src/parents/class/offers.ts';
import { daysThisWeek, rowsOf, standingOf } from '../../../src/parents/class/rows.ts';
import { readKept, sharedInWords } from '../../../src/parents/share/kept.ts';
import { keyOf, linkTo } from '../../../src/parents/share/link.ts';
import { REPORT, VERDICT } from '../../support/shared-reports.ts';

const onDay = (day) => vi.setSystemTime(`${day}T12:00`);
beforeEach(() => {
  onDay('2026-04-21');
  return () => vi.useRealTimers();
});

const pupil = (id, name) => ({ id, profileIds: [id], name, animal: 'frog' });
const CHILDREN = [pupil('a', 'Ana'), pupil('b', 'Ben'), pupil('s1', 'Sam'), pupil('s2', 'Sam')];
const family = (roster = {}) => ({
  children: CHILDREN,
  roster: { joinings: [], removedIds: [], ...roster },
});
const link = (key, name = '', madeAt = 1) =>
  linkTo('', { ...REPORT, animal: 'fox', key, name, madeAt });
const stored = (id, more = {}) => ({
  id,
  name: '',
  madeAt: 1,
  code: link(id, '', more.madeAt),
  ...more,
});
const rows = (reports, roster = {}, lastDay = undefined) =>
  rowsOf(
    CHILDREN.map((child) => ({ ...child, verdict: { ...VERDICT, lastDay } })),
    readKept(reports, family(roster)),
  );
const sharedRows = (...given) =>
  rows(...given).flatMap(({ name, shared }) => (shared ? `${name} ${shared.key}` : []));

test('a pupil has one row, with their newest report, also after a join', () => {
  const reports = [stored('mum', { childId: 'a' }), stored('dad', { childId: 'old', madeAt: 2 })];
  const joined = { joinings: [{ id: 'old', into: 'a' }] };
  expect(rows(reports, joined)).toHaveLength(CHILDREN.length);
  expect(sharedRows(reports, joined)).toEqual(['Ana dad']);
});

test('a removed pupil’s report goes with them, and one tied to nobody here has its own row', () => {
  const reports = [stored('one', { childId: 'gone' }), stored('two', { childId: 'elsewhere' })];
  expect(sharedRows(reports, { removedIds: ['gone'] })).toEqual([' two']);
});

test('namesakes are told apart, the same way each week', () => {
  const reports = [
    stored('1fox1'),
    stored('1fox2'),
    stored('9abcd', { name: 'Ana' }),
    stored('z', { name: 'Zoë' }),
  ];
  expect(readKept(reports, family()).map(({ name }) => name)).toEqual([
    'Fox FOX1',
    'Fox FOX2',
    'Ana ABCD',
    'Zoë',
  ]);
});

test('after a week a report shows its age, is not this week’s, and gives way to later play here', () => {
  const reports = [stored('mum', { childId: 'a' })];
  const said = ([row] = rows(reports)) => [
    daysThisWeek(row),
    ...standingOf(row),
    sharedInWords(row.shared),
  ];
  onDay('2026-04-26');
  expect(said()).toEqual([3, 'Improved', 'Shared Apr 20']);
  expect(sharedRows(reports, {}, '2026-04-25')).toEqual(['Ana mum']);
  onDay('2026-04-27');
  expect(said()).toEqual([undefined, 'No report this week', 'Shared Apr 20, 7 days ago']);
  expect(sharedRows(reports, {}, '2026-04-25')).toEqual([]);
});

test.each([
  ['its name is one pupil’s', [link('k', 'ana')], [], ['a']],
  ['it was made here', [link(keyOf('b'))], [], ['b']],
  ['it was tied before', [link('k', 'Ana', 2)], [stored('k', { childId: 'b' })], ['b']],
  ['it was left untied before', [link('k', 'Ana', 2)], [stored('k')], ['']],
  ['two pupils have its name', [link('k', 'Sam')], [], ['']],
  ['two reports have one name', [link('k', 'Ana'), link('m', 'Ana')], [], ['', '']],
  ['that pupil has a report', [link('k', 'Ana')], [stored('m', { childId: 'a' })], ['']],
])('whose a report is taken to be if %s', (_, links, kept, ids) => {
  expect(readOffers(links.join(' '), kept, family()).offers.map(({ childId }) => childId)).toEqual(
    ids,
  );
});

test('of one child’s links only the newest is offered, and never in place of a newer', () => {
  const text = [link('k', '', 2), link('k', '', 4), link('k', '', 3), link('m', '', 1)].join('\n');
  expect(readOffers(text, [stored('m', { madeAt: 5 })], family())).toMatchObject({
    offers: [{ report: { key: 'k', madeAt: 4 } }],
    older: [{ report: { key: 'm' } }],
  });
});
