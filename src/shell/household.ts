import type { ReactiveControllerHost } from 'lit';
import type { Family, FamilyActions } from '../core/family.ts';
import type { Animal, Child } from '../core/records.ts';
import type { Device, Store } from '../core/store.ts';
import { newChild } from './new-child.ts';

/** Keeps the family in memory and in storage. A change shows at once, and is written behind it. */
export class Household implements FamilyActions {
  /** Missing until it has been read. */
  family?: Family;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly store: Store,
  ) {}

  async reload(): Promise<void> {
    const [device, children] = await Promise.all([this.store.device(), this.store.children()]);
    this.show(children, device);
  }

  add(animal: Animal): Child {
    const child = newChild(animal);
    void this.store.saveChild(child);
    this.show([...(this.family?.children ?? []), child]);
    return child;
  }

  change(childId: string, change: Partial<Child>): void {
    const children = this.family?.children.map((child) => {
      if (child.id !== childId) return child;
      const changed = { ...child, ...change, changedAt: Date.now() };
      void this.store.saveChild(changed);
      return changed;
    });
    this.show(children);
  }

  async remove(childId: string): Promise<void> {
    const removal = this.store.removeChild(childId);
    // Otherwise a game could still be opened for a child who is gone.
    this.show(this.family?.children.filter(({ id }) => id !== childId));
    await removal;
    await this.reload();
  }

  changeDevice(change: Partial<Device>): void {
    void this.store.changeDevice(change);
    if (this.family) this.show(this.family.children, { ...this.family.device, ...change });
  }

  private show(children: readonly Child[] = [], device = this.family?.device): void {
    const current = children.find(({ id }) => id === device?.childId) ?? children[0];
    if (current && device) this.family = { children, current, device, actions: this };
    this.host.requestUpdate();
  }
}
