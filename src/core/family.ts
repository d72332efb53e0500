import type { Animal, Child } from './records.ts';
import type { Device } from './store.ts';

/** Who plays on this device. A change makes a new object, so elements can take it as a property. */
export interface Family {
  readonly children: readonly Child[];
  /** The child whose turn it is. */
  readonly current: Child;
  readonly device: Device;
  readonly actions: FamilyActions;
}

export interface FamilyActions {
  add(animal: Animal): Child;
  change(
    childId: string,
    change: Partial<Pick<Child, 'name' | 'animal' | 'dailyLimitMinutes'>>,
  ): void;
  remove(childId: string): Promise<void>;
  changeDevice(change: Partial<Device>): void;
  /** Reads the family again, after something else has changed what is stored. */
  reload(): Promise<void>;
}
