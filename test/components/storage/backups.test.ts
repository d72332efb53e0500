import { expect } from 'chai';
import { upgradePlay } from '../../../src/platform/storage/formats/upgrade.ts';
import { Random } from '../../../src/core/random.ts';
import { ANIMALS } from '../../../src/core/records.ts';
import FIXTURE from '../../fixtures/version-1/backup.json';
import { fileOf, NO_CHOICES, profileOf } from '../../support/archives.ts';
import {
  begin,
  breakRequests,
  GAME,
  idsOf,
  moveClock,
  moved,
  openTab,
  RULES,
  won,
  YEAR_MS,
} from './tabs.ts';

const VERSION_1 = JSON.stringify(FIXTURE);

const contentsOf = async (file) => JSON.parse(await file.text());
const byId = (records) => records.toSorted((a, b) => a.id.localeCompare(b.id));
const refusalOf = (promise) =>
  promise.then(
    () => 'none',
    (error) => error.fault?.kind ?? error.name,
  );

/** Two devices that hold the same child. */
async function twoDevices() {
  const [home, other] = [await openTab(), await openTab()];
  await home.change(home.childId, { name: 'Ann' });
  await other.restore(await home.save());
  return [home, other];
}

describe('a backup of format version 1', () => {
  it('opens whole, and all of it is in the next backup', async () => {
    const { plays, settings, joinings, children } = JSON.parse(VERSION_1);
    const tab = await openTab();
    expect(await tab.restore(new Blob([VERSION_1]))).to.equal(plays.length);
    expect(await tab.restore(new Blob([VERSION_1]))).to.equal(0);
    const next = await contentsOf(await tab.save());
    expect([byId(next.plays), next.settings, next.joinings]).to.eql([
      plays.map(upgradePlay),
      settings,
      joinings,
    ]);
    children.forEach((child, index) => expect(next.children[index]).to.include(child));
    const read = [];
    for (const { id } of children)
      for (const game in RULES) read.push(...(await (await tab.store.recordsOf(id)).plays(game)));
    expect(byId(read)).to.eql(plays.map(upgradePlay));
  });

  it('saved again in another encoding gives the same name, or a refusal that says why', async () => {
    const { read } = await openTab();
    const units = (text, Type) => new Blob([Type.from(text, (letter) => letter.charCodeAt(0))]);
    for (const file of [
      new Blob([`\ufeff${VERSION_1}`]),
      units(`\ufeff${VERSION_1}`, Uint16Array),
    ]) {
      expect((await read(file)).archive.children[0].name).to.equal('Zoë');
    }
    for (const file of [units(VERSION_1, Uint8Array), units(VERSION_1, Uint16Array)])
      expect(await refusalOf(read(file))).to.equal('encoding');
  });
});

