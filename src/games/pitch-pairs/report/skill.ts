import { placeOnLadder } from '../../../ear/ladder.ts';
import { assessLadder } from '../../../reporting/assess.ts';
import type { Skill } from '../../../reporting/skill.ts';
import { PATH_STEPS } from '../rules/steps.ts';

export const skill: Skill = {
  id: 'memory',
  game: 'pitch-pairs',
  assess: (log) =>
    assessLadder(log, {
      ladder: { steps: PATH_STEPS, place: (marks) => placeOnLadder(PATH_STEPS, marks) },
    }),
};
