// Practice that a teacher has set: how it leads Today, and how it went. Only what was set is stored.
import * as v from 'valibot';
import { daysBetween } from '../core/days.ts';
import type { Mark, Marks } from '../core/marks.ts';
import type { Course, Exercise } from './course.ts';
import { isWin } from './ladder.ts';
import { isLessonDone, type PlanSource } from './lesson.ts';
import { planToday, secondsOf, type Plan, type Pupil, type Round } from './today.ts';

/** Its name among a child's settings. */
export const PRACTICE = 'practice';
export const MOST_PARTS = 3;
/** Done or not, it leads Today for no longer. */
export const FORTNIGHT = 14;
/** Today's trail has room for these, and a treat. */
const MOST_STOPS = 4;
const STAND_IN_SECONDS = 60;

const PracticeSchema = v.object({
  /** Each is `GAME:EXERCISE`, and is played once a day. */
  parts: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(MOST_PARTS)),
  days: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(FORTNIGHT)),
  /** The day on which it was added. */
  from: v.pipe(v.string(), v.isoDate()),
});
export type Practice = v.InferOutput<typeof PracticeSchema>;

export interface PartResult {
  readonly part: string;
  readonly tries: number;
  readonly wins: number;
  /** Its game is hidden, or needs a microphone that is off. */
  readonly isOff: boolean;
}

export interface PracticeResult extends Pick<Practice, 'from' | 'days'> {
  readonly daysDone: number;
  readonly parts: readonly PartResult[];
}

export const practiceIn = (stored: unknown): Practice | undefined =>
  v.is(PracticeSchema, stored) ? stored : undefined;

export function splitPart(part: string): { game: string; id: string } {
  const [game = '', ...rest] = part.split(':');
  return { game, id: rest.join(':') };
}

export function exerciseOf(
  part: string,
  courses: ReadonlyMap<string, Course>,
): Exercise | undefined {
  const { game, id } = splitPart(part);
  return courses.get(game)?.exercises?.get(id);
}

/** It goes by the parts alone, so that one link added on two devices is one practice once they merge. */
const sourceId = ({ parts }: Practice): string => `${PRACTICE} ${parts.join()}`;

/** Whether a lesson from this source is Today, as some practice led it. */
export const isTodays = (source: string): boolean => source.startsWith(`${PRACTICE} `);

function isInFortnight({ from }: Pick<Practice, 'from'>, day = ''): boolean {
  const age = daysBetween(from, day);
  return age >= 0 && age < FORTNIGHT;
}

const allOf = (marks: Marks): Mark[] => Object.values(marks).flatMap((own = []) => own);

const roundsOf = (practice: Practice, marks: Marks, id = sourceId(practice)): Mark[] =>
  allOf(marks).filter(
    ({ lesson, outcome }) =>
      lesson?.source === id && outcome !== 'abandoned' && isInFortnight(practice, lesson.day),
  );

/** A day counts once the last part that can be played is behind the child, unless all had stand-ins. */
function daysDone(
  { parts }: Practice,
  rounds: readonly Mark[],
  isOff: (part: string) => boolean,
): string[] {
  const last = parts.findLastIndex((part) => !isOff(part));
  const daysOf = (some: readonly Mark[]): string[] =>
    some.flatMap(({ lesson }) => lesson?.day ?? []);
  const reached = daysOf(rounds.filter(({ lesson }) => lesson && lesson.place >= last));
  const played = daysOf(rounds.filter(({ purpose }) => purpose === 'set'));
  return [...new Set(reached)].filter((day) => played.includes(day));
}

/** `closed` are the games that the child cannot open. */
export function resultOf(
  practice: Practice,
  marks: Marks,
  closed: readonly string[] = [],
): PracticeResult {
  const { from, days } = practice;
  const rounds = roundsOf(practice, marks);
  const isOff = (part: string): boolean => closed.includes(splitPart(part).game);
  const parts = practice.parts.map((part, place) => {
    const own = rounds.filter(
      ({ purpose, lesson }) => purpose === 'set' && lesson?.place === place,
    );
    // A song or a round has no grade.
    const wins = own.filter(({ grade, stars }) => (grade ? isWin(grade) : stars === 3));
    return { part, tries: own.length, wins: wins.length, isOff: isOff(part) };
  });
  return { from, days, daysDone: Math.min(days, daysDone(practice, rounds, isOff).length), parts };
}

export const isUnderWay = (result: PracticeResult, day: string): boolean =>
  result.daysDone < result.days && isInFortnight(result, day);

/** Whether Today was finished on this day, led by any practice or by none. */
export function isTodayDone(marks: Marks, day: string, except?: string): boolean {
  const sources = allOf(marks).flatMap(({ lesson }) =>
    lesson?.day === day ? [lesson.source] : [],
  );
  return [...new Set(sources)].some(
    (id) =>
      (id === undefined || (id !== except && isTodays(id))) && isLessonDone(marks, day, { id }),
  );
}

/** A part that cannot be played keeps its place, where ordinary work stands in for it. */
function setRound(part: string, { courses, marks, learner }: Pupil): Round {
  const { game } = splitPart(part);
  const activity = exerciseOf(part, courses)?.(marks[game] ?? [], learner);
  return activity
    ? { game, purpose: 'set', ...activity }
    : { game, purpose: 'work', seconds: STAND_IN_SECONDS };
}

/** The set rounds take their time from Today's own, but one round still measures unless there is a limit. */
function leading(set: readonly Round[], daily: Plan, hasLimit: boolean): Plan {
  // Copies, since a round that is played twice must take its time twice.
  const rounds = daily.stops.flat().map((round) => ({ ...round }));
  const own = rounds.slice(0, daily.length);
  const others = own.filter(({ game }) => set.every((round) => round.game !== game));
  const check = others.find(({ purpose }) => purpose === 'check');
  const kept = check && !hasLimit ? [check] : [];
  for (const round of new Set([check ?? [], others].flat())) {
    const after = [...new Set([...kept, round])];
    const stops = set.length + new Set(after.map(({ game }) => game)).size;
    if (stops <= MOST_STOPS && secondsOf([...set, ...after]) <= secondsOf(own))
      kept.splice(0, Infinity, ...after);
  }
  const lesson = [...set, ...others.filter((round) => kept.includes(round))];
  const stops = [...lesson, ...rounds.slice(daily.length)].map((round) => [round]);
  return { ...daily, stops, length: lesson.length };
}

/** Today as the practice leads it. Nothing once it is done or over, or while none of it can be played. */
export function practiceSource(
  practice: Practice | undefined,
  day: string,
  marks: Marks,
  courses: ReadonlyMap<string, Course>,
): PlanSource | undefined {
  if (!practice || !isInFortnight(practice, day)) return undefined;
  const isOff = (part: string): boolean => !exerciseOf(part, courses);
  const earlier = daysDone(practice, roundsOf(practice, marks), isOff).filter(
    (each) => each !== day,
  );
  if (earlier.length >= practice.days || practice.parts.every(isOff)) return undefined;
  const id = sourceId(practice);
  return {
    id,
    plan(pupil, _day, limitMinutes) {
      const set = practice.parts.map((part) => setRound(part, pupil));
      const daily = planToday(pupil, day, limitMinutes);
      // A child who had finished Today before it was added plays only what was set.
      const left = isTodayDone(marks, day, id) ? { ...daily, stops: [] } : daily;
      return leading(set, left, limitMinutes !== null);
    },
  };
}
