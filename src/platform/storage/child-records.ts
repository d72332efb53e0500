import * as v from 'valibot';
import type { GameState } from '../../core/game-rules.ts';
import { markOf, marksByGame, type Mark, type Marks } from '../../core/marks.ts';
import { msByDayOf } from '../../core/plays.ts';
import {
  SavedGameSchema,
  TuneSchema,
  type Options,
  type Play,
  type SavedGame,
  type Tune,
} from '../../core/records.ts';
import type { ChildRecords } from './service.ts';
import { addSummaries, msOn, summaryOfPlay, type Summary } from '../../core/summary.ts';
import type { Write } from './outbox.ts';
import { addUpLog, loggedPlay, readIds, readPlays, readTotals } from './plays.ts';
import { playReader, readSavedGame } from './readable.ts';
import { childIdOf, withPlay, type Repository } from './repository.ts';
import {
  isOutdatedBy,
  isStale,
  readSavedGames,
  setGameAside,
  type StoredGame,
} from './saved-games.ts';
import { keysUnder, type StoreName, type Totals, type Transaction } from './schema.ts';
import type { DeviceStore } from './store.ts';

interface ChildTotals {
  readonly stored: readonly Totals[];
  readonly unlogged: readonly Play[];
}

/**
 * Reads one child's records, together with those that wait to be written. The waiting ones are
 * always noted before the database is asked, so that none is missed by committing in between.
 */
export class StoredRecords implements ChildRecords {
  private readonly store: DeviceStore;
  private totalsAskedFor?: Promise<ChildTotals>;

  constructor(
    private readonly repository: Repository,
    private readonly childId: string,
  ) {
    this.store = repository.store;
  }

  plays(game: string): Promise<readonly Play[]> {
    return (
      this.repository.cachedPlays(this.childId).get(game) ?? this.cache(game, this.readPlays(game))
    );
  }

  async logPlay(given: Play): Promise<void> {
    const play = { ...given, stamp: Date.now() };
    const cached = this.repository.cachedPlays(this.childId).get(play.game);
    if (cached)
      void this.cache(
        play.game,
        cached.then((plays) => withPlay(plays, play)),
      );
    this.repository.revisionsRead.delete(play.id);
    const writing = this.post(play.id, { kind: 'play', record: play });
    this.store.outbox.withdraw(
      (write) => write.kind === 'savedGame' && write.record.saved.id === play.id,
    );
    await writing;
  }

  async summary(): Promise<Summary> {
    const { stored, unlogged } = await this.totals();
    const parts = [...stored.map(({ summary }) => summary), ...unlogged.map(summaryOfPlay)];
    return (parts.length === 1 && parts[0]) || addSummaries(parts);
  }

  async marks(): Promise<Marks> {
    const { stored, unlogged } = await this.totals();
    // `flatMap` is many times slower on long lists.
    const marks = ([] as Mark[]).concat(...stored.map((each) => each.marks));
    if (stored.length > 1) marks.sort((a, b) => a.stamp - b.stamp);
    return marksByGame(marks.concat(unlogged.map((play) => markOf(play))));
  }

  async msPlayedOn(day: string): Promise<number> {
    const [summary, inHand] = await Promise.all([this.summary(), this.savedGames()]);
    return inHand
      .filter((saved) => v.is(SavedGameSchema, saved))
      .reduce((sum, saved) => sum + (msByDayOf(saved)[day] ?? 0), msOn(summary, day));
  }

  async settings(game: string): Promise<Options | undefined> {
    const waiting = this.store.outbox
      .waiting('settings')
      .find((each) => each.childId === this.childId && each.game === game);
    if (waiting) return waiting.options;
    const [rules, stored] = await Promise.all([
      this.repository.rulesOf(game),
      this.readEach('settings', async (transaction, id) =>
        transaction.objectStore('settings').getAll([id, game]),
      ),
    ]);
    const [latest] = stored.sort((a, b) => b.changedAt - a.changedAt);
    const read = rules && v.safeParse(rules.schemas.options, latest?.options);
    return read?.success ? read.output : undefined;
  }

  async saveSettings(game: string, options: Options): Promise<void> {
    const { childId } = this;
    await this.post(`${childId} ${game}`, {
      kind: 'settings',
      record: { childId, game, options, changedAt: Date.now() },
    });
  }

  async savedGame(slot: string): Promise<SavedGame<GameState> | undefined> {
    const stored = (await this.savedGames()).find((saved) => saved.slot === slot);
    if (!stored) return undefined;
    const rules = await this.repository.rulesOf(stored.game);
    const read = rules && readSavedGame(rules, stored);
    if (read?.success) {
      if (stored.revision) this.repository.revisionsRead.set(stored.id, stored.revision);
      return read.output;
    }
    await this.setGameAside(slot, read ? v.summarize(read.issues) : 'There is no such game');
    return undefined;
  }

  async saveGame(saved: SavedGame): Promise<'saved' | 'stale'> {
    const { repository } = this;
    const record = {
      saved,
      revision: repository.nextRevision(),
      basedOn: repository.revisionsRead.get(saved.id),
    };
    const result = await this.post(`${saved.childId} ${saved.slot}`, { kind: 'savedGame', record });
    return result === 'stale' ? result : 'saved';
  }

  async setGameAside(slot: string, reason: string): Promise<void> {
    const saved = (await this.savedGames()).find((each) => each.slot === slot);
    if (!saved) return;
    this.store.outbox.withdraw(
      (write) => write.kind === 'savedGame' && write.record.saved.id === saved.id,
    );
    // If storage is full, it is set aside by the next save in its slot.
    await this.store.database
      .write(['savedGames', 'setAside'], (transaction) => setGameAside(transaction, saved, reason))
      .catch(() => null);
  }

