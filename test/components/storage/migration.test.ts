import { expect } from 'chai';
import { openDB } from 'idb';
import { markOf, marksByGame } from '../../../src/core/marks.ts';
import { DATA_VERSION } from '../../../src/core/records.ts';
import { newId } from '../../../src/platform/ids.ts';
import { upgradeLog } from '../../../src/platform/storage/formats/upgrade-log.ts';
import { upgradePlay } from '../../../src/platform/storage/formats/upgrade.ts';
import { isPin } from '../../../src/platform/storage/pin.ts';
import BACKUP_1 from '../../fixtures/version-1/backup.json';
import DATABASE_1 from '../../fixtures/version-1/database.json';
import BACKUP_2 from '../../fixtures/version-2/backup.json';
import DATABASE_2 from '../../fixtures/version-2/database.json';
import BACKUP_3 from '../../fixtures/version-3/backup.json';
import DATABASE_3 from '../../fixtures/version-3/database.json';
import { until } from '../../support/live-audio.ts';
import { createDatabase } from '../../support/old-database.js';
import { breakRequests, openTab, RULES } from './tabs.ts';

const byId = (records) => records.toSorted((a, b) => a.id.localeCompare(b.id));
const recordsIn = ({ stores }, name) => stores[name].records.map(([, record]) => record);
const fileOf = (backup) => new Blob([JSON.stringify(backup)]);
const storedPlays = async (tab) =>
  byId(await tab.inDatabase((database) => database.getAll('plays')));

async function create(original, more = {}) {
  const fixture = structuredClone(original);
  for (const [name, records] of Object.entries(more)) fixture.stores[name].records.push(...records);
  const name = newId();
  await createDatabase({ ...fixture, name });
  return name;
}

async function expectWhole({ store, children, upkeep }, fixture) {
  const profiles = recordsIn(fixture, 'children');
  const plays = [];
  expect(await children()).to.have.length(profiles.length);
  for (const { id, name, dailyLimitMinutes } of profiles) {
    expect((await children()).find((child) => child.id === id)).to.include({
      name,
      dailyLimitMinutes,
    });
    const records = await store.recordsOf(id);
    const own = (name) => recordsIn(fixture, name).filter(({ childId }) => childId === id);
    const logs = await Promise.all(Object.keys(RULES).map((game) => records.plays(game)));
    plays.push(...logs.flat());
    expect(await records.marks()).to.eql(marksByGame(logs.flat().map(markOf)));
    for (const { game, options } of own('settings'))
      expect((await records.settings(game)) ?? {}, game).to.eql(options);
    for (const { id, game, slot = game, playedMs, state } of own('savedGames')) {
      const read = await records.savedGame(slot);
      expect(read, game).to.include({ id, playedMs, version: DATA_VERSION });
      expect(read.state.random, game).to.equal(state.random);
    }
    if (fixture.stores.bests) {
      const stars = (bests) =>
        bests.map(({ game, stars, totalStars }) => [game, stars, totalStars]);
      expect(stars((await records.summary()).bests)).to.have.deep.members(stars(own('bests')));
    }
  }
  expect(byId(plays)).to.eql(byId(recordsIn(fixture, 'plays')).map(upgradePlay));
  expect(await upkeep.count()).to.eql({ plays: plays.length, setAside: 0 });
}

