import { expect } from 'chai';
import { createPlayer } from '../../../src/platform/audio/player.ts';
import {
  LONGEST_SILENCE_MS,
  Recordings,
  RESTART_AFTER_MS,
} from '../../../src/platform/audio/recordings.ts';
import { SAMPLE_RATE } from '../../../src/platform/audio/samples.ts';
import {
  latestContext,
  sleep,
  until,
  WatchedContext,
  watchContexts,
} from '../../support/live-audio.ts';
import { measureOnset } from '../../support/measure-audio.ts';
import { NOTES_URL } from '../../support/render-audio.ts';

const realFetch = window.fetch.bind(window);
const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout } = window;
const realDecode = BaseAudioContext.prototype.decodeAudioData;

const FAILURES: Record<string, () => Promise<Response>> = {
  offline: () => Promise.reject(new TypeError('Failed to fetch')),
  missing: () => Promise.resolve(new Response('', { status: 404 })),
  damaged: () => Promise.resolve(new Response('<!doctype html>')),
};

/** Replaces the clock that a download is timed by. Returns the function that moves it on. */
function fakeTime(): (ms: number) => Promise<void> {
  const timers = new Map();
  let now = performance.now();
  let lastId = 1e9;
  performance.now = () => now;
  window.setTimeout = (call, ms) => {
    if (!(ms >= LONGEST_SILENCE_MS)) return realSetTimeout(call, ms);
    timers.set(++lastId, { call, at: now + ms });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id) || realClearTimeout(id);
  return async (ms) => {
    await sleep(0);
    now += ms;
    for (const [id, { call, at }] of timers) if (at <= now && timers.delete(id)) call();
  };
}

const neverAnswer = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

describe('loading', () => {
  watchContexts();
  afterEach(() => {
    window.fetch = realFetch;
    Object.assign(window, { setTimeout: realSetTimeout, clearTimeout: realClearTimeout });
    delete performance.now;
    BaseAudioContext.prototype.decodeAudioData = realDecode;
  });

  it('opens no audio context', async () => {
    await createPlayer(NOTES_URL).load(['harp', 'snare']);
    expect(WatchedContext.opened).to.deep.equal([]);
  });

  for (const [reason, fail] of Object.entries(FAILURES)) {
    it(`names the file that is ${reason}, and a retry fetches only that, past the cache`, async () => {
      const player = createPlayer(NOTES_URL);
      window.fetch = (url) => (String(url).endsWith('flute-69.mp3') ? fail() : realFetch(url));
      expect(await player.load(['flute']).catch((error) => error)).to.include({
        reason,
        file: 'flute-69.mp3',
      });

      const fetched: string[] = [];
      window.fetch = (url, { cache }) => {
        fetched.push(String(url), cache);
        return realFetch(url);
      };
      await Promise.all([player.load(['flute']), player.load(['flute'])]);
      expect(fetched).to.deep.equal([new URL('flute-69.mp3', NOTES_URL).href, 'reload']);
    });
  }

  it('waits minutes for a download that keeps moving, and is not restarted meanwhile', async () => {
    const bytes = new Uint8Array(
      await (await fetch(new URL('snare.mp3', NOTES_URL))).arrayBuffer(),
    );
    const pass = fakeTime();
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    let requests = 0;
    window.fetch = async () => (requests++, new Response(readable));
    const recordings = new Recordings(NOTES_URL);
    const loads = [recordings.load(['snare'])];
    for (let sent = 0; sent < bytes.length; sent += 200) {
      await pass(LONGEST_SILENCE_MS - 1);
      await writer.write(bytes.slice(sent, sent + 200));
      await pass(0);
      loads.push(recordings.load(['snare']));
    }
    await Promise.all([writer.close(), ...loads]);
    expect(recordings.get('snare')).to.be.instanceOf(Float32Array);
    expect(requests).to.equal(1);
  });

  it('says that a download has stalled, and loads it at the next try', async () => {
    const pass = fakeTime();
    window.fetch = neverAnswer;
    const recordings = new Recordings(NOTES_URL);
    const failure = recordings.load(['flute']).catch((error) => error);
    await pass(LONGEST_SILENCE_MS);
    expect((await failure).reason).to.equal('stalled');
    window.fetch = realFetch;
    await recordings.load(['flute']);
    expect(recordings.get('flute-60')).to.be.instanceOf(Float32Array);
  });

  it('replaces a stuck request when asked again, for both callers', async () => {
    const pass = fakeTime();
    window.fetch = neverAnswer;
    const recordings = new Recordings(NOTES_URL);
    const first = recordings.load(['flute']);
    await pass(RESTART_AFTER_MS + 1);
    window.fetch = realFetch;
    await Promise.all([first, recordings.load(['flute'])]);
    expect(recordings.get('flute-60')).to.be.instanceOf(Float32Array);
  });

  it('skips a lead-in that the decoder leaves', async () => {
    BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
      const audio = await realDecode.call(this, bytes);
      const leadIn = 0.025 * audio.sampleRate;
      const padded = this.createBuffer(1, audio.length + leadIn, audio.sampleRate);
      padded.copyToChannel(audio.getChannelData(0), 0, leadIn);
      return padded;
    };
    const recordings = new Recordings(NOTES_URL);
    await recordings.load(['snare']);
    expect(measureOnset(recordings.get('snare') ?? Float32Array.of(), SAMPLE_RATE)).to.equal(0);
  });

  it('plays a tap that came just before its recording', async () => {
    const player = createPlayer(NOTES_URL);
    player.wake();
    await until(() => latestContext().currentTime > 0);
    const loaded = player.load(['snare']);
    player.play({ voice: 'snare' });
    await loaded;
    expect(latestContext().sources).to.have.length(1);
  });
});
