import { expect } from 'chai';
import { createPlayer } from '../../../src/audio/player.ts';
import { Recordings } from '../../../src/audio/recordings.ts';
import { SAMPLE_RATE } from '../../../src/audio/samples.ts';
import { latestContext, until, WatchedContext, watchContexts } from '../../support/live-audio.ts';
import { measureOnset } from '../../support/measure-audio.ts';
import { NOTES_URL } from '../../support/render-audio.ts';

const realFetch = window.fetch.bind(window);
const realDecode = BaseAudioContext.prototype.decodeAudioData;

const FAILURES: Record<string, () => Promise<Response>> = {
  'a lost connection': () => Promise.reject(new TypeError('Failed to fetch')),
  'a missing file': () => Promise.resolve(new Response('', { status: 404 })),
  'a page in place of audio': () => Promise.resolve(new Response('<!doctype html>')),
};

describe('loading', () => {
  watchContexts();
  afterEach(() => {
    window.fetch = realFetch;
    BaseAudioContext.prototype.decodeAudioData = realDecode;
  });

  it('opens no audio context', async () => {
    await createPlayer(NOTES_URL).load(['harp', 'snare']);
    expect(WatchedContext.opened).to.deep.equal([]);
  });

  for (const [failure, fail] of Object.entries(FAILURES)) {
    it(`names the file after ${failure}, and a retry fetches only that`, async () => {
      const player = createPlayer(NOTES_URL);
      window.fetch = (url) => (String(url).endsWith('flute-69.mp3') ? fail() : realFetch(url));
      expect(await player.load(['flute']).catch(String)).to.contain('flute-69.mp3');

      const fetched: string[] = [];
      window.fetch = (url) => {
        fetched.push(String(url));
        return realFetch(url);
      };
      await Promise.all([player.load(['flute']), player.load(['flute'])]);
      expect(fetched).to.deep.equal([new URL('flute-69.mp3', NOTES_URL).href]);
    });
  }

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
