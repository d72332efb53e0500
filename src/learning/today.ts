// The plan of a child's daily lesson. It follows from the days before, so it holds for the day.
import { dayNumber, daysBetween } from '../core/days.ts';
import { isYoung } from '../core/growing.ts';
import type { Mark, Marks } from '../core/marks.ts';
import { clamp, mean, total } from '../core/maths.ts';
import type { Learner, Options, Purpose } from '../core/records.ts';
import type { Course } from './course.ts';
import { isWin } from './ladder.ts';
import { placeOn } from './place.ts';

/** What a lesson is planned from. */
export interface Pupil {
  readonly marks: Marks;
  readonly learner: Learner;
  /** The games that the parent's settings allow, by id. */
  readonly courses: ReadonlyMap<string, Course>;
  /** The length that a grown-up chose, in place of the age's. */
  readonly lessonMinutes?: number | null;
}

/** One play of a lesson. Its options are chosen as it starts, since a ladder may move before then. */
export interface Round {
  readonly game: string;
  readonly purpose: Purpose;
  readonly seconds: number;
  /** Fixes them beforehand, as a teacher does. */
  readonly options?: Options;
  /** What to play if its game cannot run, in place of the neediest other. */
  readonly standIn?: Round | undefined;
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
/** Children dawdle, and the end of a lesson opens other games, so it takes only this much of a limit. */
const SHARE_OF_LIMIT = 0.7;
/** More pictures than this, besides the treat, would be too long a trail. */
const MOST_STOPS = 4;
/** After this long away, a lesson only brings back what was learnt. */
const LONG_ABSENCE_DAYS = 14;
const GENTLE_SHARE = 0.85;
/** A skill at the foot of its ladder comes back this many days sooner than one at the top. */
const DAYS_FOR_WEAKNESS = 1;
/** A game that has had no round for this long goes first, so that a week covers every skill. */
const DAYS_TO_OVERDUE = 5;
/** Under a daily limit, no round of a young child's takes more of the lesson than this. */
const SHARE_FOR_ONE_ROUND = 1 / 3;
/** The most of a lesson for games that are not about pitch. Pitch then keeps half of a week with lessons left half done. */
const SHARE_BEYOND_PITCH = 0.4;
/** Outside these shares of the latest tries won, a lesson is all warm-ups, or has none. */
const WINS = { tries: 16, fewest: 0.72, most: 0.78 };
/** A game that is often lost comes up to `days` sooner for a child who wins above the `aim`, and later below it. */
const STRETCH = { tries: 6, days: 10, aim: 0.77, within: 0.1 };
/** The gap skills carry the trend, so the others are measured less often. */
const WORTH_WITHOUT_GAP = 0.07;
const NEVER = 10_000;

/** A clock that was put back makes the past look like the future, so only the distance counts. */
function daysSince(day: string, marks: readonly Mark[] = [], counts = (_: Mark) => true): number {
  const last = marks.findLast((mark) => mark.outcome !== 'abandoned' && counts(mark));
  return last ? Math.abs(daysBetween(last.lesson?.day ?? last.day, day)) : NEVER;
}

function roundOf(pupil: Pupil, game: string, purpose: Purpose): Round | undefined {
  const { marks, learner, courses } = pupil;
  const activity = courses.get(game)?.activity(purpose, marks[game] ?? [], learner);
  return activity && { game, purpose, seconds: activity.seconds };
}

/** What the games offer for a purpose, with the highest score first. */
function offers(
  pupil: Pupil,
  purpose: Purpose,
  score: (course: Course, marks: readonly Mark[], round: Round) => number = () => 0,
): Round[] {
  return [...pupil.courses]
    .flatMap(([game, course]) => {
      const round = roundOf(pupil, game, purpose);
      return round ? { round, score: score(course, pupil.marks[game] ?? [], round) } : [];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ round }) => round);
}

/** The work on offer, with the skill that is weakest or longest unpractised first. */
export const workByNeed = (pupil: Pupil, day: string, won = shareWon(pupil)): Round[] =>
  offers(pupil, 'work', ({ ladder }, marks) => {
    const tries = marks.filter(({ grade }) => grade).slice(-STRETCH.tries);
    const lost = tries.filter(({ grade }) => !isWin(grade)).length / STRETCH.tries;
    const stretch = STRETCH.days * lost * clamp((won - STRETCH.aim) / STRETCH.within, -1, 1);
    const passed = ladder ? placeOn(ladder, marks).passed : [];
    const climbed = passed.filter(Boolean).length / (passed.length || 1);
    const isWork = ({ step, purpose }: Mark): boolean => !!step && purpose !== 'warm-up';
    const away = daysSince(day, marks, ({ purpose }) => purpose !== 'treat');
    const overdue = away < DAYS_TO_OVERDUE ? 0 : NEVER;
    return overdue + stretch + daysSince(day, marks, isWork) + DAYS_FOR_WEAKNESS * (1 - climbed);
  });

const measuresGap = ({ courses }: Pupil, { game }: Round): boolean =>
  courses.get(game)?.scale?.kind === 'gap';

/** The rounds that measure: first the one that has waited longest and tells most in its time. */
function checksByNeed(pupil: Pupil, day: string): Round[] {
  const checks = offers(pupil, 'check', ({ scale }, marks, { seconds }) => {
    const wasCheck = ({ step, answers, purpose }: Mark): boolean =>
      purpose === 'check' || (!step && !!answers);
    // An answer that luck often gives says little.
    const worth = scale?.kind === 'gap' ? scale.guessing(0, false) ** 2 : WORTH_WITHOUT_GAP;
    return (worth * daysSince(day, marks, wasCheck)) / seconds;
  });
  const gap = checks.find((check) => measuresGap(pupil, check));
  return gap ? [gap, ...checks.filter((check) => check !== gap)] : checks;
}

