import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { placeOnLadder } from '../../../src/learning/ladder.ts';
import { SONG_IDS } from '../../../src/music/songs/songs.ts';
import { course } from '../../../src/games/sing-along/rules/course.ts';
import { optionsAt, optionsOnLadder } from '../../../src/games/sing-along/rules/options.ts';
import { rangeAfterSwoops } from '../../../src/games/sing-along/rules/range.ts';
import { rules } from '../../../src/games/sing-along/rules/rules.ts';
import { notesMatched } from '../../../src/games/sing-along/rules/state.ts';
import { STEP_IDS, STEPS } from '../../../src/games/sing-along/rules/steps.ts';
import { Bench } from '../../support/rules-bench.ts';
import { deafSinger, monotoneSinger, playedBy, singer } from '../../support/simulated-singers.ts';

const at = (id) => optionsAt(STEP_IDS.indexOf(id));
const MATCH = rules.readOptions({ mode: 'match', seed: '7' }, [], NEW_LEARNER);
const voice = (settings = {}) => singer(new Random(1), settings);
const pitchesOf = ({ tunes }) => tunes.flatMap(({ notes }) => notes.map(({ pitch }) => pitch));
const benchOf = (options, sing?) => new Bench(rules, rules.start(options, 7, NEW_LEARNER), sing);

function waitFor(bench, phase) {
  while (bench.state.phase !== phase) bench.wait(10);
}

describe('the deal', () => {
  test('a seed gives the same five notes in every release', () => {
    expect(pitchesOf(rules.start(MATCH, 7, NEW_LEARNER))).toMatchInlineSnapshot(`
      [
        63,
        66,
        69,
        65,
        64,
      ]
    `);
  });

  test.each([
    [null, 62, 69],
    [[57, 64], 57, 64],
    [[60, 72], 60, 72],
  ])('with the range %j, every step stays from %i to %i', (voiceRange, low, high) => {
    for (const [seed, id] of STEP_IDS.entries()) {
      const pitches = pitchesOf(rules.start(at(id), seed, { age: 5, songs: SONG_IDS, voiceRange }));
      expect(Math.min(...pitches), id).toBeGreaterThanOrEqual(low);
      expect(Math.max(...pitches), id).toBeLessThanOrEqual(high);
    }
  });

  test('phrases come from the songs learnt', () => {
    const { tunes } = rules.start(at('song-80'), 1, { ...NEW_LEARNER, songs: ['twinkle'] });
    expect(tunes.map(({ song }) => song)).toEqual(Array(4).fill('twinkle'));
  });
});

describe('the model, coming back through the loudspeaker', () => {
  /** The pitch of the app's own flute, `lateMs` late, with each note ringing on for `ringMs`. */
  function echoing(options, lateMs, ringMs) {
    const bench = benchOf(options, () => {
      const { phrase } = bench.cues.findLast((cue) => cue.phrase);
      const seconds = (bench.elapsedMs - modelAtMs - lateMs) / 1000;
      const beat = phrase.findLast(({ at, sound }) => sound?.pitch && at <= seconds);
      if (!beat || seconds > beat.at + beat.sound.seconds + ringMs / 1000) return null;
      const { pitch, glideTo = pitch, seconds: length } = beat.sound;
      return pitch + (glideTo - pitch) * Math.min(1, (seconds - beat.at) / length);
    });
    const modelAtMs = bench.elapsedMs;
    return bench;
  }

  test.each(['any-sound', 'swoop-up', 'hold', 'one-150', 'three-100', 'song-80'])(
    'never counts at %s',
    (id) => {
      for (const [lateMs, ringMs] of [
        [0, 1200],
        [300, 900],
        [700, 300],
        [1100, 0],
      ]) {
        const bench = echoing(at(id), lateMs, ringMs);
        waitFor(bench, 'verdict');
        expect(bench.state.turn).toMatchObject({ verdict: 'unheard', landed: [] });
      }
    },
  );

  test('does not shut out a child who joins in with it and sings on', () => {
    const bench = benchOf(MATCH, ({ tunes }) => tunes[0].notes[0].pitch);
    waitFor(bench, 'verdict');
    expect(notesMatched(bench.state)).toBe(1);
  });
});

