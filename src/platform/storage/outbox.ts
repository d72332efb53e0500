import type { Profile } from '../../core/profiles.ts';
import type { Play, SavedGame, Settings, Tune } from '../../core/records.ts';
import type { Device } from './service.ts';
import type { Revision } from './schema.ts';

export const RETRY_MS = 3000;

export interface GameSave {
  readonly saved: SavedGame;
  readonly revision: Revision;
  /** The stored revision that the tab last read. */
  readonly basedOn: Revision | undefined;
}

interface Records {
  play: Play;
  savedGame: GameSave;
  settings: Settings;
  tune: Tune;
  /** `isNew` says that the database has never held it, so that the child has no history to miss. */
  profile: { profile: Profile; isNew: boolean };
  device: Partial<Device>;
}
type Kind = keyof Records;

/** Plain data, so that it can outlast the page. Doing one twice changes nothing. */
export type Write = { [K in Kind]: { readonly kind: K; readonly record: Records[K] } }[Kind];

export function childIdOf({ kind, record }: Write): string | undefined {
  if (kind === 'play') return record.players[0];
  if (kind === 'savedGame') return record.saved.childId;
  if (kind === 'profile') return record.profile.id;
  return kind === 'device' ? undefined : record.childId;
}

/** `isWanted` turns false once a newer write has taken its place. */
type Perform = (write: Write, isWanted: () => boolean) => Promise<unknown>;

/**
 * Holds each write until it has been committed, and keeps trying those that fail. What waits is
 * copied to localStorage, which has a quota of its own, and the next launch takes it over.
 */
export class Outbox {
  /** Why the writes that failed did so. */
  error: unknown;
  /** Whatever waits has its copy. */
  isCopied = true;

  private readonly writes = new Map<string, Write>();
  private readonly failed = new WeakSet<Write>();
  private readonly copyKey: string;
  private hasCopy = false;
  private isLeaving = false;
  private isClosed = false;
  private retryTimer?: ReturnType<typeof setTimeout>;

  /** Each tab's copy is kept under `prefix` and the tab's id. */
  constructor(
    private readonly prefix: string,
    tab: string,
    private readonly perform: Perform,
    private readonly onChange: () => void,
  ) {
    this.copyKey = prefix + tab;
    // A write that is under way, or is made as the page goes, may never be committed.
    addEventListener('pagehide', () => this.setLeaving(true));
    addEventListener('pageshow', () => this.setLeaving(false));
    document.addEventListener('visibilitychange', () => this.setLeaving(document.hidden));
  }

  /** It takes the place of a waiting write of the same kind and key. Resolves after its first try. */
  post(key: string, write: Write): Promise<unknown> {
    if (this.isClosed) return Promise.resolve();
    const name = `${write.kind} ${key}`;
    const replaced = this.writes.get(name);
    // The trouble is not over just because a newer write stands in for the one that failed.
    if (replaced && this.failed.has(replaced)) this.failed.add(write);
    this.writes.set(name, write);
    if (this.isLeaving || this.hasCopy) this.copy();
    return this.send(name, write);
  }

  /** What has not been written yet, oldest first. */
  waiting<K extends Kind>(kind: K): Records[K][] {
    return [...this.writes.values()]
      .filter((write) => write.kind === kind)
      .map(({ record }) => record as Records[K]);
  }

  withdraw(isUnwanted: (write: Write) => boolean): void {
    for (const [name, write] of this.writes) if (isUnwanted(write)) this.writes.delete(name);
    this.settle();
  }

  /** Drops everything, and takes nothing more. */
  close(): void {
    this.isClosed = true;
    this.withdraw(() => true);
  }

  /** Takes over what tabs left waiting. */
  adoptCopies(): void {
    try {
      for (const key of Object.keys(localStorage).filter((each) => each.startsWith(this.prefix))) {
        const left = JSON.parse(localStorage.getItem(key) ?? '[]') as [string, Write][];
        for (const [name, write] of left) this.writes.set(name, write);
        localStorage.removeItem(key);
      }
    } catch {
      // A browser that refuses localStorage has kept nothing there.
    }
    this.copy();
    for (const [name, write] of this.writes) void this.send(name, write);
  }

  private async send(name: string, write: Write): Promise<unknown> {
    const isWanted = (): boolean => this.writes.get(name) === write;
    try {
      const result = await this.perform(write, isWanted);
      if (isWanted()) this.writes.delete(name);
      this.settle();
      return result;
    } catch (error) {
      this.error = error;
      this.failed.add(write);
      this.copy();
      this.settle();
      this.retryTimer ??= setTimeout(() => this.retry(), RETRY_MS);
      return undefined;
    }
  }

  private retry(): void {
    this.retryTimer = undefined;
    for (const [name, write] of this.writes)
      if (this.failed.has(write)) void this.send(name, write);
  }

  private settle(): void {
    if (this.hasCopy) this.copy();
    if (this.error === undefined) return;
    if (![...this.writes.values()].some((write) => this.failed.has(write))) this.error = undefined;
    this.onChange();
  }

  private setLeaving(isLeaving: boolean): void {
    this.isLeaving = isLeaving;
    if (isLeaving) this.copy();
  }

  private copy(): void {
    this.hasCopy = this.writes.size > 0;
    try {
      if (this.hasCopy) localStorage.setItem(this.copyKey, JSON.stringify([...this.writes]));
      else localStorage.removeItem(this.copyKey);
      this.isCopied = true;
    } catch {
      this.isCopied = !this.hasCopy;
    }
  }
}