/** The treats take turns. */
function treatFor(pupil: Pupil, day: string): Round | undefined {
  const wasTreat = ({ lesson }: Mark): boolean => !!lesson && lesson.place >= lesson.length;
  const all = offers(pupil, 'treat');
  // One that was passed over leaves no mark, and must not come back every day for that.
  const fresh = all.filter(({ game }) => daysSince(day, pupil.marks[game], wasTreat) > 1);
  return fresh[dayNumber(day) % fresh.length] ?? all[0];
}

/** Five minutes at four years, and ten at ten. */
function usualSeconds({ learner, marks, courses, lessonMinutes }: Pupil): number {
  if (lessonMinutes) return lessonMinutes * 60;
  const plays = [...courses.keys()].flatMap((game) => marks[game]?.length ?? 0);
  const isSettled = total(plays) >= ASSUMED_AGES.afterPlays;
  const age = learner.age ?? (isSettled ? ASSUMED_AGES.later : ASSUMED_AGES.first);
  return 300 + 50 * (clamp(age, 4, 10) - 4);
}

/** In all games together. A play that was given up counts as lost. */
function shareWon({ marks, courses }: Pupil): number {
  const tries = [...courses.keys()]
    .flatMap((game) => marks[game]?.slice(-2 * WINS.tries) ?? [])
    .filter(({ step, lesson }) => step && lesson)
    .sort((a, b) => a.stamp - b.stamp);
  const wins = tries.map(({ grade }) => Number(isWin(grade)));
  return mean([...Array<number>(WINS.tries).fill(WINS.most), ...wins].slice(-WINS.tries));
}

export const secondsOf = (rounds: readonly Round[]): number =>
  total(rounds.map(({ seconds }) => seconds));

const ORDER_AT_A_STOP: readonly Purpose[] = ['warm-up', 'check', 'work'];

/** One stop for each game. The day opens with a warm-up, or else with a check's easy first question. */
function stopsOf(rounds: readonly Round[]): Round[][] {
  const rank = ({ purpose }: Round): number => ORDER_AT_A_STOP.indexOf(purpose);
  const games = new Set(rounds.map(({ game }) => game));
  const stops = [...games].map((game) =>
    rounds.filter((round) => round.game === game).sort((a, b) => rank(a) - rank(b)),
  );
  const opener = stops.find(([first]) => first?.purpose === 'warm-up');
  return opener ? [opener, ...stops.filter((stop) => stop !== opener)] : stops;
}

/** `pupil` is the child as they were before this day. With no game to play, there are no stops. */
export function planToday(pupil: Pupil, day: string, limitMinutes: number | null): Plan {
  const daysAway = Math.min(
    ...[...pupil.courses.keys()].map((game) => daysSince(day, pupil.marks[game])),
  );
  const isGentle = daysAway >= LONG_ABSENCE_DAYS;
  const usual = usualSeconds(pupil) * (isGentle ? GENTLE_SHARE : 1);
  const most = (limitMinutes ?? Infinity) * 60 * SHARE_OF_LIMIT;
  const won = shareWon(pupil);
  const warmUp = (round?: Round): Round | undefined =>
    round && roundOf(pupil, round.game, 'warm-up');
  const longest = isYoung(pupil.learner) ? most * SHARE_FOR_ONE_ROUND : most;
  const offered = workByNeed(pupil, day, won).map(
    (round) => ((isGentle || won < WINS.fewest) && warmUp(round)) || round,
  );
  const short = offered.filter(({ seconds }) => seconds <= longest);
  const work = short.length > 0 ? short : offered;
  const checks = checksByNeed(pupil, day);
  // Only the trend is worth three checks before a second game's work.
  const isForTrend = checks[2] && measuresGap(pupil, checks[2]);
  const [third, fourth] = isForTrend ? checks.slice(2) : [undefined, checks[2]];

  // In the order in which they would be missed. A short lesson has only the first few.
  const wishes = [
    ...[checks[0], work[0], treatFor(pupil, day), checks[1], third, work[1]],
    ...[
      won >= WINS.most ? undefined : (warmUp(work[1]) ?? warmUp(work[0])),
      work[0],
      work[2],
      fourth,
    ],
    ...[work[1], work[2], work[0], work[3], work[1], work[0]],
    // Where the trail is full, its own games fill the time.
    ...[...work, ...work],
  ];
  const taken: Round[] = [];
  for (const wish of wishes.filter((round) => round !== undefined)) {
    const after = [...taken, wish];
    const games = new Set(after.flatMap(({ game, purpose }) => (purpose === 'treat' ? [] : game)));
    const beyond = after.filter(({ game }) => pupil.courses.get(game)?.ladder?.isBeyondPitch);
    const fits =
      secondsOf(after) <= Math.min(usual + wish.seconds / 2, most) &&
      (beyond.length < 2 || secondsOf(beyond) <= usual * SHARE_BEYOND_PITCH);
    if (taken.length === 0 || (fits && games.size <= MOST_STOPS)) taken.push(wish);
  }

  const treat = taken.find(({ purpose }) => purpose === 'treat');
  const stops = stopsOf(taken.filter((round) => round !== treat));
  // The same picture twice running would look like one stop.
  if (stops.at(-1)?.[0]?.game === treat?.game) stops.push(...stops.splice(-2, 1));
  const length = stops.flat().length || taken.length;
  return { day, stops: treat ? [...stops, [treat]] : stops, length, isGentle };
}
