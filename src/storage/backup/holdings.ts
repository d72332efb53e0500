// Reads and replaces all of a family's records, inside one transaction.
import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import type { Archive, GameChecks, OnProgress } from '../../core/backup.ts';
import { bestsOf } from '../../core/bests.ts';
import { ChildSchema, JoiningSchema } from '../../core/records.ts';
import { playSchemasOf, settingsSchemaOf } from '../checks.ts';
import type { Schema } from '../database.ts';
import { asideFrom } from '../set-aside.ts';
import { standingIds } from './merge.ts';
import type { Holdings } from './restore-plan.ts';

export const STORES = [
  'children',
  'removedChildren',
  'joinings',
  'settings',
  'savedGames',
  'plays',
  'bests',
  'device',
  'setAside',
] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

const WRITTEN_BETWEEN_REPORTS = 500;

/** Only records that pass their checks. The others stay where they are. */
export async function readHoldings(
  transaction: Transaction<IDBTransactionMode>,
  checks: GameChecks,
): Promise<Holdings> {
  const [children, joinings, settings, plays, removedIds, shelves] = await Promise.all([
    transaction.objectStore('children').getAll(),
    transaction.objectStore('joinings').getAll(),
    transaction.objectStore('settings').getAll(),
    transaction.objectStore('plays').getAll(),
    transaction.objectStore('removedChildren').getAllKeys(),
    transaction.objectStore('savedGames').getAllKeys(),
  ]);
  const playSchemaFor = playSchemasOf(checks);
  return {
    children: children.filter((child) => v.is(ChildSchema, child)),
    joinings: joinings.filter((joining) => v.is(JoiningSchema, joining)),
    settings: settings.filter((each) => v.is(settingsSchemaOf(checks.get(each.game)), each)),
    plays: plays.filter((play) => v.is(playSchemaFor(play.game), play)),
    removedIds,
    playingIds: shelves.map(([childId]) => childId),
  };
}

/** A joined child keeps one game in hand of each kind. A second is set aside. */
async function moveSavedGames(
  transaction: Transaction<'readwrite'>,
  standing: (id: string) => string,
): Promise<void> {
  const savedGames = transaction.objectStore('savedGames');
  for (const record of await savedGames.getAll()) {
    const childId = standing(record.childId);
    if (childId === record.childId) continue;
    await savedGames.delete([record.childId, record.game]);
    if ((await savedGames.count([childId, record.game])) === 0) {
      await savedGames.put({ ...record, childId });
    } else {
      const reason = 'Its profile was joined to one with a game in hand';
      await transaction.objectStore('setAside').add(asideFrom('savedGames', record, reason));
    }
  }
}

export async function writeHoldings(
  transaction: Transaction<'readwrite'>,
  before: Holdings,
  after: Archive,
  onProgress: OnProgress,
): Promise<void> {
  const standing = standingIds(after.joinings);
  const children = transaction.objectStore('children');
  const settings = transaction.objectStore('settings');
  const bests = transaction.objectStore('bests');
  const device = transaction.objectStore('device');
  const childIds = new Set(after.children.map(({ id }) => id));
  const currentId = await device.get('childId');

  await moveSavedGames(transaction, standing);
  // Each put is wrapped in `async`, so that one that throws at once leaves no other unwatched.
  await Promise.all([
    ...before.children.map(({ id }) => children.delete(id)),
    ...after.children.map(async (child) => children.put(child)),
    ...before.settings.map(({ childId, game }) => settings.delete([childId, game])),
    ...after.settings.map(async (each) => settings.put(each)),
    ...after.joinings.map(async (joining) => transaction.objectStore('joinings').put(joining)),
    ...before.removedIds
      .filter((id) => childIds.has(standing(id)))
      .map((id) => transaction.objectStore('removedChildren').delete(id)),
    bests.clear(),
    ...bestsOf(after.plays).map(async (best) => bests.put(best)),
    typeof currentId === 'string' && device.put(standing(currentId), 'childId'),
  ]);

  const unchanged = new Set(before.plays);
  const changed = after.plays.filter((play) => !unchanged.has(play));
  const plays = transaction.objectStore('plays');
  for (let done = 0; done < changed.length; done += WRITTEN_BETWEEN_REPORTS) {
    onProgress(done / changed.length);
    await Promise.all(
      changed.slice(done, done + WRITTEN_BETWEEN_REPORTS).map(async (play) => plays.put(play)),
    );
  }
}