describe('a restore', () => {
  it('keeps a limit that was set after the clock was put right', async () => {
    const tab = await openTab();
    const putBack = moveClock(YEAR_MS);
    await tab.change(tab.childId, { dailyLimitMinutes: 90 });
    await tab.records.saveSettings(GAME, RULES[GAME].readOptions({ level: 'expert' }));
    const file = await tab.save();
    putBack();
    await tab.change(tab.childId, { dailyLimitMinutes: 10 });
    await tab.records.saveSettings(GAME, RULES[GAME].readOptions({ level: 'tiny' }));
    await tab.restore(file);
    expect((await tab.children())[0].dailyLimitMinutes).to.equal(10);
    expect((await tab.records.settings(GAME)).level).to.equal('tiny');
  });

  it('merges a profile field by field, shows each change first, and can leave them out', async () => {
    const [home, other] = await twoDevices();
    await home.change(home.childId, { dailyLimitMinutes: 15 });
    await other.change(home.childId, { name: 'Annie' });
    const [fromHome, fromOther] = [await home.save(), await other.save()];
    const [{ before, child }] = (await home.preview(fromOther)).arrivals;
    expect([before.name, child.name, child.dailyLimitMinutes]).to.eql(['Ann', 'Annie', 15]);
    await home.restore(fromOther);
    expect((await home.children())[0]).to.include({ name: 'Annie', dailyLimitMinutes: 15 });
    await other.restore(fromHome, { keepAsHere: [home.childId] });
    expect((await other.children())[0]).to.include({ name: 'Annie', dailyLimitMinutes: null });
  });

  it('leaves who is playing, and their animal, when an older child with the same arrives', async () => {
    const tab = await openTab();
    await tab.records.logPlay(won(begin(tab.childId)));
    await tab.restore(fileOf({ children: [profileOf('older')] }));
    expect((await tab.children()).map(({ id, animal }) => [id, animal])).to.eql([
      ['older', 'panda'],
      [tab.childId, 'fox'],
    ]);
    expect((await tab.store.family()).device.childId).to.equal(tab.childId);
  });

  it('reads a long file again as it writes, and changes nothing if that fails', async () => {
    const play = won(begin('ann'));
    const fileWith = (prefix) =>
      fileOf({
        children: [profileOf('ann')],
        plays: Array.from({ length: 30 }, (_, n) => ({
          ...{ ...play, id: prefix + n },
          padding: 'x'.repeat(20_000),
        })),
      });
    const [tab, file] = [await openTab(), fileWith('a')];
    const [backup, backups] = [await tab.read(file), await tab.store.backups()];
    const restoreFrom = (other) =>
      backups.restore({ ...backup, file: other }, NO_CHOICES, () => {});
    const slowly = (readable) => ({
      size: file.size,
      slice: (from, to) => ({
        async arrayBuffer() {
          await new Promise((resolve) => setTimeout(resolve, 20));
          if (from > readable) throw new DOMException('', 'NotReadableError');
          return file.slice(from, to).arrayBuffer();
        },
      }),
    });
    expect(await refusalOf(restoreFrom(slowly(file.size / 2)))).to.equal('NotReadableError');
    expect(await refusalOf(restoreFrom(fileWith('b')))).to.equal('garbled');
    expect(idsOf(await tab.children())).to.eql([tab.childId]);
    expect(await restoreFrom(slowly(file.size))).to.equal(30);
    expect(await (await tab.store.recordsOf('ann')).plays(GAME)).to.have.length(30);
  });

  it('keeps whole what it cannot read, for the next backup', async () => {
    const plays = [
      { id: 'a' },
      { id: 'b', detail: { newShape: 1 } },
      { id: 'c', rulesVersion: 9 },
      { id: 'd', game: 'tenth' },
      { id: 'e', mood: 'glad' },
    ].map((changes) => won(begin('ann'), changes));
    const archive = {
      children: [
        profileOf('ann', { animal: 'dragon', hat: { colour: 'red' }, stamps: { hat: 5 } }),
      ],
      settings: [
        { childId: 'ann', game: GAME, options: { level: { deep: true } }, changedAt: 1, extra: 1 },
      ],
      tunes: [{ id: 't', childId: 'ann', chords: [] }],
      setAside: [{ from: 'plays', at: 1, reason: 'Damaged', record: { players: 7 } }],
    };
    const tab = await openTab();
    const file = new Blob([
      JSON.stringify({ ...(await contentsOf(fileOf({ ...archive, plays }))), badges: [1] }),
    ]);
    expect((await tab.read(file)).unreadable).to.equal(4);
    for (let times = 0; times < 2; times++) await tab.restore(file);
    const records = await tab.store.recordsOf('ann');
    expect(idsOf(await records.plays(GAME))).to.have.members(['a', 'e']);
    expect([await records.settings(GAME), await records.tunes()]).to.eql([undefined, []]);
    await tab.change('ann', { name: 'Ann' });

    const next = await contentsOf(await tab.save());
    expect([byId(next.plays), next.settings, next.tunes]).to.eql([
      plays,
      archive.settings,
      archive.tunes,
    ]);
    expect(next.children[0]).to.deep.include({
      name: 'Ann',
      animal: 'dragon',
      hat: { colour: 'red' },
    });
    expect(next.setAside.map(({ record }) => record)).to.eql([{ players: 7 }, { badges: [1] }]);
  });

  it('brings tunes with their later pictures, but none that was deleted on either side', async () => {
    const [home, other] = await twoDevices();
    const tune = (id) => ({
      id,
      childId: home.childId,
      createdAt: 1,
      isDeleted: false,
      instrument: 'harp',
      pitches: [60],
      onsetsMs: [0],
    });
    for (const id of 'abc') await home.records.saveTune(tune(id));
    await other.restore(await home.save());
    await home.records.saveTune({ ...tune('a'), isDeleted: true });
    const records = await other.store.recordsOf(home.childId);
    await records.saveTune({ ...tune('b'), isDeleted: true });
    await other.restore(await home.save());
    expect(await records.tunes()).to.eql([tune('c')]);

    const pictured = (id, stamp) => ({ ...tune('c'), picture: { id, stamp } });
    await records.saveTune({ ...pictured('snail', 9), id: 'b' });
    await records.saveTune(pictured('bee', 5));
    for (const [stamp, kept] of [
      [4, pictured('bee', 5)],
      [6, pictured('whale', 6)],
    ]) {
      await home.records.saveTune(pictured('whale', stamp));
      await other.restore(await home.save());
      expect(await records.tunes()).to.eql([kept]);
    }
  });

  it('brings kept reports, and of two for one child the newer', async () => {
    const [home, other] = await twoDevices();
    const report = (id, madeAt) => ({ id, madeAt, name: id, code: `${id} at ${madeAt}` });
    for (const each of [report('a', 2), report('b', 1), report('c', 1)])
      await home.upkeep.keepReport(each);
    for (const each of [report('a', 1), report('b', 2)]) await other.upkeep.keepReport(each);
    await other.upkeep.keepReport(report('b', 1));

    expect((await other.preview(await home.save())).newReports).to.equal(2);
    await other.restore(await home.save());
    expect(await other.upkeep.keptReports()).to.eql([
      report('a', 2),
      report('b', 2),
      report('c', 1),
    ]);
    // A tie to a pupil outlasts a newer report from elsewhere, and comes with an older one.
    await other.upkeep.keepReport({ ...report('c', 1), childId: 'cy' });
    await home.upkeep.keepReport(report('c', 3), { ...report('b', 1), childId: 'bo' });
    await other.restore(await home.save());
    expect((await other.upkeep.keptReports()).slice(1)).to.eql([
      { ...report('b', 2), childId: 'bo' },
      { ...report('c', 3), childId: 'cy' },
    ]);
    expect((await other.preview(await home.save())).newReports).to.equal(0);
    await other.upkeep.deleteForGood('bo');
    await other.upkeep.removeReport('a');
    expect(idsOf(await other.upkeep.keptReports())).to.eql(['c']);
    await other.upkeep.eraseEverything();
    expect(await other.upkeep.keptReports()).to.eql([]);
  });

  it('that fails midway changes nothing', async () => {
    const tab = await openTab();
    const before = await tab.children();
    let puts = 0;
    const mend = breakRequests('put', (name) => name === 'plays' && ++puts % 9 === 0);
    expect(await refusalOf(tab.restore(new Blob([VERSION_1])))).to.not.equal('none');
    mend();
    expect([await tab.children(), (await tab.upkeep.count()).plays]).to.eql([before, 0]);
  });
});

