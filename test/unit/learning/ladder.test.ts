import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/days.ts';
import { Random } from '../../../src/core/random.ts';
import { GRADES, PURPOSES } from '../../../src/core/records.ts';
import { helpedId, STANDARD } from '../../../src/learning/ladder.ts';
import { valueAt } from '../../../src/learning/ease.ts';
import { ladderNews, placeOn } from '../../../src/learning/place.ts';
import { noisyDays, THREE } from '../../support/noisy-rounds.ts';

const of = (kind, value) => ({ id: `${kind}-${value}`, kind, value });
const LADDER = {
  scale: THREE,
  startAt: (age) => (age < 7 ? 0 : 1),
  steps: [
    { id: 'look', isLesson: true },
    { id: 'listen', isLesson: true },
    ...[of(STANDARD, 900), of('wait', 700), of(STANDARD, 400), of('wait', 200)],
    ...[of(STANDARD, 100), of('duet', 100), of('wait', 100), of('duet', 50), of(STANDARD, 15)],
  ],
};
const IDS = LADDER.steps.map(({ id }) => id);
const DAY = '2025-02-03';

const play = (step, grade, more) => ({ day: DAY, purpose: 'work', step, grade, ...more });
const passing = (...ids) => ids.flatMap((id) => [play(id, 'good'), play(id, 'good')]);
const measured = (cents) => noisyDays([THREE], 8, () => ({ cents }), new Random(1))[0].marks;
const place = (plays, age) => placeOn(LADDER, plays, { age });
const next = (plays) => IDS[place(plays).step];
const passed = (plays) => IDS.filter((_, index) => place(plays).passed[index]);

test('age sets the start, until the first play has settled it', () => {
  expect([place([]).step, place([], 8).step]).toEqual([0, 1]);
  expect(place([play('look', 'fair')], 8).step).toBe(0);
  expect(place([play('listen', 'fair')]).step).toBe(1);
});

test('two wins pass a step, and one flawless win a lesson', () => {
  expect(next([play('look', 'good')])).toBe('look');
  expect(next([play('look', 'good'), play('look', 'fair'), play('look', 'good')])).toBe('listen');
  expect(next([play('look', 'flawless')])).toBe('listen');
  expect(passed([play('wait-700', 'flawless')])).toEqual([]);
});

test('rounds pass the marks that the edge is beyond, and no other kind', () => {
  expect(passed(measured(40))).toEqual(['standard-900', 'standard-400', 'standard-100']);
  expect(place(measured(40))).toMatchObject({ step: 3, furthest: 7, passedByEar: 6 });
  expect(passed(measured(600))).toEqual(['standard-900']);
});

test('a new kind is asked where the child can hear it, and more widely after a loss', () => {
  const duet = (plays) => valueAt(LADDER, plays, IDS.indexOf('duet-100'));
  expect(duet([])).toBe(100);
  expect(duet(measured(200))).toBeGreaterThan(400);
  expect(duet(measured(15))).toBeLessThan(80);
  expect(duet([...measured(80), play('duet-100', 'fair')])).toBeGreaterThan(duet(measured(80)));
});

test('a kind that a fine ear keeps losing comes back to its own gap', () => {
  const lost = [...measured(5), ...Array(4).fill(play('duet-100', 'struggle'))];
  expect(valueAt(LADDER, lost, IDS.indexOf('duet-100'))).toBe(100);
});

test('a passed step is reviewed near the edge, and warms up well clear of it', () => {
  const plays = [...measured(80), ...Array(6).fill(play('wait-700', 'flawless'))];
  const [review, warmUp] = [false, true].map((isEasy) =>
    valueAt(LADDER, plays, IDS.indexOf('wait-700'), isEasy),
  );
  expect(review).toBeLessThan(120);
  expect(warmUp).toBeGreaterThan(4 * review);
});

test('an easy step is not given a third time running', () => {
  const lost = [...passing('look'), ...Array(3).fill(play('listen', 'fair'))];
  expect(next([...lost, play('look', 'good')])).toBe('look');
  expect(place([...lost, ...passing('look')]).warmUp).toBeUndefined();
});

test('a coarse ear goes round the narrow steps to the next new kind', () => {
  expect(next([...measured(200), ...passing('wait-700', 'standard-400')])).toBe('duet-100');
});

test('a run of wins leaps within a kind, and passing there passes what was leapt', () => {
  const run = [...measured(20), ...passing('listen', 'wait-700')];
  expect(next(run)).toBe('wait-100');
  expect(passed([...run, ...passing('wait-100')])).toContain('wait-200');
});

