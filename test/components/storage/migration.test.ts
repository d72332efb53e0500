import { expect } from 'chai';
import { openDB } from 'idb';
import { upgradePlay } from '../../../src/platform/storage/formats/upgrade.ts';
import { isPin } from '../../../src/platform/storage/pin.ts';
import { newId } from '../../../src/platform/ids.ts';
import FIXTURE from '../../fixtures/version-1/database.json';
import { until } from '../../support/live-audio.ts';
import { createDatabase } from '../../support/old-database.js';
import { breakRequests, openTab, RULES } from './tabs.ts';

const recordsIn = (name) => FIXTURE.stores[name].records.map(([, record]) => record);

async function versionOne(more = {}) {
  const fixture = structuredClone(FIXTURE);
  for (const [name, records] of Object.entries(more)) fixture.stores[name].records.push(...records);
  const name = newId();
  await createDatabase({ ...fixture, name });
  return name;
}

async function expectWhole({ store, children }) {
  expect((await children()).map(({ name, dailyLimitMinutes }) => [name, dailyLimitMinutes])).to.eql(
    [
      ['Zoë', null],
      ['', 30],
    ],
  );
  for (const { id } of await children()) {
    const records = await store.recordsOf(id);
    for (const game in RULES) {
      const isOwn = (record) =>
        (record.childId ?? record.players[0]) === id && record.game === game;
      const saved = recordsIn('savedGames').find(isOwn);
      expect(await records.plays(game)).to.eql(
        recordsIn('plays')
          .filter(isOwn)
          .map(upgradePlay)
          .sort((a, b) => a.startedAt - b.startedAt),
      );
      expect(await records.settings(game)).to.eql(recordsIn('settings').find(isOwn)?.options);
      const read = await records.savedGame(game);
      if (saved)
        expect(read)
          .to.deep.include({ id: saved.id, playedMs: saved.playedMs, slot: game })
          .and.to.have.property('state')
          .that.deep.includes(saved.state);
      else expect(read).to.equal(undefined);
    }
    const bests = (await records.summary()).bests.map((best) => ({ ...best, childId: id }));
    expect(bests).to.have.deep.members(recordsIn('bests').filter(({ childId }) => childId === id));
  }
}

describe('a database of format version 1', () => {
  it('opens whole', async () => {
    const tab = await openTab(await versionOne());
    await expectWhole(tab);
    expect(await tab.upkeep.count()).to.eql({ plays: 14, setAside: 0 });
  });

  it('keeps its PIN working, and no longer as typed', async () => {
    const tab = await openTab(await versionOne({ device: [['pin', '24681357']] }));
    const pin = await tab.inDatabase((database) => database.get('device', 'pin'));
    expect(JSON.stringify(pin)).to.not.contain('24681357');
    expect([await isPin(crypto, '24681357', pin), await isPin(crypto, '24681358', pin)]).to.eql([
      true,
      false,
    ]);
  });

  it('keeps a play that names no child', async () => {
    const tab = await openTab(await versionOne({ plays: [['x', { id: 'x', players: null }]] }));
    expect((await tab.read(await tab.save())).archive.setAside[0].record).to.eql({
      id: 'x',
      players: null,
    });
  });

  it('is as it was after an upgrade that fails half-way, and upgrades later', async () => {
    const name = await versionOne();
    let puts = 0;
    const mend = breakRequests('put', (store) => store === 'plays' && ++puts % 7 === 0);
    const tab = await openTab(name);
    expect(tab.troubles.at(-1)).to.include({ isUnread: true, needsReload: true });
    const old = await openDB(name);
    expect(old.version).to.equal(1);
    for (const store in FIXTURE.stores) expect(await old.getAll(store)).to.eql(recordsIn(store));
    old.close();
    mend();
    await expectWhole(tab);
  });

  it('waits, with no stand-in, for a tab that holds the old version open', async () => {
    const name = await versionOne();
    const old = await openDB(name);
    let asked = false;
    old.addEventListener('versionchange', () => (asked = true));
    const opening = openTab(name);
    await until(() => asked);
    old.close();
    await expectWhole(await opening);
  });
});
