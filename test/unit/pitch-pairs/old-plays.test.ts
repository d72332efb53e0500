import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { path } from '../../../src/games/pitch-pairs/rules/path.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { placeOn } from '../../../src/learning/place.ts';
import { upgradePlay, upgradeSavedGame } from '../../../src/platform/storage/formats/upgrade.ts';
import { rightMove } from '../../support/pairs-moves.ts';
import { Bench } from '../../support/rules-bench.ts';

/** The path of version 1, as its plays name it. */
const FIRST_PATH = `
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

const upgraded = (fields) => upgradePlay({ game: 'pitch-pairs', rulesVersion: 1, ...fields });
const reopened = (state) =>
  v.parse(rules.schemas.state, upgradeSavedGame({ game: 'pitch-pairs', version: 2, state }).state);

describe('version 1', () => {
  const play = (options, turns = GOOD_TURNS[options.pairs], outcome = 'won') =>
    upgraded({ options, outcome, detail: { flips: Array(2 * turns).fill(0) } });

  test.each(FIRST_PATH)(
    '$step opens its board, and passes it only if it is a lesson',
    (options) => {
      const won = play(options);
      const index = path.steps.findIndex(({ id }) => id === won.step);
      expect(options).toMatchObject(path.steps[index].board);
      expect(won.level).toBe(`${options.level}:${won.step}`);
      const { furthest, passed, passedByEar } = placeOn(path, [won, won]);
      expect(furthest).toBeGreaterThanOrEqual(index);
      expect([passed[index], passedByEar]).toEqual([options.level !== 'hard', -1]);
    },
  );

  test.each([
    ['a poor game', play(FIRST_PATH[5], 10)],
    ['a restart', play(FIRST_PATH[5], 1, 'abandoned')],
    ['a win with more colours', play({ ...FIRST_PATH[5], level: 'easy' })],
  ])('%s is no win', (_name, { step, grade }) => {
    expect([step, grade]).toEqual(['four-half-blank-flute', undefined]);
  });

  test.each([{ step: null }, { pairs: 2 }])('a board with %o is a free choice', (change) => {
    const { step, options } = play({ ...FIRST_PATH[19], ...change });
    expect([step, options.step]).toEqual([undefined, null]);
  });

  test.each(FIRST_PATH)('$step in hand keeps its cards, and can be won', (options) => {
    const { table, blankOnMedium } = rules.start({ ...options, step: null }, 1);
    const begun = { table: { ...table, flips: [0] }, colourShown: [false], replays: [] };
    const state = reopened({ options, easiestLevel: options.level, blankOnMedium, ...begun });
    expect(state).toMatchObject(begun);
    expect(rules.start(state.options, 1).options.instrument).toBe(options.instrument);
    const ended = new Bench(rules, state).playOut(rightMove);
    expect(rules.record(ended)).toMatchObject({ step: play(options).step, grade: 'flawless' });
  });
});

describe('version 2', () => {
  const board = { level: 'hard', pairs: 3, spacing: 'wide', instrument: 'piano', revisit: [] };
  const answersAt = (step, more = {}) =>
    upgraded({
      step,
      options: { ...board, step, ...more },
      detail: { sought: [60, 61], chosen: [60, 62] },
    }).answers;

  test('has answers at just the steps that ask the standard question', () => {
    for (const { id, kind, recall, value } of path.steps) {
      const isStandard = kind === 'standard' && recall === 'at-once';
      const answers = { values: [value, value], right: [true, false] };
      expect(answersAt(id), id).toEqual(isStandard ? answers : undefined);
    }
  });

  test('has none with help, and narrower ones past the last step', () => {
    expect(answersAt('thirds', { isHelped: true })).toBeUndefined();
    expect(answersAt('40-cents', { stretch: 2 }).values).toEqual([29, 29]);
  });

  test('a question in hand keeps its gap, its finds and the balloons won', () => {
    const question = { cards: [61, 60, 62], sought: 0 };
    const state = reopened({
      options: { ...board, step: '40-cents', variety: 0, stretch: 2, start: 2 },
      easiestLevel: 'hard',
      table: { deck: [60, 60, 61, 61, 62, 62], flips: [0, 1, 2, 3, 4, 5], waitMs: 0, columns: 2 },
      blankOnMedium: [60, 61],
      colourShown: Array(6).fill(false),
      replays: [],
      quiz: {
        ...{ random: 5, coloured: [], answers: [{ ...question, chosen: 0 }], question },
        ...{ phase: 'asking', heard: 3, sounding: null, waitMs: 0 },
      },
    });
    const ended = new Bench(rules, state).playOut(rightMove);
    expect(rules.record(ended).answers.values).toEqual(Array(10).fill(29));
  });
});
