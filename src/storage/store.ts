import * as v from 'valibot';
import type { Child, Play } from '../core/records.ts';
import { DeviceSchema, type Device, type Store } from '../core/store.ts';
import { readChildren, removeChild } from './children.ts';
import { connector, type Database } from './database.ts';
import { logPlay, readBests, readPlays, readStints } from './plays.ts';
import { readSavedGame, saveGame } from './saved-games.ts';

export interface StoreSetup {
  readonly name: string;
  /** Makes the child that a new device starts with. */
  readonly newFirstChild: () => Child;
  readonly onFailure: (error: unknown) => void;
}

async function readDevice(database: Database): Promise<Device> {
  const { store } = database.transaction('device');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return v.parse(DeviceSchema, Object.fromEntries(keys.map((key, index) => [key, values[index]])));
}

async function changeDevice(database: Database, change: Partial<Device>): Promise<void> {
  const { store, done } = database.transaction('device', 'readwrite');
  await Promise.all([...Object.entries(change).map(([key, value]) => store.put(value, key)), done]);
}

export function createStore({ name, newFirstChild, onFailure }: StoreSetup): Store {
  const connect = connector(name);
  /** Plays that could not be written yet. Each later play tries them again. */
  const unwritten = new Set<Play>();

  async function attempt<T>(work: (database: Database) => Promise<T>, fallback: T): Promise<T> {
    try {
      return await work(await connect());
    } catch (error) {
      onFailure(error);
      return fallback;
    }
  }

  async function write(work: (database: Database) => Promise<unknown>): Promise<void> {
    await attempt(work, undefined);
  }

  return {
    device: () => attempt(readDevice, v.getFallbacks(DeviceSchema)),
    changeDevice: (change) => write((database) => changeDevice(database, change)),

    children: () => attempt((database) => readChildren(database, newFirstChild), [newFirstChild()]),
    saveChild: (child) => write((database) => database.put('children', child)),
    removeChild: (childId) => write((database) => removeChild(database, childId)),

    settings: ({ childId, game, schemas }) =>
      attempt(async (database) => {
        const options = (await database.get('settings', [childId, game]))?.options;
        return v.is(schemas.options, options) ? options : undefined;
      }, undefined),
    saveSettings: (settings) => write((database) => database.put('settings', settings)),

    savedGame: (shelf) => attempt((database) => readSavedGame(database, shelf), undefined),
    saveGame: (saved) => write((database) => saveGame(database, saved)),

    logPlay(play) {
      const waiting = [...unwritten.add(play)];
      return write((database) =>
        Promise.all(
          waiting.map(async (each) => {
            await logPlay(database, each);
            unwritten.delete(each);
          }),
        ),
      );
    },
    plays: (shelf) => attempt((database) => readPlays(database, shelf), []),
    stintsOn: (childId, day) => attempt((database) => readStints(database, childId, day), []),
    bests: (childId) => attempt((database) => readBests(database, childId), []),
  };
}
