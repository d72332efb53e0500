import { BackupRefusal, type Archive, type Backups, type OnProgress } from './service.ts';
import { supersedes } from '../../../core/plays.ts';
import type { Play } from '../../../core/records.ts';
import type { Outbox } from '../outbox.ts';
import { readRoster, withProfiles } from '../roster.ts';
import { ALL_STORES, keyOf, setAsideFrom, type SetAside, type Transaction } from '../schema.ts';
import type { Tab } from '../tab.ts';
import { linesOf, ownerCheck, readBackup, writeFile } from './file.ts';
import { previewOf } from './preview.ts';
import { planRestore } from './restore-plan.ts';
import { readOffer, writePlan, writePlays } from './restore.ts';

const READ_AT_ONCE = 300;

/** For stored records followed by waiting ones: where two have one key, the later stands. */
const lastOfEach = <T>(records: readonly T[], key: (record: T) => string): T[] => [
  ...new Map(records.map((record) => [key(record), record])).values(),
];

/** A backup matters most when writing fails, so it includes what is waiting to be written. */
async function readAllButPlays(
  transaction: Transaction,
  outbox: Outbox,
): Promise<Omit<Archive, 'plays'>> {
  const waiting = {
    profiles: outbox.waiting('profile'),
    settings: outbox.waiting('settings'),
    tunes: outbox.waiting('tune'),
  };
  const { profiles, joinings, removedIds } = withProfiles(
    await readRoster(transaction),
    waiting.profiles.map(({ profile }) => profile),
  );
  const settings = await transaction.objectStore('settings').getAll();
  const tunes = await transaction.objectStore('tunes').getAll();
  return {
    children: profiles,
    removedIds: removedIds.filter((id) => profiles.some((profile) => profile.id === id)),
    joinings,
    settings: lastOfEach(
      [...settings, ...waiting.settings],
      ({ childId, game }) => `${childId} ${game}`,
    ),
    tunes: lastOfEach([...tunes, ...waiting.tunes], ({ id }) => id),
    keptReports: await transaction.objectStore('keptReports').getAll(),
    setAside: await transaction.objectStore('setAside').getAll(),
  };
}

async function write(
  transaction: Transaction,
  outbox: Outbox,
  onProgress: OnProgress,
): Promise<{ file: Blob; plays: number }> {
  const waiting = new Map(outbox.waiting('play').map((play) => [play.id, play]));
  const archive = await readAllButPlays(transaction, outbox);
  const hasOwner = ownerCheck(archive);
  const batches: Blob[] = [];
  const ownerless: SetAside[] = [];
  let plays = 0;

  function add(batch: readonly Play[]): void {
    plays += batch.length;
    batches.push(linesOf(batch.filter(({ players }) => hasOwner(players[0]))));
    // Among the others, such a play would make the file count as damaged.
    for (const play of batch)
      if (!hasOwner(play.players[0]))
        ownerless.push(setAsideFrom('plays', play, 'Its child has no profile'));
  }

  function latestCopy(stored: Play): Play {
    const play = waiting.get(stored.id);
    waiting.delete(stored.id);
    return play && supersedes(play, stored) ? play : stored;
  }

  const store = transaction.objectStore('plays');
  const total = await store.count();
  for (let range: IDBKeyRange | undefined; ;) {
    onProgress(plays / (total || 1));
    const batch = await store.getAll(range, READ_AT_ONCE);
    const last = batch.at(-1);
    if (!last) break;
    add(batch.map(latestCopy));
    range = IDBKeyRange.lowerBound(keyOf(last), true);
  }
  add([...waiting.values()]);
  return {
    plays,
    file: writeFile(
      { ...archive, setAside: [...archive.setAside, ...ownerless] },
      batches,
      Date.now(),
    ),
  };
}

export const createBackups = (store: Tab): Backups => ({
  write: (onProgress) =>
    store.database.read(ALL_STORES, (transaction) => write(transaction, store.outbox, onProgress)),

  read: (file, onProgress) => readBackup(file, store.games, onProgress),

  async preview(archive) {
    const offer = await store.database.read(ALL_STORES, (each) => readOffer(each, archive));
    return (choices) => previewOf(planRestore(offer, choices));
  },

  async restore(backup, choices, onProgress) {
    const added = await store.database.write(ALL_STORES, async (transaction) => {
      const plan = planRestore(await readOffer(transaction, backup.archive), choices);
      if (plan.excess > 0) throw new BackupRefusal({ kind: 'too-many-children' });
      await writePlan(transaction, plan);
      await writePlays(transaction, plan, backup, onProgress);
      return plan.plays.reduce((sum, { newPlays }) => sum + newPlays, 0);
    });
    store.announce('family');
    return added;
  },
});
