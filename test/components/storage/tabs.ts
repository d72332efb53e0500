// Real stores on real databases, as the tabs of one or more devices would open them.
import { openDB } from 'idb';
import { playOf } from '../../../src/core/plays.ts';
import { changeChild, childrenOf } from '../../../src/core/profiles.ts';
import { rules as picturePairs } from '../../../src/games/picture-pairs/rules/rules.ts';
import { newProfile } from '../../../src/app/household.ts';
import { newId } from '../../../src/platform/ids.ts';
import { DeviceStore } from '../../../src/platform/storage/store.ts';
import { NO_CHOICES } from '../../support/archives.ts';
import { dealt } from '../../support/games-in-hand.ts';
import { perfectTap } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

/** The games that the fixtures hold. */
const GAMES = [
  'copycat',
  'dance-off',
  'garden-guard',
  'odd-note',
  'picture-pairs',
  'pitch-pairs',
  'sing-along',
  'up-or-down',
  'xylophone',
];
export const RULES = {};
for (const id of GAMES) RULES[id] = (await import(`../../../src/games/${id}/rules/rules.ts`)).rules;
export const GAME = 'picture-pairs';
export const YEAR_MS = 365 * 24 * 3600_000;

const opened = [];
const undo = [];

afterEach(() => {
  for (const restore of undo.splice(0).reverse()) restore();
  for (const store of opened.splice(0)) store.outbox.close();
  localStorage.clear();
});

/** Replaces a method until the test ends, or until the returned function is called. */
export function replace(object, name, make) {
  const original = object[name];
  object[name] = make(original);
  undo.push(() => (object[name] = original));
  return undo.at(-1);
}

export const moveClock = (ms) => replace(Date, 'now', (now) => () => now() + ms);

/** Makes requests of one kind abort their transaction, while `when` holds. */
export const breakRequests = (method, when = () => true) =>
  replace(
    IDBObjectStore.prototype,
    method,
    (original) =>
      function (...parts) {
        const request = original.apply(this, parts);
        if (when(this.name)) this.transaction.abort();
        return request;
      },
  );

/** The list grows by the name of the store and the request, for each request of this kind. */
export function watchRequests(method) {
  const requests = [];
  replace(
    IDBObjectStore.prototype,
    method,
    (original) =>
      function (...parts) {
        const request = original.apply(this, parts);
        requests.push({ store: this.name, parts, request });
        return request;
      },
  );
  return requests;
}

/** With no name, it is the first tab of a new device. */
export async function openTab(name = newId(), rulesById = RULES) {
  const troubles = [];
  const games = new Map(Object.entries(rulesById).map(([id, rules]) => [id, async () => rules]));
  const store = new DeviceStore({
    name,
    games,
    newProfile,
    onTrouble: (trouble) => troubles.push(trouble),
    onFamilyChange: () => void store.family(),
  });
  opened.push(store);
  const children = async (which) => childrenOf((await store.family()).roster, which);
  const [{ id: childId }] = await children();
  const backups = await store.backups();
  const read = (file) => backups.read(file, () => {});
  return {
    ...{ name, store, troubles, childId, children, read },
    records: await store.recordsOf(childId),
    upkeep: await store.upkeep(),
    async add(animal) {
      const profile = newProfile(animal);
      await store.saveProfile(profile);
      return profile.id;
    },
    async change(id, change) {
      const { roster } = await store.family();
      const profile = roster.profiles.find((each) => each.id === id);
      await store.saveProfile(changeChild(roster, profile, change, Date.now()));
    },
    save: async () => (await backups.write(() => {})).file,
    preview: async (file, choices) =>
      (await backups.preview((await read(file)).archive))({ ...NO_CHOICES, ...choices }),
    restore: async (file, choices) =>
      backups.restore(await read(file), { ...NO_CHOICES, ...choices }, () => {}),
    async inDatabase(work) {
      const database = await openDB(name);
      return work(database).finally(() => database.close());
    },
  };
}

export const begin = (childId, more) =>
  dealt(picturePairs, {
    game: GAME,
    childId,
    options: picturePairs.readOptions({ level: 'tiny', clock: 'off' }),
    ...more,
  });

/** The game one move and one second on. */
export const moved = (saved) => ({
  ...saved,
  playedMs: saved.playedMs + 1000,
  state: picturePairs.step(saved.state, perfectTap(saved.state)).state,
});

export const asPlay = (saved) => playOf(picturePairs, saved);

export const won = (saved, changes) => ({
  ...asPlay({
    ...saved,
    playedMs: 9000,
    state: new Bench(picturePairs, saved.state).playOut(perfectTap),
  }),
  ...changes,
});

export const idsOf = (records) => records.map(({ id }) => id);
