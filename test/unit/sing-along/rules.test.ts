import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/core/days.ts';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { estimateOf } from '../../../src/learning/estimate.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { optionsOnLadder, plainStep } from '../../../src/listening/rules/ladder-game.ts';
import { upgradeSavedGame } from '../../../src/platform/storage/formats/upgrade.ts';
import { SONG_IDS } from '../../../src/music/songs/songs.ts';
import { course } from '../../../src/games/sing-along/rules/course.ts';
import { ladder } from '../../../src/games/sing-along/rules/options.ts';
import { rangeAfterSwoops } from '../../../src/games/sing-along/rules/range.ts';
import { rules } from '../../../src/games/sing-along/rules/rules.ts';
import { notesMatched } from '../../../src/games/sing-along/rules/state.ts';
import { STEP_IDS, STEPS } from '../../../src/games/sing-along/rules/steps.ts';
import { secondsOf } from '../../../src/games/sing-along/rules/tunes.ts';
import { median } from '../../../src/games/sing-along/rules/voice.ts';
import { Bench } from '../../support/rules-bench.ts';
import { deafSinger, monotoneSinger, playedBy, singer } from '../../support/simulated-singers.ts';

const at = (id) => plainStep(ladder, STEP_IDS.indexOf(id));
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
      if (bench.state.phase === 'room') return null;
      const { phrase } = bench.cues.findLast((cue) => cue.phrase);
      const seconds = (bench.elapsedMs - modelAtMs - lateMs) / 1000;
      const beat = phrase.findLast(({ at, sound }) => sound?.pitch && at <= seconds);
      if (!beat || seconds > beat.at + beat.sound.seconds + ringMs / 1000) return null;
      const { pitch, glideTo = pitch, seconds: length } = beat.sound;
      return pitch + (glideTo - pitch) * Math.min(1, (seconds - beat.at) / length);
    });
    waitFor(bench, 'model');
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
    const bench = benchOf(MATCH, ({ phase, tunes }) =>
      phase === 'room' ? null : tunes[0].notes[0].pitch,
    );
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
    const bench = benchOf(MATCH, ({ phase }) => (phase === 'room' ? null : 59.123));
    waitFor(bench, 'turn');
    bench.wait(800);
    expect(JSON.stringify(bench.state)).toContain('59.123');
    expect(rules.toSave(bench.state)).toEqual(rules.start(MATCH, 7, NEW_LEARNER));
    bench.pauseAndResume();
    expect(bench.state).toMatchObject({ phase: 'room', tries: [], turn: { strayed: [] } });
  });

  test.each([-30, 0, 35])('measures a voice that leans %i cents', (leanCents) => {
    const { measure, detail, answers, step, learnt } = playedBy(voice({ leanCents }), MATCH, 7);
    expect(measure).toMatchObject({
      centsOff: Math.abs(leanCents),
      centsSharp: leanCents,
    });
    expect(detail.centsOff).toEqual(Array(5).fill(leanCents));
    expect(answers).toEqual({ values: Array(5).fill(Math.abs(leanCents)) });
    expect([step, learnt]).toEqual([undefined, undefined]);
  });

  test('by ear, notes that were steered to are matched, but neither win nor flatter the measure', () => {
    const bench = benchOf(at('one-100'), voice({ leanCents: -250 }));
    const state = bench.playOut(() => undefined);
    expect(notesMatched(state)).toBe(8);
    expect(rules.record(state)).toMatchObject({ grade: 'struggle', measure: { centsSharp: -250 } });
  });

  test('with its perches in view, steering wins and nothing is measured', () => {
    const play = playedBy(voice({ leanCents: -250 }), at('one-in-view'), 1);
    expect(play).toMatchObject({ step: 'one-in-view', grade: 'good' });
    expect(play.measure).toBeUndefined();
  });

  test('has answers only where single notes are sung by ear, also when it is left half done', () => {
    const answersAt = (id) => playedBy(voice(), at(id), 1).answers?.values.length;
    expect(['one-in-view', 'long-150', 'leap-100', 'one-70'].map(answersAt)).toEqual([
      undefined,
      undefined,
      undefined,
      8,
    ]);
    const bench = benchOf(MATCH, voice({ leanCents: 20 }));
    waitFor(bench, 'verdict');
    expect(rules.record(bench.state).answers).toEqual({ values: [20] });
  });

  test.each([
    ['three-80', false, 'three-80'],
    ['long-115', true, 'one-in-view'],
    ['song-80', true, 'cuckoo-in-view'],
  ])('saved by version 2 at %s, helped: %s, goes on at %s', (step, isHelped, now) => {
    const { range, tunes } = rules.start(at(step), 1, NEW_LEARNER);
    const options = { mode: 'practice', step, isHelped, stretch: 0, findsRange: true };
    const tries = [{ tune: 0, isMatched: true, notes: 1, atOnce: 1, centsOff: [10] }];
    const rest = {
      tune: 0,
      unheard: 0,
      phase: 'ready',
      sounding: null,
      turn: { ms: 0 },
      waitMs: 0,
    };
    const old = {
      version: 2,
      game: 'sing-along',
      state: { options, range, tunes, tries, ...rest },
    };
    const bench = new Bench(
      rules,
      v.parse(rules.schemas.state, upgradeSavedGame(old).state),
      voice(),
    );
    const state = bench.playOut(() => undefined);
    expect(state.tries.map(({ tune }) => tune)).toEqual([...tunes.keys()]);
    expect(rules.record(state).step).toBe(now);
  });
});

