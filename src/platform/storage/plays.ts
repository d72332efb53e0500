// The log of plays, and each profile's summary of it, inside a transaction.
import type { Rules } from '../../core/game-rules.ts';
import { markOf } from '../../core/marks.ts';
import { stampOf } from '../../core/fields.ts';
import { msByDayOf, supersedes } from '../../core/plays.ts';
import { idsOf } from '../../core/profiles.ts';
import { nextStamp, type Play } from '../../core/records.ts';
import { addSummaries, summaryOf, summaryOfPlay } from '../../core/summary.ts';
import { readerOfAll, type CanRead } from './readable.ts';
import { keyOf, keysUnder, type Totals, type Transaction } from './schema.ts';

export const readIds = async (transaction: Transaction, childId: string): Promise<string[]> =>
  idsOf(await transaction.objectStore('joinings').getAll(), childId);

export const loggedPlay = async (transaction: Transaction, id: string): Promise<Play | undefined> =>
  transaction.objectStore('plays').index('id').get(id);

export async function readPlays(
  transaction: Transaction,
  childId: string,
  game: string,
  canRead: CanRead,
): Promise<Play[]> {
  const ids = await readIds(transaction, childId);
  const logs = await Promise.all(
    ids.map(async (id) => transaction.objectStore('plays').getAll(keysUnder(id, game))),
  );
  const plays = logs.flat().filter(canRead);
  return ids.length > 1 ? plays.sort((a, b) => stampOf(a) - stampOf(b)) : plays;
}

/** Nothing if they have to be added up anew. */
export async function readTotals(
  transaction: Transaction,
  id: string,
  build: string,
): Promise<Totals | undefined> {
  const stored = await transaction.objectStore('summaries').get(id);
  if (stored?.build === build) return stored;
  return (await transaction.objectStore('plays').getKey(keysUnder(id)))
    ? undefined
    : { summary: addSummaries([]), marks: [] };
}

export async function addUpLog(
  transaction: Transaction,
  id: string,
  rules: ReadonlyMap<string, Rules>,
): Promise<Totals> {
  const logged = await transaction.objectStore('plays').getAll(keysUnder(id));
  const plays = logged.filter(readerOfAll(rules));
  const marks = plays.map((play) => markOf(play, rules.get(play.game)?.resultOf?.(play)));
  return { summary: summaryOf(plays), marks };
}

/** Time and a mark can be taken out again. A reward cannot, and then there is nothing to give. */
function without({ summary, marks }: Totals, play: Play): Totals | undefined {
  const { bests, songs, voice } = summaryOfPlay(play);
  const others = marks.filter(({ game, stamp }) => game !== play.game || stamp !== stampOf(play));
  if (
    bests.length > 0 ||
    Object.keys(songs).length > 0 ||
    voice ||
    others.length !== marks.length - 1
  )
    return undefined;
  const msByDay = { ...summary.time[play.game] };
  for (const [day, ms] of Object.entries(msByDayOf(play))) msByDay[day] = (msByDay[day] ?? 0) - ms;
  return {
    summary: { ...summary, time: { ...summary.time, [play.game]: msByDay } },
    marks: others,
  };
}

async function lastStamp(transaction: Transaction, childId: string, game: string): Promise<number> {
  const lastOf = async (id: string): Promise<number> =>
    (await transaction.objectStore('plays').openKeyCursor(keysUnder(id, game), 'prev'))?.key[2] ??
    0;
  return Math.max(...(await Promise.all((await readIds(transaction, childId)).map(lastOf))));
}

/** Returns whether the log now holds this copy of the play. */
export async function writePlay(
  transaction: Transaction<'readwrite'>,
  given: Play,
  build: string,
): Promise<boolean> {
  const [childId] = keyOf(given);
  const plays = transaction.objectStore('plays');
  const summaries = transaction.objectStore('summaries');
  const [logged, last, before] = await Promise.all([
    loggedPlay(transaction, given.id),
    lastStamp(transaction, childId, given.game),
    readTotals(transaction, childId, build),
  ]);
  if (logged && !supersedes(given, logged)) return false;
  if (logged) await plays.delete(keyOf(logged));

  const play = { ...given, stamp: nextStamp(stampOf(given), last) };
  const others = before && logged ? without(before, logged) : before;
  await plays.put(play, keyOf(play));
  if (others) {
    const summary = addSummaries([others.summary, summaryOfPlay(play)]);
    const marks = [...others.marks, markOf(play)];
    await summaries.put({ build, summary, marks }, childId);
  } else await summaries.delete(childId);
  return true;
}