  async tunes(): Promise<Tune[]> {
    const waiting = this.store.outbox
      .waiting('tune')
      .filter(({ childId }) => childId === this.childId);
    const stored = await this.readEach('tunes', (transaction, id) =>
      transaction.objectStore('tunes').getAll(keysUnder(id)),
    );
    const all = [...stored, ...waiting].filter((tune) => v.is(TuneSchema, tune));
    const deleted = all.filter(({ isDeleted }) => isDeleted).map(({ id }) => id);
    return [...new Map(all.map((tune) => [tune.id, tune])).values()]
      .filter(({ id }) => !deleted.includes(id))
      .sort((a, b) => a.createdAt - b.createdAt);
  }

  async saveTune(tune: Tune): Promise<void> {
    await this.post(tune.id, {
      kind: 'tune',
      record: tune.isDeleted ? { ...tune, pitches: [], onsetsMs: [] } : tune,
    });
  }

  private post(key: string, write: Write): Promise<unknown> {
    this.totalsAskedFor = undefined;
    this.store.keepStandIn(childIdOf(write) ?? '');
    return this.store.outbox.post(key, write);
  }

  private waitingPlays(): Play[] {
    return this.store.outbox.waiting('play').filter(({ players }) => players[0] === this.childId);
  }

  /** A failure rejects, except for a child who is known to have nothing stored. */
  private read<T>(
    stores: StoreName[],
    work: (transaction: Transaction) => Promise<T>,
    ifNew: T,
  ): Promise<T> {
    return this.store.database.read(['joinings', ...stores], work).catch((error: unknown) => {
      if (this.store.isNew(this.childId)) return ifNew;
      throw error;
    });
  }

  /** Reads under the child's own id, and under each that is joined to it. */
  private readEach<T>(
    store: StoreName,
    readOne: (transaction: Transaction, id: string) => Promise<T[]>,
  ): Promise<T[]> {
    const work = async (transaction: Transaction): Promise<T[]> =>
      (
        await Promise.all(
          (await readIds(transaction, this.childId)).map(async (id) => readOne(transaction, id)),
        )
      ).flat();
    return this.read([store], work, []);
  }

  /** Marks and the summary are mostly asked for together, and then share one read. */
  private totals(): Promise<ChildTotals> {
    queueMicrotask(() => (this.totalsAskedFor = undefined));
    return (this.totalsAskedFor ??= this.readTotals());
  }

  /** Those of each of the child's ids, and the waiting plays that they do not hold yet. */
  private async readTotals(): Promise<ChildTotals> {
    const waiting = this.waitingPlays();
    const gather = async (
      transaction: Transaction,
      totalsOf: (id: string) => Promise<Totals | undefined>,
    ): Promise<ChildTotals | undefined> => {
      const [stored, logged] = await Promise.all([
        Promise.all((await readIds(transaction, this.childId)).map(totalsOf)),
        Promise.all(waiting.map(({ id }) => loggedPlay(transaction, id))),
      ]);
      const unlogged = waiting.filter((_, index) => !logged[index]);
      return stored.every((each) => each !== undefined) ? { stored, unlogged } : undefined;
    };
    const { build } = this.store.setup;
    const stores: StoreName[] = ['plays', 'summaries'];
    const onlyWaiting = { stored: [], unlogged: waiting };
    const kept = await this.read(
      stores,
      (transaction) => gather(transaction, (id) => readTotals(transaction, id, build)),
      onlyWaiting,
    );
    if (kept) return kept;

    let totals: ChildTotals | undefined;
    const rules = await this.repository.allRules();
    try {
      await this.store.database.write(['joinings', ...stores], async (transaction) => {
        const rebuilt = new Map<string, Totals>();
        totals = await gather(transaction, async (id) =>
          rebuilt.set(id, await addUpLog(transaction, id, rules)).get(id),
        );
        for (const [id, own] of rebuilt)
          await transaction.objectStore('summaries').put({ build, ...own }, id);
      });
    } catch (error) {
      // With storage full they cannot be kept, and are right all the same.
      if (!totals) throw error;
    }
    return totals ?? onlyWaiting;
  }

  private async readPlays(game: string): Promise<readonly Play[]> {
    const waiting = this.waitingPlays().filter((play) => play.game === game);
    const rules = await this.repository.rulesOf(game);
    if (!rules) return [];
    const stored = await this.read(
      ['plays'],
      (transaction) => readPlays(transaction, this.childId, game, playReader(rules)),
      [],
    );
    return waiting.reduce(withPlay, stored);
  }

  private cache(game: string, reading: Promise<readonly Play[]>): Promise<readonly Play[]> {
    const cached = this.repository.cachedPlays(this.childId).set(game, reading);
    reading.catch(() => cached.get(game) === reading && cached.delete(game));
    return reading;
  }

  /** One for each slot. */
  private async savedGames(): Promise<StoredGame[]> {
    const ended = this.waitingPlays();
    const waiting = this.store.outbox
      .waiting('savedGame')
      .filter(({ saved }) => saved.childId === this.childId);
    const stored = await this.read(
      ['savedGames', 'plays'],
      (transaction) => readSavedGames(transaction, this.childId),
      [],
    );
    // A stale copy that is still on its way must not hide the game that another tab has saved.
    const fresh = waiting.filter(
      ({ saved, revision, basedOn }) =>
        !stored.some((each) => isStale(each, saved, revision, basedOn)),
    );
    return [...fresh.map(({ saved }) => saved), ...stored]
      .filter((saved, index, all) => all.findIndex(({ slot }) => slot === saved.slot) === index)
      .filter(
        (saved) =>
          !isOutdatedBy(
            saved,
            ended.find(({ id }) => id === saved.id),
          ),
      );
  }
}
