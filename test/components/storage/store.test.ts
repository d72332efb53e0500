import { expect } from 'chai';
import { deleteDB, openDB } from 'idb';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { ChildRecord } from '../../../src/shell/host/child-record.ts';
import { newGame, playOf } from '../../../src/shell/host/play-log.ts';
import { newChild } from '../../../src/shell/new-child.ts';
import { createStore } from '../../../src/storage/store.ts';
import { until } from '../../support/live-audio.ts';
import { perfectTap } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

const NAME = 'store-test';
const shelfOf = (childId) => ({ childId, game: 'pitch-pairs', schemas: rules.schemas });
const shelf = shelfOf('ann');
const begin = (onShelf = shelf) => newGame(rules, onShelf, rules.readOptions({}, []), 7);

const asPlay = (saved) => playOf(rules, saved);

function won(turns, stars, saved = begin()) {
  const state = new Bench(rules, saved.state).playOut(perfectTap);
  return { ...playOf(rules, { ...saved, state }), score: { value: turns, better: 'lower' }, stars };
}

describe('the store', () => {
  let troubles;

  /** A tab's store, together with its shelves. */
  async function open() {
    const store = createStore({
      name: NAME,
      newFirstChild: () => newChild('fox'),
      onTrouble: (trouble) => troubles.push(trouble),
    });
    return { ...store, ...(await store.shelves()) };
  }

  async function inDatabase(work) {
    const database = await openDB(NAME);
    const result = await work(database);
    database.close();
    return result;
  }

  beforeEach(async () => {
    troubles = [];
    await deleteDB(NAME);
  });

  it('makes one first child, even for two tabs at once', async () => {
    const tabs = [await open(), await open()];
    const [first, second] = await Promise.all(tabs.map((tab) => tab.children()));
    expect(first).to.have.length(1);
    expect(second).to.eql(first);
  });

  it('keeps settings, saved games, plays and bests apart for each child', async () => {
    const options = rules.readOptions({ level: 'hard' }, []);
    const [saved, play] = [begin(), won(9, 3)];
    const store = await open();
    await store.saveSettings(shelf, options);
    await store.logPlay(play);
    await store.saveGame(shelf, saved, asPlay);

    const read = (reopened, id) =>
      Promise.all([
        reopened.settings(shelfOf(id)),
        reopened.savedGame(shelfOf(id)),
        reopened.plays(shelfOf(id)),
        reopened.bests(id).then(({ length }) => length),
      ]);
    expect(await read(await open(), 'ann')).to.eql([options, saved, [play], 1]);
    expect(await read(await open(), 'an')).to.eql([undefined, undefined, [], 0]);
    expect(troubles).to.eql([]);
  });

  it('keeps the best score, the most stars and the sum of stars', async () => {
    const store = await open();
    const twoPlayers = { ...won(6, 0), players: ['ann', 'guest'] };
    for (const play of [won(13, 2), won(9, 3), won(20, 1), twoPlayers]) await store.logPlay(play);
    const [best] = await store.bests('ann');
    expect(best).to.deep.include({ score: { value: 9, better: 'lower' }, stars: 3, totalStars: 6 });
  });

  it('counts a game once, and as finished, whatever a second tab makes of it', async () => {
    const store = await open();
    const saved = begin();
    const finished = won(9, 3, saved);
    const abandoned = { ...finished, outcome: 'abandoned', score: null, stars: 0 };
    await store.saveGame(shelf, saved, asPlay);
    for (const play of [abandoned, finished, finished, abandoned]) await store.logPlay(play);
    expect(await inDatabase((database) => database.count('savedGames'))).to.equal(0);
    await store.saveGame(shelf, saved, asPlay);

    expect(await store.plays(shelf)).to.eql([finished]);
    expect((await store.bests('ann'))[0].totalStars).to.equal(3);
    expect(await store.savedGame(shelf)).to.equal(undefined);
  });

  it('logs a game that another tab’s game displaces, and lets it be finished later', async () => {
    const [first, second] = [await open(), await open()];
    const begun = begin();
    const tapped = { ...begun, state: rules.step(begun.state, { type: 'tap', place: 3 }).state };
    await first.saveGame(shelf, tapped, asPlay);
    await second.saveGame(shelf, begin(), asPlay);
    expect(await first.plays(shelf)).to.eql([asPlay(tapped)]);
    const record = await ChildRecord.read(second, shelf);
    const { play } = record.log(won(9, 3, tapped));
    expect(record.plays).to.eql([play]);
    expect(await second.plays(shelf)).to.eql([play]);
  });

  it('sets a displaced game aside if it cannot be read', async () => {
    const store = await open();
    const fromNewerTab = { ...begin(), version: 2 };
    await store.saveGame(shelf, fromNewerTab, asPlay);
    await store.saveGame(shelf, begin(), asPlay);
    const setAside = await inDatabase((database) => database.getAll('setAside'));
    expect(setAside.map(({ record }) => record)).to.eql([fromNewerTab]);
  });

  it('sets damaged records aside, whole, and opens the rest', async () => {
    const store = await open();
    const [child] = await store.children();
    const saved = begin();
    const good = won(9, 3);
    const damaged = {
      children: { ...child, name: 'Ann', animal: 7 },
      savedGames: {
        ...saved,
        state: { ...saved.state, table: { ...saved.state.table, deck: [60] } },
      },
      plays: { ...won(9, 3), detail: null },
      settings: { childId: 'ann', game: 'pitch-pairs', options: { level: 'absurd' }, changedAt: 1 },
    };
    await store.logPlay(good);
    for (const [name, record] of Object.entries(damaged))
      await inDatabase((database) => database.put(name, record));

    expect((await store.children()).map(({ id, name }) => [id, name])).to.eql([[child.id, 'Ann']]);
    expect(await store.savedGame(shelf)).to.equal(undefined);
    expect(await store.plays(shelf)).to.eql([good]);
    expect(await store.settings(shelf)).to.equal(undefined);
    const setAside = await inDatabase((database) => database.getAll('setAside'));
    expect(Object.fromEntries(setAside.map(({ from, record }) => [from, record]))).to.eql(damaged);
    expect(setAside[1].reason).to.contain('not made of pairs');
  });

  it('removes one child whole, and nothing of another', async () => {
    const store = await open();
    for (const id of ['ann', 'anna']) {
      await store.saveChild({ ...newChild('fox'), id });
      await store.logPlay(won(9, 3, begin(shelfOf(id))));
      await store.saveGame(shelfOf(id), begin(shelfOf(id)), asPlay);
    }
    await store.changeDevice({ playsBackedUp: 2 });
    await store.removeChild('ann');
    expect((await store.device()).playsBackedUp).to.equal(1);
    const everything = (name) => inDatabase((database) => database.getAll(name));
    const left = JSON.stringify(
      await Promise.all(['children', 'plays', 'bests', 'savedGames'].map(everything)),
    );
    expect(left.match(/"anna?"/g)).to.eql(Array(4).fill('"anna"'));
    expect((await everything('removedChildren')).map(({ id }) => id)).to.eql(['ann']);
  });

  it('lets a newer version upgrade, and holds what it cannot write until it can', async () => {
    const store = await open();
    await store.children();
    (await openDB(NAME, 99)).close();
    const play = won(9, 3);
    await store.logPlay(play);
    expect(troubles.at(-1))
      .to.include({ plays: 1 })
      .and.to.nested.include({ 'error.name': 'VersionError' });
    expect(await store.plays(shelf)).to.eql([play]);
    const inHand = { ...begin(), playedMs: 60_000 };
    await store.saveGame(shelf, inHand, asPlay);
    expect(await store.stintsOn('ann', inHand.day)).to.have.members([inHand, play]);

    await deleteDB(NAME);
    await until(() => troubles.at(-1) === undefined);
    expect(await (await open()).plays(shelf)).to.eql([play]);
  });
});