describe('saving a backup', () => {
  it('writes ASCII alone, and includes what waits to be written', async () => {
    const tab = await openTab();
    const play = won(begin(tab.childId));
    breakRequests('put');
    await Promise.all([tab.change(tab.childId, { name: 'Zoë 李 🦊' }), tab.records.logPlay(play)]);
    const file = await tab.save();
    expect(await file.text()).to.match(/^[\n -~]+$/);
    const { children, plays } = (await tab.read(file)).archive;
    expect([children[0].name, idsOf(plays)]).to.eql(['Zoë 李 🦊', [play.id]]);
  });

  it('is refused while the history cannot be read, though a write is waiting', async () => {
    const tab = await openTab();
    for (const method of ['put', 'getAll']) breakRequests(method);
    await tab.change(tab.childId, { name: 'Ann' });
    expect(await refusalOf(tab.save())).to.equal('AbortError');
  });

  it('gives a file that restores, however deep the records that an earlier one brought', async () => {
    const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
    const json = await contentsOf(fileOf({ children: [profileOf('ann')] }));
    const withList = (depth) => new Blob([JSON.stringify({ ...json, badges: nested(depth) })]);
    const tab = await openTab();
    expect(await refusalOf(tab.read(withList(32)))).to.equal('too-deep');
    let file = withList(31);
    for (let times = 0; times < 3; times++) {
      const next = await openTab();
      await next.restore(file);
      file = await next.save();
    }
    expect((await contentsOf(file)).setAside).to.have.length(1);
    expect((await contentsOf(file)).setAside[0].record).to.eql({ badges: nested(31) });
  });

  it('gives a file that restores, even with a play that belongs to nobody', async () => {
    const tab = await openTab();
    const stray = won(begin('nobody'));
    await (await tab.store.recordsOf('nobody')).logPlay(stray);
    const other = await openTab();
    await other.restore(await tab.save());
    expect((await contentsOf(await other.save())).setAside[0].record.id).to.equal(stray.id);
  });
});

