import { MINUTE_MS } from '../../core/days.ts';
import type { GameEntry } from '../../core/game-view.ts';
import type { ProfileChange, Roster } from '../../core/profiles.ts';
import type { Animal, Child } from '../../core/records.ts';
import type { Device } from './service.ts';

/** Who plays on this device. A change makes a new object, so elements can take it as a property. */
export interface Family {
  readonly children: readonly Child[];
  /** The child whose turn it is. */
  readonly current: Child;
  /** The profiles behind the children, with those that were removed or joined. */
  readonly roster: Roster;
  readonly device: Device;
  readonly actions: FamilyActions;
}

/** What a grown-up allows a guest. */
export interface Visit {
  readonly minutes: number;
  readonly hasMicrophone: boolean;
}

/** Where `sessionStorage` holds a visit that is under way. */
export const VISIT_KEY = 'fanfare-guest';

export interface FamilyActions {
  add(animal: Animal): Child;
  /** They keep this order. */
  addAll(children: readonly Pick<Child, 'name' | 'animal'>[]): void;
  change(childId: string, change: ProfileChange): void;
  changeDevice(change: Partial<Device>): void;
  welcomeGuest(visit: Visit): Promise<void>;
  /** Reads the family again, after something else has changed what is stored. */
  reload(): Promise<void>;
}

/** What the device holds for a child, it may hold under any of the profiles joined to theirs. */
type ChildHere = Pick<Family, 'current' | 'device'>;

const onDay = <T extends { day: string }>(
  byProfile: Record<string, T>,
  { profileIds }: Child,
  day: string,
): T[] => profileIds.flatMap((id) => byProfile[id] ?? []).filter((each) => each.day === day);

export function extraTimeOn(
  { current, device }: ChildHere,
  day: string,
): { minutes: number; after?: number } {
  const given = onDay(device.extraTime, current, day).filter(({ minutes }) => minutes > 0);
  return given.sort((a, b) => a.minutes - b.minutes)[0] ?? { minutes: 0 };
}

/** The daily limit, with any time that a parent has added for this day alone. */
export function minutesAllowed(here: ChildHere, day: string): number {
  const { minutes, after = 0 } = extraTimeOn(here, day);
  return Math.max(here.current.dailyLimitMinutes ?? Infinity, after) + minutes;
}

export const TURN_MINUTES = 5;

export const hasTurns = ({ device, children }: Family): boolean =>
  device.takesTurns && !device.isChildLocked && children.length > 1;

/** It runs by the clock, since the others are waiting. One that was put back gives no more time. */
export const msLeftOfTurn = (family: Family): number =>
  hasTurns(family)
    ? TURN_MINUTES * MINUTE_MS - Math.abs(Date.now() - family.device.turnStartedAt)
    : Infinity;

export const isTurnOver = (family: Family): boolean => msLeftOfTurn(family) <= 0;

export const hasMicrophone = ({ current, device }: ChildHere): boolean =>
  current.profileIds.some((id) => device.microphoneFor.includes(id));

/** Whether the parent's settings give the child who is playing this game. */
export const isOffered = ({ id, needsMicrophone }: GameEntry, here: ChildHere): boolean =>
  !here.current.hiddenGames.includes(id) && (!needsMicrophone || hasMicrophone(here));

export function allowMicrophone(
  { device, actions }: Pick<Family, 'device' | 'actions'>,
  child: Child,
  isAllowed: boolean,
): void {
  const others = device.microphoneFor.filter((id) => !child.profileIds.includes(id));
  actions.changeDevice({ microphoneFor: isAllowed ? [...others, child.id] : others });
}

/** The time with the band on this day, which the daily limit adds to that of the plays. */
export const msWithBand = ({ current, device }: ChildHere, day: string): number =>
  Math.max(0, ...onDay(device.bandTime, current, day).map(({ ms }) => ms));
