// The plan of a child's daily lesson. It follows from the days before, so it holds for the day.
import { dayNumber, daysBetween } from '../core/days.ts';
import type { Mark, Marks } from '../core/marks.ts';
import { clamp, total } from '../core/maths.ts';
import type { Learner, Options, Purpose } from '../core/records.ts';
import type { Course } from './course.ts';

/** What a lesson is planned from. */
export interface Pupil {
  readonly marks: Marks;
  readonly learner: Learner;
  /** The games that the parent's settings allow, by id. */
  readonly courses: ReadonlyMap<string, Course>;
}

/** One play of a lesson. Its options are chosen as it starts, since a ladder may move before then. */
export interface Round {
  readonly game: string;
  readonly purpose: Purpose;
  readonly seconds: number;
  /** Fixes them beforehand, as a teacher does. */
  readonly options?: Options;
}

export interface Plan {
  readonly day: string;
  /** The pictures on the trail. Each is one game, played once or a few times. */
  readonly stops: readonly (readonly Round[])[];
  /** The rounds that finish the lesson. A treat comes after them, and need not be played. */
  readonly length: number;
  /** It is a first lesson, or follows a long absence, and is short and easy. */
  readonly isGentle: boolean;
}

/** With no age given, a day is as long as a five-year-old's at first, and later a seven-year-old's. */
const ASSUMED_AGES = { first: 5, later: 7, afterPlays: 40 };
/** A lesson may run this far over its usual length, but never over the daily limit. */
const MOST_OVERRUN = 1.25;
const MOST_ROUNDS_AT_A_STOP = 4;
/** On five days a week, this gives each check about twice. */
const DAYS_BETWEEN_CHECKS = 3;
/** After this long away, a lesson only brings back what was learnt. */
const LONG_ABSENCE_DAYS = 14;
/** A skill at the foot of its ladder comes back this many days sooner than one at the top. */
const DAYS_FOR_WEAKNESS = 2;
const NEVER = 10_000;

/** A clock that was put back makes the past look like the future, so only the distance counts. */
function daysSince(day: string, marks: readonly Mark[] = [], counts = (_: Mark) => true): number {
  const last = marks.findLast((mark) => mark.outcome !== 'abandoned' && counts(mark));
  return last ? Math.abs(daysBetween(last.lesson?.day ?? last.day, day)) : NEVER;
}

/** A lesson's first round is its warm-up, and what follows its end is the treat. */
const isPractice = ({ step, lesson }: Mark): boolean =>
  step !== undefined && (!lesson || (lesson.place > 0 && lesson.place < lesson.length));

function roundOf(pupil: Pupil, game: string | undefined, purpose: Purpose): Round | undefined {
  if (game === undefined) return undefined;
  const { marks, learner, courses } = pupil;
  const activity = courses.get(game)?.activity(purpose, marks[game] ?? [], learner);
  return activity && { game, purpose, seconds: activity.seconds };
}

const roundsFor = (pupil: Pupil, purpose: Purpose): Round[] =>
  [...pupil.courses.keys()].flatMap((game) => roundOf(pupil, game, purpose) ?? []);

const highestFirst = (rounds: readonly Round[], score: (game: string) => number): Round[] =>
  rounds
    .map((round) => ({ round, score: score(round.game) }))
    .sort((a, b) => b.score - a.score)
    .map(({ round }) => round);

/** The work on offer, with the skill that is weakest or longest unpractised first. */
export function workByNeed(pupil: Pupil, day: string): Round[] {
  return highestFirst(roundsFor(pupil, 'work'), (game) => {
    const marks = pupil.marks[game] ?? [];
    const { ladder } = pupil.courses.get(game) ?? {};
    const unpractised = daysSince(day, marks, isPractice);
    if (!ladder || marks.length === 0) return unpractised + DAYS_FOR_WEAKNESS;
    const climbed = ladder.place(marks, pupil.learner).step / ladder.steps.length;
    return unpractised + DAYS_FOR_WEAKNESS * (1 - climbed);
  });
}

function dueCheck(pupil: Pupil, day: string): Round | undefined {
  const waited = (game: string): number =>
    daysSince(day, pupil.marks[game], ({ step }) => step === undefined);
  return highestFirst(roundsFor(pupil, 'check'), waited).find(
    ({ game }) => waited(game) >= DAYS_BETWEEN_CHECKS,
  );
}

