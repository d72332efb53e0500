import { expect, test } from 'vitest';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { allows, readRequest } from '../../../src/host/route-request.ts';
import { parseRoute } from '../../../src/app/router.ts';

const request = (query) =>
  readRequest(rules, parseRoute(`#/pitch-pairs?${query}`).options, [], NEW_LEARNER);

test.each([
  ['', '', {}],
  ['#/', '', {}],
  ['#/odd-note/', 'odd-note', {}],
  ['#/pitch-pairs?level=hard&seed=7', 'pitch-pairs', { level: 'hard', seed: '7' }],
  ['#/pitch-pairs?level=%E0%A4%A', 'pitch-pairs', { level: '' }],
])('%j is a route to %j', (hash, page, options) => {
  expect(parseRoute(hash)).toEqual({ page, options });
});

const TAILS = [
  '.',
  ')',
  ').',
  '!',
  '?',
  ',',
  '"',
  '%22',
  '%29',
  '>',
  '/',
  '*',
  '…',
  '%E3%80%82%E7%9C%8B',
  '%20now',
];
const TRACKERS = ['', '?fbclid=IwAR0_x-1', '&fbclid=IwAR0_x-1', '#fbclid=1'];

test.each(['#/today', '#/pitch-pairs?seed=78', '#/copycat?seed=1&step=three-notes', '#/'])(
  'what a chat adds to %s changes nothing',
  (link) => {
    for (const added of TAILS.flatMap((tail) => TRACKERS.map((tracker) => tail + tracker))) {
      const { page, options } = parseRoute(link + added);
      delete options.fbclid;
      expect({ page, options }, added).toEqual(parseRoute(link));
    }
  },
);

test.each([
  ['seed=0', 0],
  ['seed=7', 7],
  ['seed=4294967303', 7],
  ['seed=-1', undefined],
  ['seed=1e3', undefined],
  ['seed=', undefined],
])('%s asks for seed %s', (query, seed) => expect(request(query)?.seed).toBe(seed));

test.each([
  ['', true],
  ['utm_source=mail', true],
  ['level=hard', true],
  ['level=hard&pairs=4&seed=7', true],
  ['level=easy', false],
  ['seed=8', false],
  ['step=next', false],
])('a hard game of four pairs from seed 7 goes on under ?%s: %s', (query, goesOn) => {
  const state = rules.start(request('level=hard&pairs=4').options, 7);
  expect(allows(request(query), { seed: 7, state })).toBe(goesOn);
});
