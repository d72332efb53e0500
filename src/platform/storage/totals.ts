// A child's summary and marks, which are added up anew when they are missing or of another format.
import { markOf } from '../../core/marks.ts';
import type { Play } from '../../core/records.ts';
import { addSummaries, summaryOf } from '../../core/summary.ts';
import { newId } from '../ids.ts';
import { upgradePlay } from './formats/upgrade.ts';
import { lineOf, type PackedMarks } from './packing.ts';
import {
  keepTotals,
  keptTotals,
  LOG_STORES,
  loggedPlay,
  readIds,
  SUMMARY_FORMAT,
} from './plays.ts';
import { playReader } from './readable.ts';
import { keyOf, keysUnder, type Totals, type Transaction } from './schema.ts';
import { inSlices } from './slices.ts';
import type { Tab } from './tab.ts';

const PLAYS_IN_A_SLICE = 200;

interface AddedUp {
  readonly totals: Totals;
  readonly marks: readonly PackedMarks[];
}

export interface ChildTotals {
  /** The child's own, and those joined to it. */
  readonly profiles: readonly AddedUp[];
  /** The waiting plays that they do not hold yet. */
  readonly unlogged: readonly Play[];
}

async function readLog(
  { database, games }: Tab,
  id: string,
  turn: () => Promise<void>,
): Promise<AddedUp> {
  const marks = new Map<string, string>();
  const summaries = [];
  const leftOut = new Map<string, Play>();
  for (let range = keysUnder(id); ;) {
    const stored = await database.read(['plays'], (transaction) =>
      transaction.objectStore('plays').getAll(range, PLAYS_IN_A_SLICE),
    );
    const last = stored.at(-1);
    if (!last) break;
    range = IDBKeyRange.bound(keyOf(last), range.upper, true);
    const canRead = await playReader(games, stored);
    const plays = [];
    for (const play of stored.map(upgradePlay)) {
      if (canRead(play)) plays.push(play);
      else leftOut.set(JSON.stringify([play.game, play.rulesVersion, play.level]), play);
    }
    for (const play of plays)
      marks.set(play.game, (marks.get(play.game) ?? '') + lineOf(markOf(play)));
    summaries.push(summaryOf(plays));
    await turn();
  }
  return {
    totals: {
      format: SUMMARY_FORMAT,
      summary: addSummaries(summaries),
      leftOut: [...leftOut.values()],
    },
    marks: [...marks].map(([game, lines]) => ({ game, lines })),
  };
}

/**
 * The log is not locked meanwhile. A claim stands in the summary's place, and whatever writes to
 * the log deletes it, so totals are kept only if their claim is still there. They are returned only
 * if storage is too full to keep them.
 */
async function addUp(
  tab: Tab,
  id: string,
  turn: () => Promise<void>,
): Promise<AddedUp | undefined> {
  await turn();
  const claiming = tab.database.write(['summaries'], async (transaction) => {
    const summaries = transaction.objectStore('summaries');
    const claim = (await summaries.get(id))?.claim ?? newId();
    await summaries.put({ claim }, id);
    return claim;
  });
  const claim = await claiming.catch(() => null);
  const added = await readLog(tab, id, turn);
  if (claim === null) return added;
  const keeping = tab.database.write(['summaries', 'marks'], async (transaction) => {
    if ((await transaction.objectStore('summaries').get(id))?.claim !== claim) return undefined;
    const marks = transaction.objectStore('marks');
    await marks.delete(keysUnder(id));
    for (const own of added.marks) await marks.put(own, [id, own.game]);
    await keepTotals(transaction, id, added.totals);
    return undefined;
  });
  return keeping.catch(() => added);
}

/** Reads no marks unless `marksOf` names a game, or is empty for every game. */
export async function readTotals(
  tab: Tab,
  childId: string,
  waiting: readonly Play[],
  marksOf?: [game: string] | [],
): Promise<ChildTotals> {
  async function readKept(transaction: Transaction, id: string): Promise<AddedUp | undefined> {
    const totals = await keptTotals(transaction, id);
    if (!totals || !marksOf) return totals && { totals, marks: [] };
    return {
      totals,
      marks: await transaction
        .objectStore('marks')
        .getAll(marksOf[0] ? [id, marksOf[0]] : keysUnder(id)),
    };
  }

  const notKept = new Map<string, AddedUp | undefined>();
  for (;;) {
    const { ids, kept, logged } = await tab.database.read(LOG_STORES, async (transaction) => {
      const ids = await readIds(transaction, childId);
      return {
        ids,
        kept: await Promise.all(ids.map((id) => readKept(transaction, id))),
        logged: await Promise.all(waiting.map(({ id }) => loggedPlay(transaction, id))),
      };
    });
    const profiles = [];
    for (const [index, id] of ids.entries()) {
      const own = notKept.get(id) ?? kept[index];
      // A release may be able to read plays that an earlier one left out.
      const leftOut = own?.totals.leftOut ?? [];
      if (own && !leftOut.some(await playReader(tab.games, leftOut))) profiles.push(own);
      else notKept.set(id, await inSlices(`${tab.id} ${id}`, (turn) => addUp(tab, id, turn)));
    }
    if (profiles.length === ids.length)
      return { profiles, unlogged: waiting.filter((_, index) => !logged[index]) };
  }
}
