import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  NO_MARKS,
  unpackMarks,
  withMarks,
  withoutMark,
} from '../../../src/platform/storage/packed-marks.ts';

const text = fc.constantFrom('a', 'b', '2026-01-01', '["a"]');
const amount = fc.double({ noNaN: true, noDefaultInfinity: true });
const mark = fc.record(
  {
    ...{ game: text, day: text, level: text, outcome: text, step: text, grade: text },
    stamp: fc.integer({ min: 1e12, max: 2e12 }),
    stars: fc.nat(3),
    lesson: fc.record({ day: text, place: fc.nat(9), length: fc.nat(9) }),
    measure: fc.dictionary(text, amount),
  },
  { requiredKeys: ['game', 'day', 'level', 'outcome', 'stamp', 'stars'] },
);
const marks = fc.uniqueArray(mark, { minLength: 1, selector: ({ stamp }) => stamp });

test('marks come back as they went in, added together or one by one', () => {
  fc.assert(
    fc.property(marks, (all) => {
      const packed = all.reduce((sofar, each) => withMarks(sofar, [each]), NO_MARKS);
      expect(unpackMarks(packed)).toEqual(all);
      expect(withMarks(NO_MARKS, all)).toEqual(packed);
    }),
  );
});

test('any mark can be taken out, but only once', () => {
  fc.assert(
    fc.property(marks, fc.nat(), (all, choice) => {
      const chosen = all[choice % all.length];
      const others = withoutMark(withMarks(NO_MARKS, all), chosen);
      expect(unpackMarks(others)).toEqual(all.filter((each) => each !== chosen));
      expect(withoutMark(others, chosen)).toBeUndefined();
    }),
  );
});