describe('whatever two devices have done', () => {
  const CHANGES = [
    { name: 'Al' },
    { name: 'Bo' },
    { birthYear: 2019 },
    { birthYear: null },
    { dailyLimitMinutes: 10 },
    { dailyLimitMinutes: 60 },
    { hiddenGames: [GAME] },
    { hiddenGames: [] },
    { isTodayFirst: true },
  ];

  async function doSomething(tab, random) {
    const [child, other] = random.shuffled(await tab.children());
    const [removed] = await tab.children('removed');
    const change = () => tab.change(child.id, random.pick(CHANGES));
    const play = async () => (await tab.store.recordsOf(child.id)).logPlay(won(begin(child.id)));
    await random.pick([
      ...[change, change, play, play],
      () => tab.add(random.pick(ANIMALS.slice(20))),
      () => other && tab.upkeep.join(other.id, child.id),
      () => child.profileIds[1] && tab.upkeep.undoJoin(child.profileIds[1]),
      () => tab.upkeep.remove(child.id).then(() => tab.children()),
      () => removed && tab.upkeep[random.pick(['bringBack', 'deleteForGood'])](removed.id),
    ])();
  }

  const gamesOf = (tab, { profileIds }) =>
    tab.inDatabase(async (database) => {
      const keys = await database.getAllKeys('plays');
      return keys.filter(([id]) => profileIds.includes(id)).length;
    });

  for (const seed of [1, 2, 3, 4])
    it(`a backup restores, and does just what its preview says (seed ${seed})`, async () => {
      const random = new Random(seed);
      const tabs = await twoDevices();
      for (let round = 0; round < 8; round++) {
        const [from, to] = random.shuffled(tabs);
        for (const tab of [from, from, from, from, to, to]) await doSomething(tab, random);
        const before = await to.children();
        const file = await from.save();
        const some = (ids) => ids.filter(() => random.pick([true, false, false]));
        const offered = (await to.preview(file)).arrivals;
        const choices = {
          bringBack: some(
            offered.filter(({ status }) => status === 'removed').map(({ child }) => child.id),
          ),
          keepAsHere: some(offered.flatMap(({ before }) => before?.id ?? [])),
        };
        const { arrivals, dropped } = await to.preview(file, choices);
        const games = await Promise.all(arrivals.map(({ child }) => gamesOf(to, child)));
        const added = await to.restore(file, choices);

        const named = [dropped?.id, ...arrivals.flatMap(({ child }) => child.profileIds)];
        expect(await to.children()).to.have.deep.members([
          ...before.filter(({ id }) => !named.includes(id)),
          ...arrivals.filter(({ status }) => status !== 'removed').map(({ child }) => child),
        ]);
        for (const [place, { child, newPlays }] of arrivals.entries())
          expect(await gamesOf(to, child)).to.equal(games[place] + newPlays);
        expect(added).to.equal(arrivals.reduce((sum, { newPlays }) => sum + newPlays, 0));
      }
    });
});

