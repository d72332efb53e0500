// What the simulated children are judged by, for the benchmark and for its short version in the tests.
import { verdictOf } from '../../../src/learning/verdict.ts';
import { COURSES } from '../courses.ts';
import { UNHEARING } from './children.ts';
import { attend } from './school.ts';

export const TARGETS = {
  fewestWins: 0.65,
  mostWins: 0.9,
  busiestStep: 0.15,
  longestRun: 6,
  lastNewWeek: 24,
};

/** What a parent who looks every week is told of the child who hears nothing. */
export function reportsOnUnhearing(settings) {
  const told = { weeksImproved: 0, highestLevel: 0, plays: 0 };
  for (const { lessons, ...log } of attend(UNHEARING, settings)) {
    const { standing, skills } = verdictOf(log, COURSES);
    told.weeksImproved += Number(standing === 'better');
    told.highestLevel = Math.max(
      told.highestLevel,
      ...Object.values(skills).map(({ level }) => level),
    );
    told.plays += lessons.flat().length;
  }
  return told;
}
