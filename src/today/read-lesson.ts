// Reads where a child stands in the day's lesson, for the home screen, Today and the games that wait for it.
import { COURSES } from '../games/courses.ts';
import { GAMES } from '../games/registry.ts';
import { DailyLimit } from '../host/daily-limit.ts';
import { assignmentAt, lessonOn, type LessonState, type PlanSource } from '../learning/lesson.ts';
import {
  isTodayDone,
  isTodays,
  PRACTICE,
  practiceIn,
  practiceSource,
} from '../learning/practice.ts';
import { localDay } from '../platform/clock.ts';
import {
  hasTurns,
  isOffered,
  isTurnOver,
  TURN_MINUTES,
  type Family,
} from '../platform/storage/family.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { TODAY } from '../ui/destinations.ts';

export interface LessonReading extends LessonState {
  /** The daily limit has not been reached. */
  readonly hasTime: boolean;
  /** Its rounds may be played. A lesson that was begun may be finished whatever the limit, but waits for the child's next turn. */
  readonly isOpen: boolean;
  /** The games that are not music are closed until the lesson is finished. */
  readonly isTodayFirst: boolean;
}

export const SINGING = GAMES.filter(({ needsMicrophone }) => needsMicrophone).map(({ id }) => id);

/** Where a lesson's round in hand is kept. Sources whose ids share a first word share one. */
export const slotOf = ({ source: { id = TODAY.id } }: LessonState): string =>
  isTodays(id) ? TODAY.id : id.replace(/ .*/, '');

export async function readLesson(
  records: ChildRecords,
  family: Family,
  { day = localDay(), source }: { day?: string; source?: PlanSource } = {},
): Promise<LessonReading> {
  const [marks, summary, practice, hasTime] = await Promise.all([
    records.marks(),
    records.summary(),
    records.settings(PRACTICE).then(practiceIn),
    new DailyLimit(records, () => family).hasTime(),
  ]);
  const offered = GAMES.filter((entry) => isOffered(entry, family));
  const courses = new Map([...COURSES].filter(([game]) => offered.some(({ id }) => id === game)));
  const from = source ?? practiceSource(practice, day, marks, courses);
  // A lesson leaves a minute of a turn for settling in.
  const lessonMinutes =
    family.current.lessonMinutes ?? (hasTurns(family) ? TURN_MINUTES - 1 : null);
  const child = { ...family.current, lessonMinutes };
  const lesson = lessonOn(day, child, { marks, summary }, courses, from);
  const { isBegun, isFinished, place } = lesson;
  const isInHand = async (): Promise<boolean> =>
    (await records.savedGame(slotOf(lesson)))?.lesson?.day === day;
  return {
    ...lesson,
    hasTime,
    isOpen: hasTime || (!isFinished && ((isBegun && !isTurnOver(family)) || (await isInHand()))),
    // A microphone may fail, so a lesson that could not do without one must not close anything.
    isTodayFirst:
      family.current.isTodayFirst &&
      !isTodayDone(marks, day) &&
      !!assignmentAt(lesson, place, SINGING),
  };
}

let readAtHome: { childId: string; reading: Promise<LessonReading> } | undefined;
// Any other page may play a game or change a setting.
addEventListener('hashchange', () => {
  if (!location.hash.startsWith(`#/${TODAY.id}`)) readAtHome = undefined;
});

/** A long log takes a while to plan from, so Today is handed what the home screen has just read. */
export function readLessonAtHome(records: ChildRecords, family: Family): Promise<LessonReading> {
  readAtHome = { childId: family.current.id, reading: readLesson(records, family) };
  return readAtHome.reading;
}

export async function openLesson(
  records: ChildRecords,
  family: Family,
  source?: PlanSource,
): Promise<LessonReading> {
  const isHanded = !source && readAtHome?.childId === family.current.id;
  const handed = isHanded ? readAtHome?.reading : undefined;
  readAtHome = undefined;
  const lesson = await handed?.catch(() => undefined);
  return lesson?.plan.day === localDay() ? lesson : readLesson(records, family, { source });
}
