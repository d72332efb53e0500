import * as v from 'valibot';
import { BestSchema, type Best, type Child } from '../core/records.ts';
import { DeviceSchema, type Device, type StorageTrouble, type Store } from '../core/store.ts';
import { readChildren, removeChild } from './children.ts';
import { Connection, keysOfChild, type Database } from './database.ts';
import { onceEach, Outbox } from './outbox.ts';
import { setAside } from './set-aside.ts';

export interface StoreSetup {
  readonly name: string;
  /** Makes the child that a new device starts with. */
  readonly newFirstChild: () => Child;
  /** Called with nothing once all is well again. */
  readonly onTrouble: (trouble: StorageTrouble | undefined) => void;
}

async function readDevice(database: Database): Promise<object> {
  const { store } = database.transaction('device');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

async function readBests(database: Database, childId: string): Promise<Best[]> {
  const bests = await database.getAll('bests', keysOfChild(childId));
  return bests.filter((best) => v.is(BestSchema, best));
}

export function createStore({ name, newFirstChild, onTrouble }: StoreSetup): Store {
  const connection = new Connection(name);
  const outbox = new Outbox(connection, onTrouble);
  /** Plays while the real children cannot be read, and is stored with the first thing that it does. */
  let standIn: Child | undefined;

  const saveChild = (child: Child): Promise<void> =>
    outbox.post('child', child.id, child, (database) => database.put('children', child));

  function keepStandIn(childId: string | undefined): void {
    if (!standIn || childId !== standIn.id) return;
    if (!outbox.waiting('child').some(({ id }) => id === childId)) void saveChild(standIn);
    standIn = undefined;
  }

  return {
    async device() {
      const changes = outbox.waiting('device');
      return v.parse(DeviceSchema, Object.assign(await outbox.attempt(readDevice, {}), ...changes));
    },
    async changeDevice(change) {
      const post = ([key, value]: [string, unknown]): Promise<void> =>
        outbox.post('device', key, { [key]: value } satisfies Partial<Device>, (database) =>
          database.put('device', value, key),
        );
      await Promise.all(Object.entries(change).map(post));
    },

    async children() {
      const waiting = outbox.waiting('child');
      const stored = await outbox.attempt(
        (database) => readChildren(database, () => waiting[0] ?? newFirstChild()),
        [],
      );
      const children = onceEach([...stored, ...waiting]).sort((a, b) => a.createdAt - b.createdAt);
      return children.length > 0 ? children : [(standIn ??= newFirstChild())];
    },
    saveChild,
    removeChild(childId) {
      outbox.withdraw('child', ({ id }) => id === childId);
      outbox.withdraw('settings', (settings) => settings.childId === childId);
      outbox.withdraw('savedGame', (saved) => saved.childId === childId);
      outbox.withdraw('play', ({ players }) => players.includes(childId));
      return outbox.attempt((database) => removeChild(database, childId), undefined);
    },

    bests: (childId) => outbox.attempt((database) => readBests(database, childId), []),
    setGameAside(childId, game, reason) {
      outbox.withdraw('savedGame', (saved) => saved.childId === childId && saved.game === game);
      return outbox.attempt(
        (database) => setAside(database, 'savedGames', [childId, game], reason),
        undefined,
      );
    },

    async shelves() {
      const { createShelves } = await import('./shelves.ts');
      return createShelves(outbox, keepStandIn);
    },
    async backups(checks) {
      const { createBackups } = await import('./backup/backups.ts');
      return createBackups(connection, outbox, checks);
    },
  };
}
