import { expect } from 'chai';
import { eventually, openTab, setHidden, stopClocks, tapping } from './hosting.ts';

const GOODBYE = 'See you tomorrow';
const toy = () => tapping({ isToy: true, outcome: () => undefined });

async function withLimit(minutes, rules) {
  const tab = await openTab(rules);
  tab.household.change(tab.childId, { dailyLimitMinutes: minutes });
  return tab;
}

describe('time played', () => {
  it('dates a play by its first move, and not by its deal', async () => {
    const pass = stopClocks('2026-03-01T19:00');
    const tab = (await openTab()).open({ route: { goal: '2' } });
    await tab.press('Play');
    pass(2);
    tab.leave();
    pass(24 * 3600);
    await tab.open().press('Continue', 'Tap');
    const startedAt = Date.now();
    pass(10);
    await tab.press('Tap');
    expect((await tab.plays())[0]).to.deep.include({
      day: '2026-03-02',
      startedAt,
      msByDay: { '2026-03-01': 2000, '2026-03-02': 10_000 },
    });
  });

  it('is shared between two days at midnight', async () => {
    const pass = stopClocks('2026-03-01T23:59:53');
    const tab = (await openTab()).open({ route: { goal: '2' } });
    await tab.press('Play', 'Tap');
    pass(20);
    await tab.press('Tap');
    expect((await tab.plays())[0]).to.deep.include({
      day: '2026-03-01',
      playedMs: 20_000,
      msByDay: { '2026-03-01': 7000, '2026-03-02': 13_000 },
    });
  });

  it('stops 30 s after a move, even in a game that ticks on', async () => {
    const pass = stopClocks('2026-03-01T12:00');
    const tab = await openTab(tapping({ waitsOnTime: ({ taps }) => taps < 2 }));
    await tab.open({ route: { goal: '2' } }).press('Play', 'Tap');
    for (let frame = 0; frame < 5; frame++) {
      pass(20);
      await new Promise(requestAnimationFrame);
    }
    await tab.press('Tap');
    expect((await tab.plays())[0].playedMs).to.equal(30_000);
  });
});

describe('the daily limit', () => {
  async function useUp(tab, pass) {
    await tab.open({ route: { goal: '4' } }).press('Play');
    await eventually(tab.taps, 'Taps 0');
    for (let move = 0; move < 3; move++) {
      pass(25);
      await tab.press('Tap');
    }
  }

  it('lets the game on screen be finished, after a pause or a reload, and starts no other', async () => {
    const pass = stopClocks('2026-03-01T12:00');
    const tab = await withLimit(1);
    await useUp(tab, pass);
    await tab.press('Pause', 'Continue', 'Pause');
    await eventually(() => tab.store.outbox.waiting('savedGame'), []);
    // A reload leaves the old page no time to tidy up, and keeps the tab's session storage.
    const reloaded = (await openTab()).open();
    await reloaded.press('Continue', 'Tap', 'Play again');
    await eventually(reloaded.dialog, GOODBYE);
    expect((await reloaded.plays()).map(({ outcome }) => outcome)).to.eql(['won']);
  });

  it('keeps a game that was left closed, until a parent gives more time', async () => {
    const pass = stopClocks('2026-03-01T12:00');
    const tab = await withLimit(1);
    await useUp(tab, pass);
    await eventually(tab.open().dialog, GOODBYE);
    tab.household.changeDevice({ extraTime: { [tab.childId]: { day: '2026-03-01', minutes: 5 } } });
    await eventually(() => [tab.dialog(), tab.taps()], ['Paused', 'Taps 3']);
  });

  it('stops a toy while it is being played', async () => {
    const pass = stopClocks('2026-03-01T12:00');
    const tab = await withLimit(1, toy());
    await tab.open().press('Tap');
    pass(30);
    await tab.press('Tap');
    pass(29.5);
    await tab.open().press('Tap');
    expect(tab.dialog()).to.equal('');
    pass(1);
    await eventually(tab.dialog, GOODBYE);
    expect(await tab.records.msPlayedOn('2026-03-01')).to.equal(60_500);
  });
});

describe('a toy', () => {
  const logged = async (tab) =>
    (await tab.plays()).map(({ outcome, playedMs, detail }) => [outcome, playedMs, detail.taps]);

  it('opens ready to play, and is one play however often it is hidden', async () => {
    const pass = stopClocks('2026-03-01T12:00');
    const tab = (await openTab(toy())).open();
    await tab.press('Tap');
    pass(5);
    setHidden(true);
    expect(await logged(tab)).to.eql([['done', 5000, 1]]);
    pass(600);
    setHidden(false);
    await tab.press('Tap');
    pass(300);
    tab.leave();
    expect(await logged(tab)).to.eql([['done', 35_000, 2]]);
    await eventually(() => tab.records.msPlayedOn('2026-03-01'), 35_000);
    expect(await tab.records.savedGame('tapping')).to.equal(undefined);
  });

  it('logs nothing if it is only looked at', async () => {
    const tab = (await openTab(toy())).open();
    await eventually(tab.taps, 'Taps 0');
    tab.leave();
    expect(await tab.plays()).to.eql([]);
  });

  const TUNE = { instrument: 'flute', pitches: [72], onsetsMs: [0] };
  for (const [how, stop] of Object.entries({
    'it is left': (tab) => tab.leave(),
    'it is paused and left': (tab) => tab.press('Pause').then(tab.leave),
    'it is restarted': (tab) => tab.press('Restart', 'Restart'),
    'the page is hidden': () => setHidden(true),
    'the page goes': () => dispatchEvent(new Event('pagehide')),
    'time is up': async (tab) => {
      const pass = stopClocks('2026-03-01T12:00');
      for (let move = 0; move < 3; move++) await tab.press('Tap').then(() => pass(25));
      tab.household.change(tab.childId, { dailyLimitMinutes: 1 });
      return eventually(tab.dialog, GOODBYE);
    },
  }))
    it(`winds up a recording once when ${how}`, async () => {
      const pause = (state) => ({ state, cues: state.taps > 0 ? [{ keep: TUNE }] : [] });
      const tab = (await openTab({ ...toy(), pause })).open();
      await tab.press('Tap');
      await stop(tab);
      expect((await tab.records.tunes()).map(({ pitches }) => pitches)).to.eql([[72]]);
    });

  it('keeps tunes for the next visit, and deletes them', async () => {
    const tab = (await openTab(toy())).open();
    await tab.press('Keep', 'Keep');
    await tab.open().press('Delete');
    expect(tab.buttons().filter((name) => name === 'Delete')).to.have.length(1);
    const [tune, ...others] = await tab.records.tunes();
    expect(others).to.eql([]);
    expect(tune).to.deep.include({ childId: tab.childId, pitches: [60, 62], onsetsMs: [0, 300] });
  });
});
