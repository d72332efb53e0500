import { assessLadder } from '../../../listening/report/assess.ts';
import type { Skill } from '../../../listening/report/skill.ts';
import { course } from '../rules/course.ts';
import { notesShownByEar } from '../rules/log.ts';

export const skill: Skill = {
  id: 'tune',
  game: 'copycat',
  assess(log) {
    const now = notesShownByEar(log.marks).reduce((most, notes) => Math.max(most, notes), 0);
    return { ...assessLadder(log, course), ...(now > 0 && { now }) };
  },
};
