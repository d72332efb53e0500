import { expect } from 'chai';
import { deleteDB, openDB } from 'idb';
import { markOf } from '../../../src/core/marks.ts';
import { withTime } from '../../../src/core/plays.ts';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { learnerOf, summaryOf } from '../../../src/core/summary.ts';
import { fileOf, profileOf } from '../../support/archives.ts';
import { dealt } from '../../support/games-in-hand.ts';
import { until } from '../../support/live-audio.ts';
import {
  asPlay,
  begin,
  breakRequests,
  GAME,
  idsOf,
  moveClock,
  moved,
  openTab,
  replace,
  RULES,
  watchRequests,
  won,
  YEAR_MS,
} from './tabs.ts';

const failureOf = (promise) =>
  promise.then(
    () => 'no failure',
    (error) => error.name,
  );

describe('the log', () => {
  it('has one first child, even for two tabs at once', async () => {
    const [first, second] = await Promise.all([openTab('two-at-once'), openTab('two-at-once')]);
    expect(idsOf(await first.children())).to.eql([second.childId]);
  });

  it('reads no sibling’s plays, and none for a summary or marks', async () => {
    const { store, name, childId, records, add } = await openTab();
    const sibling = await add('panda');
    const own = won(begin(childId));
    await records.logPlay(own);
    for (let count = 0; count < 5; count++)
      await (await store.recordsOf(sibling)).logPlay(won(begin(sibling)));

    const reopened = await openTab(name);
    const reads = watchRequests('getAll');
    expect(idsOf(await reopened.records.plays(GAME))).to.eql([own.id]);
    await Promise.all([reopened.records.marks(), reopened.records.summary()]);
    expect(await reopened.records.msPlayedOn(own.day)).to.equal(9000);
    const ofPlays = reads.filter(({ store }) => store === 'plays');
    expect(idsOf(ofPlays.flatMap(({ request }) => request.result))).to.eql([own.id]);
  });

  it('gives a game every play of two joined profiles once, and reads only the latest whole', async () => {
    const { store, childId, records, add } = await openTab();
    const ids = [childId, await add('panda')];
    for (let count = 0; count < 130; count++) {
      const id = ids[Number(count % 40 === 0)];
      await (await store.recordsOf(id)).logPlay(won(begin(id)));
      if (count === 3) await records.history(GAME);
    }
    await (await store.upkeep()).join(ids[1], childId);
    const all = await records.plays(GAME);

    const reads = watchRequests('getAll');
    const history = await records.history(GAME);
    const seen = (plays) => plays.map(({ stamp, level, score }) => [stamp, level, score]);
    expect(seen(history)).to.eql(seen(all));
    expect(history.slice(-50)).to.eql(all.slice(-50));
    const ofPlays = reads.filter((read) => read.store === 'plays');
    expect(ofPlays.flatMap(({ request }) => request.result)).to.have.length(64);
  });

  it('keeps plays in the order played, when the clock was a year ahead for one', async () => {
    const { name, childId, records } = await openTab();
    const putBack = moveClock(YEAR_MS);
    const plays = [won(begin(childId), { startedAt: Date.now() })];
    await records.logPlay(plays[0]);
    putBack();
    for (let count = 0; count < 3; count++)
      await records.logPlay(plays[plays.push(won(begin(childId))) - 1]);
    expect(idsOf(await (await openTab(name)).records.plays(GAME))).to.eql(idsOf(plays));
  });

  it('counts time on the day that it was spent, logged or in hand', async () => {
    const { childId, records } = await openTab();
    const overnight = (ms) =>
      withTime({ ...moved(begin(childId)), day: '2026-05-01' }, '2026-05-02', ms);
    await records.logPlay(asPlay(overnight(4000)));
    await records.saveGame(overnight(300));
    expect(
      await Promise.all(
        ['2026-05-01', '2026-05-02', '2026-05-03'].map((day) => records.msPlayedOn(day)),
      ),
    ).to.eql([2000, 4300, 0]);
  });

  it('keeps the best score, the most stars, the sum of stars and what was learnt', async () => {
    const { childId, records, children } = await openTab();
    const score = (value) => ({ value, better: 'lower' });
    for (const changes of [
      { score: score(13), stars: 2, learnt: { songs: ['b'], voiceRange: [60, 65] } },
      { score: score(9), stars: 3, learnt: { songs: ['a'], voiceRange: [62, 69] } },
      { score: score(20), stars: 1, learnt: { songs: ['b'] } },
      { score: score(6), stars: 0, players: [childId, 'guest'] },
    ]) {
      await records.logPlay(won(begin(childId), changes));
    }
    const summary = await records.summary();
    expect(summary.bests).to.eql([
      { game: GAME, level: 'tiny-untimed', score: score(9), stars: 3, totalStars: 6 },
    ]);
    const child = { ...(await children())[0], birthYear: 2020 };
    expect(learnerOf(child, summary, '2026-05-01')).to.eql({
      age: 6,
      songs: ['b', 'a'],
      voiceRange: [62, 69],
    });
  });

  it('has a summary that equals the one rebuilt from it, however plays were replaced', async () => {
    const { name, childId, records, inDatabase } = await openTab();
    const random = new Random(5);
    const games = Array.from({ length: 12 }, () => ({
      ...begin(childId),
      day: `2026-05-0${1 + random.below(3)}`,
    }));
    for (let count = 0; count < 60; count++) {
      const changes = {
        playedMs: 1 + random.below(9000),
        stars: random.below(4),
        level: random.pick(['a', 'a', 'a', 'b']),
        score: random.pick([null, ...[1, 2, 3].map((value) => ({ value, better: 'lower' }))]),
      };
      const saved = random.pick(games);
      await records.logPlay(
        random.next() < 0.6
          ? { ...asPlay(moved(saved)), playedMs: changes.playedMs }
          : won(saved, { ...changes, ...(random.next() < 0.7 && { isInHand: true }) }),
      );
      const logged = await inDatabase((database) => database.getAll('plays'));
      expect(await records.summary()).to.eql(summaryOf(logged));
      expect(await records.marks()).to.eql({ [GAME]: logged.map((play) => markOf(play)) });
    }
    const kept = [await records.summary(), await records.marks()];
    await inDatabase((database) => database.clear('summaries'));
    const rebuilt = (await openTab(name)).records;
    expect([await rebuilt.summary(), await rebuilt.marks()]).to.eql(kept);
  });

  it('leaves out of the figures what it cannot read, and does not move it', async () => {
    const tab = await openTab();
    const good = won(begin(tab.childId));
    const newer = [
      { rulesVersion: 99 },
      { detail: { turns: [] } },
      { outcome: 'shared' },
      { game: 'tenth-game' },
    ];
    const plays = [good, ...newer].map((changes) => won(begin(tab.childId), changes));
    await tab.restore(fileOf({ children: [profileOf(tab.childId)], plays }));
    const { records } = tab;
    expect(idsOf(await records.plays(GAME))).to.eql([good.id]);
    expect((await records.summary()).bests.map(({ totalStars }) => totalStars)).to.eql([3]);
    expect(await tab.upkeep.count()).to.eql({ plays: 5, setAside: 0 });
  });

  it('has room beside it for a new kind of record, which merges whole', async () => {
    const tab = await openTab();
    const record = (changedAt, parts) => ({ childId: 'ann', game: 'new-kind', changedAt, parts });
    for (const each of [record(1, ['a']), record(3, [{ b: 1 }]), record(2, ['c'])])
      await tab.restore(fileOf({ children: [profileOf('ann')], settings: [each] }));
    expect(JSON.parse(await (await tab.save()).text()).settings).to.eql([record(3, [{ b: 1 }])]);
  });

  it('keeps a child’s tunes until they are deleted', async () => {
    const { childId, records } = await openTab();
    const tune = (id, createdAt) => ({
      id,
      childId,
      createdAt,
      isDeleted: false,
      instrument: 'harp',
      pitches: [60],
      onsetsMs: [0],
    });
    for (const each of [
      tune('a', 3),
      tune('b', 2),
      tune('c', 1),
      { ...tune('b', 2), isDeleted: true },
    ])
      await records.saveTune(each);
    expect(await records.tunes()).to.eql([tune('c', 1), tune('a', 3)]);
  });
});

