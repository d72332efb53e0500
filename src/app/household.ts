import type { ReactiveControllerHost } from 'lit';
import {
  isTurnOver,
  msLeftOfTurn,
  VISIT_KEY,
  type Family,
  type FamilyActions,
  type Visit,
} from '../platform/storage/family.ts';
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
import { switchTo } from '../ui/navigation.ts';
import type * as Guests from './guest.ts';
import { isForAnyone, parseRoute } from './router.ts';

/** After this long the device may be in a sibling's hands. */
const BREAK_MS = 30 * MINUTE_MS;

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

function visitInTab(): string | null {
  try {
    return sessionStorage.getItem(VISIT_KEY);
  } catch {
    return null;
  }
}

/** Keeps the family in memory and in storage. A change shows at once, and is written behind it. */
export class Household implements FamilyActions {
  /** Missing until it has been read. */
  family?: Family;

  private hasHadBreak = false;
  private guest?: Guests.Guest;
  private day = localDay();
  private alarm?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly store: Store,
  ) {
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => this.noteUse(), true);
    // A timer sleeps with the device, and would ring late.
    for (const type of ['visibilitychange', 'focus', 'pointerup', 'keyup'])
      addEventListener(type, this.lookAtClock);
  }

  /** The family as home and the games see it, where a guest may be playing. */
  get players(): Family | undefined {
    return this.family && (this.guest?.view(this.family) ?? this.family);
  }

  /** The home screen also asks after a turn, which lets the game on screen be finished first. */
  get asksAtHome(): boolean {
    return this.mustAsk || (!!this.players && isTurnOver(this.players));
  }

  /** Nobody has said who is playing since a break, and it could be one of several. */
  get mustAsk(): boolean {
    return (
      this.hasHadBreak &&
      !this.guest &&
      !!this.family &&
      this.family.children.length > 1 &&
      !this.family.device.isChildLocked
    );
  }

  async reload(): Promise<void> {
    const visit = !this.family && visitInTab();
    // No screen may open as the child's before a guest who reloaded is back.
    const guests = visit ? await import('./guest.ts').catch(() => null) : null;
    const { roster, device } = await this.store.family();
    this.show(roster, device);
    if (visit && guests) this.admit(guests, visit);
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
    const { family } = this;
    const written = { ...change };
    if (change.childId) {
      this.guest?.end();
      this.hasHadBreak = false;
      written.lastUsedAt = Date.now();
      if (family && (isTurnOver(family) || change.childId !== family.current.id))
        written.turnStartedAt = Date.now();
    }
    void this.store.changeDevice(written);
    // A new turn has the child's time read afresh.
    if (family)
      this.show(written.turnStartedAt ? { ...family.roster } : family.roster, {
        ...family.device,
        ...written,
      });
  }

  async welcomeGuest(visit: Visit): Promise<void> {
    this.admit(await import('./guest.ts'), visit);
  }

  private admit({ Guest, noteOf }: typeof Guests, visit: Visit | string): void {
    const note = noteOf(visit);
    if (!note || !this.family) return;
    const update = (): void => this.host.requestUpdate();
    this.guest?.end();
    this.guest = new Guest(note, this.family, update, () => {
      this.guest = undefined;
      this.hasHadBreak = true;
      // The guest's game must not go on under a child's name.
      if (!isForAnyone(parseRoute(location.hash))) switchTo('#/');
      update();
    });
    this.guest.start();
    update();
  }

  /** Screens read the day's records afresh for a new family, and home asks who is next after a turn. */
  private readonly lookAtClock = (): void => {
    const { day, family } = this;
    this.day = localDay();
    if (day !== this.day && family) this.show({ ...family.roster }, family.device);
    if (this.asksAtHome) this.host.requestUpdate();
    this.setAlarm();
  };

  /** For midnight or the end of a turn, so that an idle screen sleeps until then. */
  private setAlarm(): void {
    const turnMs = this.family ? msLeftOfTurn(this.family) : 0;
    const dayMs = new Date().setHours(24, 0, 0, 0) - Date.now();
    clearTimeout(this.alarm);
    this.alarm = setTimeout(this.lookAtClock, turnMs > 0 ? Math.min(turnMs, dayMs) : dayMs);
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
    this.setAlarm();
    this.host.requestUpdate();
  }
}
