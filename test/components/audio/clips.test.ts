import { expect } from 'chai';
import { Clips } from '../../../src/platform/audio/clips.ts';
import { Recordings } from '../../../src/platform/audio/recordings.ts';
import { NOTES_URL, RENDER_RATE } from '../../support/render-audio.ts';

describe('clips', () => {
  it('are kept while in use, and let go once a long game has moved on', async () => {
    const recordings = new Recordings(NOTES_URL);
    await recordings.load(['woodblock']);
    const clips = new Clips(recordings, RENDER_RATE);
    const knock = (decibels: number) => clips.get({ voice: 'woodblock', decibels });
    const [used, unused] = [knock(1), knock(2)];
    for (let other = 0; other < 200; other++) {
      knock(-other);
      expect(knock(1)).to.equal(used);
    }
    expect(knock(2)).not.to.equal(unused);
  });
});
