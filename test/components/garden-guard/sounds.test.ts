import { expect } from 'chai';
import { optionsFor } from '../../../src/games/garden-guard/rules/campaign.ts';
import { SHOT_IDS } from '../../../src/games/garden-guard/rules/plants.ts';
import { soundsOf } from '../../../src/games/garden-guard/rules/sounds.ts';
import { HAPPENINGS } from '../../../src/games/garden-guard/rules/state.ts';
import { ZOMBIE_IDS } from '../../../src/games/garden-guard/rules/zombies.ts';
import { measurePeak } from '../../support/measure-audio.ts';
import { renderPhrase } from '../../support/render-audio.ts';
import { playLevel } from '../../unit/garden-guard/bots.ts';

const AUDIBLE = 0.02;
/** Well short of where the limiter begins to round a sound off. */
const STARTLING = 0.5;
const CLIPPING = 0.7;

const beatsOf = (sounds, from = 0) =>
  sounds.map(({ delay, ...sound }) => ({ at: from + delay, sound }));
const peakOf = async (beats) =>
  measurePeak(await renderPhrase(beats.toSorted((a, b) => a.at - b.at)));

describe('the sounds of Garden Guard', () => {
  it('are each audible, and none startles', async () => {
    const happenings = [
      ...HAPPENINGS.map((kind) => ({ kind })),
      ...SHOT_IDS.map((shot) => ({ kind: 'fired', shot })),
      ...ZOMBIE_IDS.map((zombie) => ({ kind: 'groan', zombie })),
    ];
    for (const happening of happenings) {
      const peak = await peakOf(beatsOf(soundsOf(happening)));
      expect(peak, JSON.stringify(happening)).to.be.within(AUDIBLE, STARTLING);
    }
  });

  it('do not clip in the last wave of the last level', async () => {
    const [fromMs, untilMs] = [205_000, 230_000];
    const beats = [];
    const onStep = ({ state: { timeMs }, cues }) => {
      if (timeMs >= fromMs) beats.push(...beatsOf(cues, (timeMs - fromMs) / 1000));
    };
    playLevel('sensible', optionsFor(12), 1, { untilMs, onStep });
    expect(beats.length).to.be.above(100);
    expect(await peakOf(beats)).to.be.below(CLIPPING);
  });
});
