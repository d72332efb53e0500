// Removing, joining and erasing, and keeping shared reports.
import { idsOf, type Roster } from '../../core/profiles.ts';
import type { Upkeep } from './service.ts';
import { childIdOf } from './outbox.ts';
import {
  placeholderOf,
  withJoin,
  withoutJoins,
  withoutProfile,
  withOwnAnimals,
  writeRoster,
} from './roster-changes.ts';
import { readRoster } from './roster.ts';
import { ALL_STORES, keysUnder, type SetAside, type Transaction } from './schema.ts';
import type { Tab } from './tab.ts';

type Writing = Transaction<'readwrite'>;

/** Whose it was, as far as a record that could not be read shows. */
export function ownerOfSetAside({ from, record }: SetAside): unknown {
  const { id, childId, players } = Object(record) as Record<string, unknown>;
  return from === 'children' ? id : (childId ?? [players].flat()[0]);
}

async function deleteRecordsOf(transaction: Writing, ids: readonly string[]): Promise<void> {
  const device = transaction.objectStore('device');
  for (const id of ids) {
    // As if all of these were in a backup, so that no game that is left passes for saved by mistake.
    const backedUp =
      (Number(await device.get('playsBackedUp')) || 0) -
      (await transaction.objectStore('plays').count(keysUnder(id)));
    await device.put(Math.max(0, backedUp), 'playsBackedUp');
    for (const name of ['plays', 'marks', 'savedGames', 'settings', 'tunes'] as const)
      await transaction.objectStore(name).delete(keysUnder(id));
    for (const name of ['children', 'summaries'] as const)
      await transaction.objectStore(name).delete(id);
    await transaction.objectStore('removedChildren').put({ id, removedAt: Date.now() });
  }
  for await (const cursor of transaction.objectStore('keptReports')) {
    if (ids.some((id) => id === cursor.value.childId)) await cursor.delete();
  }
  for await (const cursor of transaction.objectStore('setAside')) {
    if (ids.some((id) => id === ownerOfSetAside(cursor.value))) await cursor.delete();
  }
}

export function createUpkeep(store: Tab): Upkeep {
  const { database, outbox } = store;

  async function change<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
    const result = await database.write(ALL_STORES, work);
    store.announce('family');
    return result;
  }

  const changeRoster = (
    next: (roster: Roster, transaction: Writing) => Roster | Promise<Roster>,
  ): Promise<void> =>
    change(async (transaction) => {
      const held = await readRoster(transaction);
      await writeRoster(transaction, held, withOwnAnimals(await next(held, transaction), held));
    });

  return {
    remove: (id) => changeRoster((held) => ({ ...held, removedIds: [...held.removedIds, id] })),

    bringBack: (id) =>
      changeRoster(async (held, transaction) => {
        const placeholderId = await placeholderOf(transaction, held);
        const madeAt = held.profiles.find((each) => each.id === placeholderId)?.createdAt ?? 0;
        const removal = await transaction.objectStore('removedChildren').get(id);
        // Only a profile that the app made in this child's place gives way.
        const rest =
          removal && madeAt >= removal.removedAt ? withoutProfile(held, placeholderId) : held;
        return { ...rest, removedIds: held.removedIds.filter((each) => each !== id) };
      }),

    async deleteForGood(childId) {
      const ids = await change(async (transaction) => {
        const all = idsOf(await transaction.objectStore('joinings').getAll(), childId);
        await deleteRecordsOf(transaction, all);
        return all;
      });
      outbox.withdraw((write) => ids.some((id) => id === childIdOf(write)));
    },

    join: (id, into) => changeRoster((held) => withJoin(held, id, into)),

    undoJoin: (...ids) => changeRoster((held) => withoutJoins(held, ids)),

    keptReports: () =>
      database.read(['keptReports'], (transaction) =>
        transaction.objectStore('keptReports').getAll(),
      ),

    keepReport: (...reports) =>
      change(async (transaction) => {
        const kept = transaction.objectStore('keptReports');
        for (const report of reports) {
          const held = await kept.get(report.id);
          if (!held || held.madeAt <= report.madeAt) await kept.put(report);
        }
      }),

    removeReport: (id) =>
      change((transaction) => transaction.objectStore('keptReports').delete(id)),

    async eraseEverything() {
      await database.write(ALL_STORES, (transaction) =>
        Promise.all(ALL_STORES.map(async (name) => transaction.objectStore(name).clear())),
      );
      outbox.adoptCopies();
      outbox.withdraw(() => true);
      store.announce('erased');
    },

    count: () =>
      database.read(['plays', 'setAside'], async (transaction) => ({
        plays: await transaction.objectStore('plays').count(),
        setAside: await transaction.objectStore('setAside').count(),
      })),
  };
}
