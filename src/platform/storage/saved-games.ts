// Games in hand.
import { playOf } from '../../core/plays.ts';
import { DATA_VERSION, type Play, type SavedGame } from '../../core/records.ts';
import type { GameSave } from './outbox.ts';
import { LOG_STORES, loggedPlay, writePlay } from './plays.ts';
import { readSavedGame } from './readable.ts';
import { ROSTER_STORES, wasDeleted } from './roster.ts';
import { setAsideFrom, type StoredGame, type StoreName, type Transaction } from './schema.ts';
import type { Tab } from './tab.ts';

/** Whether the log already holds the end of this game, or all of this copy of it. */
export function isOutdatedBy(saved: SavedGame, logged: Play | undefined): boolean {
  if (!logged) return false;
  if (logged.isInHand) return logged.playedMs > saved.playedMs;
  return logged.outcome !== 'abandoned' || logged.playedMs >= saved.playedMs;
}

/** A tab may replace its own earlier saves, and the one that it last read. */
export function isStale(stored: StoredGame, { saved, revision, basedOn }: GameSave): boolean {
  if (stored.id !== saved.id || !stored.revision) return false;
  return stored.revision[0] === revision[0]
    ? stored.revision[1] > revision[1]
    : String(stored.revision) !== String(basedOn);
}

/** Moves a game out of its slot, where the next save would erase it, and keeps it. */
export async function setGameAside(
  transaction: Transaction<'readwrite'>,
  saved: StoredGame,
  reason: string,
): Promise<void> {
  await transaction.objectStore('setAside').add(setAsideFrom('savedGames', saved, reason));
  await transaction.objectStore('savedGames').delete([saved.childId, saved.slot]);
}

/** What becomes of a game that loses its slot, by its own rules: it is logged as far as it got. */
async function leftoverOf(tab: Tab, stored: StoredGame): Promise<{ play?: Play; fault?: string }> {
  const read = await readSavedGame(tab.games, stored);
  if ('fault' in read) return read;
  try {
    const play = playOf(read.rules, read.saved);
    return play ? { play: { ...play, version: DATA_VERSION } } : {};
  } catch (error) {
    return { fault: String(error) };
  }
}

/** Ending a game or deleting its child empties the slot, so a game that is in it needs no other store. */
async function saveAgain(
  tab: Tab,
  save: GameSave,
  isWanted: () => boolean,
): Promise<'saved' | 'stale'> {
  const { saved, revision } = save;
  const found = await tab.database.write(['savedGames'], async (transaction) => {
    const slots = transaction.objectStore('savedGames');
    const stored = await slots.get([saved.childId, saved.slot]);
    if (stored?.id !== saved.id) return stored;
    // A save that the tab's own next one has overtaken says nothing about other tabs.
    if (!isWanted()) return 'saved';
    if (isStale(stored, save)) return 'stale';
    await slots.put({ ...saved, revision });
    return 'saved';
  });
  return typeof found === 'string' ? found : takeSlot(tab, save, isWanted, found);
}

/** `found` is the game that the slot is thought to hold. */
async function takeSlot(
  tab: Tab,
  save: GameSave,
  isWanted: () => boolean,
  found?: StoredGame,
): Promise<'saved' | 'stale'> {
  const { saved, revision } = save;
  const { play, fault } = found ? await leftoverOf(tab, found) : {};
  const stores: StoreName[] = [...ROSTER_STORES, ...LOG_STORES, 'savedGames', 'setAside'];
  const result = await tab.database.write(stores, async (transaction) => {
    if (!isWanted() || (await wasDeleted(transaction, saved.childId))) return 'saved';
    if (isOutdatedBy(saved, await loggedPlay(transaction, saved.id))) return 'stale';
    const stored = await transaction.objectStore('savedGames').get([saved.childId, saved.slot]);
    if (JSON.stringify(stored) !== JSON.stringify(found)) return 'changed';
    if (stored && fault) await setGameAside(transaction, stored, fault);
    if (play) await writePlay(transaction, play);
    await transaction.objectStore('savedGames').put({ ...saved, revision });
    tab.revisions.set(saved.id, revision);
    return 'saved';
  });
  return result === 'changed' ? saveAgain(tab, save, isWanted) : result;
}

export const writeSavedGame: typeof saveAgain = (tab, save, isWanted) =>
  tab.revisions.has(save.saved.id) ? saveAgain(tab, save, isWanted) : takeSlot(tab, save, isWanted);
