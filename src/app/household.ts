import type { ReactiveControllerHost } from 'lit';
import type { Family, FamilyActions } from '../platform/storage/family.ts';
import {
  changeChild,
  changeProfile,
  childOf,
  childrenOf,
  ownerOf,
  type Profile,
  type ProfileChange,
  type Roster,
} from '../core/profiles.ts';
import type { Animal, Child } from '../core/records.ts';
import type { Device, Store } from '../platform/storage/service.ts';
import { MINUTE_MS } from '../core/days.ts';
import { localDay } from '../platform/clock.ts';
import { newId } from '../platform/ids.ts';

/** After this long the device may be in a sibling's hands. */
const BREAK_MS = 30 * MINUTE_MS;
const LOOK_AT_DAY_MS = 5000;

export function newProfile(animal: Animal): Profile {
  const now = Date.now();
  return {
    id: newId(),
    name: '',
    animal,
    dailyLimitMinutes: null,
    createdAt: now,
    changedAt: now,
    stamps: {},
  };
}

/** Keeps the family in memory and in storage. A change shows at once, and is written behind it. */
export class Household implements FamilyActions {
  /** Missing until it has been read. */
  family?: Family;

  private hasHadBreak = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly store: Store,
  ) {
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => this.noteUse(), true);
    this.watchDay(localDay());
  }

  /** Nobody has said who is playing since a break, and it could be one of several. */
  get mustAsk(): boolean {
    return (
      this.hasHadBreak &&
      !!this.family &&
      this.family.children.length > 1 &&
      !this.family.device.isChildLocked
    );
  }

  async reload(): Promise<void> {
    const { roster, device } = await this.store.family();
    this.show(roster, device);
    if (!document.hidden) this.noteUse();
  }

  add(animal: Animal): Child {
    const profile = newProfile(animal);
    this.save([profile]);
    return childOf(profile);
  }

  addAll(children: readonly Pick<Child, 'name' | 'animal'>[]): void {
    const now = Date.now();
    this.save(
      children.map(({ name, animal }, place) =>
        changeProfile({ ...newProfile(animal), createdAt: now + place }, { name }, now),
      ),
    );
  }

  change(childId: string, change: ProfileChange): void {
    const roster = this.family?.roster;
    const profile = roster?.profiles.find(({ id }) => id === childId);
    if (roster && profile) this.save([changeChild(roster, profile, change, Date.now())]);
  }

  changeDevice(change: Partial<Device>): void {
    if (change.childId) this.hasHadBreak = false;
    const written = change.childId ? { ...change, lastUsedAt: Date.now() } : change;
    void this.store.changeDevice(written);
    if (this.family) this.show(this.family.roster, { ...this.family.device, ...written });
  }

  /** Screens read the day's records afresh for a new family. A long timer would sleep with the device. */
  private watchDay(shown: string): void {
    const day = localDay();
    if (day !== shown && this.family) this.show({ ...this.family.roster }, this.family.device);
    setTimeout(() => this.watchDay(day), LOOK_AT_DAY_MS - (Date.now() % LOOK_AT_DAY_MS));
  }

  private noteUse(): void {
    if (!this.family) return;
    const now = Date.now();
    const { lastUsedAt } = this.family.device;
    // A clock that was put back hides how long the break was.
    const idleMs = Math.abs(now - (lastUsedAt ?? now));
    this.hasHadBreak ||= idleMs >= BREAK_MS;
    this.hasHadBreak = this.mustAsk;
    if (this.hasHadBreak) this.host.requestUpdate();
    else if (lastUsedAt === null || idleMs >= MINUTE_MS) this.changeDevice({ lastUsedAt: now });
  }

  private save(changed: readonly Profile[]): void {
    if (!this.family) return;
    const { roster, device } = this.family;
    for (const profile of changed) void this.store.saveProfile(profile);
    const others = roster.profiles.filter(({ id }) =>
      changed.every((profile) => profile.id !== id),
    );
    this.show({ ...roster, profiles: [...others, ...changed] }, device);
  }

  private show(roster: Roster, device: Device): void {
    const children = roster === this.family?.roster ? this.family.children : childrenOf(roster);
    const chosen = ownerOf(roster.joinings, device.childId ?? '');
    const current = children.find(({ id }) => id === chosen) ?? children[0];
    if (current) this.family = { children, current, roster, device, actions: this };
    this.host.requestUpdate();
  }
}
