import * as v from 'valibot';
import { childrenOf, freeAnimals, type Profile, type Roster } from '../../core/profiles.ts';
import { GUEST_PREFIX, type Animal } from '../../core/fields.ts';
import { DeviceSchema, type Device, type StorageTrouble, type Store } from './service.ts';
import type * as Records from './child-records.ts';
import { Database } from './database.ts';
import { finishUpgrade } from './formats/device.ts';
import { childIdOf, Outbox, RETRY_MS, type Write } from './outbox.ts';
import type { Games } from './readable.ts';
import { ensureAChild, readRoster, ROSTER_STORES, withProfiles, writeProfile } from './roster.ts';
import type { News, Tab } from './tab.ts';

export interface StoreSetup {
  readonly name: string;
  readonly games: Games;
  readonly newProfile: (animal: Animal) => Profile;
  /** Called with nothing once all is well again. */
  readonly onTrouble: (trouble: StorageTrouble | undefined) => void;
  /** The family should be read again: another tab has changed it, or storage has come back. */
  readonly onFamilyChange: () => void;
}

const NOBODY: Roster = { profiles: [], joinings: [], removedIds: [] };

/** The family and the device, which the first screen needs, and the way to all else that is stored. */
export class DeviceStore implements Store, Tab {
  readonly id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  readonly database: Database;
  readonly outbox: Outbox;
  readonly games: Games;
  readonly revisions: Tab['revisions'] = new Map();

  private readonly channel: BroadcastChannel;
  private records?: typeof Records;
  private lastRead: { roster: Roster; device: Record<string, unknown> } = {
    roster: NOBODY,
    device: {},
  };
  private readError: unknown;
  private rereadTimer?: ReturnType<typeof setTimeout>;
  /** Plays while the family cannot be read, and is stored with the first thing that it does. */
  private standIn?: Profile;

  constructor(private readonly setup: StoreSetup) {
    this.games = setup.games;
    const report = (): void => setup.onTrouble(this.trouble);
    this.database = new Database(setup.name, report);
    this.outbox = new Outbox(
      `${setup.name}-waiting-`,
      this.id,
      (write, isWanted) => this.perform(write, isWanted),
      report,
    );
    this.outbox.adoptCopies();
    this.channel = new BroadcastChannel(setup.name);
    this.channel.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
    // A tab that was frozen may have missed the news.
    document.addEventListener('visibilitychange', () => !document.hidden && this.hear('family'));
  }

  async family(): Promise<{ roster: Roster; device: Device }> {
    // Taken before and after the read, so that a write is seen whenever it commits.
    const [profilesBefore, changesBefore] = [
      this.outbox.waiting('profile'),
      this.outbox.waiting('device'),
    ];
    await this.readFamily();
    const profiles = [...profilesBefore, ...this.outbox.waiting('profile')].map(
      ({ profile }) => profile,
    );
    let roster = withProfiles(this.lastRead.roster, profiles);
    if (childrenOf(roster).length === 0)
      roster = withProfiles(roster, [(this.standIn ??= this.firstProfile(roster))]);
    const device = Object.assign(
      {},
      this.lastRead.device,
      ...changesBefore,
      ...this.outbox.waiting('device'),
    ) as Record<string, unknown>;
    this.lastRead = { roster, device };
    await this.changeDevice(await finishUpgrade(this.database, device));
    return { roster, device: v.parse(DeviceSchema, this.lastRead.device) };
  }

  async changeDevice(change: Partial<Device>): Promise<void> {
    Object.assign(this.lastRead.device, change);
    await Promise.all(
      Object.entries(change).map(([key, value]) =>
        this.outbox.post(key, { kind: 'device', record: { [key]: value } }),
      ),
    );
  }

  async saveProfile(profile: Profile): Promise<void> {
    const { roster } = this.lastRead;
    const isNew = this.isNew(profile.id) || roster.profiles.every(({ id }) => id !== profile.id);
    if (profile.id === this.standIn?.id) this.standIn = undefined;
    this.lastRead.roster = withProfiles(roster, [profile]);
    await this.outbox.post(profile.id, { kind: 'profile', record: { profile, isNew } });
  }

