// What may be shown of a quiz. A screen reads the answer only through these.
import { isRight, type Parts, type Quiz, type QuizState } from './quiz.ts';

/** Whether a right answer is being cheered. */
export function wasFound<P extends Parts>(
  quiz: Quiz<P>,
  { phase, answers }: QuizState<P>,
): boolean {
  const last = answers.at(-1);
  return phase === 'answered' && last !== undefined && isRight(quiz, last);
}

/** Not before one answer has been shown, or the second half of a double tap on Play would skip it. */
export const canSkip = <P extends Parts>(state: QuizState<P>): boolean =>
  state.phase === 'demonstrating' && (state.isPointing || state.example !== state.choices[0]);

/** The answer of an example, of a question that is seen, or of one that has been answered. */
export function answerInView<P extends Parts>(
  quiz: Quiz<P>,
  { phase, example, question }: QuizState<P>,
): P['choice'] | null {
  if (phase === 'demonstrating') return example;
  const isShown = phase === 'answered' || (question.isSeen && phase !== 'ready');
  return isShown ? quiz.answerTo(question) : null;
}
