import { expect } from 'chai';
import { fileOf, profileOf } from '../../support/archives.ts';
import { begin, breakRequests, GAME, openTab, RULES, watchRequests, won } from './tabs.ts';

/** Three slices. */
const LONG = 1100;

/** A device with a restored log, which nothing has added up yet. */
async function withLogs(lengths, changes = {}) {
  const tab = await openTab();
  const children = Object.keys(lengths).map((id) => profileOf(id));
  const plays = children.flatMap(({ id }) => {
    const play = won(begin(id), changes);
    return Array.from({ length: lengths[id] }, (_, n) => ({ ...play, id: id + n, stamp: n }));
  });
  await tab.restore(fileOf({ children, plays }));
  return tab;
}

const marksOf = async ({ store }, id) => (await (await store.recordsOf(id)).marks())[GAME] ?? [];

/** Gives whose log each slice so far was read from. */
function watchSlices() {
  const reads = watchRequests('getAll');
  return () => reads.filter(({ store }) => store === 'plays').map(({ parts }) => parts[0].lower[0]);
}

describe('a summary and its marks', () => {
  it('are added up anew when their format changes, and not at a later launch', async () => {
    const tab = await withLogs({ ann: 3 });
    await marksOf(tab, 'ann');
    const slices = watchSlices();
    expect(await marksOf(await openTab(tab.name), 'ann')).to.have.length(3);
    expect(slices()).to.eql([]);

    await tab.inDatabase(async (database) => {
      await database.put(
        'summaries',
        { ...(await database.get('summaries', 'ann')), format: 0 },
        'ann',
      );
      await database.put('marks', ['of another format'], ['ann', 'odd-note']);
    });
    const marks = await (await (await openTab(tab.name)).store.recordsOf('ann')).marks();
    expect([Object.keys(marks), marks[GAME].length]).to.eql([[GAME], 3]);
  });

  it('take in plays that were left out, once a release can read them', async () => {
    const tab = await withLogs({ ann: 3 }, { rulesVersion: 2 });
    expect(await marksOf(tab, 'ann')).to.eql([]);
    const slices = watchSlices();
    await marksOf(await openTab(tab.name), 'ann');
    expect(slices()).to.eql([]);
    const later = await openTab(tab.name, { [GAME]: { ...RULES[GAME], version: 2 } });
    expect(await marksOf(later, 'ann')).to.have.length(3);
  });

  it('come first for a child who starts to play behind a class table', async () => {
    const tab = await withLogs({ ann: LONG, bo: 1, cy: LONG });
    const slices = watchSlices();
    const table = Promise.all(['ann', 'bo', 'cy'].map((id) => marksOf(tab, id)));

    while (!slices().includes('cy')) await new Promise((resolve) => setTimeout(resolve));
    await marksOf(tab, 'ann');
    const ended = slices();
    expect((await table).map(({ length }) => length)).to.eql([LONG, 1, LONG]);
    const count = (list, id) => list.filter((each) => each === id).length;
    expect(count(ended, 'cy')).to.be.below(count(slices(), 'cy'));
    expect([count(ended, 'bo'), count(slices(), 'ann')]).to.eql([0, count(slices(), 'cy')]);
  });

  it('miss no play that another tab logs between two slices', async () => {
    const tab = await withLogs({ ann: LONG });
    const other = await (await openTab(tab.name)).store.recordsOf('ann');
    const slices = watchSlices();
    const reading = marksOf(tab, 'ann');
    while (slices().length < 2) await new Promise((resolve) => setTimeout(resolve));
    // Its game sorts before the other, so it lands in the part that has been read.
    await other.logPlay(won(begin('ann'), { game: 'a-game' }));
    await reading;
    const { leftOut } = await tab.inDatabase((database) => database.get('summaries', 'ann'));
    expect(leftOut.map(({ game }) => game)).to.eql(['a-game']);
  });

  it('are right even when storage is too full to keep them', async () => {
    const tab = await withLogs({ ann: 3 });
    for (const full of ['summaries', 'marks']) {
      const mend = breakRequests('put', (store) => store === full);
      expect(await marksOf(tab, 'ann')).to.have.length(3);
      mend();
    }
  });
});
