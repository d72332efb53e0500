import type { QuizStep } from '../../../listening/rules/quiz/quiz.ts';
import type { Form } from './excerpts.ts';
import { puzzleOf, type Clue, type PuzzleId } from './puzzles.ts';

/** A puzzle, on music of one form, with its clue this plain. */
export interface Task {
  readonly puzzle: PuzzleId;
  readonly form: Form;
  readonly size: number;
}

export interface OwlStep extends QuizStep {
  /** Several take turns, and such a step has no one clue. */
  readonly tasks: readonly [Task, ...Task[]];
  readonly clue?: Clue;
}

/** With one miss allowed, luck wins under one play in 160. */
const QUESTIONS = { twoAnswers: 11, more: 8 };

const task = (puzzle: PuzzleId, form: Form, size = 0): Task => ({ puzzle, form, size });

/** The steps of one puzzle are one kind. An id names the puzzle, and counts from its plainest step. */
function step(id: `${PuzzleId}-${number}`, form: Form, size?: number): OwlStep {
  const puzzle = id.split('-')[0] as PuzzleId;
  const { clue, answers } = puzzleOf(puzzle);
  const questions = QUESTIONS[answers.length === 2 ? 'twoAnswers' : 'more'];
  return { id, kind: puzzle, clue, questions, tasks: [task(puzzle, form, size)] };
}

const mixed = (number: number, ...tasks: [Task, ...Task[]]): OwlStep => ({
  id: `mixed-${number}`,
  questions: QUESTIONS.twoAnswers,
  tasks,
});

/** Every clue comes plain before any comes fine, and each place ends by mixing what it taught. */
// prettier-ignore
export const STEPS: readonly [OwlStep, ...OwlStep[]] = [
  step('loud-1', 'motif', 9),
  step('touch-1', 'line', 0.62),
  step('faster-1', 'motif', 1.6),
  step('swell-1', 'line', 20),
  step('same-1', 'motif', 7),
  step('drift-1', 'line', 2.6),
  mixed(1, task('touch', 'line', 0.62), task('swell', 'line', 20), task('drift', 'line', 2.6)),

  step('mood-1', 'line'),
  step('last-1', 'motif', 4),
  step('loud-2', 'motif', 6),
  step('metre-1', 'bars', 9),
  step('faster-2', 'motif', 1.35),
  step('top-1', 'line', 2),
  mixed(2, task('mood', 'line'), task('loud', 'motif', 6), task('last', 'motif', 4), task('faster', 'motif', 1.35)),

  step('finish-1', 'line', 3),
  step('same-2', 'line', 4),
  step('touch-2', 'line', 0.45),
  step('where-1', 'line', 7),
  step('swell-2', 'line', 12),
  step('mood-2', 'broken-chord'),
  mixed(3, task('finish', 'line', 3), task('metre', 'bars', 9), task('same', 'line', 4), task('touch', 'line', 0.45)),

  step('what-1', 'motif', 5),
  step('drift-2', 'line', 1.7),
  step('metre-2', 'bars', 6),
  step('last-2', 'line', 4),
  step('loud-3', 'line', 3.5),
  step('summit-1', 'line', 1),
  mixed(4, task('drift', 'line', 1.7), task('where', 'line', 7), task('swell', 'line', 12), task('last', 'line', 4)),

  step('faster-3', 'line', 1.16),
  step('where-2', 'line', 3),
  step('finish-2', 'line', 2),
  step('mood-3', 'chord'),
  step('touch-3', 'line', 0.3),
  step('swell-3', 'line', 6),
  mixed(5, task('finish', 'line', 2), task('what', 'motif', 5), task('mood', 'chord'), task('metre', 'bars', 6)),

  step('same-3', 'line', 1),
  step('drift-3', 'line', 1.25),
  step('metre-3', 'bars', 3),
  step('mood-4', 'broken-third'),
  step('what-2', 'line', 2),
  step('loud-4', 'line', 1.5),
  mixed(6, task('swell', 'line', 6), task('faster', 'line', 1.16), task('touch', 'line', 0.3), task('where', 'line', 3)),

  step('last-3', 'line', 2),
  step('faster-4', 'line', 1.06),
  step('finish-3', 'line', 1),
  step('where-3', 'line', 1),
  step('metre-4', 'bars', 1),
  step('mood-5', 'third'),
  mixed(7, task('drift', 'line', 1.25), task('loud', 'line', 1.5), task('touch', 'line', 0.3), task('finish', 'line', 1),
    task('what', 'line', 2), task('metre', 'bars', 3), task('mood', 'chord')),
];

/** These play their music twice. */
const TWICE: readonly PuzzleId[] = ['loud', 'faster', 'same', 'where', 'what'];

const briefly = (whole: Task): Task =>
  TWICE.includes(whole.puzzle) ? { ...whole, form: 'motif' } : whole;

/** A young child hears a few notes twice, where others hear a whole line twice. */
export function shortened(whole: OwlStep): OwlStep {
  const [first, ...rest] = whole.tasks;
  return { ...whole, tasks: [briefly(first), ...rest.map(briefly)] };
}

/** From eight a child starts past the plainest clues, and meets each of them later. */
export const startAt = (age: number): number =>
  age < 8 ? 0 : STEPS.findIndex(({ id }) => id === 'mood-1');

/** All are in one piece, which is played for each. Its metre comes first, since that picks the song. */
export const IN_A_PIECE = [
  task('metre', 'piece', 6),
  task('swell', 'piece', 18),
  task('touch', 'piece', 0.55),
  task('drift', 'piece', 1.8),
  task('mood', 'piece'),
] as const;

/** For first-grade practice. */
export const SAMPLES: readonly OwlStep[] = [
  { ...step('where-1', 'line', 5), id: 'a-change', questions: 5 },
  { id: 'a-piece', tasks: IN_A_PIECE, questions: IN_A_PIECE.length },
];
