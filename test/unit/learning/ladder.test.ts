import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GRADES } from '../../../src/core/records.ts';
import { helpedId, placeOnLadder } from '../../../src/learning/ladder.ts';
import { ladderNews } from '../../../src/learning/place.ts';

const STEPS = [
  { id: 'a', isLesson: true },
  { id: 'b', isLesson: true },
  { id: 'c', isLesson: true },
  { id: 'd' },
  { id: 'e', hasHelp: true },
  { id: 'f' },
  { id: 'g', isVariation: true },
  { id: 'h', winsToPass: 3 },
  { id: 'i' },
];

const place = (plays) => placeOnLadder(STEPS, plays);
const times = (count, grade) => Array(count).fill(grade);
const at = (index, ...grades) => grades.map((grade) => ({ step: STEPS[index].id, grade }));

/** Adds plays of whatever the ladder offers. */
const then = (plays, ...grades) =>
  grades.reduce((log, grade) => {
    const { index, kind } = place(log).next;
    const { id } = STEPS[index];
    return [...log, { step: kind === 'helped' ? helpedId(id) : id, grade }];
  }, plays);
const reach = (index) => then([], ...times(2 * index + Number(index > 7), 'good'));
const after = (plays, ...grades) => place(then(plays, ...grades));

test('a new child starts on the first step, or where the game says', () => {
  expect(place([])).toEqual({
    step: 0,
    furthest: 0,
    isEased: false,
    finished: false,
    wins: times(9, 0),
    passedByEar: -1,
    stretch: 0,
    next: { index: 0, kind: 'work' },
  });
  expect(placeOnLadder(STEPS, [], 3)).toMatchObject({ step: 3, furthest: 3 });
  expect(() => placeOnLadder(STEPS, [], 9)).toThrow('no step 9');
});

test('two wins pass a step, or as many as it asks for, and a win is never taken away', () => {
  expect(after(reach(3), 'flawless')).toMatchObject({ step: 3, wins: [2, 2, 2, 1, 0, 0, 0, 0, 0] });
  expect(after(reach(3), 'good', 'struggle', 'fair', undefined, 'good').step).toBe(4);
  expect(after(reach(7), 'good', 'good').step).toBe(7);
  expect(after(reach(7), 'good', 'good', 'good').step).toBe(8);
});

test('flawless play skips a step, but not the first that needs the ear, nor the last', () => {
  expect(after([], 'flawless', 'flawless').step).toBe(2);
  expect(after(reach(2), 'flawless', 'flawless').step).toBe(3);
  expect(after(reach(3), 'flawless', 'flawless').step).toBe(5);
  expect(after(reach(3), 'good', 'flawless').step).toBe(4);
  expect(after(reach(7), ...times(3, 'flawless'))).toMatchObject({ step: 8, finished: false });
});

test('flawless replays do not take a child off the step being worked on', () => {
  expect(place([...then(reach(4), 'fair'), ...at(3, 'flawless', 'flawless')]).step).toBe(4);
});

test('only two struggles with no win between ease a step', () => {
  expect(after(reach(4), 'struggle', 'fair', undefined, undefined).step).toBe(4);
  expect(after(reach(4), 'struggle', 'good', 'struggle').step).toBe(4);
  expect(after(reach(4), 'struggle', 'struggle')).toMatchObject({
    step: 3,
    furthest: 4,
    isEased: true,
  });
  expect(place([...reach(4), ...at(2, 'struggle', 'struggle')]).step).toBe(4);
  expect(after([], 'struggle', 'struggle').step).toBe(0);
});

test('easing passes over variations, and two wins lead straight back', () => {
  const eased = then(reach(6), 'struggle', 'struggle');
  expect(place(eased).step).toBe(4);
  expect(after(eased, 'good').step).toBe(4);
  expect(after(eased, 'good', 'good').step).toBe(6);
  expect(place([...eased, ...at(6, 'good', 'good')]).step).toBe(7);
});

test('six tries bring the helped form and a side step in turn, which pass nothing', () => {
  expect(after(reach(4), ...times(5, 'fair')).next).toEqual({ index: 4, kind: 'work' });
  const stuck = then(reach(4), 'good', ...times(5, 'fair'));
  expect(place(stuck).next).toEqual({ index: 4, kind: 'helped' });
  expect(after(stuck, 'flawless').next).toEqual({ index: 4, kind: 'work' });
  expect(after(stuck, 'good', ...times(6, 'fair')).next).toEqual({ index: 3, kind: 'side' });
  expect(after(reach(3), ...times(6, undefined)).next).toEqual({ index: 2, kind: 'side' });
  expect(after([], ...times(6, 'struggle')).next).toEqual({ index: 1, kind: 'side' });
});

test('first lessons are no evidence of hearing', () => {
  expect(after(reach(3), 'good').passedByEar).toBe(-1);
  expect(place(reach(4)).passedByEar).toBe(3);
});

test('past the last step the game stretches, and the steps that need the ear return in turn', () => {
  let plays = reach(9);
  expect(place(plays)).toMatchObject({ step: 8, finished: true, stretch: 0 });
  plays = then(plays, ...times(15, 'good'));
  const played = plays.slice(-15).map(({ step }) => step);
  expect(played.join('')).toBe('diieiifiigiihii');
  expect(place(plays).stretch).toBe(5);
  expect(place([...plays, ...at(8, 'struggle', 'struggle')])).toMatchObject({
    step: 8,
    stretch: 3,
  });
});

