import type { Course } from '../learning/course.ts';
import { GAMES } from './registry.ts';

const found = import.meta.glob<Course>('./*/rules/course.ts', { eager: true, import: 'course' });

/** By game id, in the registry's order. Only the listening games have one. */
export const COURSES: ReadonlyMap<string, Course> = new Map(
  GAMES.flatMap(({ id }) => {
    const course = found[`./${id}/rules/course.ts`];
    return course ? [[id, course]] : [];
  }),
);
