import { chromiumOptions } from '../../scripts/chromium.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { consentToMicrophone, giveVoice } from '../e2e/support/singing.ts';
import { GAMES } from '../support/games.ts';
import { stored } from '../e2e/support/app.ts';
import { visit } from '../e2e/support/offline.ts';
import { Bench } from '../support/rules-bench.ts';
import { PHONE } from './figures.ts';
import type { Row } from './table.ts';

const GAMES_IN_A_ROW = Number(process.env.PLAYS ?? 200);
/** Less than the smallest object. */
const MOST_BYTES_PER_GAME = 10;
/** The compiler's output and the browser's own timing records, which are not the app's to free. */
const NOT_OBJECTS = ['code', 'native', 'synthetic'];

const ROUTES = {
  'pitch-pairs': { pairs: '4' },
  'dance-off': { mode: 'solo' },
  'garden-guard': { level: '1' },
};

/** Every action of a whole game, ticks included, as the conformance suite's player makes them. */
async function rehearse(id, route, seed) {
  const { rules } = await import(`../../src/games/${id}/rules/rules.ts`);
  const { nextMove, sing } = await import(`../../src/games/${id}/conformance.js`);
  const actions = [];
  const step = (state, action) => (actions.push(action), rules.step(state, action));
  const start = rules.start(rules.readOptions(route, [], NEW_LEARNER), seed, NEW_LEARNER);
  new Bench({ ...rules, step }, start, sing).playOut(nextMove);
  // The host itself sends the first, which is `resume`.
  return actions.slice(1);
}

/** Runs in the page, in one task, so that no real tick comes between. Every move is rendered. */
async function playOut(host, actions) {
  host.shadowRoot.querySelector('start-screen')?.shadowRoot.querySelector('.go').click();
  const { runner } = host.controller;
  // A microphone takes a moment to open.
  while (!host.shadowRoot.querySelector('play-screen') || runner.status.name !== 'playing')
    await new Promise((resolve) => setTimeout(resolve));
  const screen = host.shadowRoot.querySelector('play-screen');
  const { session } = runner;
  for (const detail of actions) {
    // Sent as a move, each of thousands of ticks would be saved, which the host never does.
    if (detail.type === 'tick') {
      session.step((state) => session.rules.step(state, detail));
      continue;
    }
    screen.dispatchEvent(new CustomEvent('action', { detail }));
    await host.updateComplete.then(() => screen.updateComplete);
  }
  session.settle();
}

async function playGame(page, seed) {
  const { id } = GAMES[seed % GAMES.length];
  const route = { ...ROUTES[id], seed: String(seed) };
  const actions = await rehearse(id, route, seed);
  await page.evaluate((hash) => (location.hash = hash), `#/${id}?${new URLSearchParams(route)}`);
  const isToy = id === 'xylophone';
  await page.locator(isToy ? 'play-screen header' : 'start-screen .go:enabled').waitFor();
  await page.locator('game-host').evaluate(playOut, actions);
  if (!isToy) await page.locator('result-dialog .go').waitFor();
  await page.goBack();
  await page.locator('home-screen .child').waitFor();
}

async function bytesInObjects(devtools) {
  let text = '';
  const add = ({ chunk }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', add);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', add);
  const { snapshot, nodes, edges, strings } = JSON.parse(text);
  const { node_fields: fields, node_types: types, edge_fields: edgeFields } = snapshot.meta;
  const field = (at, name) => nodes[at + fields.indexOf(name)];
  let bytes = 0;
  for (let at = 0, edge = 0; at < nodes.length; at += fields.length) {
    if (!NOT_OBJECTS.includes(types[0][field(at, 'type')])) bytes += field(at, 'self_size');
    const isWeakMap = strings[field(at, 'name')] === 'WeakMap';
    for (let left = field(at, 'edge_count'); left > 0; left--, edge += edgeFields.length) {
      // A weak map's table doubles whenever garbage is collected late. Its keys and values still count.
      const [, name, target] = edges.slice(edge, edge + edgeFields.length);
      if (isWeakMap && strings[name] === 'table') bytes -= field(target, 'self_size');
    }
  }
  return bytes;
}

async function census(page, devtools) {
  // The last fanfare is still fading.
  await page.waitForTimeout(1500);
  const objectGroup = 'census';
  const send = (method, options) => devtools.send(`Runtime.${method}`, { objectGroup, ...options });
  const { result } = await send('evaluate', { expression: 'AudioNode.prototype' });
  const { objects } = await send('queryObjects', { prototypeObjectId: result.objectId });
  const functionDeclaration = 'function () { return this.length }';
  const counted = await send('callFunctionOn', { objectId: objects.objectId, functionDeclaration });
  await send('releaseObjectGroup');
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    heap: await bytesInObjects(devtools),
    wholeKb: Math.round(usedSize / 1000),
    nodes,
    listeners: jsEventListeners,
    audio: counted.result.value,
  };
}

/** Runs in the page. Empties the child's records as another tab would, so that the page stays open. */
const startAfresh = () =>
  new Promise((resolve) => {
    indexedDB.open('fanfare').onsuccess = ({ target: { result: database } }) => {
      const stores = ['plays', 'summaries', 'marks', 'settings'];
      const transaction = database.transaction(stores, 'readwrite');
      for (const store of stores) transaction.objectStore(store).clear();
      transaction.oncomplete = () => {
        const channel = new BroadcastChannel('fanfare');
        channel.postMessage('plays');
        resolve(channel.close());
      };
      database.close();
    };
  });

/** All the games in turn, each from its start screen to its result and home again. */
async function playRound(page, devtools) {
  await page.evaluate(startAfresh);
  for (let seed = 0; seed < GAMES_IN_A_ROW; seed++) await playGame(page, seed);
  const logged = (await stored(page, 'plays')).length;
  if (logged !== GAMES_IN_A_ROW) throw new Error(`${logged} games were logged`);
  return census(page, devtools);
}

/**
 * The same games twice in one page. The page rightly keeps the child's log and each picture that it
 * has shown. Those are the same after both rounds, so whatever the second adds is a leak.
 */
export async function benchEndurance(shared, site): Promise<Row[]> {
  // V8 would otherwise drop about 10 kB that goes with idle code, and so hide a leak of that size.
  const options = chromiumOptions();
  const args = [...options.args, '--js-flags=--no-flush-bytecode'];
  const browser = await shared.browserType().launch({ ...options, args });
  const page = await browser.newPage({ ...PHONE, baseURL: site.url });
  const devtools = await page.context().newCDPSession(page);
  await giveVoice(page);
  await visit(page);
  await consentToMicrophone(page);
  // A first touch allows sound.
  await page.locator('h1').tap();
  const before = await playRound(page, devtools);
  const after = await playRound(page, devtools);
  await browser.close();

  const row = (name, key, allowance = 0) => ({
    measure: `${GAMES_IN_A_ROW} games in a row: ${name}`,
    target: allowance ? `under ${MOST_BYTES_PER_GAME} bytes a game` : 'no growth',
    result: `${before[key]} to ${after[key]}`,
    met: after[key] <= before[key] + allowance,
  });
  const heap = row('bytes in objects on the heap', 'heap', MOST_BYTES_PER_GAME * GAMES_IN_A_ROW);
  return [
    {
      ...heap,
      result: `${heap.result}; with compiled code, ${before.wholeKb} to ${after.wholeKb} kB`,
    },
    row('DOM nodes', 'nodes'),
    row('listeners', 'listeners'),
    row('audio nodes', 'audio'),
  ];
}
