// Commits a write of a child's, in a transaction over the stores that it needs.
import { nextStamp, type Play, type Settings } from '../../core/records.ts';
import { upgradePlay } from './formats/upgrade.ts';
import { childIdOf, type Write } from './outbox.ts';
import { LOG_STORES, readEach, writePlay } from './plays.ts';
import { ROSTER_STORES, wasDeleted } from './roster.ts';
import { writeSavedGame } from './saved-games.ts';
import { keysUnder, type StoreName, type Transaction } from './schema.ts';
import type { Tab } from './tab.ts';

type Writing = Transaction<'readwrite'>;

async function logPlay(transaction: Writing, play: Play): Promise<void> {
  const slots = transaction.objectStore('savedGames');
  const inHand = await slots.getAll(keysUnder(play.players[0] ?? ''));
  const ended = !play.isInHand && inHand.find(({ id }) => id === play.id);
  if (ended) await slots.delete([ended.childId, ended.slot]);
  return writePlay(transaction, play);
}

async function writeSettings(transaction: Writing, settings: Settings): Promise<void> {
  const store = transaction.objectStore('settings');
  const stored = await readEach(transaction, settings.childId, async (id) => [
    await store.get([id, settings.game]),
  ]);
  const latest = Math.max(...stored.map((each) => Number(each?.changedAt) || 0));
  await store.put({ ...stored[0], ...settings, changedAt: nextStamp(settings.changedAt, latest) });
}

export async function commit(
  tab: Tab,
  write: Exclude<Write, { kind: 'device' | 'profile' }>,
  isWanted: () => boolean,
): Promise<unknown> {
  const over = <T>(
    stores: StoreName[],
    work: (transaction: Writing) => Promise<T>,
  ): Promise<T | undefined> =>
    tab.database.write([...ROSTER_STORES, ...stores], async (transaction) =>
      isWanted() && !(await wasDeleted(transaction, childIdOf(write) ?? ''))
        ? work(transaction)
        : undefined,
    );

  switch (write.kind) {
    case 'savedGame':
      return writeSavedGame(tab, write.record, isWanted);
    case 'settings':
      return over(['settings'], (transaction) => writeSettings(transaction, write.record));
    case 'tune':
      return over(['tunes'], async (transaction) => {
        const tunes = transaction.objectStore('tunes');
        // Another tab may have thrown it away since it was read.
        const stored = await tunes.get([write.record.childId, write.record.id]);
        if (!stored?.isDeleted) await tunes.put(write.record);
      });
    case 'play':
      return over([...LOG_STORES, 'savedGames'], (transaction) =>
        logPlay(transaction, upgradePlay(write.record)),
      );
  }
}
