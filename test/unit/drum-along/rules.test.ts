import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { course } from '../../../src/games/drum-along/rules/course.ts';
import { scale } from '../../../src/games/drum-along/rules/options.ts';
import { DRUM, timeIn } from '../../../src/games/drum-along/rules/phrases.ts';
import { gapsOf } from '../../../src/games/drum-along/rules/pieces.ts';
import { rules } from '../../../src/games/drum-along/rules/rules.ts';
import { isSeen, taskInHand } from '../../../src/games/drum-along/rules/state.ts';
import { STEPS } from '../../../src/games/drum-along/rules/steps.ts';
import { viewOf } from '../../../src/games/drum-along/showing.ts';
import { isHeard } from '../../../src/learning/belief.ts';
import { readingAfter } from '../../../src/learning/estimate.ts';
import { drumAlongRows } from '../../bench/drum-along.ts';
import { atRandom, drum, hammering, ownTempo, steady, tapsDue } from '../../support/drummers.ts';
import { Bench } from '../../support/rules-bench.ts';

const SEEDS = [...Array(20).keys()];

/** The plays of a child who needs no example. */
const ALL_WON = STEPS.map(({ id }) => ({ step: id, grade: 'good' }));

const start = (route, seed = 1) =>
  rules.start(rules.readOptions(route, ALL_WON, NEW_LEARNER), seed, NEW_LEARNER);
const host = (route, seed?) => new Bench(rules, start(route, seed));
const phraseOf = (bench) => bench.cues.findLast((cue) => cue.phrase).phrase;
const keptIn = ({ results }) => results.map(({ kept }) => kept);
const perfect = (due) => due;

test('a short run of the benchmark meets every row', () => {
  const ids = ['together', 'beat-70', 'little-band', 'rests-6', 'two-60', 'mixed-6', 'beat-32'];
  const steps = STEPS.filter(({ id }) => ids.includes(id));
  expect(drumAlongRows(25, steps).filter(({ met }) => !met)).toEqual([]);
}, 60_000);

describe('songs', () => {
  test('no two in a play are within a tenth of each other’s tempo', () => {
    for (const { id } of STEPS.filter(({ task }) => task.kind === 'beat'))
      for (const seed of SEEDS) {
        const tempos = start({ step: id }, seed).pieces.map(({ beatSeconds }) => beatSeconds);
        const apart = gapsOf(tempos.sort().map(Math.log));
        expect(Math.min(...apart), id).toBeGreaterThan(Math.log(1.1));
      }
  });

  test('a steady delay changes neither the result nor the measure', () => {
    const played = (delay) => drum({ mode: 'beat' }, 3, steady(0.04, delay)(new Random(1))).results;
    const figures = (delay) => played(delay).flatMap(({ errorsMs }) => errorsMs);
    for (const delay of [0.1, 0.2, 0.3])
      expect(figures(delay)).toEqual(figures(0).map((ms) => expect.closeTo(ms, -0.5)));
  });

  test('two hands that land together are one tap', () => {
    const twice = (due) => due.flatMap((at) => [at, at + 0.04]);
    for (const mode of ['beat', 'echo'])
      expect(keptIn(drum({ mode }, 1, twice))).not.toContain(false);
  });

  test.each([
    ['two-60', 'every beat', (due) => due.flatMap((at) => [at, at + gapsOf(due)[0] / 2])],
    ['two-60', 'the weak beats', (due) => due.map((at) => at + gapsOf(due)[0] / 2)],
    [
      'band-march',
      'every beat',
      (due) => due.flatMap((at, n) => (n % 3 === 2 ? [at, at + gapsOf(due)[0]] : at)),
    ],
    ['band-gallop', 'every beat', (due) => due.filter((_, n) => n % 5 !== 3)],
    [
      'silence-50',
      'nothing in the silence',
      (due) => due.filter((_, n) => Math.abs(n - due.length / 2) > 3),
    ],
    ['beat-70', 'twice a beat', (due) => due.flatMap((at) => [at, at + 0.15])],
  ])('at %s, tapping %s keeps no song', (step, _, drummer) => {
    expect(keptIn(drum({ step }, 1, perfect))).not.toContain(false);
    expect(keptIn(drum({ step }, 1, drummer))).not.toContain(true);
  });

  test('nothing starts to sound while the music has dropped out', () => {
    const bench = host({ step: 'silence-50' });
    const times = phraseOf(bench).flatMap(({ at, sound }) => (sound ? at : []));
    const longest = Math.max(...gapsOf(times.sort((a, b) => a - b)));
    expect(longest / bench.state.pieces[0].beatSeconds).toBeGreaterThan(8);
  });

  test('a play that nobody drums in has no grade', () => {
    const state = drum({ step: 'beat-70' }, 1, () => []);
    expect(rules.outcome(state)).toMatchObject({ result: 'done', stars: 0 });
    expect(rules.record(state).grade).toBeUndefined();
  });
});

