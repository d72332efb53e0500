// For each of Tune Detective's clues: that it alone tells the answer, and what luck can do.
import { NEW_LEARNER } from '../../src/core/records.ts';
import { course } from '../../src/games/tune-detective/rules/course.ts';
import { CLUES } from '../../src/games/tune-detective/rules/puzzles.ts';
import { quiz } from '../../src/games/tune-detective/rules/quiz.ts';
import { shortened, STEPS } from '../../src/games/tune-detective/rules/steps.ts';
import { luckAt } from '../support/quiz-luck.ts';
import { listenersAt } from '../support/tune-listeners.ts';
import type { Row } from './table.ts';

const TRIES = 6;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function clueRows(clue, questions, steps): Row[] {
  const own = steps.filter((step) => step.clue === clue);
  const short = own
    .map(shortened)
    .filter(({ tasks }, at) => tasks[0].form !== own[at].tasks[0].form);
  const heard = [...own, ...short].map((step) => listenersAt(step, questions));
  const right = Math.min(...heard.map((each) => each.right));
  const { name, edge } = heard.map(({ best }) => best).reduce((a, b) => (b.edge > a.edge ? b : a));
  // The best of so many listeners, who are each tried on half of the questions, strays this far by luck.
  const noise = (3.5 * 0.5) / Math.sqrt(questions / 2);
  const luck = Math.max(
    ...own.flatMap((step) =>
      [4, 10].map((age) => {
        const { options } = course.exercises.get(step.id)([], { ...NEW_LEARNER, age });
        return luckAt(quiz, options, TRIES).passes;
      }),
    ),
  );
  return [
    {
      measure: `${clue}: a listener to the clue is right, at the worst step`,
      target: '100%',
      result: percent(right),
      met: right === 1,
    },
    {
      measure: `${clue}: the best listener to another feature beats chance by`,
      target: `${percent(noise)} or less`,
      result: `${percent(edge)} (${name})`,
      met: edge <= noise,
    },
    {
      measure: `${clue}: luck passes a step in ${TRIES} tries, at any age`,
      target: 'Under 5%',
      result: percent(luck),
      met: luck < 0.05,
    },
  ];
}

export const tuneDetectiveRows = (questions = 2400, steps = STEPS): Row[] =>
  CLUES.flatMap((clue) => clueRows(clue, questions, steps));
