import * as v from 'valibot';
import { Random } from '../../../core/random.ts';
import { counts, inColumns, logSchema, oneOf } from '../../../listening/rules/log.ts';
import type { Deal, Quiz, QuizState } from '../../../listening/rules/quiz/quiz.ts';
import { ANSWERS, PUZZLE_IDS, puzzleOf, type Answer } from './puzzles.ts';
import { drawAnswer, play, questionsOnPiece, QuestionSchema, type Question } from './questions.ts';
import { LEADS } from './score.ts';
import { SAMPLES, shortened, startAt, STEPS, type OwlStep, type Task } from './steps.ts';
import { measureOf } from './tally.ts';

const LogSchema = logSchema({
  puzzle: oneOf(PUZZLE_IDS),
  answer: oneOf(ANSWERS),
  chosen: oneOf(ANSWERS),
  repeats: counts,
});

export interface Detective {
  step: OwlStep;
  question: Question;
  choice: Answer;
  log: v.InferOutput<typeof LogSchema>;
}
export type DetectiveState = QuizState<Detective>;

/** It deals well-known tunes at an easy pace. */
const EXAMPLE_SEED = 203_200;
/** Enough to tell how long a step's questions take. */
const TYPICAL_QUESTIONS = 4;

const drawFor = (task: Task, random: Random): Question => ({
  ...task,
  answer: drawAnswer(task, random),
  seed: random.below(2 ** 32),
});

const taskAt = ({ tasks }: OwlStep, count: number): Task => tasks[count % tasks.length] ?? tasks[0];

function draw({ step = STEPS[0], answers, random }: Deal<Detective>): Question {
  const question = drawFor(taskAt(step, answers.length), random);
  if (question.form !== 'piece') return question;
  return questionsOnPiece(answers[0]?.seed ?? question.seed)[answers.length] ?? question;
}

/** Both answers are shown on one tune, where the clue can be planted in it. */
function example(answer: Answer, { tasks }: OwlStep = STEPS[0]): Question {
  const task = tasks.find(({ puzzle }) => puzzleOf(puzzle).answers.includes(answer)) ?? tasks[0];
  return { ...task, answer, seed: EXAMPLE_SEED };
}

export const quiz: Quiz<Detective> = {
  steps: STEPS,
  samples: SAMPLES,
  isBeyondPitch: true,
  startAt,
  schemas: { question: QuestionSchema, choice: v.picklist(ANSWERS), log: LogSchema },
  voices: [...LEADS, 'harp'],
  choices: ({ tasks } = STEPS[0]) => puzzleOf(tasks[0].puzzle).answers,
  choicesFor: ({ puzzle }) => puzzleOf(puzzle).answers,
  draw,
  example,
  typical: (step = STEPS[0]) =>
    Array.from({ length: Math.max(TYPICAL_QUESTIONS, step.tasks.length) }, (_, count) =>
      drawFor(taskAt(step, count), new Random(count)),
    ),
  shortened,
  play,
  answerTo: ({ answer }) => answer,
  logOf: ({ answers }) => inColumns(answers, ['puzzle', 'answer', 'chosen', 'repeats']),
  measureOf: ({ answers }) =>
    measureOf(answers.map((each) => [puzzleOf(each.puzzle).clue, each.chosen === each.answer])),
};