describe('echoes', () => {
  test('`mode=echo` is five uneven rhythms, each with no second try', () => {
    for (const seed of SEEDS) {
      let tries = 0;
      const { pieces } = drum({ mode: 'echo' }, seed, (due) => (tries++, due.slice(1)));
      expect(tries).toBe(5);
      for (const { places } of pieces) expect(new Set(gapsOf(places)).size).toBeGreaterThan(1);
    }
  });

  test('while "Listen" shows only the rhythm sounds, even if the child taps', () => {
    const bench = host({ mode: 'echo' });
    const phrase = phraseOf(bench);
    const listen = phrase.find(({ action }) => action?.type === 'listen').at;
    for (const { at, sound } of phrase.filter(({ sound }) => sound && sound !== DRUM))
      expect(at + sound.seconds).toBeLessThan(listen);
    for (; bench.state.phase !== 'asking'; bench.wait(100))
      expect(bench.act({ type: 'tap' })).toEqual([]);
    expect(bench.act({ type: 'tap' })).toEqual([DRUM]);
  });

  test('a little quicker or slower is the same rhythm', () => {
    for (const stretch of [0.8, 1.25]) {
      const stretched = (due) => due.map((at) => due[0] + (at - due[0]) * stretch);
      expect(keptIn(drum({ step: 'dotted-8' }, 1, stretched))).not.toContain(false);
    }
  });

  test('on the ladder a miss is shown and tried again, twice at most, and that try does not count', () => {
    let tries = 0;
    const state = drum({ step: 'rests-6' }, 1, (due) =>
      [1, 3].includes(tries++) ? due : [due[0]],
    );
    expect(tries).toBe(7);
    expect(rules.record(state).grade).toBe('struggle');
  });

  test('a pause in the middle of an echo plays the same rhythm afresh', () => {
    const bench = host({ mode: 'echo' });
    const first = phraseOf(bench);
    bench.wait(1000 * tapsDue(bench.state, first)[0]);
    bench.act({ type: 'tap' });
    bench.pauseAndResume();
    expect(phraseOf(bench)).toEqual(first);
    expect(bench.state).toMatchObject({ taps: [], results: [] });
  });

  test('a song’s rhythm comes first from those that the child has learnt', () => {
    const learner = { ...NEW_LEARNER, songs: ['frog-song'] };
    const options = { ...rules.readOptions({ step: 'song-9' }, [], learner), start: [5, 1, 0, 9] };
    expect(rules.start(options, 1, learner).pieces[0].song).toBe('frog-song');
  });
});

test.each(['beat', 'echo'])('in %s, a tap before the phrase has begun does not count', (mode) => {
  const bench = host({ mode });
  bench.act({ type: 'tap', at: 15 });
  expect(bench.state).toMatchObject({ phase: 'ready', taps: [] });
});

test('beyond the lessons, no picture moves with the music', () => {
  for (const { id, isLesson = false } of STEPS) {
    const bench = host({ step: id });
    const pictures = new Set();
    for (let ms = 0; ms < 8000; ms += 100, bench.wait(100))
      pictures.add(viewOf(bench.state).strokes);
    expect(pictures.size > 1, id).toBe(isLesson);
  }
});

test('a child who skips the lessons is shown the first song, until one play is won', () => {
  const learner = { ...NEW_LEARNER, isExperienced: true };
  const seenAfter = (plays) => {
    const state = rules.start(rules.nextOptions(plays, undefined, learner), 1, learner);
    return state.pieces.map((_, piece) => isSeen({ ...state, piece }));
  };
  expect(seenAfter([])).toEqual([true, false, false]);
  expect(seenAfter([{ step: 'beat-70', grade: 'good' }])).toEqual([false, false, false]);
});

