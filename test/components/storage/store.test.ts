import { expect } from 'chai';
import { deleteDB, openDB } from 'idb';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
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
  const open = () =>
    createStore({
      name: NAME,
      newFirstChild: () => newChild('fox'),
      onTrouble: (trouble) => troubles.push(trouble),
    });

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
    const [first, second] = await Promise.all([open().children(), open().children()]);
    expect(first).to.have.length(1);
    expect(second).to.eql(first);
  });

  it('keeps settings, saved games, plays and bests apart for each child', async () => {
    const options = rules.readOptions({ level: 'hard' }, []);
    const [saved, play] = [begin(), won(9, 3)];
    const store = open();
    await store.saveSettings({ childId: 'ann', game: 'pitch-pairs', options, changedAt: 1 });
    await store.logPlay(play);
    await store.saveGame(saved, asPlay);

    const read = (reopened, id) =>
      Promise.all([
        reopened.settings(shelfOf(id)),
        reopened.savedGame(shelfOf(id)),
        reopened.plays(shelfOf(id)),
        reopened.bests(id).then(({ length }) => length),
      ]);
    expect(await read(open(), 'ann')).to.eql([options, saved, [play], 1]);
    expect(await read(open(), 'an')).to.eql([undefined, undefined, [], 0]);
    expect(troubles).to.eql([]);
  });

  it('keeps the best score, the most stars and the sum of stars', async () => {
    const store = open();
    const twoPlayers = { ...won(6, 0), players: ['ann', 'guest'] };
    for (const play of [won(13, 2), won(9, 3), won(20, 1), twoPlayers]) await store.logPlay(play);
    const [best] = await store.bests('ann');
    expect(best).to.deep.include({ score: { value: 9, better: 'lower' }, stars: 3, totalStars: 6 });
  });

  it('counts a game once, and as finished, whatever a second tab makes of it', async () => {
    const store = open();
    const saved = begin();
    const finished = won(9, 3, saved);
    const abandoned = { ...finished, outcome: 'abandoned', score: null, stars: 0 };
    await store.saveGame(saved, asPlay);
    for (const play of [abandoned, finished, finished, abandoned]) await store.logPlay(play);
    expect(await inDatabase((database) => database.count('savedGames'))).to.equal(0);
    await store.saveGame(saved, asPlay);

    expect(await store.plays(shelf)).to.eql([finished]);
    expect((await store.bests('ann'))[0].totalStars).to.equal(3);
    expect(await store.savedGame(shelf)).to.equal(undefined);
  });

  it('logs a game that another tab’s game displaces, and lets it be finished later', async () => {
    const [first, second] = [open(), open()];
    const begun = begin();
    const tapped = { ...begun, state: rules.step(begun.state, { type: 'tap', place: 3 }).state };
    await first.saveGame(tapped, asPlay);
    await second.saveGame(begin(), asPlay);
    expect(await first.plays(shelf)).to.eql([asPlay(tapped)]);
    await first.logPlay(won(9, 3, tapped));
    expect((await second.plays(shelf)).map(({ outcome }) => outcome)).to.eql(['won']);
  });

  it('sets damaged records aside, whole, and opens the rest', async () => {
    const store = open();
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
    const store = open();
    for (const id of ['ann', 'anna']) {
      await store.saveChild({ ...newChild('fox'), id });
      await store.logPlay(won(9, 3, begin(shelfOf(id))));
      await store.saveGame(begin(shelfOf(id)), asPlay);
    }
    await store.removeChild('ann');
    const everything = (name) => inDatabase((database) => database.getAll(name));
    const left = JSON.stringify(
      await Promise.all(['children', 'plays', 'bests', 'savedGames'].map(everything)),
    );
    expect(left.match(/"anna?"/g)).to.eql(Array(4).fill('"anna"'));
    expect((await everything('removedChildren')).map(({ id }) => id)).to.eql(['ann']);
  });

  it('lets a newer version upgrade, and holds what it cannot write until it can', async () => {
    const store = open();
    await store.children();
    (await openDB(NAME, 99)).close();
    const play = won(9, 3);
    await store.logPlay(play);
    expect(troubles.at(-1))
      .to.include({ plays: 1 })
      .and.to.nested.include({ 'error.name': 'VersionError' });
    expect(await store.plays(shelf)).to.eql([play]);

    await deleteDB(NAME);
    await until(() => troubles.at(-1) === undefined);
    expect(await open().plays(shelf)).to.eql([play]);
  });
});
