import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { merge } from '../../../src/storage/backup/merge.ts';
import { previewOf, restored } from '../../../src/storage/backup/restore-plan.ts';
import { childOf, EMPTY } from '../../support/archives.ts';

// Few ids and times, so that records collide often.
const childId = fc.constantFrom('a', 'b', 'c', 'd');
const time = fc.integer({ min: 1, max: 3 });
const archives = fc.uniqueArray(childId, { minLength: 1 }).chain((ids) => {
  const owner = fc.constantFrom(...ids);
  return fc.record({
    children: fc.tuple(
      ...ids.map((id) =>
        fc
          .record({ name: fc.constantFrom('Al', 'Bo'), createdAt: time, changedAt: time })
          .map((changes) => childOf(id, changes)),
      ),
    ),
    joinings: fc.array(fc.record({ id: childId, into: owner }), { maxLength: 2 }),
    settings: fc.array(
      fc.record({
        childId: owner,
        game: fc.constantFrom('x', 'y'),
        options: fc.record({ level: time }),
        changedAt: time,
      }),
    ),
    plays: fc.array(
      fc
        .record({
          id: fc.nat(8),
          outcome: fc.constantFrom('won', 'abandoned'),
          playedMs: time,
          owner,
        })
        .map(({ id, owner: player, ...rest }) => ({
          ...rest,
          id: `${player}${id}`,
          players: [player],
        })),
    ),
  });
});

const device = (archive, changes) => ({
  ...merge(archive),
  removedIds: [],
  playingIds: [],
  ...changes,
});
const NEW_DEVICE = device({ ...EMPTY, children: [childOf('first', { changedAt: 0 })] });
const devices = fc.oneof(
  fc.constant(NEW_DEVICE),
  archives.map((archive) => device(archive)),
);
const restore = (held, backup) => ({ ...held, ...restored(held, backup, []) });
const idsOf = (records) => records.map(({ id }) => id);
const RUNS = { numRuns: 400 };

describe('for any device and backups', () => {
  test('restoring twice adds nothing', () => {
    fc.assert(
      fc.property(devices, archives, (held, backup) => {
        const once = restore(held, backup);
        expect(restore(once, backup)).toEqual(once);
        expect(
          previewOf(once, backup).arrivals.filter(
            ({ newPlays, status }) => newPlays > 0 || status !== 'known',
          ),
        ).toEqual([]);
      }),
      RUNS,
    );
  });

  test('the order of two backups does not matter', () => {
    fc.assert(
      fc.property(devices, archives, archives, (held, first, second) => {
        expect(restore(restore(held, first), second)).toEqual(
          restore(restore(held, second), first),
        );
      }),
      RUNS,
    );
  });

  test('every play is there once, finished if either side finished it, and belongs to a child', () => {
    fc.assert(
      fc.property(devices, archives, (held, backup) => {
        const { plays, children } = restore(held, backup);
        const all = [...held.plays, ...backup.plays];
        expect(idsOf(plays)).toEqual([...new Set(idsOf(all))].sort());
        const won = (list) => new Set(idsOf(list.filter(({ outcome }) => outcome === 'won')));
        expect(won(plays)).toEqual(won(all));
        expect(idsOf(children)).toEqual(
          expect.arrayContaining(plays.map(({ players }) => players[0])),
        );
      }),
      RUNS,
    );
  });
});

describe('children', () => {
  const play = { id: 'p', players: ['b'], outcome: 'won', playedMs: 1 };
  const backup = {
    ...EMPTY,
    children: [childOf('b', { name: 'Bo', changedAt: 5 })],
    plays: [play],
  };

  test('the later change of a profile wins', () => {
    const renamed = (changedAt) =>
      device({ ...EMPTY, children: [childOf('b', { name: 'Al', changedAt })] });
    expect([4, 6].map((at) => restore(renamed(at), backup).children[0].name)).toEqual(['Bo', 'Al']);
  });

  test.each([
    ['never used', {}, ['b']],
    ['renamed', { children: [childOf('first', { changedAt: 9 })] }, ['b', 'first']],
    ['played with', { plays: [{ ...play, id: 'q', players: ['first'] }] }, ['b', 'first']],
    ['in mid-game', { playingIds: ['first'] }, ['b', 'first']],
  ])('a first profile that is %s', (_, changes, expected) => {
    expect(idsOf(restore({ ...NEW_DEVICE, ...changes }, backup).children)).toEqual(expected);
  });

  test('one who was removed comes back only when asked for', () => {
    const held = { ...NEW_DEVICE, removedIds: ['b'] };
    expect(previewOf(held, backup).arrivals).toMatchObject([{ status: 'removed', newPlays: 1 }]);
    expect(restored(held, backup, [])).toMatchObject({ children: [{ id: 'first' }], plays: [] });
    expect(restored(held, backup, ['b'])).toMatchObject({ children: [{ id: 'b' }], plays: [play] });
  });

  test('later plays of a joined profile reach the one that stands for it', () => {
    const held = device({
      ...EMPTY,
      children: [childOf('a', { name: 'Al', changedAt: 9 })],
      joinings: [{ id: 'b', into: 'a' }],
    });
    expect(restore(held, backup)).toMatchObject({
      children: [{ id: 'a', name: 'Al' }],
      plays: [{ players: ['a'] }],
    });
  });
});
