import type { Child, Play, SavedGame, Settings } from '../core/records.ts';
import type { Device, StorageTrouble } from '../core/store.ts';
import type { Connection, Database } from './database.ts';

const RETRY_MS = 3000;

interface Kinds {
  play: Play;
  savedGame: SavedGame;
  settings: Settings;
  child: Child;
  device: Partial<Device>;
}

interface Letter {
  readonly kind: keyof Kinds;
  readonly record: unknown;
  readonly write: (database: Database) => Promise<unknown>;
  hasFailed: boolean;
}

/** For stored records followed by waiting ones: where two have one id, the later stands. */
export const onceEach = <T extends { id: string }>(records: readonly T[]): T[] => [
  ...new Map(records.map((record) => [record.id, record])).values(),
];

/** Holds each write until it has been committed, and keeps trying those that fail. */
export class Outbox {
  private readonly letters = new Map<string, Letter>();
  private retryTimer?: ReturnType<typeof setTimeout>;
  private error: unknown;

  constructor(
    private readonly connection: Connection,
    private readonly onTrouble: (trouble: StorageTrouble | undefined) => void,
  ) {}

  /** It takes the place of a waiting write of the same kind and key. */
  async post<Kind extends keyof Kinds>(
    kind: Kind,
    key: string,
    record: Kinds[Kind],
    write: Letter['write'],
  ): Promise<void> {
    const [name, letter] = [`${kind} ${key}`, { kind, record, write, hasFailed: false }];
    this.letters.set(name, letter);
    await this.send(name, letter);
  }

  /** What has not been written yet. */
  waiting<Kind extends keyof Kinds>(kind: Kind): Kinds[Kind][] {
    return [...this.letters.values()]
      .filter((letter) => letter.kind === kind)
      .map(({ record }) => record as Kinds[Kind]);
  }

  withdraw<Kind extends keyof Kinds>(kind: Kind, isStale: (record: Kinds[Kind]) => boolean): void {
    for (const [name, letter] of this.letters) {
      if (letter.kind === kind && isStale(letter.record as Kinds[Kind])) this.letters.delete(name);
    }
  }

  /** For work that is not worth keeping for later, such as a read. */
  async attempt<T>(work: (database: Database) => Promise<T>, fallback: T): Promise<T> {
    try {
      return await this.connection.use(work);
    } catch (error) {
      this.report(error);
      return fallback;
    }
  }

  private async send(name: string, letter: Letter): Promise<void> {
    try {
      // A second try must not undo a newer write.
      await this.connection.use(
        async (database) => this.letters.get(name) === letter && letter.write(database),
      );
      if (this.letters.get(name) === letter) this.letters.delete(name);
      if (this.error !== undefined) this.report(this.letters.size > 0 ? this.error : undefined);
    } catch (error) {
      letter.hasFailed = true;
      this.report(error);
      this.retryTimer ??= setTimeout(() => this.retry(), RETRY_MS);
    }
  }

  private retry(): void {
    this.retryTimer = undefined;
    if (this.letters.size === 0) this.report(undefined);
    for (const [name, letter] of this.letters) if (letter.hasFailed) void this.send(name, letter);
  }

  private report(error: unknown): void {
    this.error = error;
    const kinds = [...this.letters.values()].map(({ kind }) => kind);
    const trouble = {
      error,
      plays: kinds.filter((kind) => kind === 'play').length,
      hasGameInHand: kinds.includes('savedGame'),
      hasSettings: kinds.some((kind) => kind !== 'play' && kind !== 'savedGame'),
    };
    this.onTrouble(error === undefined ? undefined : trouble);
  }
}
