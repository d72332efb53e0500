// How long a quiz lasts, and what it comes to.
import type { Outcome, PlayRecord } from '../../../core/game-rules.ts';
import { chanceOfAtLeast } from '../../../core/maths.ts';
import type { Grade } from '../../../core/records.ts';
import { isWin } from '../../../learning/ladder.ts';
import { recordRound } from '../../../learning/round.ts';
import { isRight, stepOf, type Parts, type Progress, type Quiz, type QuizOptions } from './quiz.ts';

/** A two-way answer is the easiest to guess, so a step takes more of them. */
const QUESTIONS = { round: 12, lesson: 8, twoChoices: 13, more: 10 };
const MISSES_IN_A_LESSON = 2;
/** The most often that a player who hears nothing may win a play. */
const MOST_LUCKY_WINS = 0.013;
/** One play that luck gives this seldom passes a step, where no estimate can place the child. */
const LUCK_TO_PASS = 0.0005;
/** A play is a struggle if it gets less than this share of the way from guessing to perfect. */
const STRUGGLE_BELOW = 0.3;

/** How often guessing makes no more than these misses. */
const luckOf = (misses: number, questions: number, choices: number): number =>
  chanceOfAtLeast(questions - misses, Array<number>(questions).fill(1 / choices));

function missesAllowed(questions: number, choices: number): number {
  let misses = 1;
  while (misses < questions && luckOf(misses + 1, questions, choices) <= MOST_LUCKY_WINS) misses++;
  return misses;
}

export const unscored = <P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): number =>
  (progress.options.mode === 'check' && quiz.check?.unscored(progress)) || 0;

export function questionCount<P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): number {
  const { options, choices } = progress;
  if (options.mode === 'check' && quiz.check) return unscored(quiz, progress) + quiz.check.length;
  if (options.questions) return options.questions;
  const step = stepOf(quiz, options);
  if (!step) return QUESTIONS.round;
  if (step.questions) return step.questions;
  return QUESTIONS[step.isLesson ? 'lesson' : choices.length === 2 ? 'twoChoices' : 'more'];
}

export const isComplete = <P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): boolean =>
  progress.answers.length >= questionCount(quiz, progress);

export const isOver = <P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): boolean =>
  isComplete(quiz, progress) ||
  (progress.options.mode === 'check' && !!quiz.check?.givesUp(progress));

/** The answers to the skill's standard question. One that could be seen says nothing of the ear. */
export function scored<P extends Parts>(
  quiz: Quiz<P>,
  progress: Progress<P>,
): { values: number[]; right: boolean[] } {
  const step = stepOf(quiz, progress.options);
  const answers = { values: [] as number[], right: [] as boolean[] };
  for (const answer of progress.answers.slice(unscored(quiz, progress))) {
    const value = answer.isSeen ? undefined : quiz.measure?.(answer, step);
    if (value === undefined) continue;
    answers.values.push(value);
    answers.right.push(isRight(quiz, answer));
  }
  return answers;
}

const missesIn = <P extends Parts>(quiz: Quiz<P>, { answers }: Progress<P>): number =>
  answers.filter((answer) => !isRight(quiz, answer)).length;

/** Only a step that was played to its end has one. */
function gradeOf<P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): Grade | undefined {
  const { options, answers, choices } = progress;
  const step = stepOf(quiz, options);
  if (!step || options.mode === 'sample' || !isOver(quiz, progress)) return undefined;
  const misses = missesIn(quiz, progress);
  if (misses === 0) return 'flawless';
  if (
    misses <= (step.isLesson ? MISSES_IN_A_LESSON : missesAllowed(answers.length, choices.length))
  )
    return 'good';
  const missesByGuessing = answers.length * (1 - 1 / choices.length);
  return 1 - misses / missesByGuessing < STRUGGLE_BELOW ? 'struggle' : 'fair';
}

/** The wins that a won play counts for, if not one. It goes by how seldom luck does as well. */
function worthOf<P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): number | undefined {
  const luck = luckOf(missesIn(quiz, progress), progress.answers.length, progress.choices.length);
  if (luck <= LUCK_TO_PASS) return 2;
  const share = Math.log(luck) / Math.log(MOST_LUCKY_WINS);
  return share < 1 ? Math.floor(100 * share) / 100 : undefined;
}

export function outcomeOf<P extends Parts>(
  quiz: Quiz<P>,
  progress: Progress<P>,
): Outcome | undefined {
  if (!isOver(quiz, progress)) return undefined;
  const grade = gradeOf(quiz, progress);
  if (isWin(grade))
    return { result: 'won', score: null, stars: missesIn(quiz, progress) <= 1 ? 3 : 2 };
  // A measurement's stars are for finishing, whatever was heard.
  return { result: 'done', score: null, stars: !grade && isComplete(quiz, progress) ? 3 : 1 };
}

/** A step's id, or else the mode. */
export const levelOf = <P extends Parts>(quiz: Quiz<P>, options: QuizOptions): string =>
  stepOf(quiz, options)?.id ??
  (options.mode === 'check' && quiz.check ? quiz.check.level : options.mode);

export function recordOf<P extends Parts>(
  quiz: Quiz<P>,
  progress: Progress<P>,
): PlayRecord<QuizOptions, P['log']> | undefined {
  const { options } = progress;
  if (progress.answers.length === 0) return undefined;
  const step = stepOf(quiz, options);
  const grade = gradeOf(quiz, progress);
  const worth = !quiz.scale && isWin(grade) && worthOf(quiz, progress);
  const measure = { ...quiz.measureOf?.(progress), ...(worth && { worth }) };
  return {
    options,
    level: levelOf(quiz, options),
    detail: quiz.logOf(progress, unscored(quiz, progress)),
    ...(step && options.mode === 'practice' && { step: step.id }),
    ...(grade && { grade }),
    ...(Object.keys(measure).length > 0 && { measure }),
    ...(quiz.scale && recordRound(quiz.scale, options.start ?? null, scored(quiz, progress))),
  };
}
