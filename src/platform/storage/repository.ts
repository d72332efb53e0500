import * as v from 'valibot';
import type { Rules } from '../../core/game-rules.ts';
import { playOf, supersedes } from '../../core/plays.ts';
import { nextStamp, type Play, type Settings } from '../../core/records.ts';
import type { ChildRecords } from './service.ts';
import { StoredRecords } from './child-records.ts';
import type { Write } from './outbox.ts';
import { loggedPlay, readIds, writePlay } from './plays.ts';
import { readSavedGame } from './readable.ts';
import { wasDeleted } from './roster.ts';
import { dropSavedGame, isOutdatedBy, isStale, setGameAside } from './saved-games.ts';
import { ALL_STORES, type Revision, type Transaction } from './schema.ts';
import type { DeviceStore } from './store.ts';

type ChildWrite = Exclude<Write, { kind: 'device' | 'profile' }>;
type Writing = Transaction<'readwrite'>;

export function childIdOf(write: Write): string | undefined {
  switch (write.kind) {
    case 'play':
      return write.record.players[0];
    case 'savedGame':
      return write.record.saved.childId;
    case 'profile':
      return write.record.profile.id;
    case 'device':
      return undefined;
    default:
      return write.record.childId;
  }
}

/** A list of plays with one more, which takes the place of an earlier copy if it supersedes it. */
export function withPlay(plays: readonly Play[], play: Play): readonly Play[] {
  const logged = plays.findLast(({ id }) => id === play.id);
  return logged && !supersedes(play, logged)
    ? plays
    : [...plays.filter((each) => each !== logged), play];
}

async function writeSettings(transaction: Writing, settings: Settings): Promise<void> {
  const store = transaction.objectStore('settings');
  const ids = await readIds(transaction, settings.childId);
  const stored = await Promise.all(ids.map(async (id) => store.get([id, settings.game])));
  const changedAt = nextStamp(
    settings.changedAt,
    Math.max(...stored.map((each) => Number(each?.changedAt) || 0)),
  );
  await store.put({ ...stored[0], ...settings, changedAt });
}

/** Writes every child's records, and holds the only cache of plays: those of the child last asked for. */
export class Repository {
  /** By a saved game's id, the revision that this tab last read, until the game is logged. */
  readonly revisionsRead = new Map<string, Revision>();

  private cache = { childId: '', plays: new Map<string, Promise<readonly Play[]>>() };
  private saves = 0;

  constructor(readonly store: DeviceStore) {}

  recordsOf(childId: string): ChildRecords {
    return new StoredRecords(this, childId);
  }

  /** By game. */
  cachedPlays(childId: string): Map<string, Promise<readonly Play[]>> {
    if (childId !== this.cache.childId) this.cache = { childId, plays: new Map() };
    return this.cache.plays;
  }

  forget(): void {
    this.cache.plays.clear();
  }

  nextRevision(): Revision {
    return [this.store.tab, ++this.saves];
  }

  /** Nothing for a game that this release lacks. */
  async rulesOf(game: string): Promise<Rules | undefined> {
    return this.store.setup.games.get(game)?.();
  }

  /** Loads every game. */
  async allRules(): Promise<Map<string, Rules>> {
    const games = [...this.store.setup.games].map(
      async ([id, load]) => [id, await load()] as const,
    );
    return new Map(await Promise.all(games));
  }

  async perform(write: ChildWrite, isWanted: () => boolean): Promise<'stale' | undefined> {
    const { database, setup } = this.store;
    const rules =
      write.kind === 'savedGame' ? await this.rulesOf(write.record.saved.game) : undefined;
    const result = await database.write(ALL_STORES, async (transaction) => {
      if (!isWanted() || (await wasDeleted(transaction, childIdOf(write) ?? ''))) return undefined;
      switch (write.kind) {
        case 'savedGame':
          return this.writeSavedGame(transaction, write.record, rules);
        case 'play':
          await dropSavedGame(transaction, write.record);
          return (await writePlay(transaction, write.record, setup.build)) ? 'logged' : 'outdated';
        case 'settings':
          return writeSettings(transaction, write.record);
        case 'tune':
          await transaction.objectStore('tunes').put(write.record);
          return undefined;
      }
    });
    if (result === 'logged' || result === 'displaced') this.store.announce('plays');
    if (result === 'outdated' || result === 'displaced') this.forget();
    return result === 'stale' ? result : undefined;
  }

  private async writeSavedGame(
    transaction: Writing,
    { saved, revision, basedOn }: Extract<Write, { kind: 'savedGame' }>['record'],
    rules: Rules | undefined,
  ): Promise<'stale' | 'displaced' | undefined> {
    const savedGames = transaction.objectStore('savedGames');
    const [stored, logged] = await Promise.all([
      savedGames.get([saved.childId, saved.slot]),
      loggedPlay(transaction, saved.id),
    ]);
    if (isOutdatedBy(saved, logged) || isStale(stored, saved, revision, basedOn)) return 'stale';

    // Another tab's game is in the slot. It is logged as far as it got, and may yet be finished.
    let displaced: Play | undefined;
    if (stored && stored.id !== saved.id) {
      const read = rules && stored.game === saved.game ? readSavedGame(rules, stored) : undefined;
      if (rules && read?.success) displaced = playOf(rules, read.output);
      else
        await setGameAside(
          transaction,
          stored,
          read?.issues ? v.summarize(read.issues) : 'Another game took its slot',
        );
    }
    if (displaced) await writePlay(transaction, displaced, this.store.setup.build);
    await savedGames.put({ ...saved, revision });
    return displaced && 'displaced';
  }
}