describe('games in hand', () => {
  it('lie side by side in their slots, and go once logged', async () => {
    const { childId, records } = await openTab();
    const [own, inLesson] = [moved(begin(childId)), moved(begin(childId, { slot: 'today' }))];
    for (const saved of [own, inLesson]) await records.saveGame(saved);
    await records.logPlay(won(inLesson));
    expect([await records.savedGame(GAME), await records.savedGame('today')]).to.eql([
      own,
      undefined,
    ]);
  });

  it('are never overwritten by a stale copy, however far that is played', async () => {
    const first = await openTab();
    const second = await openTab(first.name);
    const paused = moved(begin(first.childId));
    await first.records.saveGame(paused);
    const further = moved(await second.records.savedGame(GAME));
    expect(await second.records.saveGame(further)).to.equal('saved');
    for (const stale of [paused, moved(moved(paused))])
      expect(await first.records.saveGame(stale)).to.equal('stale');
    expect(await first.records.savedGame(GAME)).to.eql(further);
    expect(await first.records.saveGame(moved(further))).to.equal('saved');

    await first.records.logPlay(won(further));
    expect(await second.records.saveGame({ ...further, playedMs: 99_000 })).to.equal('stale');
    expect(await second.records.savedGame(GAME)).to.equal(undefined);
  });

  it('are not called stale when the tab’s own next save overtakes them', async () => {
    const { childId, records } = await openTab();
    let saved = begin(childId);
    const answers = [];
    const save = () => answers.push(records.saveGame((saved = moved(saved))));
    // Each starts while the one before reads the slot, so the second tries again behind the third.
    replace(
      IDBObjectStore.prototype,
      'get',
      (original) =>
        function (key) {
          if (this.name === 'savedGames' && answers.length < 3) save();
          return original.call(this, key);
        },
    );
    save();
    await until(() => answers.length === 3);
    expect(await Promise.all(answers)).to.eql(['saved', 'saved', 'saved']);
    expect(await records.savedGame(GAME)).to.eql(saved);
  });

  it('count once, and as finished, whatever a second tab makes of them', async () => {
    const { childId, records } = await openTab();
    const saved = moved(begin(childId));
    for (const play of [asPlay(saved), won(saved), won(saved), asPlay(saved)])
      await records.logPlay(play);
    expect((await records.plays(GAME)).map(({ outcome }) => outcome)).to.eql(['won']);
    expect((await records.summary()).bests[0].totalStars).to.equal(3);
  });

  it('are logged when another tab’s game displaces them, and can still be finished', async () => {
    const first = await openTab();
    const saved = moved(begin(first.childId));
    await first.records.saveGame(saved);
    await (await openTab(first.name)).records.saveGame(begin(first.childId));
    const outcomes = async () =>
      (await first.records.plays(GAME)).map(({ id, outcome }) => [id, outcome]);
    expect(await outcomes()).to.eql([[saved.id, 'abandoned']]);
    await first.records.logPlay(won(saved));
    expect(await outcomes()).to.eql([[saved.id, 'won']]);
  });

  it('go by their own rules when a game of another kind takes their slot', async () => {
    const { childId, records, upkeep } = await openTab();
    const slot = 'today';
    const rules = RULES['sing-along'];
    const options = rules.readOptions({}, [], NEW_LEARNER);
    const unsung = () => dealt(rules, { game: 'sing-along', childId, options, slot });
    const begun = moved(begin(childId, { slot }));
    for (const saved of [unsung(), begun, unsung()]) await records.saveGame(saved);
    expect(await upkeep.count()).to.eql({ plays: 1, setAside: 0 });
    expect(idsOf(await records.plays(GAME))).to.eql([begun.id]);
  });

  it('go on after being logged for what they have reached, and count once', async () => {
    const { childId, records } = await openTab();
    const saved = moved(begin(childId));
    const reached = ({ playedMs }, stars) => won(saved, { playedMs, stars, isInHand: true });
    await records.saveGame(saved);
    await records.logPlay(reached(saved, 1));
    expect(await records.savedGame(GAME)).to.eql(saved);
    expect(await records.saveGame(moved(saved))).to.equal('saved');
    expect(await records.msPlayedOn(saved.day)).to.equal(2000);

    const reads = watchRequests('getAll');
    await records.logPlay(reached(moved(saved), 2));
    expect((await records.summary()).bests[0]).to.include({ stars: 2, totalStars: 2 });
    expect(reads.filter(({ store }) => store === 'plays')).to.eql([]);
    await records.logPlay(won(saved));
    expect([await records.savedGame(GAME), await records.msPlayedOn(saved.day)]).to.eql([
      undefined,
      9000,
    ]);
  });

  it('are saved, after the first time, in one transaction over their own store', async () => {
    const { childId, records } = await openTab();
    const saved = begin(childId);
    await records.saveGame(saved);
    const scopes = [];
    replace(
      IDBDatabase.prototype,
      'transaction',
      (original) =>
        function (...parts) {
          scopes.push(parts[0]);
          return original.apply(this, parts);
        },
    );
    await records.saveGame(moved(saved));
    expect(scopes).to.eql([['savedGames']]);
  });

  it('are set aside, whole, if they fail their check, whether read or displaced', async () => {
    const { childId, records, inDatabase } = await openTab();
    const saved = begin(childId);
    const damaged = {
      ...saved,
      state: { ...saved.state, table: { ...saved.state.table, deck: [1] } },
    };
    const newer = { ...begin(childId), rulesVersion: 99 };
    await inDatabase((database) => database.put('savedGames', damaged));
    expect(await records.savedGame(GAME)).to.equal(undefined);
    await inDatabase((database) => database.put('savedGames', newer));
    await records.saveGame(begin(childId));
    const setAside = await inDatabase((database) => database.getAll('setAside'));
    expect(setAside.map(({ record }) => record)).to.eql([damaged, newer]);
    expect(setAside[0].reason).to.contain('not made of pairs');
  });
});

