// Who has joined a child's band. Every count here ignores order, so a merge can only raise it.
import type { Mark, Marks } from '../core/marks.ts';
import { total } from '../core/maths.ts';
import type { Course } from '../learning/course.ts';
import { isWin } from '../learning/ladder.ts';
import { PLAYERS, type Player } from '../music/players.ts';

export interface Band {
  readonly players: readonly Player[];
  /** Missing once everyone has joined. `nearness` runs from 0 up to, but never reaches, 1. */
  readonly next?: { readonly player: Player; readonly nearness: number };
}

// Lessons weigh most, so that a slow child's band grows nearly as fast as a quick child's.
const POINTS_FOR_LESSON = 12;
const POINTS_FOR_STEP = 4;
const WINS_FOR_STEP = 2;
/** Stars count by their square root, so that the first ones matter and repeating a game does not. */
const POINTS_FOR_LISTENING_STARS = 6;
const POINTS_FOR_OTHER_STARS = 3;
const MOST_POINTS_FOR_OTHER_STARS = 70;
/** Each player takes this many more points than the one before. */
const GROWTH = 10;

/** The points at which the player at `index` joins. One lesson brings the second. */
const pointsToJoin = (index: number): number =>
  POINTS_FOR_LESSON * index + (GROWTH * index * (index - 1)) / 2;

/** Each day is worth one lesson at most, and a lesson that was left counts as far as it got. */
function lessonsDone(marks: readonly Mark[]): number {
  const shareByDay = new Map<string, number>();
  for (const { lesson, outcome } of marks) {
    if (!lesson || outcome === 'abandoned' || lesson.place >= lesson.length) continue;
    const { day, place, length } = lesson;
    shareByDay.set(day, Math.max(shareByDay.get(day) ?? 0, (place + 1) / length));
  }
  return total([...shareByDay.values()].sort((a, b) => a - b));
}

/** It asks no ladder, so that no change to one can send a player away. */
function stepsWon(marks: readonly Mark[]): number {
  const wins = new Map<string, number>();
  for (const { step, grade } of marks)
    if (step && isWin(grade)) wins.set(step, (wins.get(step) ?? 0) + 1);
  return [...wins.values()].filter((count) => count >= WINS_FOR_STEP).length;
}

function pointsOf(marks: Marks, courses: ReadonlyMap<string, Course>): number {
  const games = Object.entries(marks).map(([game, own = []]) => ({ game, own }));
  const starsIn = (own: readonly Mark[]): number => own.reduce((sum, { stars }) => sum + stars, 0);
  const rootOfStars = (isListening: boolean): number =>
    Math.sqrt(
      total(games.map(({ game, own }) => (courses.has(game) === isListening ? starsIn(own) : 0))),
    );
  return (
    POINTS_FOR_LESSON * lessonsDone(([] as Mark[]).concat(...games.map(({ own }) => own))) +
    POINTS_FOR_STEP * total(games.map(({ own }) => stepsWon(own))) +
    POINTS_FOR_LISTENING_STARS * rootOfStars(true) +
    Math.min(POINTS_FOR_OTHER_STARS * rootOfStars(false), MOST_POINTS_FOR_OTHER_STARS)
  );
}

/** `courses` are those of the listening games, by game id. */
export function bandOf(marks: Marks, courses: ReadonlyMap<string, Course>): Band {
  const points = pointsOf(marks, courses);
  const players = PLAYERS.filter((_, index) => points >= pointsToJoin(index));
  const player = PLAYERS[players.length];
  if (!player) return { players };
  const from = pointsToJoin(players.length - 1);
  const nearness = (points - from) / (pointsToJoin(players.length) - from);
  return { players, next: { player, nearness } };
}

/** Those whom the lesson of this day has brought. */
export function joinedInLesson(
  marks: Marks,
  courses: ReadonlyMap<string, Course>,
  day: string,
): Player[] {
  const others = Object.entries(marks).map(
    ([game, own]) => [game, own?.filter(({ lesson }) => lesson?.day !== day)] as const,
  );
  const before = bandOf(Object.fromEntries(others), courses);
  return bandOf(marks, courses).players.slice(before.players.length);
}