test('`mode=echo` shows its first rhythm until a play of rhythms is won, and sounds the same', () => {
  const after = (plays) =>
    rules.start(rules.readOptions({ mode: 'echo' }, plays, NEW_LEARNER), 1, NEW_LEARNER);
  const seen = (state) =>
    state.pieces.flatMap((_, piece) => (isSeen({ ...state, piece }) ? piece : []));
  const won = [{ level: 'echo', outcome: 'won' }];
  expect([[], won, [{ step: 'rests-6', grade: 'good' }]].map(after).map(seen)).toEqual([
    [0],
    [],
    [],
  ]);
  expect(after([]).pieces).toEqual(after(won).pieces);
  expect(phraseOf(new Bench(rules, after([])))).toEqual(phraseOf(new Bench(rules, after(won))));
  expect(rules.nextOptions(won, after([]).options, NEW_LEARNER).showsFirst).toBe(false);
});

test.each([{ mode: 'beat' }, { step: 'slow-75' }, { step: 'rests-6' }])(
  'the link %o shows its first piece until one like it is won, and deals the same',
  (route) => {
    const [fresh, known] = [[], ALL_WON].map((plays) =>
      rules.start(rules.readOptions({ ...route, seed: '7' }, plays, NEW_LEARNER), 7, NEW_LEARNER),
    );
    expect([fresh, { ...fresh, piece: 1 }, known].map(isSeen)).toEqual([true, false, false]);
    expect(fresh.pieces).toEqual(known.pieces);
  },
);

test.each(['silence-50', 'three-60', 'band-gallop'])(
  'at %s the partner first shows what is new, even to a child who keeps a plain beat',
  (step) => {
    const options = rules.readOptions({ step }, [{ step: 'beat-70', grade: 'good' }], NEW_LEARNER);
    const state = rules.start(options, 7, NEW_LEARNER);
    const [piece, task] = [state.pieces[0], taskInHand(state)];
    const strokes = phraseOf(new Bench(rules, state))
      .flatMap(({ at, action }) => (action?.type === 'stroke' ? at : []))
      .filter((at) => at >= timeIn(piece, task)(0));
    const due = piece.places.map(timeIn(piece, task));
    expect(strokes.length).toBeGreaterThanOrEqual((task.silence ? 1 : 0.35) * due.length);
    expect(strokes).toEqual(due.slice(0, strokes.length));
  },
);

test('the guide speaks before a lesson’s first song, and never while one is to be judged', () => {
  const kinds = (bench) => bench.cues.map((cue) => cue.say ?? (cue.phrase && 'phrase'));
  const lesson = host({ step: 'together' });
  lesson.playOut(() => undefined);
  expect(kinds(lesson)).toEqual(['task', 'phrase', 'phrase', 'phrase', 'phrase']);
});

describe('the measure', () => {
  const readingOf = (drummer, plays) => {
    const random = new Random(1);
    const marks = Array.from({ length: plays }, (_, seed) => ({
      day: '2025-01-06',
      ...rules.record(drum({ mode: 'beat' }, seed, drummer(random))),
    }));
    return readingAfter(scale, marks);
  };

  test.each([20, 40, 70])('finds a spread of %i ms within a fifth, from five plays', (spread) => {
    const reading = readingOf(steady(spread / 1000, 0.2), 5);
    expect(isHeard(scale, reading)).toBe(true);
    expect(Math.abs(scale.valueAt(reading.level) / (0.6745 * spread) - 1)).toBeLessThan(0.2);
  });

  test.each(Object.entries({ atRandom, hammering, ownTempo }))(
    '%s gets no figure',
    (_, drummer) => {
      expect(isHeard(scale, readingOf(drummer, 30))).toBe(false);
    },
  );

  test('a four-year-old’s round lasts under a minute, and follows a first win', () => {
    const learner = { ...NEW_LEARNER, age: 4 };
    const roundAfter = (step) => course.activity('check', [{ step, grade: 'good' }], learner);
    expect(roundAfter('bang')).toBeUndefined();
    for (const seed of SEEDS) {
      const bench = new Bench(rules, rules.start(roundAfter('together').options, seed, learner));
      bench.playOut(() => undefined);
      expect(bench.elapsedMs).toBeLessThan(60_000);
    }
  });
});