test.each(['link', 'challenge', 'set'])(
  'one play by a %s opens nothing, and hides no news',
  (purpose) => {
    for (const grade of [undefined, ...GRADES]) {
      const far = play('duet-50', grade, { purpose, measure: { edge: 10 } });
      expect(place([far], 8)).toMatchObject({ step: 1, furthest: 1, passedByEar: -1 });
      expect(ladderNews(LADDER, [far, ...passing('look')])).toMatchObject({
        kind: 'step',
        index: 1,
      });
    }
  },
);

test('set practice passes no step', () => {
  const wins = Array(4).fill(play('duet-100', 'flawless', { purpose: 'set' }));
  expect(place(wins)).toEqual(place([]));
});

test('any other win counts whatever its purpose, and a restart or a helped play is no try', () => {
  const wins = ['link', 'warm-up'].map((purpose) => play('duet-100', 'good', { purpose }));
  expect(passed(wins)).toEqual(['duet-100']);
  const others = Array(9).fill([
    play('look', undefined, { outcome: 'abandoned' }),
    play(helpedId('look'), 'fair'),
  ]);
  expect(place(others.flat())).toEqual(place([]));
});

test('losses bring steps that are won with ease, while the goal stays', () => {
  const lost = [
    ...passing('look', 'listen'),
    play('standard-900', 'fair'),
    play('wait-700', 'fair'),
  ];
  expect(place(lost)).toMatchObject({ step: 0, goal: 2 });
  expect(next([...lost, play('look', 'good'), play('listen', 'good')])).toBe('standard-900');
});

test('a child who wins only lessons tries no step over six times in four weeks', () => {
  const plays = [];
  for (let index = 0; index < 600; index++) {
    const { id, isLesson } = LADDER.steps[place(plays).step];
    plays.push(
      play(id, isLesson ? 'good' : 'struggle', { day: addDays(DAY, Math.floor(index / 5)) }),
    );
  }
  for (const [first, { step }] of plays.entries()) {
    const tries = plays.slice(first, first + 5 * 28).filter((each) => each.step === step);
    if (IDS.indexOf(step) > 1) expect(tries.length).toBeLessThanOrEqual(6);
  }
});

test('the news is of a win, a new step, marks passed in a round, or the end', () => {
  const news = (plays) => ladderNews(LADDER, plays);
  expect(news([play('look', 'fair')])).toBeUndefined();
  expect(news([play('look', 'good')])).toEqual({ kind: 'win', index: 0, wins: 1 });
  expect(news([{ day: DAY, measure: { edge: 300 } }]).kind).toBe('step');
  expect(news(passing('standard-15')).kind).toBe('end');
  // A fine ear alone does not finish a ladder whose other kinds were never played.
  expect(place([{ day: DAY, measure: { edge: 10 } }]).finished).toBe(false);
});

test('a child whose old plays skipped steps goes on from the furthest that was passed', () => {
  const old = passing('duet-100').map((each) => ({ ...each, purpose: undefined }));
  expect(IDS[place(old).goal]).toBe('wait-100');
  expect(IDS[place(passing('duet-100')).goal]).toBe('standard-900');
});

test('a round is due after three plays without one', () => {
  expect(place([...measured(80), ...passing('wait-700')]).isCheckDue).toBe(false);
  expect(place([...measured(80), ...passing('wait-700', 'duet-100')]).isCheckDue).toBe(true);
});

test('no further play, and no merge, takes back a step that was passed', () => {
  const anyPlay = fc.record({
    day: fc.nat(40).map((days) => addDays(DAY, days)),
    step: fc.constantFrom(...IDS, 'unknown', undefined),
    grade: fc.constantFrom(...GRADES, undefined),
    purpose: fc.constantFrom(...PURPOSES, undefined),
    measure: fc.option(fc.record({ edge: fc.integer({ min: 5, max: 2000 }) }), {
      nil: undefined,
      freq: 2,
    }),
  });
  fc.assert(
    fc.property(fc.array(anyPlay), fc.array(anyPlay), fc.nat(), (own, others, seed) => {
      const merged = new Random(seed).shuffled([...own, ...others]);
      expect(passed(merged)).toEqual(expect.arrayContaining(passed(own)));
      expect(place(merged).furthest).toBeGreaterThanOrEqual(place(merged).step);
    }),
  );
});
