import * as v from 'valibot';
import type { GameState } from '../core/game-rules.ts';
import type { Child, SavedGame } from '../core/records.ts';
import {
  DeviceSchema,
  type Device,
  type Shelf,
  type StorageTrouble,
  type Store,
} from '../core/store.ts';
import { readChildren, removeChild } from './children.ts';
import { Connection, type Database } from './database.ts';
import { Outbox } from './outbox.ts';
import { logPlay, readBests, readPlays, readStints } from './plays.ts';
import { setAside } from './set-aside.ts';
import { readSavedGame, readSettings, saveGame } from './shelves.ts';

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

/** Where two have one id, the later stands. */
const onceEach = <T extends { id: string }>(records: readonly T[]): T[] => [
  ...new Map(records.map((record) => [record.id, record])).values(),
];

const isOn =
  (shelf: Omit<Shelf, 'schemas'>) =>
  (record: { childId: string; game: string }): boolean =>
    record.childId === shelf.childId && record.game === shelf.game;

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

    settings: async (shelf) =>
      outbox.waiting('settings').find(isOn(shelf))?.options ??
      outbox.attempt((database) => readSettings(database, shelf), undefined),
    saveSettings(settings) {
      keepStandIn(settings.childId);
      return outbox.post('settings', `${settings.childId} ${settings.game}`, settings, (database) =>
        database.put('settings', settings),
      );
    },

    async savedGame(shelf) {
      const ended = outbox.waiting('play');
      const saved =
        (outbox.waiting('savedGame').find(isOn(shelf)) as SavedGame<GameState> | undefined) ??
        (await outbox.attempt((database) => readSavedGame(database, shelf), undefined));
      return ended.some(({ id }) => id === saved?.id) ? undefined : saved;
    },
    saveGame(saved, asPlay) {
      keepStandIn(saved.childId);
      return outbox.post('savedGame', `${saved.childId} ${saved.game}`, saved, (database) =>
        saveGame(database, saved, asPlay),
      );
    },
    setGameAside(childId, game, reason) {
      outbox.withdraw('savedGame', isOn({ childId, game }));
      return outbox.attempt(
        (database) => setAside(database, 'savedGames', [childId, game], reason),
        undefined,
      );
    },

    logPlay(play) {
      keepStandIn(play.players[0]);
      outbox.withdraw('savedGame', ({ id }) => id === play.id);
      return outbox.post('play', play.id, play, (database) => logPlay(database, play));
    },
    async plays(shelf) {
      const waiting = outbox
        .waiting('play')
        .filter(({ game, players }) => game === shelf.game && players.includes(shelf.childId));
      const stored = await outbox.attempt((database) => readPlays(database, shelf), []);
      return (waiting.length > 0 ? onceEach([...stored, ...waiting]) : stored).sort(
        (a, b) => a.startedAt - b.startedAt,
      );
    },
    async stintsOn(childId, day) {
      const waiting = outbox
        .waiting('play')
        .filter((play) => play.day === day && play.players.includes(childId));
      return onceEach([
        ...(await outbox.attempt((database) => readStints(database, childId, day), [])),
        ...waiting,
      ]);
    },
    bests: (childId) => outbox.attempt((database) => readBests(database, childId), []),

    count: () =>
      outbox.attempt(
        async (database) => ({
          plays: await database.count('plays'),
          setAside: await database.count('setAside'),
        }),
        { plays: 0, setAside: 0 },
      ),
    async backups(checks) {
      const { createBackups } = await import('./backup/backups.ts');
      return createBackups(connection, outbox, checks);
    },
  };
}
