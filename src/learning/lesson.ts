// A child's way through the day's plan: how far they have got, and what exactly comes next.
import type { Mark, Marks } from '../core/marks.ts';
import type { Child, Lesson, Options, Purpose } from '../core/records.ts';
import { learnerOf, type Summary } from '../core/summary.ts';
import type { Course } from './course.ts';
import { planToday, workByNeed, type Plan, type Pupil, type Round } from './today.ts';

/** Where a lesson's plan comes from. */
export interface PlanSource {
  /** Stored with each round, to keep two lessons of one day apart. Today's has none. */
  readonly id?: string;
  /** `pupil` is the child as they were before this day, so that the plan holds all day. */
  plan(pupil: Pupil, day: string, limitMinutes: number | null): Plan;
}

const DAILY: PlanSource = { plan: planToday };

type Played = Mark & { readonly lesson: Lesson };

export interface LessonState {
  readonly source: PlanSource;
  readonly plan: Plan;
  /** The child as they are now, with today's plays. */
  readonly pupil: Pupil;
  /** The rounds that were played to their end, in order. The plan may have changed since. */
  readonly played: readonly Played[];
  /** A round has been played, if only in part. */
  readonly isBegun: boolean;
  /** The place of the next round, which may be the treat, or lie past the last. */
  readonly place: number;
  /** Nothing but the treat is left. */
  readonly isFinished: boolean;
}

/** A round as it is about to be played. */
export interface Assignment {
  readonly game: string;
  readonly purpose: Purpose;
  readonly options: Options;
  readonly tag: Lesson;
}

/** A picture on the trail: one game, with how many of its rounds have been played. */
export interface Stop {
  readonly game: string;
  readonly rounds: number;
  readonly played: number;
  readonly isTreat: boolean;
}

/**
 * A clock that was put back can bring a date round again, so only what follows the game's latest
 * lesson of another day can belong to this one. A lesson keeps its day past midnight.
 */
function splitAt(day: string, marks: readonly Mark[] = []): { before: Mark[]; today: Mark[] } {
  const start = marks.findLastIndex(({ lesson }) => lesson && lesson.day !== day) + 1;
  const split = { before: marks.slice(0, start), today: [] as Mark[] };
  for (const mark of marks.slice(start))
    split[(mark.lesson?.day ?? mark.day) === day ? 'today' : 'before'].push(mark);
  return split;
}

const roundsOf = (source: Pick<PlanSource, 'id'>, today: readonly Mark[]): Played[] =>
  today.filter((mark): mark is Played => !!mark.lesson && mark.lesson.source === source.id);

const hasEnded = ({ outcome }: Mark): boolean => outcome !== 'abandoned';

/** Each round knows the length of its own plan, which a parent's settings may have changed since. */
const finishesLesson = (round: Played): boolean =>
  hasEnded(round) && round.lesson.place >= round.lesson.length - 1;

/** It needs no plan, and so is quick. */
export const isLessonDone = (
  marks: Marks,
  day: string,
  source: Pick<PlanSource, 'id'> = DAILY,
): boolean =>
  Object.values(marks).some((own) =>
    roundsOf(source, splitAt(day, own).today).some(finishesLesson),
  );

/** `courses` are those that the parent's settings allow. */
export function lessonOn(
  day: string,
  child: Child,
  { marks, summary }: { marks: Marks; summary: Summary },
  courses: ReadonlyMap<string, Course>,
  source = DAILY,
): LessonState {
  const splits = Object.entries(marks).map(([game, own]) => ({ game, ...splitAt(day, own) }));
  const today = splits.flatMap((split) => split.today);
  const learner = learnerOf(child, summary, day);
  const songs = learner.songs.filter((song) =>
    today.every(({ stamp }) => stamp !== summary.songs[song]),
  );
  const before = Object.fromEntries(splits.map((split) => [split.game, split.before]));
  const { lessonMinutes } = child;
  const morning = { marks: before, learner: { ...learner, songs }, courses, lessonMinutes };
  const plan = source.plan(morning, day, child.dailyLimitMinutes);

  const rounds = roundsOf(source, today).sort((a, b) => a.stamp - b.stamp);
  const played = rounds.filter(hasEnded);
  const isFinished = played.some(finishesLesson);
  const hadTreat = played.some(({ lesson }) => lesson.place >= lesson.length);
  const reached = Math.max(0, ...played.map(({ lesson }) => lesson.place + 1));
  const place = isFinished
    ? plan.length + Number(hadTreat)
    : Math.min(reached, Math.max(0, plan.length - 1));
  const pupil = { marks, learner, courses };
  return { source, plan, pupil, played, isBegun: rounds.length > 0, place, isFinished };
}

/**
 * What to play at a place, or nothing past the last. Where the planned game is one of those that
 * `cannotRun`, the neediest other one stands in, so that the lesson can still be finished.
 */
export function assignmentAt(
  { source, plan, pupil }: LessonState,
  place: number,
  cannotRun: readonly string[] = [],
): Assignment | undefined {
  const round = plan.stops.flat()[place];
  if (!round) return undefined;
  const tag = {
    day: plan.day,
    place,
    length: plan.length,
    ...(source.id && { source: source.id }),
  };
  const assign = (
    game: string,
    purposes: readonly Purpose[],
    given?: Options,
  ): Assignment | undefined => {
    const course = cannotRun.includes(game) ? undefined : pupil.courses.get(game);
    if (!course) return undefined;
    for (const purpose of purposes) {
      const options =
        given ?? course.activity(purpose, pupil.marks[game] ?? [], pupil.learner)?.options;
      if (options) return { game, purpose, options, tag };
    }
    return undefined;
  };
  const asPlanned = ({ game, purpose, options, standIn }: Round): Assignment | undefined =>
    assign(game, [purpose, 'work'], options) ?? (standIn && asPlanned(standIn));
  const planned = asPlanned(round);
  if (planned) return planned;
  // Where there is a choice, the stand-in is not the game of the round before.
  const last = plan.stops.flat()[place - 1]?.game;
  const games = [...workByNeed(pupil, plan.day).map(({ game }) => game), ...pupil.courses.keys()];
  for (const purpose of [round.options ? 'work' : round.purpose, 'work', 'check', 'treat'] as const)
    for (const game of [...games.filter((each) => each !== last), ...games]) {
      const standIn = assign(game, [purpose]);
      if (standIn) return standIn;
    }
  return undefined;
}

/** The games that were really played, whatever was planned, and then those that lie `ahead`. */
export function trailOf({ played }: LessonState, ahead: readonly Assignment[]): Stop[] {
  const stops: Stop[] = [];
  for (const [index, { game, purpose }] of [...played, ...ahead].entries()) {
    const isTreat = purpose === 'treat';
    const last = stops.at(-1);
    const same = last?.game === game && last.isTreat === isTreat ? stops.pop() : undefined;
    const rounds = (same?.rounds ?? 0) + 1;
    stops.push({
      game,
      isTreat,
      rounds,
      played: (same?.played ?? 0) + Number(index < played.length),
    });
  }
  return stops;
}
