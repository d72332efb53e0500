// What changes as a child grows, unless a parent has chosen otherwise.
import type { Child, Keys, Learner } from './records.ts';

const OLDER_FROM_AGE = 8;

export const ageOf = ({ birthYear }: Child, today: string): number | null =>
  birthYear === null ? null : Math.max(0, Number(today.slice(0, 4)) - birthYear);

/** A child whose age is not known may be four. */
export const isYoung = ({ age }: Learner): boolean => (age ?? 0) < 6;

/** Whether the child is ready for note names and the classics. */
export const isAhead = ({ age, isExperienced }: Pick<Learner, 'age' | 'isExperienced'>): boolean =>
  !!isExperienced || (age ?? 0) >= OLDER_FROM_AGE;

export const hasOlderLook = (child: Child, today: string): boolean =>
  child.look ? child.look === 'older' : isAhead({ age: ageOf(child, today) });

export const keysOf = (child: Child, today: string): Keys =>
  child.keys ?? (isAhead({ ...child, age: ageOf(child, today) }) ? 'names' : 'shapes');
