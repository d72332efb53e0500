// Sound goes through the real pitch finder into the rules of one turn.
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { centsOff } from '../../../src/games/sing-along/rules/voice.ts';
import { turnOf } from '../../support/simulated-singers.ts';
import * as sounds from '../../support/synthetic-sounds.ts';

const { atVolume, gainOf, joined, readingsOf, sungNote } = sounds;
const RATE = 16_000;
const TWO_NOTES = { kind: 'notes', tune: 'leap', cents: 100, isByEar: true };

const sung = (pitch, settings = {}) =>
  sungNote(new Random(pitch), pitch, { seconds: 0.9, rate: RATE, ...settings });
const verdictOn = (samples, pitch, task?) => turnOf(readingsOf(samples, RATE), pitch, task).verdict;

describe('a sung note', () => {
  test.each(sounds.SAMPLE_RATES)('is found within 25 cents at %i Hz', (rate) => {
    for (const pitch of [43, 56, 65.4, 77]) {
      const { first } = turnOf(readingsOf(sung(pitch, { rate }), rate), pitch);
      expect(Math.abs(first - pitch)).toBeLessThan(0.25);
    }
  });

  test.each([
    ['in tune', 64, 'matched'],
    ['an octave down', 52, 'matched'],
    ['an octave up', 76, 'matched'],
    ['30 cents flat', 63.7, 'matched'],
    ['80 cents sharp', 64.8, 'missed'],
    ['three semitones up', 67, 'missed'],
  ])('%s is %f against 64, and %s', (_, pitch, verdict) => {
    expect(verdictOn(sung(pitch), 64)).toBe(verdict);
  });

  test('is matched through a quiet microphone, over a hum, in a ringing room and after talk', () => {
    const random = new Random(1);
    const answers = [
      sung(64, { decibels: -50 }),
      sounds.mixed(sounds.hum(random, 3, RATE), joined(sounds.silence(1, RATE), sung(64))),
      sounds.inRoom(random, sung(64), RATE, 0.8, -3),
      joined(sounds.talk(random, 2, RATE), sung(64, { seconds: 1.3 })),
    ];
    for (const samples of answers) expect(verdictOn(samples, 64)).toBe('matched');
  });

  test('keeps its pitch when the detector slips by an octave or loses it for a frame', () => {
    const readings = Array.from({ length: 80 }, (_, tick) =>
      tick % 12 === 5 ? 76 : tick % 12 === 9 ? null : 64,
    );
    expect(centsOff(turnOf(readings, 64).first, 64)).toBe(0);
  });
});

describe('what is not singing is never right or wrong', () => {
  test.each([
    ['talk', sounds.talk],
    ['a hum', sounds.hum],
    ['claps', (random, ...rest) => sounds.bursts(random, ...rest, 0.04)],
    ['coughs', (random, ...rest) => sounds.bursts(random, ...rest, 0.3)],
    ['a fan', (...all) => atVolume(sounds.noise(...all, 0.99), gainOf(-20))],
    ['silence', (_, ...rest) => sounds.silence(...rest)],
  ])('%s', (_, make) => {
    for (let seed = 0; seed < 3; seed++) {
      const readings = readingsOf(make(new Random(seed), 2.5, RATE), RATE);
      for (const pitch of [62, 67, 71]) {
        expect(turnOf(readings, pitch).verdict).toBe('unheard');
        expect(turnOf(readings, [pitch + 3, pitch], TWO_NOTES).verdict).toBe('unheard');
      }
    }
  });
});

describe('the other tasks', () => {
  const held = (pitch, ms) => Array(ms / 10).fill(pitch);
  const glide = (from, to) => Array.from({ length: 90 }, (_, n) => from + ((to - from) * n) / 90);

  test('a swoop must go the way of the model', () => {
    const task = { kind: 'swoop', way: 'up', semitones: 3 };
    const verdicts = [glide(60, 66), glide(46, 51), glide(66, 60), held(62, 900)].map(
      (readings) => turnOf(readings, [62, 69], task).verdict,
    );
    expect(verdicts).toEqual(['matched', 'matched', 'missed', 'missed']);
  });

  test('any note will do for holding, if it lasts', () => {
    const verdictOf = (ms) => turnOf(held(71, ms), 62, { kind: 'hold', ms: 900 }).verdict;
    expect([200, 600, 1000].map(verdictOf)).toEqual(['unheard', 'missed', 'matched']);
  });

  test('a siren that passes through the note does not match it', () => {
    expect(turnOf([...glide(58, 70), ...glide(70, 58)], 64).verdict).toBe('unheard');
  });

  test('one long note between two perches lands on only one', () => {
    expect(turnOf(held(63, 3000), [64, 62], { ...TWO_NOTES, cents: 150 }).landed).toEqual([0]);
  });

  test('one wrong note does not cost the rest of a long tune', () => {
    const readings = [62, 59, 66, 62].flatMap((pitch) => held(pitch, 600));
    expect(turnOf(readings, [62, 64, 66, 62], TWO_NOTES)).toMatchObject({
      verdict: 'matched',
      landed: [0, 2, 3],
    });
  });
});
