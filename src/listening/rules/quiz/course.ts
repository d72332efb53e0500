// Suits a quiz to a child: its value, its length, and whether it is shown first.
import { isYoung } from '../../../core/growing.ts';
import { clamp, mean } from '../../../core/maths.ts';
import { Random } from '../../../core/random.ts';
import type { Learner } from '../../../core/records.ts';
import type { Activity, Course, Exercise } from '../../../learning/course.ts';
import { isWin, talliesOf, type Attempt } from '../../../learning/ladder.ts';
import { roundStart, type RoundStart } from '../../../learning/round.ts';
import { courseOf, optionsOnLadder, YOUNG_SECONDS, type LadderGame } from '../ladder-game.ts';
import { cheer, demonstration, encore, endOf } from './phrases.ts';
import { cluesOf, stepOf, type Parts, type Quiz, type QuizOptions } from './quiz.ts';
import { questionCount } from './results.ts';

const SECONDS_TO_ANSWER = 1.7;
const SHARE_MISSED = 0.2;
/** Those of a young child's step. A `short` play cannot rule out luck, and is worth part of a win. */
const FEWEST_QUESTIONS = { twoChoices: 10, more: 7, short: 5 };

/** A link and a check know nothing of the child, who may never have met the question. */
export const demonstrates = (options: QuizOptions): boolean => options.demonstrates ?? true;

interface Pace {
  readonly choices: number;
  readonly questions: number;
  /** The seconds before the first question, and for each. */
  readonly opening: number;
  readonly each: number;
}

function paceOf<P extends Parts>(quiz: Quiz<P>, options: QuizOptions): Pace {
  const step = stepOf(quiz, options);
  const choices = quiz.choices(step, new Random(0));
  const typical = quiz.typical?.(step) ?? [quiz.example(choices[0] as P['choice'], step)];
  const secondsFor = (question: P['question']): number =>
    endOf(quiz.play(question, step)) +
    SECONDS_TO_ANSWER +
    SHARE_MISSED * encore(quiz, question, step).seconds +
    (1 - SHARE_MISSED) * cheer(quiz, question, 0).seconds;
  return {
    choices: choices.length,
    questions: questionCount(quiz, { options, choices, answers: [], mixedUpAt: [] }),
    opening: demonstrates(options) ? endOf(demonstration(quiz, choices, step)) : 0,
    each: mean(typical.map(secondsFor)),
  };
}

function secondsOf<P extends Parts>(quiz: Quiz<P>, options: QuizOptions): number {
  const { opening, questions, each } = paceOf(quiz, options);
  return Math.round(opening + questions * each);
}

/** Cuts a young child's play to about a minute. */
function suited<P extends Parts>(quiz: Quiz<P>, whole: QuizOptions, learner: Learner): QuizOptions {
  if (!isYoung(learner)) return whole;
  const options = quiz.shortened ? { ...whole, isShort: true } : whole;
  const { choices, questions: usual, opening, each } = paceOf(quiz, options);
  const fitting = Math.floor((YOUNG_SECONDS - opening) / each);
  if (options.isShort)
    return { ...options, questions: clamp(fitting, FEWEST_QUESTIONS.short, usual) };
  if (fitting >= usual) return options;
  const fewest = Math.min(usual, FEWEST_QUESTIONS[choices === 2 ? 'twoChoices' : 'more']);
  return { ...options, questions: options.mode === 'round' ? fitting : fewest };
}

const roundFrom = <P extends Parts>(
  quiz: Quiz<P>,
  start: RoundStart,
  learner: Learner,
): QuizOptions => suited(quiz, { mode: 'round', step: null, start, demonstrates: !start }, learner);

/** A short round from where this child's estimate stands. */
export const roundFor = <P extends Parts>(
  quiz: Quiz<P>,
  marks: readonly Attempt[],
  learner: Learner,
): QuizOptions => roundFrom(quiz, quiz.scale ? roundStart(quiz.scale, marks) : null, learner);

export function ladderOf<P extends Parts>(quiz: Quiz<P>): LadderGame<QuizOptions, P['step']> {
  const { steps, scale } = quiz;
  return {
    ...quiz,
    optionsFor({ step, value, child }) {
      const plain = { mode: 'practice', step: step.id } as const;
      if (!child) return plain;
      // A child may be placed at any step, so each kind of question is shown until it has been won.
      const alike = steps.filter((each) => each === step || (step.kind && each.kind === step.kind));
      const isKnown = child.marks.some(
        (mark) => isWin(mark.grade) && alike.some(({ id }) => id === mark.step),
      );
      const options = {
        ...plain,
        ...(value !== undefined && { value }),
        ...(scale && { start: roundStart(scale, child.marks) }),
        demonstrates: !isKnown || !!step.isLesson,
      };
      return suited(quiz, options, child.learner);
    },
    roundFor: (start, { learner }) => roundFrom(quiz, start, learner),
    secondsOf: (options) => secondsOf(quiz, options),
  };
}

/** The index of a clue's first step that is not passed, or else of its last. */
export function stepForClue<P extends Parts>(
  quiz: Quiz<P>,
  clue: string,
  marks: readonly Attempt[],
): number {
  const own = talliesOf(quiz, marks).filter(({ index }) => quiz.steps[index]?.clue === clue);
  return (own.find(({ isPassed }) => !isPassed) ?? own.at(-1))?.index ?? 0;
}

/** A teacher can set a quiz's steps, clues and samples. One with no ladder offers only its short round. */
export function quizCourse<P extends Parts>(quiz: Quiz<P>): Course<QuizOptions> {
  const timed = (options: QuizOptions): Activity<QuizOptions> => ({
    options,
    seconds: secondsOf(quiz, options),
  });
  if (quiz.steps.length > 0) {
    const ladder = ladderOf(quiz);
    const exercises: Record<string, Exercise<QuizOptions>> = {};
    for (const clue of cluesOf(quiz))
      exercises[clue] = (marks, learner) =>
        timed(optionsOnLadder(ladder, marks, learner, stepForClue(quiz, clue, marks)));
    for (const { id, clue } of quiz.samples ?? [])
      exercises[id] = () => timed({ mode: 'sample', step: id, demonstrates: clue !== undefined });
    return courseOf(ladder, { exercises });
  }
  const round: Exercise<QuizOptions> = (marks, learner) => timed(roundFor(quiz, marks, learner));
  return {
    scale: quiz.scale,
    exercises: new Map([['round', round]]),
    activity: (purpose, marks, learner) =>
      purpose === 'check' ? round(marks, learner) : undefined,
  };
}
