import { describe, expect, test } from 'vitest';
import { FANFARE } from '../../../src/music/fanfare.ts';
import { SAY_TASK } from '../../../src/core/game-rules.ts';
import { Random } from '../../../src/core/random.ts';
import { DIFFERENCE_CHECK, fitRun, trialsOf } from '../../../src/learning/checks.ts';
import { rules } from '../../../src/games/odd-note/rules/rules.ts';
import { isCelebrating } from '../../../src/games/odd-note/rules/quiz.ts';
import { rightAnswer, wrongAnswer } from '../../support/odd-note-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

const CHECK = rules.readOptions({});

/** At the start of the first question, with the demonstration forgotten. */
function begin(seed = 7) {
  const bench = new Bench(rules, rules.start(CHECK, seed));
  while (bench.state.phase === 'demonstrating') bench.wait(10);
  bench.cues.splice(0, bench.cues.length - 1);
  return bench;
}

const gapsOf = (answers) => answers.map(({ gapCents }) => gapCents);

function answer(bench, choose) {
  bench.wait(20_000);
  return bench.act(choose(bench.state));
}

/** Hears any gap of at least this many cents, and guesses at the rest. */
const hearing = (cents, random) => (state) => {
  if (state.phase !== 'asking' || state.question.gapCents >= cents) return rightAnswer(state);
  return { type: 'answer', choice: random.below(3) };
};

const flutesOf = ({ phrase }) => phrase.filter(({ sound }) => sound?.voice === 'flute');

test.each([{}, { seed: '7' }, { mode: 'check' }, { mode: 'round' }, { mode: 'round', seed: '7' }])(
  'the route %o opens by saying the task and showing each bird as the odd one',
  (route) => {
    const bench = new Bench(rules, rules.start(rules.readOptions(route), 7));
    const pointed = new Set();
    for (; bench.state.phase === 'demonstrating'; bench.wait(10))
      if (bench.state.isPointing) pointed.add(bench.state.example);
    expect(bench.cues[0]).toBe(SAY_TASK);
    expect([...pointed]).toEqual([0, 1, 2]);
  },
);

describe('the check', () => {
  test('of seed 7 asks the same questions in every release', () => {
    const { answers } = begin(7).playOut(rightAnswer);
    expect(answers.map(({ oddBird }) => oddBird).join('')).toMatchInlineSnapshot(
      `"201011220210122101012101001"`,
    );
    expect(gapsOf(answers.slice(3)).join(' ')).toMatchInlineSnapshot(
      `"700 350 175 87.5 43.8 400 28.2 20.8 15.8 12.5 10.1 400 8.4 7.1 6.2 5.5 4.9 400 4.5 4.2 3.9 3.7 3.5 400"`,
    );
    expect(answers[0].oddPitch.toFixed(4)).toMatchInlineSnapshot(`"69.5483"`);
  });

  test('is an unscored warm-up on huge gaps, then 24 trials from 700 cents', () => {
    const { detail, answers } = rules.record(begin().playOut(rightAnswer));
    expect(detail.gapCents.slice(0, 4)).toEqual([1000, 900, 800, 700]);
    expect(detail.warmUp).toBe(3);
    expect(answers).toEqual({ values: detail.gapCents.slice(3), right: Array(24).fill(true) });
  });

  test('ends after six misses in the warm-up, kindly and with no result', () => {
    const bench = begin();
    for (let miss = 1; miss <= 6; miss++) {
      expect(rules.outcome(bench.state)).toBeUndefined();
      answer(bench, rightAnswer);
      answer(bench, wrongAnswer);
    }
    expect(rules.outcome(bench.state)).toEqual({ result: 'done', score: null, stars: 1 });
    expect(rules.record(bench.state).answers).toBeUndefined();
  });

  test.each([
    ['into the run', 3, rightAnswer, 1000],
    ['with the game', 6, wrongAnswer, 1550],
  ])('celebrates once when the warm-up ends %s', (_, answers, choose, afterMs) => {
    const bench = begin();
    for (let done = 0; done < answers; done++) answer(bench, choose);
    bench.wait(afterMs - 10);
    expect(isCelebrating(bench.state)).toBe(false);
    bench.wait(1600);
    expect(isCelebrating(bench.state)).toBe(true);
    bench.playOut(rightAnswer);
    const flourishes = bench.sounds.filter(({ voice, pitch }) => voice === 'harp' && pitch === 60);
    expect(flourishes).toHaveLength(1);
  });

  test('earns three stars and the fanfare, whatever was heard', () => {
    const guesser = begin();
    for (let step = 0; step < 3; step++) answer(guesser, rightAnswer);
    guesser.playOut(wrongAnswer);
    expect(rules.outcome(guesser.state)).toEqual({ result: 'done', score: null, stars: 3 });
    expect(guesser.cues.at(-1)).toBe(FANFARE);
  });

  test('lasts under three minutes, with two seconds to think each time', () => {
    const bench = begin();
    bench.playOut(hearing(100, new Random(1)));
    const answers = bench.state.answers.length;
    expect(bench.elapsedMs + answers * 2000).toBeLessThan(180_000);
  });

  test('logs trials from which the fit finds the threshold', () => {
    const trials = trialsOf(rules.record(begin().playOut(hearing(60, new Random(2)))).answers);
    expect(fitRun(DIFFERENCE_CHECK, trials).cents).toBeGreaterThan(35);
    expect(fitRun(DIFFERENCE_CHECK, trials).cents).toBeLessThan(85);
  });
});

