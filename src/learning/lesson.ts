// A child's way through the day's plan: how far they have got, and what exactly comes next.
import type { Mark, Marks } from '../core/marks.ts';
import { clamp } from '../core/maths.ts';
import type { Child, Lesson, Options, Purpose } from '../core/records.ts';
import { learnerOf, type Summary } from '../core/summary.ts';
import type { Course } from './course.ts';
import { isWin } from './ladder.ts';
import { planToday, workByNeed, type Plan, type Pupil, type Round } from './today.ts';

export interface LessonState {
  readonly plan: Plan;
  /** The child as they are now, with today's plays. */
  readonly pupil: Pupil;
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

/** A win counts 1 and a loss this much, so the balance is level where three plays in four are won. */
const LOSS = -3;
/** How many plays a balance looks back over, and how far it can go either way. */
const IN_ONE_GAME = { plays: 16, most: 3 };
const IN_ALL_GAMES = { plays: 40, most: 8 };
const BALANCE_FOR_CHALLENGE = 5;

/**
 * A clock that was put back can bring a date round again, so only what follows the game's latest
 * lesson of another day can belong to this one. A lesson keeps its day past midnight.
 */
function splitAt(day: string, marks: readonly Mark[]): { before: Mark[]; today: Mark[] } {
  const start = marks.findLastIndex(({ lesson }) => lesson && lesson.day !== day) + 1;
  const split = { before: marks.slice(0, start), today: [] as Mark[] };
  for (const mark of marks.slice(start))
    split[(mark.lesson?.day ?? mark.day) === day ? 'today' : 'before'].push(mark);
  return split;
}

/** `courses` are those that the parent's settings allow. */
export function lessonOn(
  day: string,
  child: Child,
  { marks, summary }: { marks: Marks; summary: Summary },
  courses: ReadonlyMap<string, Course>,
): LessonState {
  const splits = Object.entries(marks).map(([game, own = []]) => ({ game, ...splitAt(day, own) }));
  const today = splits.flatMap((split) => split.today);
  const learner = learnerOf(child, summary, day);
  const songs = learner.songs.filter((song) =>
    today.every(({ stamp }) => stamp !== summary.songs[song]),
  );
  const before = Object.fromEntries(splits.map((split) => [split.game, split.before]));
  const morning = { marks: before, learner: { ...learner, songs }, courses };
  const plan = planToday(morning, day, child.dailyLimitMinutes);

  const done = today.flatMap(({ lesson, outcome }) =>
    outcome === 'abandoned' ? [] : (lesson ?? []),
  );
  // A parent may have changed the settings since, and with them the length of the plan.
  const isFinished = done.some(({ place, length }) => place >= length - 1);
  const hadTreat = done.some(({ place, length }) => place >= length);
  const reached = Math.max(0, ...done.map(({ place }) => place + 1));
  const place = isFinished
    ? plan.length + Number(hadTreat)
    : Math.min(reached, Math.max(0, plan.length - 1));
  return { plan, pupil: { marks, learner, courses }, place, isFinished };
}

const triesIn = (marks: readonly Mark[] = []): Mark[] =>
  marks.slice(-2 * IN_ALL_GAMES.plays).filter(({ step }) => step !== undefined);

/** A play that was given up counts as lost. */
const balanceOf = (tries: readonly Mark[], { plays, most }: typeof IN_ONE_GAME): number =>
  tries
    .slice(-plays)
    .reduce((sum, { grade }) => clamp(sum + (isWin(grade) ? 1 : LOSS), -most, most), 0);

/** What to try in place of the plan: something easier after losses, or harder after a run of wins. */
function balanced(
  { game, purpose }: Round,
  { marks, courses }: Pupil,
  isGentle: boolean,
): Purpose[] {
  if (purpose === 'check' || purpose === 'treat') return [];
  const all = [...courses.keys()].flatMap((id) => triesIn(marks[id]));
  const overall = balanceOf(
    all.sort((a, b) => a.stamp - b.stamp),
    IN_ALL_GAMES,
  );
  if (overall >= BALANCE_FOR_CHALLENGE && !isGentle)
    return purpose === 'work' ? ['challenge'] : ['work'];
  const own = balanceOf(triesIn(marks[game]), IN_ONE_GAME);
  return own + overall < 0 ? ['warm-up'] : [];
}

/**
 * What to play at a place, or nothing past the last. Where the planned game is one of those that
 * `cannotRun`, the neediest other one stands in, so that the lesson can still be finished.
 */
export function assignmentAt(
  { plan, pupil }: LessonState,
  place: number,
  cannotRun: readonly string[] = [],
): Assignment | undefined {
  const round = plan.stops.flat()[place];
  if (!round) return undefined;
  const tag = { day: plan.day, place, length: plan.length };
  const assign = (game: string, purposes: readonly Purpose[]): Assignment | undefined => {
    if (cannotRun.includes(game)) return undefined;
    for (const purpose of purposes) {
      const marks = pupil.marks[game] ?? [];
      const options = pupil.courses.get(game)?.activity(purpose, marks, pupil.learner)?.options;
      if (options) return { game, purpose, options, tag };
    }
    return undefined;
  };
  const planned = assign(round.game, [
    ...balanced(round, pupil, plan.isGentle),
    round.purpose,
    'work',
  ]);
  if (planned) return planned;
  return [...workByNeed(pupil, plan.day).map(({ game }) => game), ...pupil.courses.keys()]
    .map((game) => assign(game, [round.purpose, 'work', 'treat', 'check']))
    .find((standIn) => standIn);
}
