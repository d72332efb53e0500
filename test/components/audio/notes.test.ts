import { expect } from 'chai';
import { sourceOf, STRINGS } from '../../../src/platform/audio/catalogue.ts';
import { NOTE_DECIBELS } from '../../../src/platform/audio/clips.ts';
import { PAIR_COUNTS } from '../../../src/games/pitch-pairs/rules/board.ts';
import { hertzOf, KEYS } from '../../../src/music/pitch.ts';
import { DRUMS, INSTRUMENTS, NOTE_SECONDS } from '../../../src/core/sound.ts';
import type { Instrument, Note } from '../../../src/core/sound.ts';
import {
  excerpt,
  measureLength,
  measureLevels,
  measureLoudness,
  measureOnset,
  measurePeak,
  measurePitch,
  spread,
  trackPitch,
} from '../../support/measure-audio.ts';
import { render, RENDER_RATE, renderSound } from '../../support/render-audio.ts';

/** Every key, the strings' bass octave, and every note of every semitone board, less those that would sound the same. */
function playableNotes(voice: Instrument): Note[] {
  const boardNotes = PAIR_COUNTS.flatMap((pairs) =>
    KEYS.slice(0, KEYS.length - pairs + 1).flatMap((lowest) =>
      Array.from({ length: pairs }, (_, step) => ({
        voice,
        pitch: lowest + step,
        recordedNear: lowest + (pairs - 1) / 2,
      })),
    ),
  );
  const bass = STRINGS.includes(voice) ? KEYS.slice(0, 12).map((pitch) => pitch - 12) : [];
  const keys = [...bass, ...KEYS].map((pitch) => ({ voice, pitch }));
  const notes = voice === 'xylophone' ? keys : [...keys, ...boardNotes];
  return [...new Map(notes.map((note) => [JSON.stringify(sourceOf(note)), note])).values()];
}

async function measure(note: Note, sampleRate = RENDER_RATE) {
  const samples = await renderSound(note, sampleRate);
  return {
    name: JSON.stringify(note),
    centsOff: 100 * ((measurePitch(samples, sampleRate) ?? NaN) - note.pitch),
    decibels: measureLoudness(excerpt(samples, sampleRate, 0, 0.5)),
    onset: measureOnset(samples, sampleRate),
    seconds: measureLength(samples, sampleRate),
    secondsWithin40Decibels: measureLength(samples, sampleRate, measurePeak(samples) / 100),
  };
}
type Measured = Awaited<ReturnType<typeof measure>>;

describe('the pitch meter', () => {
  it('reads a bright tone with a weak fundamental to a tenth of a cent', () => {
    for (const pitch of [55.5, 60, 71.97, 84.03, 90]) {
      const step = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / RENDER_RATE;
      const tone = Float32Array.from({ length: RENDER_RATE / 2 }, (_, index) =>
        [0.05, 0.2, 0.2, 0.1].reduce(
          (sum, size, n) => sum + size * Math.sin((n + 1) * step * index),
          0,
        ),
      );
      expect(measurePitch(tone, RENDER_RATE)).to.be.closeTo(pitch, 0.001);
    }
  });
});

for (const voice of INSTRUMENTS) {
  describe(`every ${voice} note`, () => {
    const notes: Measured[] = [];
    before(async () => {
      for (const note of playableNotes(voice)) notes.push(await measure(note));
      for (const sampleRate of [44_100, 96_000]) {
        for (const pitch of [67, 71, 78])
          notes.push(await measure({ voice, pitch, recordedNear: 72 }, sampleRate));
      }
    });

    it('is within 5 cents of true', () => {
      for (const { name, centsOff } of notes) expect(centsOff, name).to.be.closeTo(0, 5);
    });

    it('is as loud as any other, of any instrument', () => {
      for (const { name, decibels } of notes) {
        expect(decibels, name).to.be.closeTo(NOTE_DECIBELS, 0.25);
      }
    });

    it('sounds within a millisecond', () => {
      for (const { name, onset } of notes) expect(onset, name).to.be.below(0.001);
    });

    if (voice === 'xylophone') return;
    it('lasts equally long', () => {
      for (const { name, seconds, secondsWithin40Decibels } of notes) {
        expect(seconds, name).to.be.closeTo(NOTE_SECONDS, 0.005);
        expect(secondsWithin40Decibels, name).to.be.closeTo(NOTE_SECONDS, 0.015);
      }
    });
  });
}

describe('flute notes from one recording', () => {
  const GAPS_IN_CENTS = [3, -3, 7.5, -20, 100, -300, 500, -500];

  for (const recordedNear of [72, 76, 81]) {
    it(`differ by the gap asked for and nothing else, near ${recordedNear}`, async () => {
      const sing = (pitch: number) =>
        measure({ voice: 'flute', pitch, recordedNear, seconds: 0.5 });
      for (const base of [recordedNear - 2, recordedNear, recordedNear + 1.87]) {
        const usual = await sing(base);
        for (const gap of GAPS_IN_CENTS) {
          const odd = await sing(base + gap / 100);
          expect(odd.centsOff, odd.name).to.be.closeTo(usual.centsOff, 1);
          expect(spread([odd.decibels, usual.decibels]), odd.name).to.be.below(0.1);
          expect(spread([odd.seconds, usual.seconds]), odd.name).to.be.below(0.001);
        }
      }
    });
  }
});