describe('the range', () => {
  test.each([
    ['covers the first range', [58, 84], [62, 69]],
    ['is low', [56, 65], [58, 65]],
    ['is high', [66, 84], [66, 73]],
    ['is a man’s', [47, 58], [62, 69]],
    ['is whistled', [86, 96], [62, 69]],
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

  test('stays where it is for a whistler who misses', () => {
    const { learnt } = playedBy(voice({ leanCents: 2600, steers: false }), at('one-100'), 1);
    expect(learnt.voiceRange).toEqual([62, 69]);
  });

  test('widens after a flawless play', () => {
    expect(playedBy(voice(), at('one-100'), 1).learnt).toEqual({ voiceRange: [62, 70] });
  });
});

describe('the course', () => {
  const aged = (age) => ({ ...NEW_LEARNER, age });

  /** Three plays a day, of whatever the ladder asks for next. */
  function climb(sing, count, learner = NEW_LEARNER) {
    const plays = [];
    while (plays.length < count) {
      const play = playedBy(sing, optionsOnLadder(ladder, plays, learner), plays.length, learner);
      plays.push({
        ...play,
        purpose: 'work',
        day: addDays('2026-01-05', Math.floor(plays.length / 3)),
      });
    }
    return plays;
  }

  test.each([
    ['hears nothing', deafSinger(new Random(1))],
    ['stays on one note', monotoneSinger(65.5)],
  ])('a singer who %s is never given a level', (_, sing) => {
    const plays = climb(sing, 24, aged(8));
    expect(plays.filter(({ answers }) => answers).length).toBeGreaterThan(4);
    expect(estimateOf(course.scale, plays).status).not.toBe('heard');
    expect(plays.filter(({ measure }) => measure?.edge)).toEqual([]);
  });

  test('one round places a good singer of eight, and measures how near they come', () => {
    const sing = voice({ errorCents: 40 });
    const { options } = course.activity('check', [], aged(8));
    const plays = [{ ...playedBy(sing, options, 1), purpose: 'check', day: '2026-01-05' }];
    expect([plays[0].level, plays[0].step, plays[0].grade]).toEqual([
      'round',
      undefined,
      undefined,
    ]);
    expect(placeOn(ladder, plays, { age: 8 }).passed[STEP_IDS.indexOf('one-80')]).toBe(true);
    const later = climb(sing, 12, aged(8));
    const usual = median(later.flatMap(({ answers }) => answers?.values ?? []));
    expect(Math.abs(Math.log2(estimateOf(course.scale, later).value / usual))).toBeLessThan(0.35);
  });

  test('a new kind of tune is asked within a window that suits the voice', () => {
    const centsFor = (errorCents) =>
      optionsOnLadder(
        ladder,
        climb(voice({ errorCents }), 12, aged(8)),
        aged(8),
        STEP_IDS.indexOf('song-80'),
      ).cents;
    expect(centsFor(20)).toBeLessThan(80);
    expect(centsFor(90)).toBeGreaterThan(110);
  });

  test('no play of a four-year-old’s is much over a minute, even if every turn is missed', () => {
    const round = ladder.roundFor(null, { place: { step: 0 }, learner: aged(4) });
    for (const options of [
      round,
      ...STEPS.map((_, index) => optionsOnLadder(ladder, [], aged(4), index)),
    ]) {
      const bench = benchOf(options, ({ phase, turn, tunes, tune }) =>
        phase === 'turn' && turn.ms > 500 && turn.ms < 1200 + 1000 * secondsOf(tunes[tune])
          ? 58
          : null,
      );
      expect(rules.outcome(bench.playOut(() => undefined)).stars).toBeGreaterThan(0);
      expect(bench.elapsedMs / 1000, options.step).toBeLessThan(66);
    }
  });
});
