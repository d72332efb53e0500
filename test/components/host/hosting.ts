// Hosts a small game of the tests' own, over the real store and the real player.
import { deleteDB } from 'idb';
import { html } from 'lit';
import * as v from 'valibot';
import { createPlayer } from '../../../src/platform/audio/player.ts';
import { quietly } from '../../../src/core/game-rules.ts';
import '../../../src/host/game-host.ts';
import { Household, newProfile } from '../../../src/app/household.ts';
import { DeviceStore } from '../../../src/platform/storage/store.ts';
import { descendants } from '../../../src/ui/descendants.ts';
import { emit } from '../../../src/ui/events.ts';
import { settled } from '../../support/elements.ts';
import { sleep } from '../../support/live-audio.ts';
import { NOTES_URL } from '../../support/render-audio.ts';

const options = v.object({ goal: v.number() });

/** A game that is won by tapping `goal` times. */
export const tapping = (changes = {}) => ({
  version: 1,
  schemas: { options, state: v.looseObject({ options, taps: v.number() }), detail: v.unknown() },
  readOptions: (route) => ({ goal: Number(route.goal ?? 3) }),
  nextOptions: (_plays, chosen) => chosen ?? { goal: 3 },
  voices: () => [],
  needs: () => ({}),
  start: (options) => ({ options, taps: 0 }),
  step: (state, { type }) =>
    type === 'keep'
      ? { state, cues: [{ keep: TUNE }, { say: 'kept' }] }
      : quietly(type === 'tap' ? { ...state, taps: state.taps + 1 } : state),
  waitsOnTime: () => false,
  outcome: ({ options, taps }) =>
    taps >= options.goal
      ? { result: 'won', score: { value: taps, better: 'higher' }, stars: 2 }
      : undefined,
  record: ({ options, taps }) =>
    taps > 0 ? { options, level: `goal-${options.goal}`, detail: { taps } } : undefined,
  ...changes,
});

const send = (type, detail) => (event) => emit(event.target, type, detail, event);
const TUNE = { instrument: 'flute', pitches: [60, 62], onsetsMs: [0, 300] };

const VIEW = {
  startScreen: ({ goal }) => ({
    level: `goal-${goal}`,
    choices: [
      {
        label: 'Goal',
        picks: [3, 5].map((each) => ({
          label: `Goal ${each}`,
          picture: html``,
          selected: each === goal,
          options: { goal: each },
        })),
      },
    ],
  }),
  board: (_state, { tunes }) =>
    html`<div>
      <button @click=${send('action', { type: 'tap' })}>Tap</button>
      <button @click=${send('action', { type: 'keep' })}>Keep</button>
      ${tunes.map(({ id }) => html`<button @click=${send('delete-tune', id)}>Delete</button>`)}
    </div>`,
  hint: () => undefined,
  words: (id) => ({ kept: 'It is kept' })[id],
  status: ({ taps }) => html`Taps ${taps}`,
  resultTitle: () => 'You won',
  describeScore: (taps) => `${taps} taps`,
  describeLevel: String,
};

let databases = 0;
let name;
const stores = [];

beforeEach(() => (name = `host-test-${++databases}`));

afterEach(async () => {
  document.body.replaceChildren();
  delete document.hidden;
  sessionStorage.clear();
  for (const store of stores.splice(0)) store.outbox.close();
  await deleteDB(name);
});

const nameOf = (element) => element.ariaLabel ?? element.textContent.trim();

/** One tab of the app, with a store and a family of its own over the test's database. */
export async function openTab(rules = tapping(), { view, entry, ...setup } = {}) {
  const tab = { events: [], trouble: undefined };
  const store = new DeviceStore({
    name,
    games: new Map([['tapping', async () => rules]]),
    newProfile,
    onTrouble: (trouble) => tab.host && (tab.host.trouble = trouble),
    onFamilyChange: () => undefined,
  });
  stores.push(store);
  const household = new Household(
    { requestUpdate: () => tab.host && (tab.host.family = household.family) },
    store,
  );
  await household.reload();
  const childId = household.family.current.id;
  const records = await store.recordsOf(childId);
  const shown = (selector) =>
    descendants(tab.host).filter(
      (element) =>
        element.matches(selector) && element.checkVisibility({ visibilityProperty: true }),
    );

  return Object.assign(tab, {
    store,
    records,
    household,
    childId,
    player: setup.player ?? createPlayer(NOTES_URL),
    plays: () => records.plays('tapping'),
    buttons: () => shown('button').map(nameOf),
    text: (selector) =>
      shown(selector)
        .map((each) => nameOf(each).replace(/\s+/g, ' '))
        .join(),
    /** The name of the dialog in front, or nothing. */
    dialog: () => tab.text('dialog h2'),
    taps: () => tab.text('.status'),

    /** Opens the game, in place of the screen that was showing. */
    open(more = {}, properties = {}) {
      tab.leave();
      tab.host = Object.assign(document.createElement('game-host'), {
        setup: {
          entry: { id: 'tapping', title: () => 'Tapping', colour: 'teal', ...entry },
          game: { rules, view: { ...VIEW, ...view } },
          player: tab.player,
          records,
          ...setup,
          ...more,
        },
        family: household.family,
        ...properties,
      });
      for (const type of ['next', 'leave', 'leave-route'])
        tab.host.addEventListener(type, () => tab.events.push(type));
      tab.host.addEventListener('mute', ({ detail }) => household.changeDevice({ muted: detail }));
      document.body.append(tab.host);
      return tab;
    },
    leave: () => tab.host?.remove(),

    /** Presses each button in turn, once it is there and no dialog covers it. */
    async press(...names) {
      for (const name of names) {
        const find = () =>
          descendants(shown('dialog')[0] ?? tab.host).find(
            (each) => each.matches('button:enabled') && nameOf(each) === name,
          );
        await eventually(() => !!find(), true, `the button "${name}"`);
        find().click();
        await settled(tab.host);
      }
    },
  });
}

/** Waits for a reading to come to a value, and fails with the last one if it never does. */
export async function eventually(read, wanted, what = String(read)) {
  for (let tries = 0; ; tries++) {
    const value = JSON.stringify(await read());
    if (value === JSON.stringify(wanted)) return;
    if (tries === 2000) throw new Error(`${what} gave ${value}, not ${JSON.stringify(wanted)}`);
    await sleep(5);
  }
}

export function setHidden(value) {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Stops both clocks at a local time. They then move only when told to. */
export function stopClocks(localTime) {
  const RealDate = Date;
  let [now, elapsed] = [new Date(localTime).getTime(), Math.round(performance.now())];
  window.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [now]));
    }
    static now = () => now;
  };
  performance.now = () => elapsed;
  restoreClocks = () => {
    window.Date = RealDate;
    delete performance.now;
  };
  return (seconds) => {
    now += seconds * 1000;
    elapsed += seconds * 1000;
  };
}

let restoreClocks;
afterEach(() => restoreClocks?.());
