// Sound goes through the real pitch finder into the rules.
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { rules } from '../../../src/games/sing-along/rules/rules.ts';
import { tuneInHand } from '../../../src/games/sing-along/rules/state.ts';
import { pitchOf } from '../../../src/music/pitch.ts';
import { centsOff } from '../../../src/games/sing-along/rules/voice.ts';
import { playedInRoom, turnOf } from '../../support/simulated-singers.ts';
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

  test('is matched through a quiet microphone, on a DC offset, in a ringing room and after talk', () => {
    const random = new Random(1);
    const answers = [
      sung(64, { decibels: -50 }),
      sung(64, { decibels: -45 }).map((sample) => sample + 0.02),
      sounds.inRoom(random, sung(64), RATE, 0.8, -3),
      joined(sounds.talk(random, 2, RATE), sung(64, { seconds: 1.3 })),
    ];
    for (const samples of answers) expect(verdictOn(samples, 64)).toBe('matched');
  });

  test('that wavers by 45 cents for 0.8 s is heard, right or wrong, more than nine times in ten', () => {
    const random = new Random(1);
    const notes = Array.from({ length: 40 }, () =>
      readingsOf(sounds.waveringNote(random, 64, { seconds: 0.8, rate: RATE }), RATE),
    );
    const count = (asked, verdict) =>
      notes.filter((readings) => turnOf(readings, asked).verdict === verdict).length;
    expect(count(64, 'matched')).toBeGreaterThan(36);
    expect(count(66, 'missed')).toBeGreaterThan(36);
  });

  test.each(sounds.SAMPLE_RATES)('may be whistled, up to four octaves higher, at %i Hz', (rate) => {
    for (const pitch of [86, 89, 90, 93, 98, 103]) {
      const whistle = sounds.tone(new Random(1), pitch, { seconds: 0.7, rate });
      expect(Math.abs(turnOf(readingsOf(whistle, rate), pitch).first - pitch)).toBeLessThan(0.15);
    }
  });

  test('survives a crack in the voice, but is not made of syllables that run together', () => {
    const brokenBy = (decibels) =>
      Array.from({ length: 80 }, (_, tick) => (tick % 40 < 34 ? 64 : { pitch: null, decibels }));
    expect([-28, -45].map((each) => turnOf(brokenBy(each), 64).verdict)).toEqual([
      'matched',
      'unheard',
    ]);
  });

  test('keeps its pitch when the detector slips by an octave or loses it for a frame', () => {
    const readings = Array.from({ length: 80 }, (_, tick) =>
      tick % 12 === 5 ? 76 : tick % 12 === 9 ? { pitch: null, decibels: -26 } : 64,
    );
    expect(centsOff(turnOf(readings, 64).first, 64)).toBe(0);
  });
});

describe('what is not singing is never right or wrong', () => {
  test.each([
    ['talk', sounds.talk],
    ['claps', (random, ...rest) => sounds.bursts(random, ...rest, 0.04)],
    ['coughs', (random, ...rest) => sounds.bursts(random, ...rest, 0.3)],
    ['a rumble', (...all) => atVolume(sounds.noise(...all, 0.99), gainOf(-20))],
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

describe('the room', () => {
  const optionsOf = (route) => rules.readOptions({ seed: '7', ...route }, [], NEW_LEARNER);
  const MATCH = optionsOf({ mode: 'match' });
  const fan = (hertz, decibels) =>
    sounds.tone(new Random(1), pitchOf(hertz), { seconds: 1.5, rate: RATE, decibels });
  const ROOMS = {
    'a faint fan': fan(330, -50),
    'a loud fan': fan(262, -30),
    'a whine': fan(2600, -40),
    'the mains': atVolume(sounds.hum(new Random(2), 1.5, RATE), gainOf(-45)),
    'a radio': sounds.radio(new Random(1), 12, RATE),
  };
  /** After a moment the child sings the note asked for, over the room's own sound. */
  const singsOver = (room, decibels) => (state) => {
    const note = sung(tuneInHand(state).notes[0].pitch, { decibels });
    return readingsOf(sounds.mixed(joined(sounds.silence(0.3, RATE), note), room), RATE);
  };

  test.each(Object.keys(ROOMS))('with %s is called noisy, and nothing is scored', (name) => {
    const room = readingsOf(ROOMS[name], RATE);
    for (const options of [MATCH, ...['1', '5', 'three-100'].map((step) => optionsOf({ step }))]) {
      const { verdicts, play } = playedInRoom(room, options);
      expect(verdicts).toEqual(Array(3).fill('noisy'));
      expect([play.grade, play.answers, play.detail.asked]).toEqual([undefined, undefined, []]);
    }
  });

  test.each([
    ['a faint fan', -30],
    ['the mains', -26],
    ['a radio', -10],
  ])('with %s lets a child at %i dB be measured', (name, decibels) => {
    const answer = singsOver(ROOMS[name], decibels);
    const { verdicts, play } = playedInRoom(readingsOf(ROOMS[name], RATE), MATCH, { answer });
    expect(verdicts).toEqual(Array(5).fill('matched'));
    expect(Math.max(...play.answers.values)).toBeLessThan(25);
  });

  test('is not a child who sings and chatters between turns, and then stops', () => {
    const quiet = sounds.silence(60, RATE);
    const sound = joined(sung(60, { seconds: 1.5 }), sounds.talk(new Random(1), 1, RATE));
    const room = [...readingsOf(sound, RATE), ...Array(6000).fill(null)];
    const { verdicts } = playedInRoom(room, MATCH, { answer: singsOver(quiet, -30) });
    expect(verdicts).toEqual(Array(5).fill('matched'));
  });

  test.each([{ mode: 'match' }, { step: '1' }])(
    'in %o the end of the guide’s line, from a late loudspeaker, is neither the room nor the child',
    (route) => {
      const line = readingsOf(sounds.talk(new Random(1), 0.8, RATE), RATE);
      const room = [...line, ...Array(12_000).fill(null)];
      const heard = (answer?) => new Set(playedInRoom(room, optionsOf(route), { answer }).verdicts);
      expect(heard()).toEqual(new Set(['unheard']));
      expect(heard(singsOver(sounds.silence(60, RATE), -30))).toEqual(new Set(['matched']));
    },
  );

  test('is not blamed for a silent child', () => {
    const room = readingsOf(atVolume(sounds.noise(new Random(1), 1, RATE, 0.9), gainOf(-52)), RATE);
    expect(playedInRoom(room, MATCH).verdicts).toEqual(Array(5).fill('unheard'));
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

  test('a tune that is sung on one note, or the wrong way round, is heard and missed', () => {
    const wide = { ...TWO_NOTES, cents: 200 };
    for (const readings of [held(64, 1500), [...held(62.6, 700), ...held(63.5, 700)]])
      expect(turnOf(readings, [64, 62], wide)).toMatchObject({ verdict: 'missed', landed: [0] });
  });

  test('one wrong note does not cost the rest of a long tune', () => {
    const readings = [62, 59, 66, 62].flatMap((pitch) => held(pitch, 600));
    expect(turnOf(readings, [62, 64, 66, 62], TWO_NOTES)).toMatchObject({
      verdict: 'matched',
      landed: [0, 2, 3],
    });
  });
});
