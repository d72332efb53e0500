import { expect } from 'chai';
import { NOTE_DECIBELS } from '../../../src/platform/audio/clips.ts';
import { KNEE } from '../../../src/platform/audio/limiter.ts';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { INSTRUMENTS, NOTE_SECONDS, type Beat, type Note } from '../../../src/core/sound.ts';
import {
  excerpt,
  measureLength,
  measureLoudness,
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

describe('a part', () => {
  const DUET: Beat[] = [
    { at: 0, part: 'low', sound: flute(60, 2) },
    { at: 0.9, part: 'high', sound: flute(81, 0.3) },
  ];

  it('is muted and unmuted in mid-note, without a click, while the rest plays on', async () => {
    const samples = await render(2.2, [
      [0, (mixer) => mixer.playPhrase(DUET)],
      [0.5, (mixer) => mixer.mutePart('low', true)],
      [1.5, (mixer) => mixer.mutePart('low', false)],
    ]);
    const part = (from: number, to?: number) => excerpt(samples, RENDER_RATE, from, to);
    expect(measurePeak(part(0.6, 0.95))).to.be.below(1e-4);
    expect(measurePitch(part(0.6, 1.5), RENDER_RATE)).to.be.closeTo(81, 0.05);
    expect(measurePitch(part(1.6), RENDER_RATE)).to.be.closeTo(60, 0.05);
    for (const at of [0.5, 1.5]) {
      expect(largestStep(part(at, at + 0.1))).to.be.below(1.2 * largestStep(part(1.6)));
    }
  });

  it('is never heard if it is muted as the phrase starts, and is back in the next', async () => {
    const startMuted = (mixer) => {
      mixer.playPhrase(DUET);
      mixer.mutePart('low', true);
    };
    const samples = await render(1.4, [
      [0, startMuted],
      [0.8, (mixer) => mixer.playPhrase(DUET)],
    ]);
    expect(measurePeak(excerpt(samples, RENDER_RATE, 0, 0.8))).to.be.below(1e-3);
    expect(measurePitch(excerpt(samples, RENDER_RATE, 0.8), RENDER_RATE)).to.be.closeTo(60, 0.05);
  });
});

describe('overlapping sounds', () => {
  const tapped = (notes: Note[], gap: number) =>
    render(
      notes.length * gap + 1,
      gap === 0
        ? [[0, (mixer) => notes.forEach((note) => mixer.play(note))]]
        : notes.map((note, n) => [n * gap, (mixer) => mixer.play(note)]),
    );
  const run = (voice, length: number, step: number): Note[] =>
    Array.from({ length }, (_, n) => ({ voice, pitch: 60 + ((step * n) % 25) }));

  it('adds the same note twice at one clock time', async () => {
    const note = { ...flute(72), decibels: -3 };
    const single = measurePeak(await renderSound(note));
    expect(measurePeak(await tapped([note, note], 0))).to.be.closeTo(2 * single, 0.001);
  });

  // Up to the knee the last stage is a straight line, so nothing below it is distorted.
  for (const voice of INSTRUMENTS) {
    it(`keeps ten ${voice} notes clean and loud, alike or different`, async () => {
      for (const step of [0, 2]) {
        const chord = run(voice, 10, step);
        const asPhrase = await renderPhrase(chord.map((sound) => ({ at: 0.1, sound })));
        for (const samples of [await tapped(chord, 0), asPhrase]) {
          expect(measurePeak(samples)).to.be.within(0.35, KNEE);
        }
      }
    });

    it(`keeps the ${voice} clean at six taps a second, in a slide, and under ten uneven fingers`, async () => {
      for (const gap of [1 / 6, 0.03, 0.006]) {
        for (const step of [0, 7]) {
          const peak = measurePeak(await tapped(run(voice, 14, step), gap));
          // Repeats of one note partly cancel, so these can be softer than a chord.
          expect(peak, `${step} semitones every ${gap} s`).to.be.within(0.25, KNEE);
        }
      }
    });
  }

  it('only turns a chord down, and leaves its waveform as it was', async () => {
    const chord = run('flute', 10, 2);
    const quiet = chord.map((note) => ({ ...note, decibels: -20 }));
    const [limited, untouched] = [await tapped(chord, 0), await tapped(quiet, 0)];
    for (let at = 0.1; at < 0.7; at += 0.02) {
      const [heard, pure] = [limited, untouched].map((all) =>
        excerpt(all, RENDER_RATE, at, at + 0.02),
      );
      const gain = 10 ** ((measureLoudness(heard) - measureLoudness(pure)) / 20);
      const residue = heard.map((sample, index) => sample - gain * pure[index]);
      expect(measureLoudness(residue) - measureLoudness(heard)).to.be.below(-25);
    }
  });

  it('plays a note at its usual level after a crash of chords', async () => {
    const samples = await render(1.6, [
      [0, (mixer) => run('trumpet', 10, 2).forEach((note) => mixer.play(note))],
      [0.9, (mixer) => mixer.play(flute(72))],
    ]);
    const note = excerpt(samples, RENDER_RATE, 0.9, 1.4);
    expect(measureLoudness(note)).to.be.closeTo(NOTE_DECIBELS, 0.1);
  });

  it('plays the fanfare below the limiter', async () => {
    expect(measurePeak(await renderPhrase(FANFARE.phrase))).to.be.within(0.3, 0.75);
  });
});
