import { expect, test } from 'vitest';
import { parseRoute } from '../../../src/app/router.ts';
import { COURSES } from '../../../src/games/courses.ts';
import { loadGames } from '../../../src/parents/games.ts';
import { practiceRoute, readPractice } from '../../../src/parents/practice/link.ts';
import { sampleOf } from '../../../src/parents/practice/sample.ts';
import { exerciseName } from '../../../src/parents/practice/words.ts';
import { PARTS } from '../../../src/parents/share/convert.ts';

const games = await loadGames();
const ASKED = { parts: ['copycat:three-notes', 'copycat:twinkle'], days: 5 };
const ROUTE = '#/practice?do=copycat:three-notes,copycat:twinkle&days=5';
const WHOLE = { ...ASKED, unknown: [], surplus: [] };

test('whatever can be set has a name, can be heard, and survives its link', () => {
  const isWhole = (part) =>
    /\p{L}[^:]*$/u.test(exerciseName(part)) &&
    sampleOf(part, games).some(({ sound }) => sound) &&
    readPractice(practiceRoute({ parts: [part], days: 1 })).parts[0] === part;
  expect(PARTS.length).toBeGreaterThan(100);
  expect(PARTS.filter((part) => !isWhole(part))).toEqual([]);
});

test('no song or clue takes the id of a step', () => {
  for (const { ladder, exercises } of COURSES.values())
    for (const { id } of ladder?.steps ?? []) {
      const { options } = exercises.get(id)([], { age: 8, songs: [], voiceRange: [60, 69] });
      expect(options.step).toBe(id);
    }
});

test.each([
  ['is as it was made', practiceRoute(ASKED)],
  ['is in capitals', ROUTE.toUpperCase()],
  ['was typed with spaces', ROUTE.replace(',', ',%20').replace(':', ':%20')],
  ['is escaped', ROUTE.replaceAll(':', '%3A').replace(',', '%2C').replace('&', '&amp;')],
  ['ends a sentence', `${ROUTE}).`],
  ['ends a sentence with a part', '#/practice?days=5&do=copycat:three-notes,copycat:twinkle。谢谢'],
  ...[...'”]>*…🎹'].map((mark) => [
    `has ${mark} after a part`,
    `#/practice?days=5&do=copycat:three-notes,copycat:twinkle${mark}`,
  ]),
  ['has a tracker', `${ROUTE}?utm_source=mail`],
  ['names a part twice', ROUTE.replace('&', ',copycat:twinkle,&')],
  ['numbers a step', ROUTE.replace('three-notes', '10')],
])('a link opens if it %s', (_, route) => {
  expect(parseRoute(route).page).toBe('practice');
  expect(readPractice(route)).toEqual(WHOLE);
});

test('what is unknown or too many is named, and the rest stands', () => {
  const unknown = ['copycat:thre', 'garden-guard:1', 'copycat', 'constructor:name', '<b>'];
  const route = ROUTE.replace('&', `,${unknown},odd-note:round,copycat:la&`);
  expect(readPractice(route)).toEqual({
    ...{ ...ASKED, unknown, surplus: ['copycat:la'] },
    parts: [...ASKED.parts, 'odd-note:round'],
  });
});

test.each(['0', '15', '-1', '2.5', '45.5', 'many', ''])(
  '%j days are named, and fall back',
  (days) => {
    expect(readPractice(ROUTE.replace('=5', `=${days}`))).toEqual({
      ...WHOLE,
      days: 4,
      badDays: days,
    });
  },
);

test('a link that is newer or too long is refused', () => {
  expect(readPractice(`${ROUTE}&v=2`)).toBe('newer');
  expect(readPractice(`${ROUTE}&v=1`)).toEqual(WHOLE);
  expect(readPractice(ROUTE.padEnd(1001, '&'))).toBe('too-long');
});