/** The treats take turns. */
function treatFor(pupil: Pupil, day: string): Round | undefined {
  const wasTreat = ({ lesson }: Mark): boolean => !!lesson && lesson.place >= lesson.length;
  const [first, ...others] = roundsFor(pupil, 'treat');
  if (!first) return undefined;
  // One that was passed over leaves no mark, and must not come back every day for that.
  const fresh = [first, ...others].filter(
    ({ game }) => daysSince(day, pupil.marks[game], wasTreat) > 1,
  );
  return fresh[dayNumber(day) % fresh.length] ?? first;
}

/** Five minutes at four years, and ten at ten. */
function usualSeconds({ learner, marks, courses }: Pupil): number {
  const plays = [...courses.keys()].flatMap((game) => marks[game]?.length ?? 0);
  const isSettled = total(plays) >= ASSUMED_AGES.afterPlays;
  const age = learner.age ?? (isSettled ? ASSUMED_AGES.later : ASSUMED_AGES.first);
  return 300 + 50 * (clamp(age, 4, 10) - 4);
}

export const secondsOf = (rounds: readonly Round[]): number =>
  rounds.reduce((sum, { seconds }) => sum + seconds, 0);

/** The first round at each stop, for each shape that the lesson could take, the fullest first. */
function outlines(pupil: Pupil, day: string, work: readonly Round[], isGentle: boolean): Round[][] {
  const mastered = (round?: Round): Round | undefined =>
    roundOf(pupil, round?.game, 'warm-up') ?? round;
  const [first, second, third] = isGentle ? work.map(mastered) : work;
  const treat = treatFor(pupil, day);
  // A child who has no other game is given a check even when none is due.
  const check = first || treat ? !isGentle && dueCheck(pupil, day) : roundsFor(pupil, 'check')[0];
  // The same picture twice running would look like one stop.
  const pair = second && second.game === treat?.game ? [second, first] : [first, second];
  const treatAfter = (last?: Round): Round | undefined =>
    [treat, ...roundsFor(pupil, 'treat')].find((each) => each?.game !== last?.game) ?? treat;
  const opening = mastered(third ?? pair.findLast(Boolean));
  // A new child has nothing to warm up with, and meets the games in their own order.
  const full =
    opening?.purpose === 'warm-up'
      ? [opening, ...pair]
      : [first, second ?? first, third ?? (treat ? undefined : first)];
  return [
    ...(check
      ? [
          [mastered(second ?? first), first, check, treat],
          [first, check, treat],
        ]
      : []),
    [...full, treatAfter(full.at(-1))],
    [...pair, treat],
    [first, treat],
    [first ?? treat],
  ]
    .map((rounds) => rounds.filter((round) => round !== undefined))
    .filter(({ length }) => length > 0);
}

/** `pupil` is the child as they were before this day. With no game to play, there are no stops. */
export function planToday(pupil: Pupil, day: string, limitMinutes: number | null): Plan {
  const limit = (limitMinutes ?? Infinity) * 60;
  const usual = Math.min(usualSeconds(pupil), limit);
  const longest = Math.min(usual * MOST_OVERRUN, limit);
  const daysAway = Math.min(
    ...[...pupil.courses.keys()].map((id) => daysSince(day, pupil.marks[id])),
  );
  const isGentle = daysAway >= LONG_ABSENCE_DAYS;
  const work = workByNeed(pupil, day);

  const shapes = outlines(pupil, day, work, isGentle);
  const outline = shapes.find((rounds) => secondsOf(rounds) <= longest) ?? shapes.at(-1) ?? [];
  const stops = outline.map((round) => [round]);
  for (let rounds = 1; rounds < MOST_ROUNDS_AT_A_STOP && !isGentle; rounds++) {
    for (const more of work) {
      const stop = stops.findLast(
        ([round]) => round?.game === more.game && ['work', 'warm-up'].includes(round.purpose),
      );
      if (secondsOf(stops.flat()) + more.seconds / 2 > usual) continue;
      if (secondsOf(stops.flat()) + more.seconds <= longest) stop?.push(more);
    }
  }
  const rounds = stops.flat();
  const beforeTreat = rounds.filter(({ purpose }) => purpose !== 'treat').length;
  return { day, stops, length: beforeTreat || rounds.length, isGentle };
}
