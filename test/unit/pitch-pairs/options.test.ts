import { describe, expect, test } from 'vitest';
import {
  boardNotes,
  PAIR_COUNTS,
  spacingFits,
  SPACINGS,
} from '../../../src/games/pitch-pairs/rules/board.ts';
import { KEYS } from '../../../src/music/pitch.ts';
import { NEW_LEARNER } from '../../../src/core/records.ts';
import { Random } from '../../../src/core/random.ts';
import { PATH_STEPS } from '../../../src/games/pitch-pairs/rules/steps.ts';
import { choose, offered, offPath } from '../../../src/games/pitch-pairs/rules/options.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { noteLook } from '../../../src/listening/note-looks.ts';
import { followPath, PERFECT } from '../../support/simulated-players.ts';

const read = (route) => rules.readOptions(route, [], NEW_LEARNER);
const gapsOf = (notes) => notes.slice(1).map((note, index) => note - notes[index]);

describe('boards', () => {
  test('the default is Easy, with six trumpet notes of C major from middle C', () => {
    expect(read({})).toMatchObject({ level: 'easy', instrument: 'trumpet' });
    expect(boardNotes(read({}))).toEqual([60, 62, 64, 65, 67, 69]);
  });

  const boards = SPACINGS.flatMap((spacing) =>
    PAIR_COUNTS.filter((pairs) => spacingFits(spacing, pairs)).map((pairs) => ({ spacing, pairs })),
  );

  test.each(boards)('$pairs pairs by $spacing are spaced so, between C4 and C6', (board) => {
    const notes = boardNotes(board);
    expect(notes).toHaveLength(board.pairs);
    expect(KEYS).toEqual(expect.arrayContaining([...notes]));
    const [least, most] = { wide: [4, 24], steps: [1, 2], semitones: [1, 1] }[board.spacing];
    expect(gapsOf(notes).filter((gap) => gap < least || gap > most)).toEqual([]);
    if (board.spacing === 'wide')
      expect(new Set(notes.map((note) => note % 12)).size).toBe(board.pairs);
  });

  test('a board moves up to bring back a mix-up', () => {
    expect(boardNotes({ pairs: 4, spacing: 'steps' }, [67, 69])).toEqual([64, 65, 67, 69]);
  });

  test('every note has a shape and a name of its own', () => {
    expect(new Set(KEYS.map((key) => noteLook(key).picture)).size).toBe(25);
    expect(new Set(KEYS.map((key) => noteLook(key).name)).size).toBe(25);
  });
});

describe('options that clash', () => {
  test('in a route, the size stays and the other falls back', () => {
    expect(read({ pairs: '12', spacing: 'wide' })).toMatchObject({ pairs: 12, spacing: 'steps' });
    expect(read({ pairs: '2', level: 'medium' })).toMatchObject({ pairs: 2, level: 'easy' });
  });

  test('on the start screen, the latest tap wins', () => {
    expect(choose(read({ pairs: '12' }), { spacing: 'wide' })).toMatchObject({
      pairs: 6,
      spacing: 'wide',
    });
    expect(choose(read({ pairs: '2' }), { level: 'medium' })).toMatchObject({
      pairs: 3,
      level: 'medium',
    });
    expect(choose(read({ spacing: 'wide' }), { pairs: 8 })).toMatchObject({
      pairs: 8,
      spacing: 'steps',
    });
  });
});

describe('the path', () => {
  const plays = followPath(PERFECT, 2, new Random(1));

  test('is where a new child starts, on two coloured pairs far apart', () => {
    const { options } = rules.start(rules.nextOptions([], undefined, NEW_LEARNER), 1);
    expect(options).toMatchObject({
      step: PATH_STEPS[0].id,
      level: 'easy',
      pairs: 2,
      spacing: 'wide',
    });
  });

  test('leads on from a path game, but not from a free one', () => {
    expect(rules.nextOptions(plays, plays[1].options, NEW_LEARNER).step).toBe(PATH_STEPS[1].id);
    expect(rules.nextOptions(plays, read({ level: 'hard' }))).toEqual(read({ level: 'hard' }));
  });

  test('keeps the free choice for when the child goes back to it', () => {
    const free = read({ level: 'hard', pairs: '10', instrument: 'harp' });
    expect(offPath(offered(read({ step: 'thirds' }), free, plays))).toEqual(free);
  });

  test('is linked to by a step’s id, its number or `next`, though that never with a seed', () => {
    const stepOf = (route) => rules.readOptions(route, plays, NEW_LEARNER).step;
    expect([{ step: 'thirds' }, { step: '22' }].map(stepOf)).toEqual(['thirds', 'thirds']);
    expect(stepOf({ step: 'next' })).toBe(PATH_STEPS[1].id);
    expect([{ step: 'next', seed: '7' }, { step: '63' }].map(stepOf)).toEqual([null, null]);
  });
});
