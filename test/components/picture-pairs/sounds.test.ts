import { expect } from 'chai';
import type { Sound } from '../../../src/core/sound.ts';
import {
  COUNTDOWN,
  FLIP,
  matchChime,
  TIME_UP,
} from '../../../src/games/picture-pairs/rules/sounds.ts';
import { measurePeak } from '../../support/measure-audio.ts';
import { render, type Step } from '../../support/render-audio.ts';

/** Well under the level at which the limiter begins. */
const UNLIMITED = 0.75;

const together = (at: number, sounds: readonly Sound[]): Step => [
  at,
  (mixer) => sounds.forEach((sound) => mixer.play(sound)),
];

describe('the sounds of Picture Pairs', () => {
  const cues = {
    flip: [FLIP],
    countdown: [COUNTDOWN],
    match: [FLIP, ...matchChime(8, 8)],
    'time up': TIME_UP,
  };
  for (const [name, sounds] of Object.entries(cues)) {
    it(`${name} can be heard, and stays under half of full scale`, async () => {
      expect(measurePeak(await render(2, [together(0, sounds)]))).to.be.within(0.05, 0.5);
    });
  }

  it('need no limiting at four matches a second, over the countdown', async () => {
    const matches = Array.from({ length: 18 }, (_, found) =>
      together(found / 4, [FLIP, COUNTDOWN, ...matchChime(found + 1, 18)]),
    );
    expect(measurePeak(await render(6, matches))).to.be.below(UNLIMITED);
  });
});
