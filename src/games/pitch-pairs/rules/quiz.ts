// The questions that end a step's board: the elephant plays a sound, and the child finds it among
// three cards. A board can be cleared by trial and error, so only these show what was heard.
import * as v from 'valibot';
import { Random, SeedSchema } from '../../../core/random.ts';
import { CountSchema } from '../../../core/records.ts';
import { KeySchema, type PitchOptions } from './board.ts';
import { CHOICES, facesOf, stepOf } from './cards.ts';

/** One more miss than this ends the questions. */
export const MISSES_ALLOWED = 2;

/**
 * The finds that win. Luck gets `short` once in 50 plays. Wins add up over months, so until a child
 * has passed a step by ear it takes `long`, which luck gets once in 1,800.
 */
const FINDS = { lesson: 3, helped: 4, short: 6, long: 10 };

const ChoiceSchema = v.pipe(CountSchema, v.maxValue(CHOICES - 1));

const QuestionSchema = v.object({
  /** The face of each card, from the left. */
  cards: v.pipe(v.array(KeySchema), v.length(CHOICES)),
  /** Which of them the elephant plays. */
  sought: ChoiceSchema,
});
export type Question = v.InferOutput<typeof QuestionSchema>;

const SoundingSchema = v.nullable(v.union([ChoiceSchema, v.picklist(['elephant', 'bird'])]));
export type Sounding = v.InferOutput<typeof SoundingSchema>;

export const QuizSchema = v.object({
  random: SeedSchema,
  /** The faces whose colours show before the answer. Only lessons and helped steps have any. */
  coloured: v.array(KeySchema),
  answers: v.array(v.object({ ...QuestionSchema.entries, chosen: ChoiceSchema })),
  /** The question in hand, or the one just answered. */
  question: QuestionSchema,
  /** `waiting` until the board is cleared, and `asking` once every card has been heard. */
  phase: v.picklist(['waiting', 'playing', 'asking', 'answered']),
  /** How many cards have begun to sound. Each can be chosen from then on. */
  heard: v.pipe(CountSchema, v.maxValue(CHOICES)),
  sounding: SoundingSchema,
  /** Time left until the next question, or the result. */
  waitMs: CountSchema,
});
export type Quiz = v.InferOutput<typeof QuizSchema>;

export type QuizAction =
  | { readonly type: 'choose'; readonly card: number }
  | { readonly type: 'hear-again' }
  // These two come from the phrase, as it is heard.
  | { readonly type: 'sounding'; readonly who: Sounding }
  | { readonly type: 'ask' };

export function findsNeeded(options: PitchOptions): number {
  if (stepOf(options)?.isLesson) return FINDS.lesson;
  if (options.isHelped) return FINDS.helped;
  return options.hasPassedByEar ? FINDS.short : FINDS.long;
}

export const foundIn = ({ answers }: Quiz): number =>
  answers.filter(({ sought, chosen }) => sought === chosen).length;

export const missedIn = (quiz: Quiz): number => quiz.answers.length - foundIn(quiz);

export const isOver = (quiz: Quiz, options: PitchOptions): boolean =>
  foundIn(quiz) >= findsNeeded(options) || missedIn(quiz) > MISSES_ALLOWED;

/** Three neighbours in any order. Nothing ties a question to the last, so no pattern beats luck. */
export function drawQuestion(
  options: PitchOptions,
  position: number,
): Pick<Quiz, 'question' | 'random'> {
  const random = new Random(position);
  const faces = facesOf(options);
  const first = random.below(faces.length - CHOICES + 1);
  const cards = random.shuffled(faces.slice(first, first + CHOICES));
  return { question: { cards, sought: random.below(CHOICES) }, random: random.position };
}

export const newQuiz = (options: PitchOptions, position: number, coloured: number[]): Quiz => ({
  ...drawQuestion(options, position),
  coloured,
  answers: [],
  phase: 'waiting',
  heard: 0,
  sounding: null,
  waitMs: 0,
});
