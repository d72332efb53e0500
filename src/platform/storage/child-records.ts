import * as v from 'valibot';
import type { GameState } from '../../core/game-rules.ts';
import { markOf, type Mark, type Marks, type PastPlay } from '../../core/marks.ts';
import { msByDayOf, supersedes } from '../../core/plays.ts';
import {
  DATA_VERSION,
  isCount,
  stampOf,
  TuneSchema,
  type Options,
  type Play,
  type SavedGame,
  type Tune,
} from '../../core/records.ts';
import { addSummaries, msOn, summaryOfPlay, type Summary } from '../../core/summary.ts';
import { upgradePlay } from './formats/upgrade.ts';
import { askToKeepStorage } from './keep-storage.ts';
import { unpackMarks } from './packing.ts';
import { latestPlays, loggedPlay, readEach } from './plays.ts';
import { playReader, readSavedGame } from './readable.ts';
import { isOutdatedBy, isStale, setGameAside } from './saved-games.ts';
import { keysUnder, type StoredGame, type StoreName, type Transaction } from './schema.ts';
import type { ChildRecords } from './service.ts';
import { giveWay } from './slices.ts';
import type { Tab } from './tab.ts';
import { readTotals, type ChildTotals } from './totals.ts';

// It loads with the records, so that no save waits for code.
export { commit } from './writes.ts';

/** Enough for what a game makes of its own records, such as the notes lately mixed up. */
const WHOLE_PLAYS = 60;

let saves = 0;

/** A list of plays with one more, which takes the place of an earlier copy if it supersedes it. */
function withLatest(plays: readonly Play[], play: Play): readonly Play[] {
  const logged = plays.findLast(({ id }) => id === play.id);
  return logged && !supersedes(play, logged)
    ? plays
    : [...plays.filter((each) => each !== logged), play];
}

/** Each game's marks, of all these profiles together. */
function marksIn(profiles: ChildTotals['profiles']): Partial<Record<string, readonly Mark[]>> {
  const marks: Partial<Record<string, readonly Mark[]>> = {};
  for (const packed of profiles.flatMap((each) => each.marks)) {
    const own = unpackMarks(packed);
    marks[packed.game] = marks[packed.game]?.concat(own).sort((a, b) => a.stamp - b.stamp) ?? own;
  }
  return marks;
}

/**
 * One child's records, together with those that wait to be written. The waiting ones are always
 * noted before the database is asked, so that none is missed by committing in between.
 */
export class StoredRecords implements ChildRecords {
  constructor(
    private readonly tab: Tab,
    private readonly childId: string,
  ) {
    giveWay();
  }

  plays(game: string): Promise<readonly Play[]> {
    return this.readPlays(game, (transaction, id) =>
      transaction.objectStore('plays').getAll(keysUnder(id, game)),
    );
  }

  async history(game: string): Promise<readonly PastPlay[]> {
    const waiting = new Set(this.waitingPlays().map(({ id }) => id));
    const [latest, { profiles }] = await Promise.all([
      this.readPlays(game, (transaction, id) => latestPlays(transaction, id, game, WHOLE_PLAYS)),
      this.addedUp([game]),
    ]);
    const marks = marksIn(profiles)[game] ?? [];
    // Every play after this mark is among the latest of its own profile.
    const edge = marks.at(-WHOLE_PLAYS)?.stamp ?? -Infinity;
    const older: PastPlay[] = marks.slice(0, marks.findLastIndex(({ stamp }) => stamp <= edge) + 1);
    return older.concat(latest.filter((play) => stampOf(play) > edge || waiting.has(play.id)));
  }

  async logPlay(given: Play): Promise<void> {
    const play = { ...given, version: DATA_VERSION, stamp: Date.now() };
    const writing = this.tab.outbox.post(play.id, { kind: 'play', record: play });
    if (!play.isInHand) this.letGo(play.id);
    // Now there is something to lose.
    void askToKeepStorage();
    await writing;
    // A first save that was still under way has noted its revision since.
    if (!play.isInHand) this.tab.revisions.delete(play.id);
  }