for (const [fixture, backup] of [
  [DATABASE_1, BACKUP_1],
  [DATABASE_2, BACKUP_2],
])
  describe(`a database of version ${fixture.version}`, () => {
    const upgraded = byId(recordsIn(fixture, 'plays')).map(upgradePlay);

    it('opens whole, and merges with its own backup, before and after its log is rewritten', async () => {
      const tab = await openTab(await create(fixture));
      for (let round = 0; round < 2; round++) {
        expect(await tab.restore(fileOf(backup))).to.equal(0);
        await expectWhole(tab, fixture);
        await upgradeLog(tab.store.database);
      }
      expect(await storedPlays(tab)).to.eql(upgraded);
    });

    it('ends with the same log as a device that has only its backup', async () => {
      const tab = await openTab();
      await tab.restore(fileOf(backup));
      expect(await storedPlays(tab)).to.eql(upgraded);
      expect(await tab.restore(await (await openTab(await create(fixture))).save())).to.equal(0);
    });

    it('is as it was after an upgrade that fails half-way, and upgrades later', async () => {
      const name = await create(fixture);
      const mend = breakRequests('put', (store) => store === 'device');
      const tab = await openTab(name);
      expect(tab.troubles.at(-1)).to.include({ isUnread: true, needsReload: true });
      const old = await openDB(name);
      expect(old.version).to.equal(fixture.version);
      for (const store in fixture.stores)
        expect(await old.getAll(store)).to.eql(recordsIn(fixture, store));
      old.close();
      mend();
      await expectWhole(tab, fixture);
    });

    it('waits, with no stand-in, for a tab that holds the old version open', async () => {
      const name = await create(fixture);
      const old = await openDB(name);
      let asked = false;
      old.addEventListener('versionchange', () => (asked = true));
      const opening = openTab(name);
      await until(() => asked);
      old.close();
      await expectWhole(await opening, fixture);
    });
  });

describe('version 1', () => {
  it('keeps its PIN working, and no longer as typed', async () => {
    const tab = await openTab(await create(DATABASE_1, { device: [['pin', '24681357']] }));
    const pin = await tab.inDatabase((database) => database.get('device', 'pin'));
    expect(JSON.stringify(pin)).to.not.contain('24681357');
    expect([await isPin(crypto, '24681357', pin), await isPin(crypto, '24681358', pin)]).to.eql([
      true,
      false,
    ]);
  });

  it('keeps a play that names no child', async () => {
    const tab = await openTab(
      await create(DATABASE_1, { plays: [['x', { id: 'x', players: null }]] }),
    );
    expect((await tab.read(await tab.save())).archive.setAside[0].record).to.eql({
      id: 'x',
      players: null,
    });
  });
});

describe('version 2', () => {
  const savedGame = recordsIn(DATABASE_2, 'savedGames').find(({ game }) => game === 'sing-along');

  it('has what it left waiting taken over, and upgraded', async () => {
    const name = await create(DATABASE_2);
    const play = { ...BACKUP_2.plays.findLast(({ game }) => game === 'odd-note'), id: 'waiting' };
    const saved = { ...savedGame, id: 'in-hand', slot: 'another' };
    const waiting = [
      ['play waiting', { kind: 'play', record: play }],
      ['savedGame another', { kind: 'savedGame', record: { saved, revision: ['old', 1] } }],
    ];
    localStorage.setItem(`${name}-waiting-old`, JSON.stringify(waiting));
    const tab = await openTab(name);
    await until(() => localStorage.length === 0);
    const logged = (await storedPlays(tab)).find(({ id }) => id === play.id);
    expect(logged.answers.values).to.eql(play.detail.gapCents.slice(play.detail.warmUp));
    expect(await tab.records.savedGame('another')).to.include({
      id: saved.id,
      version: DATA_VERSION,
    });
  });

  it('no longer has an empty game set aside by mistake, and keeps every other', async () => {
    const filed = (tries) => ({
      from: 'savedGames',
      at: 1,
      reason: 'Another game took its slot',
      record: { ...savedGame, state: { ...savedGame.state, tries } },
    });
    const setAside = [filed([]), filed([{ tune: 0 }])];
    const migrated = await openTab(await create(DATABASE_2, { setAside: [...setAside.entries()] }));
    await upgradeLog(migrated.store.database);
    const restored = await openTab();
    await restored.restore(fileOf({ ...BACKUP_2, setAside }));
    for (const tab of [migrated, restored])
      expect(await tab.inDatabase((database) => database.getAll('setAside'))).to.eql([setAside[1]]);
  });
});

describe('version 3', () => {
  // The database holds marks too, so this fails if they change while `SUMMARY_FORMAT` does not.
  it('opens whole, and so does its backup', async () => {
    const tab = await openTab(await create(DATABASE_3));
    expect((await tab.read(fileOf(BACKUP_3))).unreadable).to.equal(0);
    expect(await tab.restore(fileOf(BACKUP_3))).to.equal(0);
    await expectWhole(tab, DATABASE_3);
  });
});
