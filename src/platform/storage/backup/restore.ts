// Reads what a backup has that the database lacks, and writes a plan for it. Doing it twice adds nothing.
import { unwrap } from 'idb';
import {
  BackupRefusal,
  type Archive,
  type Backup,
  type ListedPlay,
  type OnProgress,
} from './service.ts';
import { supersedes } from '../../../core/plays.ts';
import { childrenOf, ownerOf } from '../../../core/profiles.ts';
import type { KeptReport, Play } from '../../../core/records.ts';
import { loggedPlay } from '../plays.ts';
import { placeholderOf, writeRoster } from '../roster-changes.ts';
import { readRoster } from '../roster.ts';
import { keyOf, type Transaction } from '../schema.ts';
import { readPlays } from './file.ts';
import { contentOf, isLater, type Offer, type OfferedPlays, type Plan } from './restore-plan.ts';

const RECORDS_AT_ONCE = 250;
const KEYS_AT_ONCE = 2000;

/** A timer would end the transaction, so a request is what lets the page draw between batches. */
const rest = async (transaction: Transaction): Promise<unknown> =>
  transaction.objectStore('device').count();

async function inBatches<T>(
  transaction: Transaction,
  all: readonly T[],
  work: (each: T) => unknown,
): Promise<void> {
  for (let done = 0; done < all.length; done += RECORDS_AT_ONCE) {
    const working = all.slice(done, done + RECORDS_AT_ONCE).map(work);
    await Promise.all([...working, rest(transaction)]);
  }
}

async function loggedIds(transaction: Transaction): Promise<Set<string>> {
  const ids = new Set<string>();
  for (let range: IDBKeyRange | undefined; ;) {
    const keys = await transaction.objectStore('plays').getAllKeys(range, KEYS_AT_ONCE);
    if (keys.length === 0) return ids;
    for (const key of keys) ids.add(key[3]);
    range = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

export async function readOffer(transaction: Transaction, backup: Archive): Promise<Offer> {
  const replaced = new Map<object, object>();

  /** Those that beat the record held under their key. A file put together by hand may have a key twice. */
  async function winners<T extends object, Held extends object>(
    offered: readonly T[],
    keyFor: (record: T) => string,
    read: (record: T) => Promise<Held | undefined> | undefined,
    beats: (record: T, other: T | Held) => boolean,
  ): Promise<T[]> {
    const best = new Map<string, T>();
    await inBatches(transaction, offered, (record) => {
      const other = best.get(keyFor(record));
      if (!other || beats(record, other)) best.set(keyFor(record), record);
    });
    await inBatches(transaction, [...best.values()], async (record) => {
      const held = await read(record);
      if (held && beats(record, held)) replaced.set(record, held);
      else if (held) best.delete(keyFor(record));
    });
    return [...best.values()];
  }

  async function byChild(plays: readonly ListedPlay[]): Promise<OfferedPlays[]> {
    const all = new Map<string, OfferedPlays>();
    await inBatches(transaction, plays, (play) => {
      const { childId } = play;
      const own = all.get(childId) ?? { childId, listed: new Set(), newPlays: 0 };
      own.listed.add(play);
      if (!replaced.has(play)) own.newPlays++;
      all.set(childId, own);
    });
    return [...all.values()];
  }

  const held = await readRoster(transaction);
  const logged = await loggedIds(transaction);
  const setAside = await transaction.objectStore('setAside').getAll();
  const aside = new Set(setAside.map(({ record }) => contentOf(record)));
  const reports = await transaction.objectStore('keptReports').getAll();
  const kept = new Map(reports.map((report) => [report.id, report]));
  return {
    ...backup,
    held,
    replaced,
    placeholderId: await placeholderOf(transaction, held),
    plays: await winners(
      backup.plays,
      ({ id }) => id,
      ({ id }) => (logged.has(id) ? loggedPlay(transaction, id) : undefined),
      supersedes,
    ).then(byChild),
    settings: await winners(
      backup.settings,
      ({ childId, game }) => `${childId} ${game}`,
      ({ childId, game }) => transaction.objectStore('settings').get([childId, game]),
      isLater,
    ),
    tunes: await winners(
      backup.tunes,
      ({ childId, id }) => `${childId} ${id}`,
      ({ childId, id }) => transaction.objectStore('tunes').get([childId, id]),
      (tune, other) =>
        !other.isDeleted &&
        (tune.isDeleted || (tune.picture?.stamp ?? 0) > (other.picture?.stamp ?? 0)),
    ),
    keptReports: await winners(
      backup.keptReports.map((report) => mergeReports(report, kept.get(report.id))),
      ({ id }) => id,
      ({ id }) => transaction.objectStore('keptReports').get(id),
      (report, other) => report.madeAt > other.madeAt || report.childId !== other.childId,
    ),
    setAside: backup.setAside.filter(({ record }) => !aside.has(contentOf(record))),
  };
}

/** The newer stands, and stays tied to its pupil whichever device tied it. */
function mergeReports(report: KeptReport, held = report): KeptReport {
  const childId = held.childId ?? report.childId;
  return { ...(report.madeAt > held.madeAt ? report : held), ...(childId && { childId }) };
}

export async function writePlan(transaction: Transaction<'readwrite'>, plan: Plan): Promise<void> {
  const { held } = plan;
  // Who is playing may only have been implied by being the oldest, and an older child may arrive.
  const device = transaction.objectStore('device');
  const before = childrenOf(held);
  const chosen = ownerOf(held.joinings, String(await device.get('childId')));
  await device.put((before.find(({ id }) => id === chosen) ?? before[0])?.id ?? null, 'childId');

  await writeRoster(transaction, held, plan.roster);
  for (const name of ['settings', 'tunes', 'keptReports', 'setAside'] as const)
    for (const record of plan[name]) await transaction.objectStore(name).put(record);
}

/** The plays come from the file a few at a time, and requests keep the transaction open meanwhile. */
export async function writePlays(
  transaction: Transaction<'readwrite'>,
  plan: Plan,
  { archive, file }: Backup,
  onProgress: OnProgress,
): Promise<void> {
  if (!file || plan.plays.length === 0) return;
  // A failed request fails the transaction, so none needs a promise of its own.
  const store = unwrap(transaction.objectStore('plays'));
  const offered = new Map(plan.plays.map(({ childId, listed }) => [childId, listed]));
  const changedIds = new Set(offered.keys());
  const listing = archive.plays.values();
  let answer = rest(transaction);
  let isReading = true;

  async function write(plays: readonly Play[]): Promise<void> {
    // A transaction takes requests only as it answers one. It answers in order, so no batches pile up.
    await answer;
    for (const play of plays) {
      const { value: listed } = listing.next();
      if (listed?.id !== play.id) throw new BackupRefusal({ kind: 'garbled' });
      if (!offered.get(listed.childId)?.has(listed)) continue;
      const earlier = plan.replaced.get(listed) as Play | undefined;
      if (earlier) {
        changedIds.add(keyOf(earlier)[0]);
        store.delete(keyOf(earlier));
      }
      store.put(play, keyOf(play));
    }
  }
  async function keepOpen(): Promise<void> {
    for (await answer; isReading; await answer) answer = rest(transaction);
  }
  await Promise.all([
    keepOpen(),
    readPlays(file, write, onProgress).finally(() => (isReading = false)),
  ]);
  for (const id of changedIds) await transaction.objectStore('summaries').delete(id);
}
