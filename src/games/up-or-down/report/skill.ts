import type { Mark } from '../../../core/marks.ts';
import { DIRECTION_CHECK } from '../../../learning/checks.ts';
import { assessCheck, assessLadder } from '../../../listening/report/assess.ts';
import type { Direction, Skill } from '../../../listening/report/skill.ts';
import { course } from '../rules/course.ts';
import { CHECK_LEVEL } from '../rules/log.ts';

/** Where the check and the ladder differ, the earlier of these is the news. */
const NEWS: readonly Direction[] = [
  'worse',
  'stuck',
  'better',
  'climbing',
  'unclear',
  'steady',
  'early',
  'resting',
];
/** The ladder's first steps are too wide to show more, until the check has measured the ear. */
const MOST_UNMEASURED_LEVEL = 2;

export const isRun = ({ level, outcome }: Mark): boolean =>
  level === CHECK_LEVEL && outcome === 'done';

export const skill: Skill = {
  id: 'direction',
  game: 'up-or-down',
  assess(log) {
    const isPractice = ({ level }: Mark): boolean => level !== CHECK_LEVEL;
    const measured = assessCheck(log, DIRECTION_CHECK, isRun, [500, 250, 120, 60]);
    const climbed = assessLadder(
      { ...log, marks: log.marks.filter(isPractice), dated: log.dated.filter(isPractice) },
      course,
    );
    const direction = NEWS.find((each) => [measured.direction, climbed.direction].includes(each));
    return {
      ...measured,
      ...climbed,
      level: measured.level || Math.min(climbed.level, MOST_UNMEASURED_LEVEL),
      direction: direction ?? 'untried',
    };
  },
};