  recordsOf: Store['recordsOf'] = async (childId) =>
    childId.startsWith(GUEST_PREFIX)
      ? (await import('./guest-records.ts')).guestRecords(childId)
      : new (await this.loadRecords()).StoredRecords(this, childId);

  upkeep: Store['upkeep'] = async () => (await import('./upkeep.ts')).createUpkeep(this);

  backups: Store['backups'] = async () => (await import('./backup/backups.ts')).createBackups(this);

  isNew(childId: string): boolean {
    return (
      childId === this.standIn?.id ||
      this.outbox.waiting('profile').some(({ profile, isNew }) => isNew && profile.id === childId)
    );
  }

  announce(news: News): void {
    this.channel.postMessage(news);
  }

  private hear(news: News): void {
    if (news === 'family') this.setup.onFamilyChange();
    if (news !== 'erased') return;
    this.outbox.close();
    location.reload();
  }

  private get trouble(): StorageTrouble | undefined {
    const { database, outbox, readError } = this;
    const error = readError ?? outbox.error;
    if (error === undefined && !database.isBlocked) return undefined;
    return {
      error,
      isBlocked: database.isBlocked,
      isUnread: readError !== undefined,
      needsReload: database.willNotOpen,
      plays: outbox.waiting('play').length,
      hasGameInHand: outbox.waiting('savedGame').length > 0,
      hasSettings: (['settings', 'tune', 'profile'] as const).some(
        (kind) => outbox.waiting(kind).length > 0,
      ),
      isSafeToClose: outbox.isCopied,
    };
  }

  private firstProfile({ profiles }: Roster): Profile {
    return { ...this.setup.newProfile(freeAnimals(profiles)[0] ?? 'fox'), changedAt: 0 };
  }

  private async readFamily(): Promise<void> {
    const hadFailed = this.readError !== undefined;
    clearTimeout(this.rereadTimer);
    try {
      const read = await this.database.read(['device', ...ROSTER_STORES], async (transaction) => {
        const device = transaction.objectStore('device');
        const roster = await readRoster(transaction);
        const [keys, values] = [await device.getAllKeys(), await device.getAll()];
        return {
          roster,
          device: Object.fromEntries(keys.map((key, index) => [key, values[index]])),
        };
      });
      if (childrenOf(read.roster).length === 0 && this.outbox.waiting('profile').length === 0) {
        const first = (roster: Roster): Profile => this.standIn ?? this.firstProfile(roster);
        read.roster = await this.database.write(ROSTER_STORES, (transaction) =>
          ensureAChild(transaction, first),
        );
        this.standIn = undefined;
      }
      this.lastRead = read;
      this.readError = undefined;
    } catch (error) {
      this.readError = error;
      this.rereadTimer = setTimeout(this.setup.onFamilyChange, RETRY_MS);
    }
    if (hadFailed || this.readError !== undefined) this.setup.onTrouble(this.trouble);
  }

  private async loadRecords(): Promise<typeof Records> {
    return (this.records ??= await import('./child-records.ts'));
  }

  private async perform(write: Write, isWanted: () => boolean): Promise<unknown> {
    if (write.kind !== 'device' && write.kind !== 'profile') {
      if (this.standIn && childIdOf(write) === this.standIn.id) void this.saveProfile(this.standIn);
      return (this.records ?? (await this.loadRecords())).commit(this, write, isWanted);
    }
    return this.database.write(['device', ...ROSTER_STORES], async (transaction) => {
      if (!isWanted()) return;
      if (write.kind === 'profile') return writeProfile(transaction, write.record.profile);
      const device = transaction.objectStore('device');
      await Promise.all(
        Object.entries(write.record).map(async ([key, value]) => device.put(value, key)),
      );
    });
  }
}
