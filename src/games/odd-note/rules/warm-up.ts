// The check opens with wide gaps, until the child shows that they know the game.
import type { Beat } from '../../../listening/rules/quiz/quiz.ts';

export const RIGHT_IN_A_ROW_TO_BEGIN = 3;
const MISSES_TO_END = 6;

interface WarmUp {
  /** How many of the answers belong to it. */
  readonly length: number;
  readonly misses: number;
  /** The right answers since its last miss. */
  readonly streak: number;
  readonly isPassed: boolean;
  readonly isFailed: boolean;
  /** Whether the latest answer was its last, whichever way it ended. */
  readonly hasJustEnded: boolean;
}

export function warmUpOf(answers: readonly { oddBird: number; chosen: number }[]): WarmUp {
  let [length, misses, streak] = [0, 0, 0];
  for (const { oddBird, chosen } of answers) {
    if (streak === RIGHT_IN_A_ROW_TO_BEGIN) break;
    length++;
    streak = oddBird === chosen ? streak + 1 : 0;
    misses += Number(streak === 0);
  }
  const [isPassed, isFailed] = [streak === RIGHT_IN_A_ROW_TO_BEGIN, misses >= MISSES_TO_END];
  const hasJustEnded = length === answers.length && (isPassed || isFailed);
  return { length, misses, streak, isPassed, isFailed, hasJustEnded };
}

/** The birds celebrate its end with a long run up the harp, which dies away before the next question. */
export const CELEBRATION = {
  seconds: 1.6,
  phrase: [60, 64, 67, 72, 76, 79, 84].map((pitch, index): Beat => ({
    at: index * 0.09,
    sound: { voice: 'harp', pitch, seconds: 0.5, decibels: -8 },
  })),
};