describe('a parent’s slip', () => {
  async function twoChildren() {
    const tab = await openTab();
    const otherId = await tab.add('panda');
    for (const id of [tab.childId, otherId]) {
      const records = await tab.store.recordsOf(id);
      await records.logPlay(won(begin(id)));
      await records.saveGame(moved(begin(id)));
      await records.setGameAside(GAME, 'It broke');
      await records.saveGame(moved(begin(id)));
      await records.saveSettings(GAME, begin(id).state.options);
    }
    const everything = () =>
      tab.inDatabase(async (database) => {
        const names = [...database.objectStoreNames].filter((name) => name !== 'removedChildren');
        return JSON.stringify(
          await Promise.all(
            names.flatMap((name) => [database.getAll(name), database.getAllKeys(name)]),
          ),
        );
      });
    return { ...tab, otherId, everything };
  }

  it('in removing a child can be undone, also from a backup on another device', async () => {
    const { upkeep, children, otherId, childId, everything, save } = await twoChildren();
    const before = await everything();
    await upkeep.remove(otherId);
    expect([idsOf(await children()), idsOf(await children('removed'))]).to.eql([
      [childId],
      [otherId],
    ]);
    const other = await openTab();
    expect(await other.restore(await save())).to.equal(2);
    expect(idsOf(await other.children('removed'))).to.eql([otherId]);
    await upkeep.bringBack(otherId);
    expect([await everything(), (await children()).length]).to.eql([before, 2]);
  });

  it('leaves no spare profile when the only child is removed and brought back', async () => {
    const { upkeep, children, childId } = await openTab();
    await upkeep.remove(childId);
    expect((await children()).map(({ animal }) => animal)).to.eql(['panda']);
    await upkeep.bringBack(childId);
    expect(idsOf(await children())).to.eql([childId]);
  });

  it('leaves a new device its first child when another is removed and brought back', async () => {
    const { upkeep, children, childId, add } = await openTab();
    moveClock(1000);
    const benId = await add('panda');
    await upkeep.remove(benId);
    await upkeep.bringBack(benId);
    expect(idsOf(await children())).to.eql([childId, benId]);
  });

  it('ends with deleting for good, after which a restore asks', async () => {
    const { store, upkeep, children, otherId, childId, everything, save, restore, preview } =
      await twoChildren();
    const file = await save();
    await upkeep.deleteForGood(otherId);
    await (await store.recordsOf(otherId)).logPlay(won(begin(otherId)));
    expect((await preview(file)).arrivals.map(({ status, newPlays }) => [status, newPlays])).to.eql(
      [
        ['known', 0],
        ['removed', 0],
      ],
    );
    await restore(file);
    expect(await everything()).to.not.contain(otherId);
    expect(await upkeep.count()).to.eql({ plays: 1, setAside: 1 });
    expect(await restore(file, { bringBack: [otherId] })).to.equal(1);
    expect(idsOf(await children())).to.have.members([childId, otherId]);
  });

  it('in joining keeps the stricter limit, and an older backup does not redo it once undone', async () => {
    const { upkeep, children, records, change, childId, otherId, save, restore } =
      await twoChildren();
    await change(childId, { dailyLimitMinutes: 60 });
    await change(otherId, { dailyLimitMinutes: 15 });
    const before = await children();
    await upkeep.join(otherId, childId);
    expect(await children()).to.eql([
      { ...before[0], dailyLimitMinutes: 15, profileIds: [childId, otherId] },
    ]);
    expect([
      (await records.plays(GAME)).length,
      (await records.summary()).bests[0].totalStars,
    ]).to.eql([2, 6]);
    const joined = await save();
    await upkeep.undoJoin(otherId);
    await restore(joined);
    expect([await children(), (await records.plays(GAME)).length]).to.eql([before, 1]);
  });

  it('is past mending only after everything has been erased', async () => {
    const { store, upkeep, records, childId, otherId, inDatabase } = await twoChildren();
    await store.changeDevice({ pin: { salt: 's', rounds: 1, hash: 'h' } });
    await upkeep.remove(otherId);
    const mend = breakRequests('put');
    await records.logPlay(won(begin(childId)));
    mend();
    await upkeep.eraseEverything();
    const counts = await inDatabase((database) =>
      Promise.all([...database.objectStoreNames].map((name) => database.count(name))),
    );
    expect([new Set(counts), localStorage.length, await records.plays(GAME)]).to.eql([
      new Set([0]),
      0,
      [],
    ]);
  });
});