describe('a trial', () => {
  test('takes no answer while the birds sing', () => {
    const bench = begin();
    bench.wait(2300);
    expect(bench.state.notesHeard).toBe(3);
    bench.act({ type: 'answer', choice: 0 });
    expect(bench.state.answers).toEqual([]);
  });

  test.each([
    ['on request', (bench) => bench.act({ type: 'hear-again' })],
    ['after a pause', (bench) => bench.pauseAndResume()],
  ])('is sung again, unchanged and not scored, %s', (_, repeat) => {
    const bench = begin();
    bench.wait(5000);
    repeat(bench);
    expect(bench.cues).toHaveLength(2);
    expect(bench.cues[1]).toEqual(bench.cues[0]);
    expect(bench.state).toMatchObject({ phase: 'playing', answers: [], question: { repeats: 1 } });
  });

  test('that was answered before a pause is not asked twice', () => {
    const bench = begin();
    answer(bench, rightAnswer);
    bench.pauseAndResume();
    expect(bench.state.answers).toHaveLength(1);
    expect(bench.state.question).toMatchObject({ gapCents: 900, repeats: 0 });
  });

  test('that is missed has the odd bird sing again, alone', () => {
    const bench = begin();
    const { oddBird, oddPitch } = bench.state.question;
    expect(flutesOf(answer(bench, wrongAnswer).at(-1))).toMatchObject([
      { sound: { pitch: oddPitch }, action: { type: 'note', count: oddBird + 1 } },
    ]);
  });

  test.each([rightAnswer, wrongAnswer])(
    'never overlaps the sounds of the last answer',
    (choose) => {
      const bench = begin();
      const ends = answer(bench, choose)
        .flatMap((cue) => cue.phrase ?? { at: cue.delay ?? 0, sound: cue })
        .map(({ at, sound }) => at + (sound?.seconds ?? 0));
      expect(Math.max(...ends) * 1000).toBeLessThan(bench.state.waitMs);
    },
  );

  test('gives nothing away by place, direction, level or distance from the recording', () => {
    const states = Array.from({ length: 3000 }, (_, seed) => rules.start(CHECK, seed));
    const share = (holds) => states.filter(holds).length / states.length;
    const fromRecording = (pitch) => Math.abs(pitch - 76);
    for (const bird of [0, 1, 2]) {
      expect(share(({ question }) => question.oddBird === bird)).toBeCloseTo(1 / 3, 1);
    }
    expect(share(({ question: q }) => q.oddPitch > q.commonPitch)).toBeCloseTo(1 / 2, 1);
    expect(
      share(({ question: q }) => fromRecording(q.oddPitch) > fromRecording(q.commonPitch)),
    ).toBeCloseTo(1 / 2, 1);
    expect(
      share(({ question: { oddBird, decibels } }) => decibels[oddBird] === Math.max(...decibels)),
    ).toBeCloseTo(1 / 3, 1);
  });
});
