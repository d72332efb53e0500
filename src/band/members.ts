// Who has joined a child's band. Every count here ignores order, so a merge can only raise it.
import type { Mark, Marks } from '../core/marks.ts';
import { total } from '../core/maths.ts';
import { NEW_LEARNER } from '../core/records.ts';
import type { Course } from '../learning/course.ts';
import { winsToPass } from '../learning/ladder.ts';
import { PLAYERS, type Player } from '../music/players.ts';

export interface Band {
  readonly players: readonly Player[];
  /** Missing once everyone has joined. `nearness` runs from 0 up to, but never reaches, 1. */
  readonly next?: { readonly player: Player; readonly nearness: number };
}

// Lessons weigh most, so that a slow child's band grows nearly as fast as a quick child's.
const POINTS_FOR_LESSON = 12;
const POINTS_FOR_STEP = 4;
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
  const placesByPlan = new Map<string, Set<number>>();
  const shareByDay = new Map<string, number>();
  for (const { lesson, outcome } of marks) {
    if (!lesson || outcome === 'abandoned' || lesson.place >= lesson.length) continue;
    const { day, place, length } = lesson;
    // Two devices may have planned the same day differently.
    const plan = `${day} ${length}`;
    const places = (placesByPlan.get(plan) ?? new Set()).add(place);
    placesByPlan.set(plan, places);
    shareByDay.set(day, Math.max(shareByDay.get(day) ?? 0, places.size / length));
  }
  return total([...shareByDay.values()].sort((a, b) => a - b));
}

/** The learner only sets where a ladder starts, which changes no step's wins. */
function stepsPassed({ ladder }: Course, marks: readonly Mark[]): number {
  const wins = ladder?.place(marks, NEW_LEARNER).wins ?? [];
  return wins.filter((count, index) => count >= winsToPass(ladder?.steps[index])).length;
}

function pointsOf(marks: Marks, courses: ReadonlyMap<string, Course>): number {
  const all = Object.values(marks).flatMap((own) => own ?? []);
  const rootOfStars = (isListening: boolean): number =>
    Math.sqrt(total(all.map(({ game, stars }) => (courses.has(game) === isListening ? stars : 0))));
  const steps = total([...courses].map(([game, course]) => stepsPassed(course, marks[game] ?? [])));
  return (
    POINTS_FOR_LESSON * lessonsDone(all) +
    POINTS_FOR_STEP * steps +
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
