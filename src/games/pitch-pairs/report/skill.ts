import type { Mark } from '../../../core/marks.ts';
import { assessLadder } from '../../../listening/report/assess.ts';
import type { Skill } from '../../../listening/report/skill.ts';
import { course } from '../rules/course.ts';

const isReleased = ({ measure }: Mark): boolean => measure?.releasedStep !== undefined;

/** A play of the first release has no grade, but one that failed still shows a child to be stuck. */
const withLosses = (marks: readonly Mark[]): Mark[] =>
  marks.map((mark) => (mark.measure?.success === 0 ? { ...mark, grade: 'fair' } : mark));

export const skill: Skill = {
  id: 'memory',
  game: 'pitch-pairs',
  assess(log) {
    const assessment = assessLadder({ ...log, dated: withLosses(log.dated) }, course);
    // Those plays could be won without listening, so alone they give no level.
    const isUnknown = log.marks.every((mark) => isReleased(mark) || !mark.step);
    return isUnknown ? { ...assessment, level: 0 } : assessment;
  },
};
