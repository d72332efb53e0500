import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';
import { PATH_STEPS } from '../../../src/games/pitch-pairs/rules/steps.ts';
import { optionsForStep, placeOnPath } from '../../../src/games/pitch-pairs/rules/path.ts';
import { followPath, nextOnPath, ORDINARY } from '../../support/simulated-players.ts';

/** For each size, turn counts that are flawless, good, middling and poor. */
const TURNS = { 2: [3, 4, 5, 6], 3: [5, 6, 7, 10], 4: [6, 9, 10, 14], 6: [10, 14, 15, 21] };
const GRADES = ['flawless', 'good', 'middling', 'poor', 'quit'];

function play(index, grade, changes = {}) {
  const { id, board } = PATH_STEPS[index];
  const turns = TURNS[board.pairs][GRADES.indexOf(grade)] ?? 1;
  return {
    options: { ...board, step: id, revisit: [], ...changes },
    outcome: grade === 'quit' ? 'abandoned' : 'won',
    detail: { deck: [], flips: Array(2 * turns).fill(0), colourShown: [], replays: [] },
  };
}

/** Adds games at whichever step the path offers. */
const then = (plays, ...grades) =>
  grades.reduce((log, grade) => [...log, play(placeOnPath(log).step, grade)], plays);
const reach = (index) => then([], ...Array(2 * index).fill('good'));
const stepAfter = (plays, ...grades) => placeOnPath(then(plays, ...grades)).step;

test('a new child starts on the first step', () => {
  expect(placeOnPath([])).toEqual({ step: 0, furthest: 0, finished: false });
  expect(nextOnPath([])).toEqual({ ...PATH_STEPS[0].board, step: PATH_STEPS[0].id, revisit: [] });
});

test('it takes two successes with no struggle between them to move on', () => {
  expect(stepAfter(reach(5), 'flawless')).toBe(5);
  expect(stepAfter(reach(5), 'good', 'middling', 'good')).toBe(6);
  expect(stepAfter(reach(5), 'good', 'poor', 'good')).toBe(5);
  expect(stepAfter(reach(5), ...Array(9).fill('middling'))).toBe(5);
});

test('four flawless games skip a new instrument, but never a harder board', () => {
  const flawless = Array(4).fill('flawless');
  expect(stepAfter(reach(7), ...flawless)).toBe(10);
  expect(stepAfter(reach(11), ...flawless)).toBe(13);
  expect(stepAfter(reach(17), ...flawless)).toBe(19);
  expect(placeOnPath(then(reach(17), ...flawless)).finished).toBe(false);
});

test('two struggles ease back to an easier board, and passing it leads straight back', () => {
  expect(stepAfter(reach(15), 'quit')).toBe(15);
  expect(stepAfter(reach(15), 'quit', 'good', 'quit')).toBe(15);
  const eased = then(reach(15), 'poor', 'quit');
  expect(placeOnPath(eased)).toEqual({ step: 12, furthest: 15, finished: false });
  expect(stepAfter(eased, 'good', 'good')).toBe(15);
  expect(stepAfter([], 'quit', 'quit')).toBe(0);
});

test('switching the colours on is no success', () => {
  const helped = play(7, 'flawless', { level: 'medium' });
  expect(placeOnPath([...reach(7), helped, helped])).toMatchObject({ step: 6, furthest: 7 });
});

test.each([
  ['free choices', play(7, 'good', { step: null })],
  ['unknown steps', play(7, 'good', { step: 'retired' })],
  ['changed boards', play(7, 'good', { pairs: 2 })],
  ['easy replays', play(6, 'flawless')],
  ['abandoned replays', play(6, 'quit')],
])('%s change nothing', (_name, other) => {
  expect(placeOnPath([...reach(7), other, other, other])).toEqual(placeOnPath(reach(7)));
});

test('a child who was eased back loses nothing by trying the harder step, and may pass it', () => {
  const eased = then(reach(13), 'quit', 'quit');
  expect(placeOnPath([...eased, play(13, 'quit'), play(13, 'poor')]).step).toBe(12);
  expect(placeOnPath([...eased, play(13, 'good'), play(13, 'good')]).step).toBe(14);
});

test('a step played on another device stays reached', () => {
  expect(placeOnPath([...reach(2), play(9, 'poor')])).toMatchObject({ step: 2, furthest: 9 });
});

test('passing the last step finishes the path for good', () => {
  expect(placeOnPath(reach(19)).finished).toBe(false);
  expect(placeOnPath(reach(20))).toEqual({ step: 19, furthest: 19, finished: true });
  expect(placeOnPath(then(reach(20), 'quit', 'quit'))).toMatchObject({ finished: true });
});

test('whatever is played, nothing earned is lost and only the step in hand can set one back', () => {
  const game = fc.tuple(fc.option(fc.nat(19), { freq: 2 }), fc.constantFrom(...GRADES));
  fc.assert(
    fc.property(fc.nat(20), fc.array(game, { minLength: 30 }), (start, games) => {
      const plays = reach(start);
      for (const [tapped, grade] of games) {
        const before = placeOnPath(plays);
        const index = Math.min(tapped ?? before.step, before.furthest);
        plays.push(play(index, grade));
        const after = placeOnPath(plays);
        expect(after.furthest).toBeGreaterThanOrEqual(Math.max(before.furthest, after.step));
        if (before.finished) expect(after.finished).toBe(true);
        if (index !== before.step) expect(after.step).toBeGreaterThanOrEqual(before.step);
      }
    }),
  );
});

test('a mix-up comes back only on boards that can hold it', () => {
  const mixingUp = (deck) => {
    const flips = [0, 1, 2, 3, 4, 5, 6, 1];
    const detail = { deck: [...deck, ...deck], flips, colourShown: flips.map(() => false) };
    return Array(8).fill({ options: { step: null }, detail });
  };
  const whiteKeys = mixingUp([72, 74, 76, 77, 79, 81]);
  const semitones = mixingUp([72, 73, 74, 75, 76, 77]);
  expect(optionsForStep(10, whiteKeys).revisit).toEqual([72, 74]);
  expect(optionsForStep(7, whiteKeys).revisit).toEqual([]);
  expect(optionsForStep(17, semitones).revisit).toEqual([72, 73]);
  expect(optionsForStep(10, semitones).revisit).toEqual([]);
});

test('there are no options beyond the path', () => {
  expect(() => optionsForStep(20, [])).toThrow('no step 20');
});

test('ordinary children are on blank boards within twenty games', () => {
  const random = new Random(1);
  for (let child = 0; child < 20; child++) {
    expect(nextOnPath(followPath(ORDINARY, 20, random)).level).toBe('hard');
  }
});
