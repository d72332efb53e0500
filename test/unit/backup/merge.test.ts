import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  changeChild,
  changeProfile,
  childOf,
  childrenOf,
  mergeProfiles,
  ownerOf,
} from '../../../src/core/profiles.ts';
import { ANIMALS } from '../../../src/core/records.ts';
import { planRestore } from '../../../src/platform/storage/backup/restore-plan.ts';
import { previewOf } from '../../../src/platform/storage/backup/preview.ts';
import { copyId, keyOfId } from '../../../src/core/same-child.ts';
import {
  withJoin,
  withJoining,
  withoutJoins,
} from '../../../src/platform/storage/roster-changes.ts';
import { withProfiles } from '../../../src/platform/storage/roster.ts';
import { EMPTY, NO_CHOICES, profileOf } from '../../support/archives.ts';

// Few ids and times, so that records collide often.
const IDS = ['a', 'b', 'c', 'd'];
const time = fc.integer({ min: 1, max: 3 });
const changes = fc.record(
  {
    name: fc.constantFrom('', 'Al', 'Bo'),
    animal: fc.constantFrom('fox', 'frog', 'dragon'),
    dailyLimitMinutes: fc.constantFrom(null, 10, 90),
    birthYear: fc.constantFrom(null, 2019, 2021),
    lessonMinutes: fc.constantFrom(null, 3, 10),
    hiddenGames: fc.subarray(['copycat', 'odd-note']),
    isTodayFirst: fc.boolean(),
    isExperienced: fc.boolean(),
    keys: fc.constantFrom(null, 'names', 'piano', 'organ'),
    look: fc.constantFrom(null, 'young', 'older'),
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
function plan(held, backup, choices, isUsed = held !== NEW_DEVICE) {
  const offer = {
    ...backup,
    held,
    replaced: new Map(),
    placeholderId: isUsed ? undefined : 'first',
  };
  return planRestore(offer, { ...NO_CHOICES, ...choices });
}
const restore = (...parts) => plan(...parts).roster;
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

  test('a child who is left as they are is just as they were, and is not asked about again', () => {
    forAll((held, backup) => {
      for (const child of childrenOf(held).filter(({ id }) => id !== 'first')) {
        const after = restore(held, backup, { keepAsHere: [child.id] });
        const { animal } = held.profiles.find(({ id }) => id === child.id);
        // The stand-in for an unknown animal is whichever is free.
        const same = animal === 'dragon' ? { ...child, animal: expect.any(String) } : child;
        expect(childrenOf(after)).toContainEqual(same);
        expect(childrenOf(restore(after, backup))).toContainEqual(same);
      }
    });
  });

  test('the preview names every child who changes, and every join that is made or undone', () => {
    forAll((held, backup) => {
      const { arrivals, dropped } = previewOf(plan(held, backup));
      const after = childrenOf(restore(held, backup));
      for (const was of childrenOf(held).filter(({ id }) => id !== dropped?.id)) {
        const now = after.find(({ profileIds }) => profileIds.includes(was.id));
        const row = arrivals.find(({ child }) => child.id === now.id);
        expect(row?.child ?? was).toEqual(now);
        if (row?.before.id !== was.id) expect(row ? idsOf(row.joined) : [was.id]).toContain(was.id);
        else
          expect(new Set([...was.profileIds, ...idsOf(row.joined)])).toEqual(
            new Set([...now.profileIds, ...idsOf(row.parted)]),
          );
      }
    });
  });
});