describe('a play', () => {
  test('in silence ends by itself, with nothing scored', () => {
    const state = benchOf(at('one-100')).playOut(() => undefined);
    expect(rules.outcome(state)).toEqual({ result: 'done', score: null, stars: 0 });
    expect(rules.record(state)).toEqual({
      options: at('one-100'),
      level: 'one-100',
      detail: { asked: [], centsOff: [] },
    });
  });

  test('keeps nothing of a turn that was cut short, and saves no reading of the voice', () => {
    const bench = benchOf(MATCH, () => 59.123);
    waitFor(bench, 'turn');
    bench.wait(800);
    expect(JSON.stringify(bench.state)).toContain('59.123');
    expect(rules.toSave(bench.state)).toEqual(rules.start(MATCH, 7, NEW_LEARNER));
    bench.pauseAndResume();
    expect(bench.state).toMatchObject({ phase: 'model', tries: [], turn: { strayed: [] } });
  });

  test.each([-30, 0, 35])('measures a voice that leans %i cents', (leanCents) => {
    const { measure, detail, step, learnt } = playedBy(voice({ leanCents }), MATCH, 7);
    expect(measure).toMatchObject({
      notes: 5,
      centsOff: Math.abs(leanCents),
      centsSharp: leanCents,
    });
    expect(detail.centsOff).toEqual(Array(5).fill(leanCents));
    expect([step, learnt]).toEqual([undefined, undefined]);
  });

  test('by ear, notes that were steered to are matched, but neither win nor flatter the measure', () => {
    const bench = benchOf(at('one-100'), voice({ leanCents: -250 }));
    const state = bench.playOut(() => undefined);
    expect(notesMatched(state)).toBe(8);
    expect(rules.record(state)).toMatchObject({ grade: 'struggle', measure: { centsSharp: -250 } });
  });

  test('with its perches in view, steering wins and nothing is measured', () => {
    const play = playedBy(voice({ leanCents: -250 }), { ...at('one-100'), isHelped: true }, 1);
    expect(play).toMatchObject({ step: 'one-100:helped', grade: 'good' });
    expect(play.measure).toBeUndefined();
  });

  test('a voice that stays on one note does no better than `monotoneCents`', () => {
    for (let seed = 0; seed < 2; seed++) {
      const { measure } = playedBy(monotoneSinger(65.5), MATCH, seed);
      expect(measure.centsOff).toBeGreaterThanOrEqual(0.75 * measure.monotoneCents);
    }
  });
});

describe('the range', () => {
  test.each([
    ['covers the first range', [58, 84], [62, 69]],
    ['is low', [56, 65], [58, 65]],
    ['is high', [66, 84], [66, 73]],
    ['is a man’s', [47, 58], [62, 69]],
  ])('after a swoop that %s', (_, swoop, range) => {
    expect(rangeAfterSwoops([62, 69], [swoop, swoop])).toEqual(range);
  });

  test('comes down to a voice that cannot reach its top', () => {
    const perfect = voice();
    const low = (state) => perfect(state) && Math.min(64, perfect(state));
    let voiceRange = null;
    for (let seed = 0; seed < 10; seed++)
      ({ voiceRange } = playedBy(low, at('one-100'), seed, { ...NEW_LEARNER, voiceRange }).learnt);
    expect(voiceRange[1]).toBeLessThanOrEqual(66);
  });

  test('widens after a flawless play', () => {
    expect(playedBy(voice(), at('one-100'), 1).learnt).toEqual({ voiceRange: [62, 70] });
  });
});

describe('the course', () => {
  function climb(sing, count) {
    const plays = [];
    while (plays.length < count) plays.push(playedBy(sing, optionsOnLadder(plays), plays.length));
    return plays;
  }

  test('a singer who hears nothing passes the lessons by eye, and no step after them', () => {
    const place = placeOnLadder(STEPS, climb(deafSinger(new Random(1)), 40));
    expect(place).toMatchObject({ furthest: STEP_IDS.indexOf('one-150'), passedByEar: -1 });
  });

  test('warms up on a step that was passed or skipped, and works on the one in hand', () => {
    expect(course.activity('warm-up', [], NEW_LEARNER)).toBeUndefined();
    const marks = climb(voice(), 4);
    const stepFor = (purpose) => course.activity(purpose, marks, NEW_LEARNER)?.options.step;
    expect(stepFor('warm-up')).toBeOneOf(
      STEP_IDS.slice(0, STEP_IDS.indexOf(marks.at(-1).step) + 1),
    );
    expect(stepFor('work')).toBe(STEP_IDS[placeOnLadder(STEPS, marks).step]);
    expect(stepFor('check')).toBeUndefined();
  });
});
