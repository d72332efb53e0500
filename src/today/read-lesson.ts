// Reads where a child stands in the day's lesson, for the home screen, Today and the games that wait for it.
import { isOffered, type Family } from '../platform/storage/family.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { assignmentAt, lessonOn, type Assignment, type LessonState } from '../learning/lesson.ts';
import { COURSES } from '../games/courses.ts';
import { GAMES } from '../games/registry.ts';
import { localDay } from '../platform/clock.ts';
import { TODAY } from '../ui/destinations.ts';

export interface LessonReading extends LessonState {
  readonly next: Assignment | undefined;
  /** The games that are not music are closed until the lesson is finished. */
  readonly isTodayFirst: boolean;
}

export async function readLesson(
  records: ChildRecords,
  family: Family,
  day = localDay(),
): Promise<LessonReading> {
  const [marks, summary] = await Promise.all([records.marks(), records.summary()]);
  const offered = GAMES.filter((entry) => isOffered(entry, family));
  const courses = new Map([...COURSES].filter(([game]) => offered.some(({ id }) => id === game)));
  const lesson = lessonOn(day, family.current, { marks, summary }, courses);
  // A microphone may fail, so a lesson that could not do without one must not close anything.
  const singing = offered.filter(({ needsMicrophone }) => needsMicrophone).map(({ id }) => id);
  const mustFinish = family.current.isTodayFirst && !lesson.isFinished;
  return {
    ...lesson,
    next: assignmentAt(lesson, lesson.place),
    isTodayFirst: mustFinish && !!assignmentAt(lesson, lesson.place, singing),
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

export async function openLesson(records: ChildRecords, family: Family): Promise<LessonReading> {
  const handed = readAtHome?.childId === family.current.id ? readAtHome.reading : undefined;
  readAtHome = undefined;
  const lesson = await handed?.catch(() => undefined);
  return lesson?.plan.day === localDay() ? lesson : readLesson(records, family);
}
