import { expect, test } from 'vitest';
import {
  BOARD_INSTRUMENTS,
  levelFits,
  LEVELS,
  PAIR_COUNTS,
  spacingFits,
  SPACINGS,
} from '../../../src/games/pitch-pairs/rules/board.ts';
import { PATH_STEPS } from '../../../src/games/pitch-pairs/rules/steps.ts';

const boards = PATH_STEPS.map(({ board }) => board);

test('twenty different steps lead from two coloured pairs to blank semitones', () => {
  expect(new Set(PATH_STEPS.map(({ id }) => id)).size).toBe(20);
  expect(new Set(boards.map((board) => JSON.stringify(board))).size).toBe(20);
  expect(boards[0]).toMatchObject({ level: 'easy', pairs: 2, spacing: 'wide' });
  expect(boards.at(-1)).toMatchObject({ level: 'hard', spacing: 'semitones' });
  expect(new Set(boards.map(({ instrument }) => instrument))).toEqual(new Set(BOARD_INSTRUMENTS));
});

test('every board can be dealt', () => {
  for (const { level, pairs, spacing } of boards) {
    expect(levelFits(level, pairs) && spacingFits(spacing, pairs)).toBe(true);
  }
});

test('each step changes the instrument, or makes one thing one notch harder', () => {
  const scales = { level: LEVELS, pairs: PAIR_COUNTS, spacing: SPACINGS };
  boards.slice(1).forEach((board, index) => {
    const before = boards[index];
    const changed = Object.keys(board).filter((key) => board[key] !== before[key]);
    expect(changed).toHaveLength(1);
    const [key] = changed;
    if (key === 'instrument') return;
    expect(scales[key].indexOf(board[key]) - scales[key].indexOf(before[key])).toBe(1);
  });
});
