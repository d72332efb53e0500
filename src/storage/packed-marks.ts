// A child's marks in a fifth of the room, since a class table reads those of forty children at once.
import type { Mark } from '../core/marks.ts';

export interface PackedMarks {
  /** Every text and list of measure names that the marks hold, once each. */
  readonly words: readonly unknown[];
  /** For each mark a comma and a JSON list of numbers, so that one is added without reading the rest. */
  readonly rows: string;
}

/** The places in `words` of eight texts, four plain numbers, and then the measure's values. */
type Row = [
  ...[game: number, day: number, level: number, outcome: number],
  ...[step: number, grade: number, lessonDay: number, names: number],
  ...[stamp: number, stars: number, place: number, length: number],
  ...values: number[],
];
const FIRST_VALUE = 12;
const NO_WORD = -1;

export const NO_MARKS: PackedMarks = { words: [], rows: '' };

export function withMarks({ words, rows }: PackedMarks, marks: readonly Mark[]): PackedMarks {
  const places = new Map(words.map((word, place) => [JSON.stringify(word), place]));
  const all = [...words];
  function placeOf(word: unknown): number {
    if (word === undefined) return NO_WORD;
    const text = JSON.stringify(word);
    if (!places.has(text)) places.set(text, all.push(word) - 1);
    return places.get(text) ?? NO_WORD;
  }
  const added = marks.map(({ game, day, level, outcome, step, grade, lesson, measure, ...own }) => {
    const names = measure && Object.keys(measure);
    return `,${JSON.stringify([
      ...[game, day, level, outcome, step, grade, lesson?.day, names].map(placeOf),
      ...[own.stamp, own.stars, lesson?.place ?? 0, lesson?.length ?? 0],
      ...Object.values(measure ?? {}),
    ])}`;
  });
  return { words: all, rows: rows + added.join('') };
}

/** Nothing if the mark is not among them. */
export function withoutMark({ words, rows }: PackedMarks, mark: Mark): PackedMarks | undefined {
  const row = withMarks({ words, rows: '' }, [mark]).rows;
  return rows.includes(row) ? { words, rows: rows.replace(row, '') } : undefined;
}

export function unpackMarks({ words, rows }: PackedMarks): Mark[] {
  return (JSON.parse(`[${rows.slice(1)}]`) as Row[]).map((row) => {
    const [game, day, level, outcome, step, grade, lessonDay, names, stamp, stars] = row;
    const mark: Partial<Record<keyof Mark, unknown>> = {
      game: words[game],
      stamp,
      day: words[day],
      level: words[level],
      outcome: words[outcome],
      stars,
    };
    if (step !== NO_WORD) mark.step = words[step];
    if (grade !== NO_WORD) mark.grade = words[grade];
    if (lessonDay !== NO_WORD)
      mark.lesson = { day: words[lessonDay], place: row[10], length: row[11] };
    if (names !== NO_WORD) {
      const measure: Record<string, unknown> = (mark.measure = {});
      (words[names] as string[]).forEach((name, at) => (measure[name] = row[FIRST_VALUE + at]));
    }
    return mark as Mark;
  });
}
