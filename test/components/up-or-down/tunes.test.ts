import { expect } from 'chai';
import { play } from '../../../src/games/up-or-down/rules/phrases.ts';
import { TUNE_INSTRUMENTS } from '../../../src/games/up-or-down/rules/questions.ts';
import { STEPS } from '../../../src/games/up-or-down/rules/steps.ts';
import {
  excerpt,
  measureLength,
  measureLoudness,
  measurePitch,
  trackPitch,
} from '../../support/measure-audio.ts';
import { RENDER_RATE, renderPhrase } from '../../support/render-audio.ts';

/** Renders a rising tune with no rove in level. */
async function render(step, tune) {
  const question = { shape: 'u', instrument: 'flute', decibels: [], ...tune };
  const phrase = play(
    question,
    STEPS.find(({ id }) => id === step),
  );
  const samples = await renderPhrase(phrase);
  const notes = phrase.filter(({ sound }) => sound?.pitch);
  return notes.map(({ at, sound }) =>
    excerpt(samples, RENDER_RATE, at - 0.02, at + sound.seconds + 0.1),
  );
}

describe('a rendered tune of Up or Down', () => {
  for (const instrument of TUNE_INSTRUMENTS) {
    it(`on the ${instrument} has a true gap, and notes alike in length and level`, async () => {
      const tunes = [
        [1200, 66],
        [1200, 82],
        [500, 74],
        [50, 61],
        [5, 87],
      ];
      for (const [gapCents, centre] of tunes) {
        const notes = await render('two-700', { instrument, gapCents, centre });
        const rise = (measure) => measure(notes[1], RENDER_RATE) - measure(notes[0], RENDER_RATE);
        const tune = `${gapCents} cents at ${centre}`;
        expect(100 * rise(measurePitch), tune).to.be.closeTo(gapCents, Math.max(1, gapCents / 100));
        expect(rise(measureLength), tune).to.be.closeTo(0, 0.003);
        expect(rise(measureLoudness), tune).to.be.closeTo(0, 0.2);
      }
    });
  }

  it('glides the whole way at an even level', async () => {
    for (const [shape, sign] of [
      ['u', 1],
      ['d', -1],
    ]) {
      const [glide] = await render('glide-1200', { shape, gapCents: 1200, centre: 74 });
      const track = trackPitch(glide, RENDER_RATE);
      expect(sign * (track.at(-1).pitch - track[0].pitch)).to.be.within(10, 12.5);
      const levelAt = (from) => measureLoudness(excerpt(glide, RENDER_RATE, from, from + 0.2));
      expect(levelAt(0.7) - levelAt(0.2)).to.be.closeTo(0, 1.5);
    }
  });
});
