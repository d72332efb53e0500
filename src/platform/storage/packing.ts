// Totals are kept as JSON, which is read several times faster than IndexedDB copies small objects.
// The text last read is remembered, so a screen parses only what was played since the one before.
import type { Mark } from '../../core/marks.ts';
import type { Summary } from '../../core/summary.ts';

export interface PackedMarks {
  readonly game: string;
  /** A line for each mark, so that one more is added without reading the rest. */
  readonly lines: string;
}

const rowOf = (mark: Mark) =>
  [
    mark.stamp,
    mark.day,
    mark.level,
    mark.outcome,
    mark.stars,
    mark.score,
    mark.purpose,
    mark.lesson,
    mark.step,
    mark.grade,
    mark.measure,
    mark.answers,
    mark.isNoisy,
  ] as const;

/** JSON has turned what was missing into null. */
const markIn = (game: string, row: ReturnType<typeof rowOf>): Mark => ({
  game,
  stamp: row[0],
  day: row[1],
  level: row[2],
  outcome: row[3],
  stars: row[4],
  score: row[5],
  purpose: row[6] ?? undefined,
  lesson: row[7] ?? undefined,
  step: row[8] ?? undefined,
  grade: row[9] ?? undefined,
  measure: row[10] ?? undefined,
  answers: row[11] ?? undefined,
  isNoisy: row[12] ?? undefined,
});

export const lineOf = (mark: Mark): string => `${JSON.stringify(rowOf(mark))},\n`;

const lastMarks = new Map<string, { lines: string; marks: readonly Mark[] }>();

export function unpackMarks({ game, lines }: PackedMarks): readonly Mark[] {
  const last = lastMarks.get(game);
  const isContinued = last && lines.slice(0, last.lines.length) === last.lines;
  const known = isContinued ? last : { lines: '', marks: [] as Mark[] };
  const rows = JSON.parse(`[${lines.slice(known.lines.length, -2)}]`) as ReturnType<typeof rowOf>[];
  const marks = known.marks.concat(rows.map((row) => markIn(game, row)));
  lastMarks.set(game, { lines, marks });
  return marks;
}

let lastSummary: { text: string; summary: Summary } | undefined;

export function unpackSummary(text: string): Summary {
  if (lastSummary?.text !== text) lastSummary = { text, summary: JSON.parse(text) as Summary };
  return lastSummary.summary;
}
