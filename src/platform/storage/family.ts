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

export interface FamilyActions {
  add(animal: Animal): Child;
  /** They keep this order. */
  addAll(children: readonly Pick<Child, 'name' | 'animal'>[]): void;
  change(childId: string, change: ProfileChange): void;
  changeDevice(change: Partial<Device>): void;
  /** Reads the family again, after something else has changed what is stored. */
  reload(): Promise<void>;
}

/** The daily limit, with any time that a parent has added for this day alone. */
export function minutesAllowed(
  { current, device }: Pick<Family, 'current' | 'device'>,
  day: string,
): number {
  const extra = device.extraTime[current.id];
  return (current.dailyLimitMinutes ?? Infinity) + (extra?.day === day ? extra.minutes : 0);
}

/** Whether the parent's settings give the child who is playing this game. */
export const isOffered = (
  { id, needsMicrophone }: GameEntry,
  { current, device }: Pick<Family, 'current' | 'device'>,
): boolean =>
  !current.hiddenGames.includes(id) &&
  (!needsMicrophone || device.microphoneFor.includes(current.id));

export function allowMicrophone(
  { device, actions }: Pick<Family, 'device' | 'actions'>,
  childId: string,
  isAllowed: boolean,
): void {
  const others = device.microphoneFor.filter((id) => id !== childId);
  actions.changeDevice({ microphoneFor: isAllowed ? [...others, childId] : others });
}

/** The time with the band on this day, which the daily limit adds to that of the plays. */
export function msWithBand(
  { current, device }: Pick<Family, 'current' | 'device'>,
  day: string,
): number {
  const time = device.bandTime[current.id];
  return time?.day === day ? time.ms : 0;
}
