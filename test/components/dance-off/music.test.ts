import { expect } from 'chai';
import * as music from '../../../src/games/dance-off/rules/music.ts';
import { readOptions } from '../../../src/games/dance-off/rules/options.ts';
import { MOVES } from '../../../src/games/dance-off/rules/patterns.ts';
import { excerpt, measurePeak, measurePitch } from '../../support/measure-audio.ts';
import { RENDER_RATE, renderPhrase } from '../../support/render-audio.ts';

const dance = music.dancePhrase(readOptions({}), MOVES, {}).phrase;
const together = (at, sounds) =>
  sounds.map(({ delay = 0, ...sound }) => ({ at: at + delay, sound }));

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
    'two presses on a beat': [
      ...dance,
      ...together(1, [music.GO, music.dancerNote(0, 2), music.dancerNote(1, 2)]),
    ],
    'two boos on a beat': [...dance, ...together(1, [...music.BOO, ...music.BOO])],
  };
  for (const [name, beats] of Object.entries(mixes)) {
    it(`is audible and far from clipping in ${name}`, async () => {
      const peak = measurePeak(await renderPhrase(beats));
      expect(peak).to.be.within(0.05, 0.9);
    });
  }
});