  async summary(): Promise<Summary> {
    const { profiles, unlogged } = await this.addedUp();
    const parts = [...profiles.map(({ totals }) => totals.summary), ...unlogged.map(summaryOfPlay)];
    return parts.length === 1 && parts[0] ? parts[0] : addSummaries(parts);
  }

  async marks(): Promise<Marks> {
    const { profiles, unlogged } = await this.addedUp([]);
    const marks = marksIn(profiles);
    for (const play of unlogged) marks[play.game] = (marks[play.game] ?? []).concat(markOf(play));
    return marks;
  }

  async msPlayedOn(day: string): Promise<number> {
    const [summary, inHand] = await Promise.all([this.summary(), this.gamesInHand()]);
    const msOf = (game?: SavedGame | Play): number =>
      [game && msByDayOf(game)[day]].find(isCount) ?? 0;
    // The summary already holds the part of a game that has been logged.
    return inHand.reduce(
      (sum, { saved, logged }) => sum + msOf(saved) - msOf(logged),
      msOn(summary, day),
    );
  }

  async settings(game: string): Promise<Options | undefined> {
    const waiting = this.tab.outbox
      .waiting('settings')
      .find((each) => each.childId === this.childId && each.game === game);
    if (waiting) return waiting.options;
    const [rules, stored] = await Promise.all([
      this.tab.games.get(game)?.(),
      this.readAll('settings', (transaction, id) =>
        transaction.objectStore('settings').getAll([id, game]),
      ),
    ]);
    const [latest] = stored.sort((a, b) => b.changedAt - a.changedAt);
    if (!rules) return latest?.options;
    const read = v.safeParse(rules.schemas.options, latest?.options);
    return read.success ? read.output : undefined;
  }

  async saveSettings(game: string, options: Options): Promise<void> {
    const record = { childId: this.childId, game, options, changedAt: Date.now() };
    await this.tab.outbox.post(`${this.childId} ${game}`, { kind: 'settings', record });
  }

  async savedGame(slot: string): Promise<SavedGame<GameState> | undefined> {
    const stored = await this.gameIn(slot);
    if (!stored) return undefined;
    const read = await readSavedGame(this.tab.games, stored);
    if ('fault' in read) {
      await this.setAside(stored, read.fault);
      return undefined;
    }
    if (stored.revision) this.tab.revisions.set(stored.id, stored.revision);
    return read.saved;
  }

  async saveGame(saved: SavedGame): Promise<'saved' | 'stale'> {
    const { id, outbox, revisions } = this.tab;
    const result = await outbox.post(`${saved.childId} ${saved.slot}`, {
      kind: 'savedGame',
      record: { saved, revision: [id, ++saves], basedOn: revisions.get(saved.id) },
    });
    return result === 'stale' ? result : 'saved';
  }

  async setGameAside(slot: string, reason: string): Promise<void> {
    const stored = await this.gameIn(slot);
    if (stored) await this.setAside(stored, reason);
  }

  async tunes(): Promise<Tune[]> {
    const waiting = this.tab.outbox.waiting('tune').filter((each) => each.childId === this.childId);
    const stored = await this.readAll('tunes', (transaction, id) =>
      transaction.objectStore('tunes').getAll(keysUnder(id)),
    );
    const all = [...stored, ...waiting].filter((tune) => v.is(TuneSchema, tune));
    const deleted = all.filter(({ isDeleted }) => isDeleted).map(({ id }) => id);
    return [...new Map(all.map((tune) => [tune.id, tune])).values()]
      .filter(({ id }) => !deleted.includes(id))
      .sort((a, b) => a.createdAt - b.createdAt);
  }

  async saveTune(tune: Tune): Promise<void> {
    const record = tune.isDeleted ? { ...tune, pitches: [], onsetsMs: [] } : tune;
    await this.tab.outbox.post(tune.id, { kind: 'tune', record });
  }

