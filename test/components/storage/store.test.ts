import { expect } from 'chai';
import { deleteDB, openDB } from 'idb';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { newGame, playOf } from '../../../src/shell/host/play-log.ts';
import { newChild } from '../../../src/shell/new-child.ts';
import { createStore } from '../../../src/storage/store.ts';
import { perfectTap } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

const NAME = 'store-test';
const shelfOf = (childId) => ({ childId, game: 'pitch-pairs', schemas: rules.schemas });
const shelf = shelfOf('ann');
const begin = (onShelf = shelf) => newGame(rules, onShelf, rules.readOptions({}, []), 7);

function won(turns, stars, saved = begin()) {
  const state = new Bench(rules, saved.state).playOut(perfectTap);
  return { ...playOf(rules, { ...saved, state }), score: { value: turns, better: 'lower' }, stars };
}

describe('the store', () => {
  let failures;
  const open = () =>
    createStore({
      name: NAME,
      newFirstChild: () => newChild('fox'),
      onFailure: (error) => failures.push(error),
    });

  async function inDatabase(work) {
    const database = await openDB(NAME);
    const result = await work(database);
    database.close();
    return result;
  }

  beforeEach(async () => {
    failures = [];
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
    await store.saveGame(saved);

    const read = (reopened, id) =>
      Promise.all([
        reopened.settings(shelfOf(id)),
        reopened.savedGame(shelfOf(id)),
        reopened.plays(shelfOf(id)),
        reopened.bests(id).then(({ length }) => length),
      ]);
    expect(await read(open(), 'ann')).to.eql([options, saved, [play], 1]);
    expect(await read(open(), 'an')).to.eql([undefined, undefined, [], 0]);
    expect(failures).to.eql([]);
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
    await store.saveGame(saved);
    for (const play of [abandoned, finished, finished, abandoned]) await store.logPlay(play);
    expect(await inDatabase((database) => database.count('savedGames'))).to.equal(0);
    await store.saveGame(saved);

    expect(await store.plays(shelf)).to.eql([finished]);
    expect((await store.bests('ann'))[0].totalStars).to.equal(3);
    expect(await store.savedGame(shelf)).to.equal(undefined);
  });

  it('sets a damaged saved game aside, and reads past a damaged play without deleting it', async () => {
    const store = open();
    const saved = begin();
    const damaged = {
      ...saved,
      state: { ...saved.state, table: { ...saved.state.table, deck: [60] } },
    };
    const good = won(9, 3);
    await store.saveGame(damaged);
    await store.logPlay(good);
    await inDatabase((database) => database.put('plays', { ...won(9, 3), detail: null }));

    expect(await store.savedGame(shelf)).to.equal(undefined);
    expect(await store.plays(shelf)).to.eql([good]);
    const [setAside] = await inDatabase((database) => database.getAll('setAside'));
    expect(setAside.record).to.eql(damaged);
    expect(setAside.reason).to.contain('not made of pairs');
    expect(await inDatabase((database) => database.count('plays'))).to.equal(2);
  });

  it('lets a newer version upgrade, reports that it is shut out, and writes the play later', async () => {
    const store = open();
    await store.children();
    (await openDB(NAME, 99)).close();
    const [waiting, later] = [won(9, 3), won(10, 3)];
    await store.logPlay(waiting);
    expect(failures.map(({ name }) => name)).to.eql(['VersionError']);

    await deleteDB(NAME);
    await store.logPlay(later);
    expect(await store.plays(shelf)).to.have.deep.members([waiting, later]);
  });
});
