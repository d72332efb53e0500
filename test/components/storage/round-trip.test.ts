import { expect } from 'chai';
import { Random } from '../../../src/core/random.ts';
import { ANIMALS } from '../../../src/core/records.ts';
import { keyOf } from '../../../src/platform/storage/schema.ts';
import { fileOf, profileOf } from '../../support/archives.ts';
import { begin, GAME, moved, openTab, won } from './tabs.ts';

const NAMES = ['', 'Emma', 'Zoë', '李明', '\ufffd', '\ud83d', '"\n\\', '__proto__'];
/** The deepest that a restore lets into a record. */
const DEEPEST_FIELD = 29;

const nested = (depth) => (depth > 0 ? [nested(depth - 1)] : 0);

/** What a family, a newer release or a fault can leave on a device. */
const EVENTS = [
  (tab, id, random) => tab.change(id, { name: random.pick(NAMES), lessonMinutes: 3 }),
  (_, id, random, records) => records.logPlay(won(begin(id), { isNoisy: random.next() < 0.5 })),
  (_, id, random, records) => records.saveSettings('practice', { days: random.below(9) }),
  (_, childId, random, records) =>
    records.saveTune({
      ...{ id: `tune ${random.next()}`, childId, createdAt: 1, isDeleted: random.next() < 0.3 },
      ...{ instrument: 'harp', pitches: [60], onsetsMs: [0] },
    }),
  (tab, id) => tab.upkeep.keepReport({ id, madeAt: 1, name: 'Bo', code: '2-0-0-' }),
  async (tab, id, random, records) => {
    const game = moved(begin(id));
    await records.saveGame({ ...game, state: nested(random.below(DEEPEST_FIELD + 1)) });
    await records.savedGame(GAME);
  },
  (tab, id, random) => {
    const players = [random.pick([id, 'nobody'])];
    const play = won(begin(id), {
      version: 3,
      rulesVersion: 99,
      players,
      detail: nested(DEEPEST_FIELD),
    });
    return tab.inDatabase((database) => database.put('plays', play, keyOf(play)));
  },
  async (tab, id, random) => {
    const file = await fileOf({ children: [profileOf(id)] }).text();
    const later = { ...JSON.parse(file), [`list ${random.next()}`]: nested(DEEPEST_FIELD + 2) };
    await tab.restore(new Blob([JSON.stringify(later)]));
  },
  async (tab, id, random) => {
    const other = random.pick(await tab.children());
    if (other.id !== id) await tab.upkeep.join(other.id, id);
  },
  async (tab, id, random) => {
    await tab.upkeep.remove(id);
    if (random.next() < 0.5) await tab.upkeep.deleteForGood(id);
  },
];

async function usedDevice(random, size) {
  const tab = await openTab();
  for (const event of random.shuffled([...EVENTS, ...EVENTS])) {
    if (random.next() < 0.5) await tab.add(random.pick(ANIMALS));
    const { id } = random.pick(await tab.children());
    await event(tab, id, random, await tab.store.recordsOf(id));
  }
  const taken = (await tab.children()).map(({ animal }) => animal);
  const free = ANIMALS.filter((animal) => !taken.includes(animal));
  await Promise.all(
    free.slice(0, Math.max(0, size - taken.length)).map((animal) => tab.add(animal)),
  );
  return tab;
}

async function recordsIn(file) {
  const { children, plays, settings, tunes, keptReports, setAside } = JSON.parse(await file.text());
  const kept = [
    ...plays,
    ...settings,
    ...tunes,
    ...keptReports,
    ...setAside.map(({ record }) => record),
  ];
  return [...children.map(({ id, name }) => [id, name]), ...kept].map((each) =>
    JSON.stringify(each),
  );
}

describe('whatever the app writes as a backup', () => {
  for (const [seed, size] of [40, 40, 39, 26, 2, 1].entries())
    it(`restores whole, also from the next device’s backup (seed ${seed}, ${size} or more children)`, async function () {
      this.timeout(30_000);
      const random = new Random(seed);
      const first = await usedDevice(random, size);
      const written = await first.save();
      expect(JSON.parse(await written.text()).setAside).to.have.length.above(0);
      expect((await first.children()).length).to.be.at.least(size);

      let file = written;
      for (const isTried of [false, true]) {
        const next = await openTab();
        if (isTried) await next.records.logPlay(won(begin(next.childId)));
        await next.restore(file);
        const ids = (await next.children()).map(({ id }) => id);
        expect(ids).to.include.members((await first.children()).map(({ id }) => id));
        file = await next.save();
        expect(await recordsIn(file)).to.include.members(await recordsIn(written));
      }
      expect(await first.restore(written)).to.equal(0);
    });
});
