import type { Mark } from '../../../core/marks.ts';
import { DIFFERENCE_CHECK } from '../../../ear/checks.ts';
import { assessCheck } from '../../../reporting/assess.ts';
import type { Skill } from '../../../reporting/skill.ts';

export const isRun = ({ outcome }: Mark): boolean => outcome === 'done';

export const skill: Skill = {
  id: 'difference',
  game: 'odd-note',
  assess: (log) => assessCheck(log, DIFFERENCE_CHECK, isRun, [250, 120, 60, 30]),
};
