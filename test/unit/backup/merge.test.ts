import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changeProfile, childrenOf, mergeProfiles, ownerOf } from '../../../src/core/profiles.ts';
import { ANIMALS } from '../../../src/core/records.ts';
import { planRestore } from '../../../src/platform/storage/backup/restore-plan.ts';
import { EMPTY, NO_CHOICES, profileOf } from '../../support/archives.ts';

// Few ids and times, so that records collide often.
const IDS = ['a', 'b', 'c', 'd'];
const time = fc.integer({ min: 1, max: 3 });
const changes = fc.record(
  {
    name: fc.constantFrom('', 'Al', 'Bo'),
    animal: fc.constantFrom('fox', 'frog', 'dragon'),
    dailyLimitMinutes: fc.constantFrom(null, 10, 90),
    hat: time,
  },
  { requiredKeys: [] },
);
const profiles = (id) =>
  fc.oneof(
    fc
      .array(fc.tuple(changes, time), { maxLength: 3 })
      .map((list) =>
        list.reduce((profile, [change, at]) => changeProfile(profile, change, at), profileOf(id)),
      ),
    // As format version 1 kept them.
    fc
      .tuple(changes, time)
      .map(([change, changedAt]) => profileOf(id, { ...change, changedAt, stamps: undefined })),
  );
const archives = fc.uniqueArray(fc.constantFrom(...IDS), { minLength: 1 }).chain((ids) => {
  const id = fc.constantFrom(...ids);
  return fc
    .record({
      children: fc.tuple(...ids.map(profiles)),
      removedIds: fc.subarray(ids.slice(1)),
      joinings: fc.uniqueArray(
        fc.record({ id, into: id, isUndone: fc.boolean(), changedAt: time }),
        { maxLength: 2, selector: (each) => each.id },
      ),
    })
    .map((archive) => ({ ...EMPTY, ...archive }));
});

const NEW_DEVICE = {
  profiles: [profileOf('first', { changedAt: 0 })],
  joinings: [],
  removedIds: [],
};
const restore = (held, backup, choices) =>
  planRestore(held, ['first'], backup, { ...NO_CHOICES, ...choices }).roster;
const devices = fc.oneof(
  fc.constant(NEW_DEVICE),
  archives.map((archive) => restore(NEW_DEVICE, archive)),
);
const idsOf = (records) => records.map(({ id }) => id);
const RUNS = { numRuns: 400 };

describe('for any copies of a profile', () => {
  const copy = profiles('a');

  test('the order and grouping of merges does not matter', () => {
    fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => {
        expect(mergeProfiles(mergeProfiles(a, b), c)).toEqual(
          mergeProfiles(b, mergeProfiles(c, a)),
        );
      }),
      RUNS,
    );
  });

  test('a change made after seeing another beats it, whatever the clock says', () => {
    fc.assert(
      fc.property(copy, changes, (seen, change) => {
        expect(mergeProfiles(seen, changeProfile(seen, change, 0))).toMatchObject(change);
      }),
      RUNS,
    );
  });
});

describe('for any device and backup', () => {
  const forAll = (check) => fc.assert(fc.property(devices, archives, check), RUNS);

  test('restoring twice changes no child', () => {
    forAll((held, backup) => {
      const once = restore(held, backup);
      expect(childrenOf(restore(once, backup))).toEqual(childrenOf(once));
    });
  });

  test('every child who was here still is, and no two have one animal', () => {
    forAll((held, backup) => {
      const after = restore(held, backup);
      const children = childrenOf(after);
      const wereHere = idsOf(childrenOf(held)).filter((id) => id !== 'first');
      expect(idsOf(children)).toEqual(
        expect.arrayContaining(wereHere.map((id) => ownerOf(after.joinings, id))),
      );
      expect(new Set(children.map(({ animal }) => animal)).size).toBe(children.length);
      expect(children.length).toBeGreaterThan(0);
    });
  });
});

test('a limit in a backup of version 1 outlives a later renaming in another', () => {
  const old = (changedAt, fields) => profileOf('a', { changedAt, stamps: undefined, ...fields });
  expect(
    mergeProfiles(old(5, { name: 'Al', dailyLimitMinutes: 15 }), old(9, { name: 'Bo' })),
  ).toMatchObject({ name: 'Bo', dailyLimitMinutes: 15 });
});

test('the profile that the app made gives way only if it was never used', () => {
  const backup = { ...EMPTY, children: [profileOf('b')] };
  const after = (unusedIds) =>
    idsOf(planRestore(NEW_DEVICE, unusedIds, backup, NO_CHOICES).roster.profiles);
  expect([after(['first']), after([])]).toEqual([['b'], ['first', 'b']]);
});

test('a class of 40 foxes gets 40 animals, and a 41st child is refused', () => {
  const classOf = (length) => ({
    ...EMPTY,
    children: Array.from({ length }, (_, index) => profileOf(`${index}`)),
  });
  expect(
    childrenOf(restore(NEW_DEVICE, classOf(40)))
      .map(({ animal }) => animal)
      .sort(),
  ).toEqual(ANIMALS.toSorted());
  expect(() => restore(NEW_DEVICE, classOf(41))).toThrow('too-many-children');
});
