// Removing, joining and erasing, and keeping shared reports.
import { changeProfile, childrenOf, freeAnimals, idsOf, type Roster } from '../../core/profiles.ts';
import { nextStamp } from '../../core/records.ts';
import type { Upkeep } from './service.ts';
import { childIdOf } from './outbox.ts';
import { readRoster } from './roster.ts';
import { ALL_STORES, keysUnder, type SetAside, type Transaction } from './schema.ts';
import type { Tab } from './tab.ts';

type Writing = Transaction<'readwrite'>;

/** Whose it was, as far as a record that could not be read shows. */
export function ownerOfSetAside({ from, record }: SetAside): unknown {
  const { id, childId, players } = Object(record) as Record<string, unknown>;
  return from === 'children' ? id : (childId ?? [players].flat()[0]);
}

/** The profiles that the app made by itself, and with which nothing has been done. */
export async function unusedIds(
  transaction: Transaction,
  { profiles, joinings }: Roster,
): Promise<string[]> {
  const unused = [];
  for (const { id } of profiles.filter(({ changedAt }) => changedAt === 0)) {
    const stores = ['plays', 'savedGames', 'settings', 'tunes'] as const;
    const keys = await Promise.all(
      stores.map(async (name) => transaction.objectStore(name).getKey(keysUnder(id))),
    );
    if (!keys.some(Boolean) && idsOf(joinings, id).length === 1) unused.push(id);
  }
  return unused;
}

/** A profile that returns may find that its animal has been given to another child. */
async function giveOwnAnimal(transaction: Writing, id: string): Promise<void> {
  const roster = await readRoster(transaction);
  const profile = roster.profiles.find((each) => each.id === id);
  const others = childrenOf(roster).filter((child) => child.id !== id);
  if (!profile || others.every(({ animal }) => animal !== profile.animal)) return;
  const [animal] = freeAnimals(others);
  if (animal)
    await transaction.objectStore('children').put(changeProfile(profile, { animal }, Date.now()));
}

async function setJoining(
  transaction: Writing,
  id: string,
  change: { into: string; isUndone: false } | { isUndone: true },
): Promise<void> {
  const joinings = transaction.objectStore('joinings');
  const earlier = await joinings.get(id);
  const changedAt = nextStamp(Date.now(), earlier?.changedAt ?? 0);
  await joinings.put({ id, into: id, ...earlier, ...change, changedAt });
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

  return {
    remove: (id) =>
      change(async (transaction) => {
        await transaction.objectStore('removedChildren').put({ id, removedAt: Date.now() });
      }),

    bringBack: (id) =>
      change(async (transaction) => {
        const roster = await readRoster(transaction);
        // The profile that the app made when the last child was removed gives way.
        for (const unused of await unusedIds(transaction, roster))
          if (unused !== id) await transaction.objectStore('children').delete(unused);
        await transaction.objectStore('removedChildren').delete(id);
        await giveOwnAnimal(transaction, id);
      }),

    async deleteForGood(childId) {
      const ids = await change(async (transaction) => {
        const all = idsOf(await transaction.objectStore('joinings').getAll(), childId);
        await deleteRecordsOf(transaction, all);
        return all;
      });
      outbox.withdraw((write) => ids.some((id) => id === childIdOf(write)));
    },

    join: (id, into) =>
      change((transaction) => setJoining(transaction, id, { into, isUndone: false })),

    undoJoin: (id) =>
      change(async (transaction) => {
        await setJoining(transaction, id, { isUndone: true });
        await giveOwnAnimal(transaction, id);
      }),

    keptReports: () =>
      database.read(['keptReports'], (transaction) =>
        transaction.objectStore('keptReports').getAll(),
      ),

    keepReport: (report) =>
      change(async (transaction) => {
        const reports = transaction.objectStore('keptReports');
        const held = await reports.get(report.id);
        if (!held || held.madeAt <= report.madeAt) await reports.put(report);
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