describe('one class on several tablets', () => {
  const NAMES = Array.from({ length: 26 }, (_, place) => `Child ${place}`);
  const tablet = (mark, names = NAMES, fields = {}) => ({
    profiles: names.map((name, place) =>
      profileOf(`${mark}${place}`, { name, animal: ANIMALS[place], createdAt: place, ...fields }),
    ),
    joinings: [],
    removedIds: [],
  });
  const backupOf = ({ profiles, ...flags }) => ({ ...EMPTY, ...flags, children: profiles });
  const offered = (...parts) =>
    previewOf(plan(...parts)).matches.map(
      ({ ours, theirs, isTicked }) => `${theirs.id} ${isTicked ? '=' : '?'} ${ours.id}`,
    );

  test('however six exchange backups, old ones too, each has every child once and nobody is mixed up', () => {
    const names = NAMES.slice(0, 2);
    const swaps = fc.array(fc.tuple(fc.nat(5), fc.nat()), { maxLength: 25, size: 'max' });
    fc.assert(
      fc.property(swaps, (list) => {
        const tablets = [...'abcdef'].map((mark) => tablet(mark, names));
        const files = tablets.map(backupOf);
        for (const [to, file] of list) {
          tablets[to] = restore(tablets[to], files[file % files.length]);
          files.push(backupOf(tablets[to]));
          const places = childrenOf(tablets[to]).map(({ profileIds }) => [
            ...new Set(profileIds.map((id) => id.slice(1))),
          ]);
          expect(places.sort()).toEqual([['0'], ['1']]);
        }
      }),
      { numRuns: 300 },
    );
  });

  test('26 are matched, the stricter limit is shown first, and undoing gives the class back', () => {
    const held = tablet('a');
    const made = plan(held, backupOf(tablet('b', NAMES, { dailyLimitMinutes: 10 })));
    expect(previewOf(made).arrivals.map(({ child }) => child)).toEqual(childrenOf(made.roster));
    expect(childrenOf(made.roster).map((child) => child.dailyLimitMinutes)).toEqual(
      NAMES.map(() => 10),
    );
    const undone = withoutJoins(made.roster, idsOf(tablet('b').profiles));
    expect(childrenOf(undone)).toEqual(childrenOf(held));
    expect(childrenOf(undone, 'removed')).toHaveLength(26);
  });

  test.each([
    [['Zoë  Li'], ['zoe\u0308 li'], {}, ['b0 = a0']],
    [['Zoë Li'], ['Li, Zoe'], {}, ['b0 ? a0']],
    [['Zoë', 'Zoe'], ['Zoe', 'Zoë'], {}, ['b0 = a1', 'b1 = a0']],
    [['Emma', 'Emma'], ['Emma'], {}, ['b0 ? a0', 'b0 ? a1']],
    [['Emma'], ['Emma', 'Emma'], {}, ['b0 ? a0', 'b1 ? a0']],
    [['Emma'], ['Emma'], { birthYear: 2021 }, ['b0 ? a0']],
    [['', 'Al'], ['', 'Bo'], {}, []],
  ])('%j and %j %j are offered as %j', (ours, theirs, fields, matches) => {
    const held = tablet('a', ours, { birthYear: 2019 });
    expect(offered(held, backupOf(tablet('b', theirs, fields)))).toEqual(matches);
  });

  test('namesakes who came by a link are told apart, and those who were left as two stay so', () => {
    const held = tablet('a', ['Emma', 'Emma']);
    const copies = held.profiles.map((each) => ({ ...each, id: copyId(keyOfId(each.id)) }));
    const backup = { ...EMPTY, children: copies };
    expect(offered(held, backup)).toEqual(copies.map(({ id }, place) => `${id} = a${place}`));
    const sameAs = Object.fromEntries(copies.map(({ id }) => [id, null]));
    expect(offered(restore(held, backup, { sameAs }), backup)).toEqual([]);
  });

  test('a full class with namesakes is asked about, and not refused', () => {
    const names = ['Emma', 'Emma', ...ANIMALS.slice(2)];
    const excess = (sameAs) =>
      plan(tablet('a', names), backupOf(tablet('b', names)), { sameAs }).excess;
    expect([{}, { b0: 'a1', b1: 'a1' }, { b0: 'a1', b1: 'a0' }].map(excess)).toEqual([2, 1, 0]);
  });
});

describe('for any two profiles that are joined', () => {
  const forAll = (check) =>
    fc.assert(
      fc.property(profiles('a'), profiles('b'), changes, (a, b, change) => {
        const joined = withJoin({ profiles: [a, b], joinings: [], removedIds: [] }, 'b', 'a');
        const changed = withProfiles(joined, [changeChild(joined, a, change, 0)]);
        check({ a: childOf(a), b: childOf(b), joined, change, changed });
      }),
      RUNS,
    );
  const settingsOf = ({ name, birthYear, dailyLimitMinutes, hiddenGames, isTodayFirst }) => ({
    ...{ name, birthYear, dailyLimitMinutes, isTodayFirst },
    hiddenGames: hiddenGames.toSorted(),
  });
  const settingsIn = (roster) => childrenOf(roster).map(settingsOf);
  const undone = (roster) => withJoining(roster, { id: 'b', into: 'b', isUndone: true });

  test('what only one has set is kept, and the stricter control wins', () => {
    forAll(({ a, b, joined }) => {
      const limit = Math.min(a.dailyLimitMinutes ?? Infinity, b.dailyLimitMinutes ?? Infinity);
      expect(settingsIn(joined)).toEqual([
        {
          name: a.name || b.name,
          birthYear: a.birthYear ?? b.birthYear,
          dailyLimitMinutes: limit === Infinity ? null : limit,
          hiddenGames: [...new Set([...a.hiddenGames, ...b.hiddenGames])].sort(),
          isTodayFirst: a.isTodayFirst || b.isTodayFirst,
        },
      ]);
      expect(settingsIn(undone(joined))).toEqual([a, b].map(settingsOf));
    });
  });

  test('any later change holds, and leaves the other as it was for an undo and another join', () => {
    forAll(({ b, joined, change, changed }) => {
      expect(settingsIn(changed)).toEqual([settingsOf({ ...childrenOf(joined)[0], ...change })]);
      expect(settingsIn(undone(changed))[1]).toEqual(settingsOf(b));
      const [again] = childrenOf(withJoin(undone(changed), 'b', 'a'));
      expect(again.hiddenGames).toEqual(expect.arrayContaining(b.hiddenGames));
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
  const after = (isUsed) => idsOf(restore(NEW_DEVICE, backup, {}, isUsed).profiles);
  expect([after(false), after(true)]).toEqual([['b'], ['first', 'b']]);
});

test('any class restores whole where Fanfare was only tried, and names those who make room', () => {
  const trials = fc.oneof(fc.constant(['Test']), fc.array(fc.constant(''), { minLength: 1 }));
  fc.assert(
    fc.property(fc.integer({ min: 35, max: 40 }), trials, (size, names) => {
      const children = ANIMALS.slice(0, size).map((animal) => profileOf(animal, { animal }));
      const profiles = names.map((name, place) => profileOf(`${place}`, { name }));
      const made = plan({ ...NEW_DEVICE, profiles }, { ...EMPTY, children });
      const removed = idsOf(childrenOf(made.roster, 'removed'));
      expect(idsOf(childrenOf(made.roster))).toEqual(expect.arrayContaining(idsOf(children)));
      expect(removed).toHaveLength(Math.max(0, size + names.length - 40));
      expect(idsOf(previewOf(made).removed)).toEqual(removed);
    }),
  );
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
