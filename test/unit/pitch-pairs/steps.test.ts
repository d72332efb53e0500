import { describe, expect, test } from 'vitest';
import { HIGH_C, MIDDLE_C } from '../../../src/music/pitch.ts';
import { sampleOf } from '../../../src/games/pitch-pairs/choices.ts';
import { pathLook } from '../../../src/games/pitch-pairs/path-look.ts';
import { facesOf, gapNear, soundsOf } from '../../../src/games/pitch-pairs/rules/cards.ts';
import { levelOf } from '../../../src/games/pitch-pairs/rules/results.ts';
import { rules } from '../../../src/games/pitch-pairs/rules/rules.ts';
import { PATH_STEPS } from '../../../src/games/pitch-pairs/rules/steps.ts';
import { describeLevel } from '../../../src/games/pitch-pairs/words.ts';
import { pagesOf } from '../../../src/listening/map/ladder-layout.ts';
import { stepOptions } from '../../support/pitch-steps.ts';

const optionsAt = (id, changes = {}) => rules.start(stepOptions(id, changes), 1).options;
const pitchesOn = (options, isMate = false) =>
  facesOf(options).map((face) => soundsOf(options, face, isMate).map(({ pitch }) => pitch));

test('no two steps ask the same, and at least forty need the ear', () => {
  const tasks = PATH_STEPS.map((step) => JSON.stringify({ ...step, id: '' }));
  expect(new Set(tasks).size).toBe(PATH_STEPS.length);
  const firstByEar = PATH_STEPS.findIndex(({ isLesson }) => !isLesson);
  expect(PATH_STEPS.length - firstByEar).toBeGreaterThanOrEqual(40);
  for (const step of PATH_STEPS.slice(firstByEar)) {
    expect(step).toMatchObject({ board: { level: 'hard' }, recall: expect.any(String) });
    expect(step.isLesson).toBeUndefined();
  }
});

test('wherever a board roves, and at any child’s gap, its sounds differ, stay in range and make no false octave', () => {
  for (const step of PATH_STEPS) {
    const { id } = step;
    for (let variety = 0; variety < 50; variety++) {
      const gap = variety >= 25 && step.gap && gapNear(3 + (variety - 25) * 37.5, step);
      const options = optionsAt(id, { variety, ...(gap && { gap }) });
      const cards = pitchesOn(options);
      expect(new Set(cards.map(String)).size, id).toBe(cards.length);
      const all = [facesOf(options), cards, pitchesOn(options, true)].flat(2);
      expect(
        all.filter((pitch) => pitch < MIDDLE_C || pitch > HIGH_C),
        id,
      ).toEqual([]);
      expect(new Set(cards.map((card) => String(card.map((p) => p % 12)))).size).toBe(cards.length);
    }
  }
});

test('a step takes every instrument in turn', () => {
  const instruments = [0, 1, 2, 3].map((variety) => optionsAt('thirds', { variety }).instrument);
  expect(instruments).toEqual(['trumpet', 'piano', 'flute', 'harp']);
});

test('a step has one best score, whatever the instrument', () => {
  for (const { id, board } of PATH_STEPS)
    for (const variety of [0, 1])
      expect(levelOf(optionsAt(id, { variety }))).toBe(`${board.level}:${id}`);
});

describe('the cards at the top', () => {
  const firstPair = (id) => {
    const state = rules.start(optionsAt(id), 1);
    const { deck } = state.table;
    return [deck.indexOf(60), deck.lastIndexOf(60)].map(
      (place) => rules.step(state, { type: 'tap', place }).cues,
    );
  };

  test('quarter-tones are 50 cents apart, and come from one recording', () => {
    const options = optionsAt('quarter-tones');
    expect(facesOf(options).flatMap((face) => soundsOf(options, face))).toEqual(
      [60, 60.5, 61].map((pitch) => ({ voice: 'trumpet', pitch, recordedNear: 60.5 })),
    );
  });

  test('a duet pairs one note on two instruments', () => {
    expect(firstPair('duet-tones')).toMatchObject([
      [{ voice: 'trumpet', pitch: 60 }],
      [{ voice: 'piano', pitch: 60 }],
    ]);
  });

  test('an octave pairs a note with the one twelve keys up', () => {
    expect(firstPair('octaves-tones')).toMatchObject([[{ pitch: 60 }], [{ pitch: 72 }]]);
  });

  test('a tune is two notes, one after the other', () => {
    const tune = [
      { pitch: 67, delay: 0 },
      { pitch: 60, delay: 0.4 },
    ];
    expect(firstPair('tunes-leaping')).toMatchObject([tune, tune]);
  });

  test('a tune keeps its shape on wider steps for a coarser ear, and is never squeezed', () => {
    const tunesAt = (gap) => pitchesOn(optionsAt('tunes-stepping', { gap })).join(' ');
    expect([5, 0.5].map(tunesAt)).toEqual(['65,60 65,65 65,70', '62,60 62,62 62,64']);
  });
});

test.each([[{ width: 360, height: 380 }], [{ width: 200, height: 110 }]])(
  'a map of %o has every step on one page, in order',
  (size) => {
    const shown = pagesOf({ steps: PATH_STEPS, places: pathLook.places() }, size).flatMap(
      ({ first, count }) => Array.from({ length: count }, (_, n) => first + n),
    );
    expect(shown).toEqual([...PATH_STEPS.keys()]);
  },
);

test('a step’s level is put in words, with the help that was taken', () => {
  expect(describeLevel('hard:semitones')).toMatch(/^Step \d+: 3 pairs, 1 piano key apart$/);
  expect(describeLevel('easy:quarter-tones')).toMatch(/0.5 piano keys apart \(Easy\)$/);
  expect(describeLevel('hard-4-wide-harp')).toBe('Hard, 4 pairs, Wide, Harp');
});

test('a board answers a tap with its top note, on its own instrument', () => {
  const board = rules.readOptions({ instrument: 'harp' });
  expect(sampleOf(board)).toEqual({ voice: 'harp', pitch: 69 });
  expect(sampleOf({ ...board, pairs: 2 }).pitch).toBe(62);
  expect(sampleOf({ ...board, spacing: 'semitones' }).pitch).toBe(65);
});
