// The log of plays, inside a transaction.
import { stampOf } from '../../core/fields.ts';
import { markOf } from '../../core/marks.ts';
import { supersedes } from '../../core/plays.ts';
import { idsOf } from '../../core/profiles.ts';
import { nextStamp, type Play } from '../../core/records.ts';
import { summaryOf, withPlay } from '../../core/summary.ts';
import { upgradePlay } from './formats/upgrade.ts';
import { lineOf, unpackMarks, unpackSummary } from './packing.ts';
import { keyOf, keysUnder, type StoreName, type Totals, type Transaction } from './schema.ts';

/** Goes up when a summary or a mark is worked out differently. Each is then added up anew. */
export const SUMMARY_FORMAT = 2;

export const LOG_STORES: StoreName[] = ['joinings', 'plays', 'summaries', 'marks'];

export const readIds = async (transaction: Transaction, childId: string): Promise<string[]> =>
  idsOf(await transaction.objectStore('joinings').getAll(), childId);

/** Reads under the child's own id, and then under each that is joined to it. */
export async function readEach<T>(
  transaction: Transaction,
  childId: string,
  readOne: (id: string) => Promise<T[]>,
): Promise<T[]> {
  const ids = await readIds(transaction, childId);
  // `flat` is many times slower on long lists.
  return ([] as T[]).concat(...(await Promise.all(ids.map(async (id) => readOne(id)))));
}

export const loggedPlay = async (transaction: Transaction, id: string): Promise<Play | undefined> =>
  transaction.objectStore('plays').index('id').get(id);

/** Nothing if they have to be added up anew. */
export async function keptTotals(
  transaction: Transaction,
  id: string,
): Promise<Totals | undefined> {
  const stored = await transaction.objectStore('summaries').get(id);
  if (stored?.format === SUMMARY_FORMAT)
    return { ...stored, summary: unpackSummary(stored.summary) };
  const hasPlays = await transaction.objectStore('plays').getKey(keysUnder(id));
  return hasPlays ? undefined : { format: SUMMARY_FORMAT, summary: summaryOf([]), leftOut: [] };
}

export const keepTotals = (
  transaction: Transaction<'readwrite'>,
  id: string,
  totals: Totals,
): Promise<unknown> =>
  transaction
    .objectStore('summaries')
    .put({ ...totals, summary: JSON.stringify(totals.summary) }, id);

/** The last so many of one profile's plays of a game, as they are stored. */
export async function latestPlays(
  transaction: Transaction,
  id: string,
  game: string,
  most: number,
): Promise<Play[]> {
  const [plays, all] = [transaction.objectStore('plays'), keysUnder(id, game)];
  const first = await (await plays.openKeyCursor(all, 'prev'))?.advance(most - 1);
  return plays.getAll(first ? IDBKeyRange.bound(first.key, all.upper) : all);
}

export async function writePlay(transaction: Transaction<'readwrite'>, given: Play): Promise<void> {
  const [childId, game] = keyOf(given);
  const plays = transaction.objectStore('plays');
  const [logged, lastStamps, totals, marks] = await Promise.all([
    loggedPlay(transaction, given.id),
    readEach(transaction, childId, async (id) => [
      (await plays.openKeyCursor(keysUnder(id, game), 'prev'))?.key[2] ?? 0,
    ]),
    keptTotals(transaction, childId),
    transaction.objectStore('marks').get([childId, game]),
  ]);
  if (logged && !supersedes(given, logged)) return;
  if (logged) await plays.delete(keyOf(logged));
  const play = { ...given, stamp: nextStamp(stampOf(given), Math.max(...lastStamps)) };
  await plays.put(play, keyOf(play));

  const kept = totals && marks && logged ? unpackMarks(marks) : [];
  const others = kept.filter(({ stamp }) => logged && stamp !== stampOf(logged));
  const wasCounted = !logged || others.length === kept.length - 1;
  const summary =
    totals && wasCounted && withPlay(totals.summary, play, logged && upgradePlay(logged));
  if (!summary) return transaction.objectStore('summaries').delete(childId);
  const before = logged ? others.map(lineOf).join('') : (marks?.lines ?? '');
  await keepTotals(transaction, childId, { ...totals, summary });
  await transaction
    .objectStore('marks')
    .put({ game, lines: before + lineOf(markOf(play)) }, [childId, game]);
}
