// How many questions on each clue were asked, and how many were answered rightly.
import { chanceOfAtLeast } from '../../../core/maths.ts';
import { talliesOf, worthOf, type Attempt } from '../../../learning/ladder.ts';
import { CLUES, type Clue } from './puzzles.ts';
import { STEPS } from './steps.ts';

interface Count {
  readonly asked: number;
  readonly right: number;
}

/** About three plays. */
const LATELY = 30;
/** It allows for a parent who looks after every play. */
const MOST_LUCK = 0.001;

/** A play's `measure`, such as `{ moodAsked: 11, moodRight: 10 }`. */
export function measureOf(answers: readonly [Clue, isRight: boolean][]): Record<string, number> {
  const measure: Record<string, number> = {};
  for (const [clue, isRight] of answers) {
    measure[`${clue}Asked`] = (measure[`${clue}Asked`] ?? 0) + 1;
    measure[`${clue}Right`] = (measure[`${clue}Right`] ?? 0) + Number(isRight);
  }
  return measure;
}

/** Of the latest plays that asked about the clue. */
export function tallyOf(clue: Clue, marks: readonly Attempt[]): Count {
  const tally = { asked: 0, right: 0 };
  for (const { measure } of [...marks].reverse()) {
    if (tally.asked >= LATELY) break;
    tally.asked += measure?.[`${clue}Asked`] ?? 0;
    tally.right += measure?.[`${clue}Right`] ?? 0;
  }
  return tally;
}

export interface Heard extends Count {
  readonly clue: Clue;
  readonly isHeard: boolean;
}

/** A child hears a clue once a step of it is passed, or while luck cannot explain their answers. */
export function cluesHeard(marks: readonly Attempt[]): Heard[] {
  // Over months, luck could add short plays up to a pass. Only their answers are evidence.
  const whole = marks.filter((mark) => worthOf(mark) >= 1);
  const steps = talliesOf({ steps: STEPS }, whole);
  return CLUES.map((clue) => {
    const { asked, right } = tallyOf(clue, marks);
    const luck = chanceOfAtLeast(right, Array<number>(asked).fill(1 / 2));
    const hasPassed = steps.some(({ index, isPassed }) => isPassed && STEPS[index]?.clue === clue);
    return { clue, asked, right, isHeard: hasPassed || luck < MOST_LUCK };
  });
}
