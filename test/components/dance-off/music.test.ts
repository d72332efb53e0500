import { expect } from 'chai';
import { KNEE } from '../../../src/platform/audio/limiter.ts';
import { Random } from '../../../src/core/random.ts';
import * as music from '../../../src/games/dance-off/rules/music.ts';
import { readOptions } from '../../../src/games/dance-off/rules/options.ts';
import { MOVES } from '../../../src/games/dance-off/rules/patterns.ts';
import { rules } from '../../../src/games/dance-off/rules/rules.ts';
import { excerpt, measureLevels, measurePeak, measurePitch } from '../../support/measure-audio.ts';
import { RENDER_RATE, renderPhrase, renderSound } from '../../support/render-audio.ts';
import { renderGame } from '../../support/render-game.ts';

const dance = music.dancePhrase(readOptions({}), MOVES, {}).phrase;
const together = (at, sounds) =>
  sounds.map(({ delay = 0, ...sound }) => ({ at: at + delay, sound }));

const loudestOf = (samples) => Math.max(...measureLevels(samples, RENDER_RATE));

/** Both players press the same pads at the same instant, and slip up to six times a round. */
const neckAndNeck = (random) => (bench) => {
  while (!rules.outcome(bench.state)) {
    const { pattern, dancers } = bench.state;
    const wanted = pattern[dancers[0].place];
    const slips = dancers[0].slips < 6 && random.pick([true, false]);
    const move = slips ? (wanted % 4) + 1 : wanted;
    for (const seat of [0, 1]) bench.act({ type: 'press', seat, move });
    bench.wait(random.pick([150, 170, 190, 210, 230, 260, 300]));
  }
};

describe("Dance-Off's sound", () => {
  it("carries each move's note over the drums", async () => {
    const samples = await renderPhrase(dance);
    for (const move of MOVES) {
      const beat = excerpt(samples, RENDER_RATE, move / 2 + 0.05, move / 2 + 0.35);
      expect(measurePitch(beat, RENDER_RATE)).to.be.closeTo(music.PITCHES[move], 0.2);
    }
  });

  const mixes = {
    'the dance': dance,
    'the boo': together(0, music.BOO),
    'the cheer': music.CHEER.phrase,
    'the chime': music.CHIME.phrase,
  };
  for (const [name, beats] of Object.entries(mixes)) {
    it(`is audible and far from clipping in ${name}`, async () => {
      const peak = measurePeak(await renderPhrase(beats));
      expect(peak).to.be.within(0.05, KNEE);
    });
  }

  it('needs no limiting in a hurried duel, and is never as loud as two plain notes', async () => {
    const plain = loudestOf(await renderSound({ voice: 'trumpet', pitch: 67 }));
    for (let seed = 0; seed < 6; seed++) {
      const duel = rules.start(readOptions({ rounds: '3' }), seed);
      const samples = await renderGame(rules, duel, neckAndNeck(new Random(seed)));
      expect(measurePeak(samples), `seed ${seed}`).to.be.below(KNEE);
      expect(loudestOf(samples) - plain, `seed ${seed}`).to.be.within(-6, 6);
    }
  });
});
