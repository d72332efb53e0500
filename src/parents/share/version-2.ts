// Version 2 of a link's body. docs/sharing.md lays it out. Links that were sent must keep opening, so
// the types and lists here are its own, and may only be added to at their ends.
import * as v from 'valibot';

// prettier-ignore
const STANDINGS = ['new', 'finding', 'practising', 'better', 'guessing', 'worse', 'stopped', 'off'] as const;
const RECORDS = ['link', 'child', 'skill', 'chart', 'name', 'practice', 'noisy'] as const;

/** A game, song or animal goes by a code of its id, a day by its number, and 0 stands for none. */
const count = (most = 1e7): v.GenericSchema<number> => v.pipe(v.number(), v.maxValue(most));
const DAY = count(380_000);
/** A figure of two digits, from 1.0 up. */
const FIGURE = count(400);

/** A record holds its fields in the order of its schema. */
const LINK = v.object({ madeAt: count(33e12), day: DAY });
const CHILD = v.object({
  key: count(2 ** 32),
  animal: count(),
  standing: count(STANDINGS.indexOf('stopped')),
  lead: count(),
  weeksToTell: count(),
  lastDay: DAY,
  since: DAY,
  days: count(),
  steps: count(),
  songs: count(),
  lastSong: count(),
  /** A bit for each day, the earliest lowest. */
  week: count(2 ** 7 - 1),
  listeningSeconds: count(),
  otherSeconds: count(),
});
const SKILL = v.object({
  game: count(),
  standing: count(STANDINGS.length - 1),
  level: count(5),
  now: FIGURE,
  first: FIGURE,
  step: count(),
});
/** `wait` is the days until the next point, or for the last until the child's `lastDay`. */
const POINT = v.object({ wait: count(400), value: FIGURE, low: FIGURE, high: FIGURE });
const MOST_POINTS = 20;
/** Its parts follow in the same record, so neither can take another field. */
const PRACTICE = v.object({ from: DAY, days: count(14), daysDone: count(14) });
const PART = v.object({ part: count(), tries: count(), wins: count(), isOff: count(1) });
const MOST_PARTS = 3;

export interface Child2 extends v.InferOutput<typeof CHILD> {
  readonly skills: v.InferOutput<typeof SKILL>[];
  chart: v.InferOutput<typeof POINT>[];
  name: string;
  isNoisy?: true | undefined;
  practice?: v.InferOutput<typeof PRACTICE> & { readonly parts: v.InferOutput<typeof PART>[] };
}

export interface Version2 extends v.InferOutput<typeof LINK> {
  readonly children: Child2[];
}

export { STANDINGS as STANDINGS_2 };

/** A number is written in base 18: its last digit as 0 to h, and those before as i to z. */
const BASE = 18;
export const spell = (number: number, shift = 0): string =>
  (number < BASE ? '' : spell(Math.floor(number / BASE), BASE)) +
  ((number % BASE) + shift).toString(36);
export const numbersIn = (text: string): number[] =>
  (text.match(/[i-z]*[0-9a-h]/g) ?? []).map((digits) =>
    Array.from(digits).reduce((sum, digit) => sum * BASE + (parseInt(digit, 36) % BASE), 0),
  );

type Shape<Key extends string> = { readonly entries: Readonly<Record<Key, unknown>> };
const keysOf = <Key extends string>({ entries }: Shape<Key>): Key[] =>
  Object.keys(entries) as Key[];

export function writeVersion2(link: Version2): string {
  const record = (kind: (typeof RECORDS)[number], numbers: number[]): string =>
    [RECORDS.indexOf(kind), ...numbers].map((each) => spell(each)).join('');
  const fields = <Key extends string>(
    shape: Shape<Key>,
    of: Record<NoInfer<Key>, number>,
  ): number[] => keysOf(shape).map((key) => of[key]);
  const childRecords = ({ practice, ...child }: Child2): string[] => [
    record('child', fields(CHILD, child)),
    ...child.skills.map((skill) => record('skill', fields(SKILL, skill))),
    record(
      'chart',
      child.chart.flatMap((point) => fields(POINT, point)),
    ),
    record(
      'name',
      Array.from(child.name, (letter) => letter.codePointAt(0) ?? 0),
    ),
    ...(practice
      ? [
          record('practice', [
            ...fields(PRACTICE, practice),
            ...practice.parts.flatMap((part) => fields(PART, part)),
          ]),
        ]
      : []),
    ...(child.isNoisy ? [record('noisy', [])] : []),
  ];
  return [record('link', fields(LINK, link)), ...link.children.flatMap(childRecords)].join('-');
}

/** For each child, a body that holds that child alone, with whatever this release does not know of them. */
export function eachChildOf(body: string): string[] {
  const [head = '', ...children] = body.split(new RegExp(`-(?=${RECORDS.indexOf('child')})`));
  return children.map((child) => `${head}-${child}`);
}

/**
 * Throws if a field is missing or out of range. It passes over a record of an unknown kind and the
 * fields after those that it knows, so a later release can add both.
 */
export function readVersion2(body: string): Version2 {
  const take = <S extends v.GenericSchema & Shape<string>>(
    schema: S,
    numbers: number[],
  ): v.InferOutput<S> =>
    v.parse(
      schema,
      Object.fromEntries(Object.keys(schema.entries).map((key) => [key, numbers.shift()])),
    );
  const [head = [], ...records] = body.split('-').map(numbersIn);
  const children: Child2[] = [];
  for (const [index = -1, ...numbers] of records) {
    const [kind, child] = [RECORDS[index], children.at(-1)];
    if (kind === 'child')
      children.push({ ...take(CHILD, numbers), skills: [], chart: [], name: '' });
    if (!child) continue;
    if (kind === 'skill') child.skills.push(take(SKILL, numbers));
    if (kind === 'name') child.name = String.fromCodePoint(...numbers);
    if (kind === 'noisy') child.isNoisy = true;
    if (kind === 'practice') {
      const { parts } = (child.practice = {
        ...take(PRACTICE, numbers),
        parts: [] as v.InferOutput<typeof PART>[],
      });
      while (numbers.length > 0 && parts.length < MOST_PARTS) parts.push(take(PART, numbers));
    }
    while (kind === 'chart' && numbers.length > 0 && child.chart.length < MOST_POINTS)
      child.chart.push(take(POINT, numbers));
  }
  return { ...take(LINK, head.slice(1)), children };
}
