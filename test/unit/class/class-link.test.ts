import fc from 'fast-check';
import { expect, test } from 'vitest';
import { childOf } from '../../../src/core/profiles.ts';
import { ANIMALS } from '../../../src/core/records.ts';
import { classLink, isClassLink, readClassLink } from '../../../src/parents/class/class-link.ts';
import { withoutControls } from '../../../src/parents/share/link.ts';
import { seal } from '../../../src/parents/share/seal.ts';
import { profileOf } from '../../support/archives.ts';

const ADDRESS = 'https://example.org/fanfare/';
const ROOM = { takesTurns: true, isNoisy: false };
const MADE_AT = 1_800_000_000_000;

const profilesOf = (all) =>
  all.map((fields, place) => profileOf(`id${place}`, { animal: ANIMALS[place], ...fields }));
const linkOf = (all) => classLink(ADDRESS, profilesOf(all).map(childOf), ROOM, MADE_AT);
const shown = (profile) => {
  const child = childOf(profile);
  return {
    ...child,
    id: '',
    profileIds: [],
    createdAt: 0,
    hiddenGames: child.hiddenGames.toSorted(),
  };
};
const TWO = [
  { name: 'Zoë', birthYear: 2020, hiddenGames: ['dance-off'] },
  { name: '李明', lessonMinutes: 5 },
];
const bodyOf = (link) => link.split('-').slice(3).join('-');

test('any class comes back as it was, and a copy passes on the same ids', () => {
  const child = fc.record({
    name: fc.string({ unit: 'grapheme', maxLength: 6 }).map(withoutControls),
    birthYear: fc.constantFrom(null, 2019, 2021),
    dailyLimitMinutes: fc.constantFrom(null, 90),
    lessonMinutes: fc.constantFrom(null, 3),
    hiddenGames: fc.subarray(['copycat', 'odd-note']),
    isTodayFirst: fc.boolean(),
    isExperienced: fc.boolean(),
    keys: fc.constantFrom(null, 'names'),
    look: fc.constantFrom(null, 'older'),
  });
  fc.assert(
    fc.property(fc.array(child, { minLength: 1, maxLength: 40, size: 'max' }), (all) => {
      const { room, profiles } = readClassLink(linkOf(all), []);
      expect([room, profiles.map(shown)]).toEqual([ROOM, profilesOf(all).map(shown)]);
      const passedOn = classLink(ADDRESS, profiles.map(childOf), ROOM, MADE_AT);
      expect(readClassLink(passedOn, []).profiles).toEqual(profiles);
    }),
    { numRuns: 30 },
  );
});

test('a link of version 1 keeps opening', () => {
  const link = `${ADDRESS}#/parents?class=1-73-8vsypr-0rjokkupns010-1n0o3v1mrt4mqt8-2000sz3-3nltnxjp60om4012-2050-3nmkltyl51034`;
  expect(readClassLink(link, []).profiles.map(shown)).toEqual(profilesOf(TWO).map(shown));
});

test('the tablet that made it finds its own children in it', () => {
  const { profiles } = readClassLink(linkOf(TWO), profilesOf(TWO));
  expect(profiles.map(({ id }) => id)).toEqual(['id0', 'id1']);
});

test.each([
  ['in a sentence', (link) => `Our class: ${link}. Thanks!`],
  ['wrapped', (link) => link.replace(/(?<=class=.*).{20}/g, '$&\n> ')],
  ['escaped', encodeURIComponent],
  ['in capitals', (link) => link.toUpperCase()],
])('it reads %s', (_, change) => {
  const text = change(linkOf(TWO));
  expect([isClassLink(text), readClassLink(text, [])]).toEqual([
    true,
    readClassLink(linkOf(TWO), []),
  ]);
});

test('a bad link is refused by its cause', () => {
  const link = linkOf(TWO);
  const crowd = [...ANIMALS, 'fox'].map((animal, place) =>
    childOf(profileOf(`${place}`, { animal })),
  );
  const texts = [
    link.slice(0, -3),
    `${link.slice(0, -1)}z`,
    seal(bodyOf(link), 2),
    classLink(ADDRESS, crowd, ROOM, MADE_AT),
    link + 'a'.repeat(10_000),
    seal(bodyOf(link).split('-')[0], 1),
  ];
  expect(texts.map((text) => readClassLink(text, []))).toEqual([
    'cut',
    'altered',
    'newer',
    'too-long',
    'too-long',
    'altered',
  ]);
});

test('40 long names fit, and a class that would not fit a QR code makes no link', () => {
  const named = (name) =>
    linkOf(ANIMALS.map((_, place) => ({ name: name + place, birthYear: 2020 })));
  expect(named('Александра Константинопольская').length).toBeLessThan(2300);
  expect(named('x'.repeat(80))).toBeUndefined();
});

test('any sealed body is refused, or gives children that can be shown', () => {
  const body = bodyOf(linkOf(TWO));
  const edits = fc.tuple(fc.nat(body.length), fc.nat(3), fc.stringMatching(/^[a-z0-9-]{0,12}$/));
  fc.assert(
    fc.property(edits, ([at, cut, text]) => {
      const read = readClassLink(seal(body.slice(0, at) + text + body.slice(at + cut), 1), []);
      if (typeof read === 'string') expect(read).toBe('altered');
      else
        for (const profile of read.profiles)
          expect(profile).toMatchObject({
            name: childOf(profile).name,
            birthYear: childOf(profile).birthYear,
          });
    }),
    { numRuns: 500 },
  );
});
