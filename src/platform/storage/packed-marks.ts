// A child's marks as plain numbers, since a class table reads those of forty children at once.
import type { Mark } from '../../core/marks.ts';

export interface PackedMarks {
  /** Every text and list of measure names that the marks hold, once each. */
  readonly words: readonly unknown[];
  /** Mark after mark, in the order of `numbersOf`. A word is given by its place. */
  readonly numbers: Float64Array;
}

const NO_WORD = -1;

export const NO_MARKS: PackedMarks = { words: [], numbers: new Float64Array() };

function numbersOf(mark: Mark, placeOf: (word: unknown) => number): number[] {
  const { game, day, level, outcome, stamp, stars, step, grade, lesson, measure } = mark;
  return [
    ...[game, day, level, outcome].map(placeOf),
    ...[stamp, stars, placeOf(step), placeOf(grade)],
    ...(lesson ? [placeOf(lesson.day), lesson.place, lesson.length] : [NO_WORD]),
    ...(measure ? [placeOf(Object.keys(measure)), ...Object.values(measure)] : [NO_WORD]),
  ];
}

export function withMarks(packed: PackedMarks, marks: readonly Mark[]): PackedMarks {
  const words = [...packed.words];
  const places = new Map(words.map((word, place) => [JSON.stringify(word), place]));
  function placeOf(word: unknown): number {
    if (word === undefined) return NO_WORD;
    const text = JSON.stringify(word);
    if (!places.has(text)) places.set(text, words.push(word) - 1);
    return places.get(text) ?? NO_WORD;
  }
  const added = marks.flatMap((mark) => numbersOf(mark, placeOf));
  const numbers = new Float64Array(packed.numbers.length + added.length);
  numbers.set(packed.numbers);
  numbers.set(added, packed.numbers.length);
  return { words, numbers };
}

/** Nothing if the mark is not among them. */
export function withoutMark({ words, numbers }: PackedMarks, mark: Mark): PackedMarks | undefined {
  const own = withMarks({ ...NO_MARKS, words }, [mark]).numbers;
  const start = numbers.findLastIndex((_, at) => own.every((each, n) => numbers[at + n] === each));
  if (start < 0) return undefined;
  return {
    words,
    numbers: numbers
      .slice()
      .copyWithin(start, start + own.length)
      .slice(0, -own.length),
  };
}

export function unpackMarks({ words, numbers }: PackedMarks): Mark[] {
  const marks: Mark[] = [];
  let at = 0;
  const number = (): number => numbers[at++] ?? NO_WORD;
  const word = (): unknown => {
    const place = number();
    return place === NO_WORD ? undefined : words[place];
  };
  while (at < numbers.length) {
    const mark: Partial<Record<keyof Mark, unknown>> = {
      game: word(),
      day: word(),
      level: word(),
      outcome: word(),
      stamp: number(),
      stars: number(),
    };
    const step = word();
    if (step !== undefined) mark.step = step;
    const grade = word();
    if (grade) mark.grade = grade;
    const day = word();
    if (day) mark.lesson = { day, place: number(), length: number() };
    const names = word() as string[] | undefined;
    if (names) {
      const measure: Record<string, number> = (mark.measure = {});
      for (const name of names) measure[name] = number();
    }
    marks.push(mark as Mark);
  }
  return marks;
}
