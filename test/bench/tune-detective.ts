// For each of Tune Detective's clues: that it alone tells the answer, and what luck can do.
import { chanceOfAtLeast } from '../../src/core/maths.ts';
import { Random } from '../../src/core/random.ts';
import { NEW_LEARNER } from '../../src/core/records.ts';
import { course } from '../../src/games/tune-detective/rules/course.ts';
import { CLUES } from '../../src/games/tune-detective/rules/puzzles.ts';
import { rules } from '../../src/games/tune-detective/rules/rules.ts';
import { STEPS } from '../../src/games/tune-detective/rules/steps.ts';
import { isWin, winsToPass } from '../../src/learning/ladder.ts';
import { listenersAt } from '../support/tune-listeners.ts';
import type { Row } from './table.ts';

const TRIES = 6;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** The share of plays that the real rules give to a player who taps at random. */
function luckAt(options, plays) {
  const random = new Random(1);
  let wins = 0;
  for (let seed = 0; seed < plays; seed++) {
    let state = rules.start(options, seed);
    const { question, choices } = state;
    while (!rules.outcome(state)) {
      const answer = { ...question, answer: random.pick(choices), chosen: random.pick(choices) };
      state = { ...state, answers: [...state.answers, answer] };
    }
    wins += Number(isWin(rules.record(state).grade));
  }
  return wins / plays;
}

function clueRows(clue, questions, plays, steps): Row[] {
  const own = steps.filter((step) => step.clue === clue);
  const heard = own.map((step) => listenersAt(step, questions));
  const right = Math.min(...heard.map((each) => each.right));
  const { name, edge } = heard.map(({ best }) => best).reduce((a, b) => (b.edge > a.edge ? b : a));
  // The best of so many listeners, who are each tried on half of the questions, strays this far by luck.
  const noise = (3.5 * 0.5) / Math.sqrt(questions / 2);
  const lengths = own.filter(
    (step, index) => own.findIndex((each) => each.questions === step.questions) === index,
  );
  const luck = Math.max(
    ...lengths.flatMap((step) =>
      [4, 10].map((age) => {
        const { options } = course.exercises.get(step.id)([], { ...NEW_LEARNER, age });
        return chanceOfAtLeast(winsToPass(step), Array(TRIES).fill(luckAt(options, plays)));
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

export const tuneDetectiveRows = (questions = 2400, plays = 4000, steps = STEPS): Row[] =>
  CLUES.flatMap((clue) => clueRows(clue, questions, plays, steps));
