import type { Mark } from '../../../core/marks.ts';
import { DIFFERENCE_CHECK } from '../../../learning/checks.ts';
import { assessCheck } from '../../../listening/report/assess.ts';
import type { Skill } from '../../../listening/report/skill.ts';

export const isRun = ({ outcome }: Mark): boolean => outcome === 'done';

export const skill: Skill = {
  id: 'difference',
  game: 'odd-note',
  assess: (log) => assessCheck(log, DIFFERENCE_CHECK, isRun, [250, 120, 60, 30]),
};