  private waitingPlays(): Play[] {
    const waiting = this.tab.outbox.waiting('play');
    return waiting.filter(({ players }) => players[0] === this.childId).map(upgradePlay);
  }

  /** A failure rejects, except for a child who is known to have nothing stored. */
  private orIfNew<T>(reading: Promise<T>, ifNew: T): Promise<T> {
    return reading.catch((error: unknown) => {
      if (this.tab.isNew(this.childId)) return ifNew;
      throw error;
    });
  }

  private readAll<T>(
    store: StoreName,
    readOne: (transaction: Transaction, id: string) => Promise<T[]>,
  ): Promise<T[]> {
    const work = (transaction: Transaction): Promise<T[]> =>
      readEach(transaction, this.childId, (id) => readOne(transaction, id));
    return this.orIfNew(this.tab.database.read(['joinings', store], work), []);
  }

  private addedUp(marksOf?: [game: string] | []): Promise<ChildTotals> {
    const waiting = this.waitingPlays();
    const reading = readTotals(this.tab, this.childId, waiting, marksOf);
    return this.orIfNew(reading, { profiles: [], unlogged: waiting });
  }

  private async readPlays(
    game: string,
    readOne: (transaction: Transaction, id: string) => Promise<Play[]>,
  ): Promise<readonly Play[]> {
    const waiting = this.waitingPlays().filter((play) => play.game === game);
    const stored = await this.readAll('plays', readOne);
    const plays = stored.map(upgradePlay).filter(await playReader(this.tab.games, stored));
    return waiting.reduce(
      withLatest,
      plays.sort((a, b) => stampOf(a) - stampOf(b)),
    );
  }

  /** One for each slot, with as much of it as has been logged. */
  private async gamesInHand(): Promise<{ saved: StoredGame; logged: Play | undefined }[]> {
    const ended = this.waitingPlays();
    const waiting = this.tab.outbox
      .waiting('savedGame')
      .filter(({ saved }) => saved.childId === this.childId);
    const reading = this.tab.database.read(
      ['joinings', 'savedGames', 'plays'],
      async (transaction) => {
        const games = await readEach(transaction, this.childId, (id) =>
          transaction.objectStore('savedGames').getAll(keysUnder(id)),
        );
        const ids = [...games, ...waiting.map(({ saved }) => saved)].map(({ id }) => id);
        return { games, plays: await Promise.all(ids.map((id) => loggedPlay(transaction, id))) };
      },
    );
    const stored = await this.orIfNew(reading, { games: [], plays: [] });
    const copiesOf = ({ id }: SavedGame): (Play | undefined)[] =>
      [...stored.plays, ...ended].filter((play) => play?.id === id);
    // A stale copy that is still on its way must not hide the game that another tab has saved.
    const fresh = waiting.filter((save) => !stored.games.some((each) => isStale(each, save)));
    return [...fresh.map(({ saved }) => saved), ...stored.games]
      .filter((saved) => !copiesOf(saved).some((play) => isOutdatedBy(saved, play)))
      .filter((saved, index, all) => all.findIndex(({ slot }) => slot === saved.slot) === index)
      .map((saved) => ({ saved, logged: copiesOf(saved)[0] }));
  }

  private async gameIn(slot: string): Promise<StoredGame | undefined> {
    return (await this.gamesInHand()).find(({ saved }) => saved.slot === slot)?.saved;
  }

  /** Forgets a game that is no longer in hand. */
  private letGo(id: string): void {
    this.tab.revisions.delete(id);
    this.tab.outbox.withdraw((write) => write.kind === 'savedGame' && write.record.saved.id === id);
  }

  private async setAside(stored: StoredGame, reason: string): Promise<void> {
    this.letGo(stored.id);
    // If storage is full, it is set aside by the next save in its slot.
    await this.tab.database
      .write(['savedGames', 'setAside'], (transaction) => setGameAside(transaction, stored, reason))
      .catch(() => null);
  }
}
