import { expect } from 'chai';
import { openDB } from 'idb';
import { html } from 'lit';
import { eventually, openTab, tapping } from './hosting.ts';

const { transaction } = IDBDatabase.prototype;

/** Aborts every transaction of one mode, as a failing disk does. */
function abortAll(failingMode) {
  IDBDatabase.prototype.transaction = function (names, mode = 'readonly', ...rest) {
    const opened = transaction.call(this, names, mode, ...rest);
    if (mode === failingMode) queueMicrotask(() => opened.abort());
    return opened;
  };
}
const mend = () => (IDBDatabase.prototype.transaction = transaction);

async function reasonsSetAside({ store }) {
  const database = await openDB(store.setup.name);
  const records = await database.getAll('setAside');
  database.close();
  return records.map(({ reason }) => reason);
}

async function tabWithGameInHand(...setup) {
  const tab = (await openTab(...setup)).open();
  await tab.press('Play', 'Tap', 'Pause');
  await eventually(() => tab.store.outbox.waiting('savedGame'), []);
  return tab;
}

describe('when storage fails', () => {
  afterEach(mend);

  it('a read at opening is an alert, and Try again finds the game in hand', async () => {
    const tab = await tabWithGameInHand();
    abortAll('readonly');
    tab.open();
    await eventually(
      () => tab.text('[role=alert] p').split('.')[0],
      'Your games could not be read',
    );
    expect(tab.buttons()).to.eql(['Home', 'Try again']);
    mend();
    await tab.press('Try again');
    await eventually(tab.taps, 'Taps 1');
    expect(await reasonsSetAside(tab)).to.eql([]);
  });

  it('a game that is on screen goes on', async () => {
    const tab = await tabWithGameInHand();
    abortAll('readonly');
    await tab.press('Continue', 'Tap');
    await eventually(tab.taps, 'Taps 2');
  });

  it('a result that cannot be written says so, without an alarm', async () => {
    const tab = (await openTab()).open({ route: { goal: '1' } });
    await tab.press('Play');
    abortAll('readwrite');
    await tab.press('Tap');
    await eventually(
      () => tab.text('dialog [role=status]').split('.')[0],
      'This result is not saved yet',
    );
    expect([tab.dialog(), tab.text('[role=alert]')]).to.eql(['You won', '']);
  });
});

describe('when a game throws', () => {
  const { onerror } = window;
  before(() => (window.onerror = null));
  after(() => (window.onerror = onerror));

  it('in its rules, it is set aside as the error takes it off the screen', async () => {
    const { step } = tapping();
    const breaking = (state, action) => {
      if (action.type === 'tap' && state.taps === 1) throw new Error('Bad move');
      return step(state, action);
    };
    const tab = await tabWithGameInHand(tapping({ step: breaking }));
    await tab.press('Continue', 'Tap');
    tab.leave();
    await eventually(() => reasonsSetAside(tab), ['Bad move']);
    expect(await tab.records.savedGame('tapping')).to.equal(undefined);
  });

  it('in its view, it is set aside too', async () => {
    let isBroken = false;
    const status = () => {
      if (isBroken) throw new Error('Bad picture');
      return html``;
    };
    const tab = await tabWithGameInHand(tapping(), { view: { status } });
    isBroken = true;
    tab.host.requestUpdate();
    await tab.host.updateComplete.catch(() => undefined);
    tab.leave();
    await eventually(() => reasonsSetAside(tab), ['Bad picture']);
  });
});
