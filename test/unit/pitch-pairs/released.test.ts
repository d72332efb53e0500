import * as v from 'valibot';
import { expect, test } from 'vitest';
import { markOf } from '../../../src/core/marks.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { course } from '../../../src/games/pitch-pairs/rules/course.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { PATH_STEPS } from '../../../src/games/pitch-pairs/rules/steps.ts';
import { rightMove } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

/** The path of the first release, as its plays name it. */
const RELEASED = `
  two-coloured-trumpet easy 2 wide, three-coloured-trumpet easy 3 wide,
  three-coloured-piano easy 3 wide, three-half-blank-piano medium 3 wide,
  three-half-blank-flute medium 3 wide, four-half-blank-flute medium 4 wide,
  four-half-blank-harp medium 4 wide, four-blank-harp hard 4 wide, four-blank-trumpet hard 4 wide,
  four-blank-piano hard 4 wide, four-steps-piano hard 4 steps, four-steps-flute hard 4 steps,
  four-steps-harp hard 4 steps, six-steps-harp hard 6 steps, six-steps-trumpet hard 6 steps,
  six-steps-flute hard 6 steps, six-steps-piano hard 6 steps, six-semitones-piano hard 6 semitones,
  six-semitones-flute hard 6 semitones, six-semitones-trumpet hard 6 semitones`
  .split(',')
  .map((row) => {
    const [step, level, pairs, spacing] = row.trim().split(' ');
    const instrument = step.split('-').at(-1);
    return { level, pairs: Number(pairs), spacing, instrument, step, revisit: [] };
  });

const GOOD_TURNS = { 2: 4, 3: 6, 4: 9, 6: 14 };

const play = (options, turns = GOOD_TURNS[options.pairs], outcome = 'won') => ({
  options,
  outcome,
  detail: { flips: Array(2 * turns).fill(0) },
});
const reach = (index) => RELEASED.slice(0, index).flatMap((each) => [play(each), play(each)]);
const marksOf = (plays) => plays.map((each) => markOf(each, rules.resultOf(each)));
const placeOf = (plays) => course.ladder.place(marksOf(plays), NEW_LEARNER);
const boardOf = ({ level, pairs, spacing }) => ({ level, pairs, spacing });

test.each(RELEASED)('$step deals the board that it always did', (options) => {
  expect(rules.start({ ...options, pairs: 12, instrument: 'harp' }, 1).options).toEqual(options);
});

test.each([...RELEASED.keys()])('a child who had passed %i steps keeps that board', (index) => {
  const { step, furthest, passedByEar } = placeOf(reach(index));
  // These had already won their lesson twice, on another instrument.
  const ahead = Number([2, 4, 6].includes(index));
  expect(PATH_STEPS[step - ahead].board).toEqual(boardOf(RELEASED[index]));
  expect(Math.min(step, furthest)).toBeGreaterThanOrEqual(index);
  expect(passedByEar).toBe(-1);
});

test('a child who had finished goes on to the tunes, with nothing counted as heard', () => {
  const { step, passedByEar } = placeOf(reach(20));
  expect([PATH_STEPS[step].id, passedByEar]).toEqual(['tunes-leaping', -1]);
});

test('a step that flawless play had skipped to is kept', () => {
  const flawless = [7, 7, 8, 8].map((index) => play(RELEASED[index], 5));
  expect(PATH_STEPS[placeOf([...reach(7), ...flawless]).step].id).toBe('four-steps-piano');
});

test.each([
  ['poor games', play(RELEASED[12], 30)],
  ['restarts', play(RELEASED[12], 1, 'abandoned')],
  ['wins with colours', play({ ...RELEASED[12], level: 'easy' })],
  ['free choices', play({ ...RELEASED[19], step: null })],
  ['changed boards', play({ ...RELEASED[19], pairs: 2 })],
])('released %s move nobody', (_name, other) => {
  expect(placeOf([...reach(12), other, other, other]).step).toBe(placeOf(reach(12)).step);
});

test('a released game in hand ends with its board, and shows no hearing', () => {
  const saved = v.parse(rules.schemas.state, {
    options: RELEASED[8],
    easiestLevel: 'hard',
    table: { deck: [60, 67, 74, 81, 60, 67, 74, 81], flips: [0], waitMs: 0, columns: 2 },
    blankOnMedium: [60, 67],
    colourShown: [false],
    replays: [],
  });
  const ended = new Bench(rules, saved).playOut(rightMove);
  expect(rules.outcome(ended)).toMatchObject({ result: 'won', stars: 3 });
  const record = rules.record(ended);
  expect(record).toMatchObject({ level: 'hard-4-wide-trumpet', step: 'four-blank-harp' });
  expect(placeOf([record, record]).passedByEar).toBe(-1);
});
