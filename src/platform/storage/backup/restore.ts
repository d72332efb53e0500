// Merges a backup into the database. Doing it twice adds nothing.
import type { Archive, OnProgress, Preview, RestoreChoices } from './service.ts';
import { supersedes } from '../../../core/plays.ts';
import { childrenOf, ownerOf, type Roster } from '../../../core/profiles.ts';
import type { KeptReport, Play, Settings } from '../../../core/records.ts';
import { loggedPlay } from '../plays.ts';
import { readRoster } from '../roster.ts';
import { keyOf, type Transaction } from '../schema.ts';
import { ownerOfSetAside, unusedIds } from '../upkeep.ts';
import { arrivalsOf, contentOf, isLater, planRestore, type Plan } from './restore-plan.ts';

type Writing = Transaction<'readwrite'>;

const WRITTEN_BETWEEN_REPORTS = 1000;

async function planFor(
  transaction: Transaction,
  backup: Archive,
  choices: RestoreChoices,
): Promise<{ held: Roster; plan: Plan }> {
  const held = await readRoster(transaction);
  return { held, plan: planRestore(held, await unusedIds(transaction, held), backup, choices) };
}

const loggedIds = async (transaction: Transaction): Promise<Set<string>> =>
  new Set((await transaction.objectStore('plays').getAllKeys()).map(([, , , id]) => id));

/** A file that was put together by hand may hold a play twice. */
function onceEach(plays: readonly Play[]): Play[] {
  const byId = new Map<string, Play>();
  for (const play of plays) {
    const earlier = byId.get(play.id);
    if (!earlier || supersedes(play, earlier)) byId.set(play.id, play);
  }
  return [...byId.values()];
}

async function laterSettings(
  transaction: Transaction,
  offered: readonly Settings[],
): Promise<Settings[]> {
  const held = await Promise.all(
    offered.map(async ({ childId, game }) =>
      transaction.objectStore('settings').get([childId, game]),
    ),
  );
  return offered.filter((settings, index) => isLater(settings, held[index]));
}

/** Oldest first, so that the newest is written last if a file holds two for one child. */
async function newerReports(
  transaction: Transaction,
  offered: readonly KeptReport[],
): Promise<KeptReport[]> {
  const kept = await transaction.objectStore('keptReports').getAll();
  const madeAt = new Map(kept.map((report) => [report.id, report.madeAt]));
  return offered
    .filter((report) => report.madeAt > (madeAt.get(report.id) ?? -1))
    .sort((a, b) => a.madeAt - b.madeAt);
}

export async function preview(transaction: Transaction, backup: Archive): Promise<Preview> {
  const { held, plan } = await planFor(transaction, backup, { bringBack: [], keepAsHere: [] });
  const logged = await loggedIds(transaction);
  const newPlays = new Map<string, number>();
  for (const {
    id,
    players: [childId = ''],
  } of onceEach(backup.plays)) {
    if (!logged.has(id)) newPlays.set(childId, (newPlays.get(childId) ?? 0) + 1);
  }
  const settings = await laterSettings(
    transaction,
    backup.settings.filter(({ childId }) => plan.accepts(childId)),
  );
  const reports = await newerReports(transaction, backup.keptReports);
  return {
    arrivals: arrivalsOf(held, plan, backup, newPlays),
    newSettings: settings.length,
    newReports: reports.length,
  };
}

async function writeRoster(transaction: Writing, held: Roster, roster: Roster): Promise<void> {
  const children = transaction.objectStore('children');
  const removed = transaction.objectStore('removedChildren');
  const device = transaction.objectStore('device');
  // Who is playing may only have been implied by being the oldest, and an older child may arrive.
  const before = childrenOf(held);
  const chosen = ownerOf(held.joinings, String(await device.get('childId')));
  await device.put((before.find(({ id }) => id === chosen) ?? before[0])?.id ?? null, 'childId');

  await children.clear();
  for (const profile of roster.profiles) await children.put(profile);
  for (const joining of roster.joinings) await transaction.objectStore('joinings').put(joining);
  for (const id of held.removedIds) if (!roster.removedIds.includes(id)) await removed.delete(id);
  for (const id of roster.removedIds)
    if (!held.removedIds.includes(id)) await removed.put({ id, removedAt: Date.now() });
}

async function writePlays(
  transaction: Writing,
  offered: readonly Play[],
  onProgress: OnProgress,
): Promise<number> {
  const store = transaction.objectStore('plays');
  const logged = await loggedIds(transaction);
  const changedIds = new Set<string>();

  async function write(play: Play): Promise<void> {
    if (logged.has(play.id)) {
      const earlier = await loggedPlay(transaction, play.id);
      if (!earlier || !supersedes(play, earlier)) return;
      changedIds.add(keyOf(earlier)[0]);
      await store.delete(keyOf(earlier));
    }
    changedIds.add(keyOf(play)[0]);
    await store.put(play, keyOf(play));
  }

  for (let done = 0; done < offered.length; done += WRITTEN_BETWEEN_REPORTS) {
    onProgress(done / offered.length);
    await Promise.all(offered.slice(done, done + WRITTEN_BETWEEN_REPORTS).map(write));
  }
  for (const id of changedIds) await transaction.objectStore('summaries').delete(id);
  return offered.filter(({ id }) => !logged.has(id)).length;
}

/** Returns how many plays it added. */
export async function restore(
  transaction: Writing,
  backup: Archive,
  choices: RestoreChoices,
  onProgress: OnProgress,
): Promise<number> {
  const { held, plan } = await planFor(transaction, backup, choices);
  const owners = new Set(
    [...backup.children, ...backup.joinings].map(({ id }) => id).filter(plan.accepts),
  );
  const isTaken = ({ childId }: { childId: string }): boolean => owners.has(childId);
  await writeRoster(transaction, held, plan.roster);

  for (const settings of await laterSettings(transaction, backup.settings.filter(isTaken)))
    await transaction.objectStore('settings').put(settings);

  const tunes = transaction.objectStore('tunes');
  for (const tune of backup.tunes.filter(isTaken)) {
    if (tune.isDeleted || (await tunes.count([tune.childId, tune.id])) === 0) await tunes.put(tune);
  }

  for (const report of await newerReports(transaction, backup.keptReports))
    await transaction.objectStore('keptReports').put(report);

  const setAside = transaction.objectStore('setAside');
  const kept = new Set((await setAside.getAll()).map(({ record }) => contentOf(record)));
  for (const each of backup.setAside) {
    if (!kept.has(contentOf(each.record)) && plan.accepts(String(ownerOfSetAside(each))))
      await setAside.add(each);
  }

  return writePlays(
    transaction,
    onceEach(backup.plays.filter(({ players }) => owners.has(players[0] ?? ''))),
    onProgress,
  );
}