describe('when storage fails', () => {
  it('one aborted read is tried again, and troubles nobody', async () => {
    const { childId, records, troubles } = await openTab();
    const saved = moved(begin(childId));
    await records.saveGame(saved);
    const unhandled = [];
    addEventListener('unhandledrejection', ({ reason }) => unhandled.push(reason));
    let aborts = 1;
    breakRequests('getAll', (name) => name === 'savedGames' && aborts-- > 0);
    expect(await records.savedGame(GAME)).to.eql(saved);
    await new Promise((resolve) => setTimeout(resolve, 50));
    expect([aborts, troubles, unhandled]).to.eql([-1, [], []]);
  });

  it('a read rejects, is never an empty history, and is not remembered', async () => {
    const { childId, records, name } = await openTab();
    await records.logPlay(won(begin(childId)));
    const reopened = (await openTab(name)).records;
    const mend = breakRequests('getAll');
    for (const read of [
      reopened.plays(GAME),
      reopened.summary(),
      reopened.savedGame(GAME),
      reopened.settings(GAME),
      reopened.tunes(),
    ].map(failureOf)) {
      expect(await read).to.equal('AbortError');
    }
    mend();
    expect(await reopened.plays(GAME)).to.have.length(1);
  });

  it('the family that was read stays, and the trouble ends by itself', async () => {
    const { childId, children, troubles } = await openTab();
    const mend = breakRequests('getAll');
    expect(idsOf(await children())).to.eql([childId]);
    expect(troubles.at(-1)).to.include({ isUnread: true, needsReload: false });
    mend();
    await until(() => troubles.at(-1) === undefined);
  });

  it('writes wait where reads find them, and the next launch takes them over', async () => {
    const tab = await openTab();
    const [play, saved] = [won(begin(tab.childId)), moved(begin(tab.childId))];
    const mend = breakRequests('put');
    await Promise.all([
      tab.records.logPlay(play),
      tab.records.saveGame(saved),
      tab.change(tab.childId, { name: 'Ann' }),
    ]);
    expect(tab.troubles.at(-1)).to.include({
      plays: 1,
      hasGameInHand: true,
      hasSettings: true,
      isSafeToClose: true,
    });
    expect(idsOf(await tab.records.plays(GAME))).to.eql([play.id]);
    expect(await tab.records.msPlayedOn(play.day)).to.equal(10_000);

    const leftBehind = Object.entries(localStorage);
    tab.store.outbox.close();
    for (const entry of leftBehind) localStorage.setItem(...entry);
    mend();
    const next = await openTab(tab.name);
    await until(() => localStorage.length === 0);
    expect(idsOf(await next.inDatabase((database) => database.getAll('plays')))).to.eql([play.id]);
    expect([await next.records.savedGame(GAME), (await next.children())[0].name]).to.eql([
      saved,
      'Ann',
    ]);
  });

  it('a newer version may upgrade, and this one then asks for a reload', async () => {
    const { name, childId, records, troubles } = await openTab();
    (await openDB(name, 99)).close();
    const play = won(begin(childId));
    await records.logPlay(play);
    expect(troubles.at(-1)).to.include({ plays: 1, needsReload: true, isSafeToClose: true });
    expect(troubles.at(-1).error.name).to.equal('VersionError');
    await deleteDB(name);
    await until(() => troubles.at(-1) === undefined);
  });
});