test('plays with no step, or an unknown one, change nothing', () => {
  const others = [{ grade: 'good' }, { step: 'retired', grade: 'good' }];
  expect(place([...reach(3), ...others, ...others])).toEqual(place(reach(3)));
});

test('the news of a play is a win, a new step or the end', () => {
  const news = (plays) => ladderNews(STEPS, plays);
  expect(news([])).toBeUndefined();
  expect(news(then(reach(3), 'fair'))).toBeUndefined();
  expect(news(then(reach(3), 'good'))).toEqual({ kind: 'win', index: 3, wins: 1 });
  expect(news(reach(4))).toEqual({ kind: 'step', index: 4, wins: 0 });
  expect(news(reach(9))).toEqual({ kind: 'end', index: 8, wins: 2 });
  expect(news(then(reach(9), 'good'))).toBeUndefined();
});

const grades = (allowed) => fc.array(fc.constantFrom(...allowed), { maxLength: 40, size: 'max' });

test('no child is offered the same thing more than six times in a row', () => {
  fc.assert(
    fc.property(grades([...GRADES, 'fair', 'fair', 'fair', undefined]), (played) => {
      const steps = then([], ...played).map(({ step }) => `${step} `);
      expect(steps.join('')).not.toMatch(/(?:^| )(\S+ )\1{6}/);
    }),
  );
});

test('however two devices’ logs are merged, all that was earned on either stands', () => {
  const log = grades([...GRADES, 'good', undefined]).map((played) => then([], ...played));
  fc.assert(
    fc.property(log, log, fc.infiniteStream(fc.boolean()), (first, second, turns) => {
      const left = [[...first], [...second]];
      const plays = [];
      while (left.every(({ length }) => length > 0)) plays.push(left[+turns.next().value].shift());
      const merged = place([...plays, ...left.flat()]);
      for (const alone of [place(first), place(second)]) {
        expect(merged.furthest).toBeGreaterThanOrEqual(alone.furthest);
        expect(merged.passedByEar).toBeGreaterThanOrEqual(alone.passedByEar);
        expect(merged.finished || !alone.finished).toBe(true);
        expect(merged.wins.filter((wins, index) => wins < alone.wins[index])).toEqual([]);
      }
    }),
  );
});

test('an old backup full of struggles at early steps does not move the step in hand', () => {
  const old = then([], 'good', 'good', ...times(6, 'struggle'));
  expect(place([...reach(6), ...old]).step).toBe(6);
  expect(place([...old, ...reach(6)]).step).toBe(6);
});

const LONG = Array.from({ length: 60 }, (_, index) => ({ id: `${index}` }));

/** The steps that are offered, by `choose`, to a child who gets these grades. */
function climb(plays, grades, choose = ({ next }) => next.index) {
  return grades.map((grade) => {
    const index = choose(placeOnLadder(LONG, plays));
    plays.push({ step: `${index}`, grade: grade.call?.(null, index) ?? grade });
    return index;
  });
}

test('a run of flawless passes skips further and further, and one slip does not end it', () => {
  const plays = [];
  expect([...new Set(climb(plays, times(10, 'flawless')))]).toEqual([0, 2, 5, 10, 17]);
  expect(climb(plays, ['good', 'flawless', 'good', 'good', 'good'])).toEqual([24, 24, 29, 29, 30]);
});

test('warm-ups take turns, and sink to the steps that are really won', () => {
  const plays = [];
  expect(placeOnLadder(LONG, plays, 5).warmUp).toBeUndefined();
  climb(plays, times(12, 'flawless'));
  const winsUpTo12 = (index) => (index <= 12 ? 'good' : 'fair');
  const offered = climb(plays, times(60, winsUpTo12), ({ warmUp }) => warmUp);
  expect(offered[0]).toBeGreaterThan(18);
  expect(offered.slice(-40).filter((index) => index > 12).length).toBeLessThanOrEqual(4);
  expect(Math.min(...offered)).toBeGreaterThan(5);
  expect(offered.filter((index, turn) => index === offered[turn - 1])).toEqual([]);
});

test('warm-ups between the tries do not put off the help', () => {
  const tries = times(5, [...at(4, 'fair'), ...at(1, 'good')]).flat();
  expect(place([...reach(4), ...tries, ...at(4, 'fair')]).next.kind).toBe('helped');
});

test('a run of wins offers a later step until it is passed, and a loss withdraws it', () => {
  const plays = [];
  const challenge = () => placeOnLadder(LONG, plays).challenge;
  climb(plays, times(2, 'good'));
  expect(challenge()).toBeUndefined();
  climb(plays, ['good']);
  expect(climb(plays, times(3, 'good'), challenge)).toEqual([7, 7, 18]);
  expect(placeOnLadder(LONG, plays).step).toBe(8);
  climb(plays, ['struggle'], challenge);
  expect(placeOnLadder(LONG, plays)).toMatchObject({ step: 8, challenge: undefined });
});