const renderWhole = (note: Note) =>
  render((note.seconds ?? 2) + 0.2, [[0, (mixer) => mixer.play(note)]]);

/** How sharply the wave ever bends, which a click would raise. */
const sharpestBend = (samples: Float32Array): number =>
  measurePeak(samples.subarray(2).map((next, n) => next - 2 * samples[n + 1] + samples[n]));

describe('a xylophone bar', () => {
  it('has most of its sound in its fundamental', async () => {
    for (const pitch of KEYS) {
      const stroke = excerpt(
        await renderSound({ voice: 'xylophone', pitch }),
        RENDER_RATE,
        0,
        0.04,
      );
      const step = (2 * Math.PI * hertzOf(pitch)) / RENDER_RATE;
      const [sine, cosine] = [Math.sin, Math.cos].map((wave) =>
        stroke.reduce((sum, sample, n) => sum + (sample * wave(step * n)) / stroke.length, 0),
      );
      const share = (2 * (sine ** 2 + cosine ** 2)) / 10 ** (measureLoudness(stroke) / 10);
      expect(share, `${pitch}`).to.be.above(0.8);
    }
  });

  it('dies away evenly to nothing, with no cut', async () => {
    for (const pitch of [60, 67, 72, 84]) {
      const levels = measureLevels(await renderWhole({ voice: 'xylophone', pitch }), RENDER_RATE);
      const audible = levels.slice(10).filter((level) => level > -58);
      expect(audible.length / 100).to.be.within(0.6, 1.5);
      const losses = audible.slice(10).map((level, n) => audible[n] - level);
      for (const decibelsPerTenth of losses) expect(decibelsPerTenth).to.be.within(3, 7);
    }
  });
});

describe('a long note', () => {
  for (const pitch of [57, 60, 64, 69, 72, 76, 81, 84]) {
    it(`holds flute ${pitch} for five seconds, steady and with no click`, async () => {
      const samples = await renderWhole({ voice: 'flute', pitch, seconds: 5 });
      const held = excerpt(samples, RENDER_RATE, 0.5, 4.9);
      expect(measureLength(samples, RENDER_RATE)).to.be.closeTo(5, 0.005);
      expect(spread(measureLevels(held, RENDER_RATE).slice(10))).to.be.below(0.5);
      expect(measurePitch(held, RENDER_RATE)).to.be.closeTo(pitch, 0.02);
      const recorded = await renderWhole({ voice: 'flute', pitch, seconds: 1.1 });
      const usual = excerpt(recorded, RENDER_RATE, 0.2, 1.05);
      expect(sharpestBend(held)).to.be.below(1.5 * sharpestBend(usual));
    });
  }

  it('lets a string ring on and fade', async () => {
    for (const voice of STRINGS) {
      const samples = await renderWhole({ voice, pitch: 48, seconds: 3 });
      const levelAt = (at: number) => measureLoudness(excerpt(samples, RENDER_RATE, at, at + 0.2));
      expect(levelAt(0.5) - levelAt(2.5), voice).to.be.within(20, 35);
      expect(measurePitch(excerpt(samples, RENDER_RATE, 1.3), RENDER_RATE)).to.be.closeTo(48, 0.05);
    }
  });
});

describe('a glide', () => {
  for (const [pitch, glideTo, seconds] of [
    [64, 76, 1.5],
    [79, 67, 1.5],
    [60, 84, 3],
    [72, 71, 0.4],
  ]) {
    it(`goes evenly from ${pitch} to ${glideTo} in ${seconds} s, at the usual level`, async () => {
      const samples = await renderWhole({ voice: 'flute', pitch, glideTo, seconds });
      expect(measureLength(samples, RENDER_RATE)).to.be.closeTo(seconds, 0.005);
      for (const share of [0.2, 0.5, 0.8, 0.95]) {
        const at = share * (seconds - 0.04);
        const moment = excerpt(samples, RENDER_RATE, at - 0.015, at + 0.016);
        const [heard] = trackPitch(moment, RENDER_RATE);
        expect(heard.pitch, `${share}`).to.be.closeTo(pitch + share * (glideTo - pitch), 0.1);
        expect(measureLoudness(moment), `${share}`).to.be.closeTo(NOTE_DECIBELS, 3);
      }
    });
  }
});

describe('shaping', () => {
  it('sets the level and the length', async () => {
    const quiet = await measure({ voice: 'harp', pitch: 65, decibels: -6, seconds: 0.6 });
    expect(quiet.decibels).to.be.closeTo(NOTE_DECIBELS - 6, 0.1);
    expect(quiet.seconds).to.be.closeTo(0.6, 0.005);
  });

  it('plays each drum at once, and faster when raised', async () => {
    for (const voice of DRUMS) {
      const plain = await renderSound({ voice });
      const raised = await renderSound({ voice, semitones: 12 });
      expect(measureOnset(plain, RENDER_RATE), voice).to.be.below(0.001);
      expect(measurePeak(plain), voice).to.be.within(0.3, 0.75);
      const ratio = measureLength(plain, RENDER_RATE) / measureLength(raised, RENDER_RATE);
      expect(ratio, voice).to.be.closeTo(2, 0.2);
    }
  });
});
