import { expect } from 'chai';
import { FANFARE } from '../../../src/core/fanfare.ts';
import { INSTRUMENTS, NOTE_SECONDS, type Beat, type Note } from '../../../src/core/sound.ts';
import {
  excerpt,
  measureLength,
  measureOnsets,
  measurePeak,
  measurePitch,
} from '../../support/measure-audio.ts';
import { render, RENDER_RATE, renderPhrase, renderSound } from '../../support/render-audio.ts';

const flute = (pitch: number, seconds?: number): Note => ({ voice: 'flute', pitch, seconds });
const SCALE: Beat[] = [60, 62, 64, 65].map((pitch, n) => ({
  at: n / 2,
  sound: flute(pitch, 0.45),
}));

const largestStep = (samples: Float32Array): number =>
  measurePeak(samples.subarray(1).map((sample, index) => sample - (samples[index] ?? 0)));

describe('a phrase', () => {
  it('keeps 200 beats over 40 seconds exact to a millisecond', async () => {
    const beats = Array.from({ length: 200 }, (_, n): Beat => {
      const voice = INSTRUMENTS[n % INSTRUMENTS.length] ?? 'flute';
      return {
        at: 0.2 * n + 0.0037 * (n % 7),
        sound: { voice, pitch: 60 + (n % 25), seconds: 0.1 },
      };
    });
    const onsets = measureOnsets(await renderPhrase(beats), RENDER_RATE);
    expect(onsets).to.have.length(beats.length);
    beats.forEach(({ at }, n) => expect(onsets[n]).to.be.closeTo(at, 0.001));
  });

  it('plays on under a jingle of delayed sounds', async () => {
    const jingle = [0.2, 0.4].map((delay) => ({ ...flute(72, 0.1), delay }));
    const playBoth = (mixer) => {
      mixer.playPhrase([{ at: 0.94, sound: flute(60, 0.1) }]);
      for (const sound of jingle) mixer.play(sound);
    };
    const samples = await render(1.3, [[0, playBoth]]);
    const onsets = measureOnsets(samples, RENDER_RATE).map((at) => at.toFixed(2));
    expect(onsets).to.eql(['0.20', '0.40', '1.00']);
  });

  it('gives way to the next one', async () => {
    const samples = await render(2.5, [
      [0, (mixer) => mixer.playPhrase(SCALE)],
      [0.3, (mixer) => mixer.playPhrase([{ at: 0.4, sound: flute(81) }])],
    ]);
    const after = excerpt(samples, RENDER_RATE, 0.4);
    expect(measurePitch(after, RENDER_RATE)).to.be.closeTo(81, 0.05);
    expect(measureLength(after, RENDER_RATE)).to.be.closeTo(NOTE_SECONDS, 0.005);
  });

  it('leaves a tapped note ringing when it is replaced', async () => {
    const samples = await render(1.3, [
      [0, (mixer) => mixer.playPhrase([{ at: 0.5, sound: flute(60) }])],
      [0.1, (mixer) => mixer.play(flute(72))],
      [0.3, (mixer) => mixer.playPhrase([])],
    ]);
    expect(measureLength(samples, RENDER_RATE)).to.be.closeTo(NOTE_SECONDS, 0.005);
  });
});

describe('stopping', () => {
  it('fades a note and a phrase to silence without a click', async () => {
    const samples = await render(2.5, [
      [0, (mixer) => mixer.playPhrase(SCALE)],
      [0.1, (mixer) => mixer.play(flute(64))],
      [0.3, (mixer) => mixer.stop()],
    ]);
    const part = (from: number, to?: number) => excerpt(samples, RENDER_RATE, from, to);
    expect(largestStep(part(0.3))).to.be.at.most(1.2 * largestStep(part(0.2, 0.3)));
    expect(measurePeak(part(0.315, 0.32))).to.be.within(0.01, measurePeak(part(0.2, 0.3)) / 2);
    expect(measurePeak(part(0.38))).to.be.below(1e-4);
  });

  it('does not touch a note played straight afterwards', async () => {
    const samples = await render(1.3, [
      [0, (mixer) => mixer.play(flute(60))],
      [
        0.2,
        (mixer) => {
          mixer.stop();
          mixer.play(flute(72));
        },
      ],
    ]);
    expect(measureLength(samples, RENDER_RATE)).to.be.closeTo(0.2 + NOTE_SECONDS, 0.01);
  });
});

describe('muting', () => {
  it('silences a phrase, which goes on in time', async () => {
    const samples = await render(2.5, [
      [0, (mixer) => mixer.playPhrase(SCALE)],
      [0.2, (mixer) => mixer.setMuted(true)],
      [1.6, (mixer) => mixer.setMuted(false)],
    ]);
    expect(measurePeak(excerpt(samples, RENDER_RATE, 0.3, 1.6))).to.be.below(1e-4);
    expect(measurePitch(excerpt(samples, RENDER_RATE, 1.6), RENDER_RATE)).to.be.closeTo(65, 0.05);
  });
});

describe('overlapping sounds', () => {
  const together = (notes: Note[]) =>
    render(1, [[0, (mixer) => notes.forEach((note) => mixer.play(note))]]);

  it('adds the same note twice at one clock time', async () => {
    const note = { ...flute(72), decibels: -3 };
    const single = measurePeak(await renderSound(note));
    expect(measurePeak(await together([note, note]))).to.be.closeTo(2 * single, 0.001);
  });

  for (const voice of INSTRUMENTS) {
    it(`never clips ten ${voice} notes, alike or different`, async () => {
      for (const step of [0, 2]) {
        const notes = Array.from({ length: 10 }, (_, n) => ({ voice, pitch: 60 + step * n }));
        expect(measurePeak(await together(notes))).to.be.within(0.75, 0.98);
      }
    });
  }

  it('plays the fanfare below the limiter', async () => {
    expect(measurePeak(await renderPhrase(FANFARE.phrase))).to.be.within(0.3, 0.75);
  });
});
