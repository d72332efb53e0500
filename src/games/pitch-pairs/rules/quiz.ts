// The questions that end a step's board: the elephant plays a sound, and the child finds it among
// three cards. A board can be cleared by trial and error, so only these show what was heard.
import * as v from 'valibot';
import { Random, SeedSchema } from '../../../core/random.ts';
import { CountSchema, type Answers } from '../../../core/records.ts';
import { STANDARD } from '../../../learning/ladder.ts';
import { nextValue } from '../../../learning/round.ts';
import { gapAmongThree } from '../../../learning/scale.ts';
import type { AskingAction } from '../../../listening/rules/asking.ts';
import { GapSchema, KeySchema, type PitchOptions } from './board.ts';
import { CHOICES, facesOf, gapNear, gapOf, stepOf } from './cards.ts';
import { ROUND } from './steps.ts';

export const SCALE = gapAmongThree(900);

/**
 * The finds that win. Luck gets `usual` once in 50 plays. Wins add up over months, so a child who
 * seems to be guessing needs `most`, which luck gets once in 1,800.
 */
export const FINDS = { lesson: 3, young: 4, usual: 6, most: 10 };
/** One more miss ends the questions. A round stays where one answer in five is wrong. */
const missesAllowed = ({ mode, isSmall }: PitchOptions): number => (!mode ? 2 : isSmall ? 3 : 4);
/** More than the keys that a question can start on. */
const VARIETIES = 600;

const ChoiceSchema = v.pipe(CountSchema, v.maxValue(CHOICES - 1));

const QuestionSchema = v.object({
  /** The face of each card, from the left. */
  cards: v.pipe(v.array(KeySchema), v.length(CHOICES)),
  /** Which of them the elephant plays. */
  sought: ChoiceSchema,
  /** Its own notes, in place of the board's. They rove, so that only the elephant's note can tell. */
  notes: v.exactOptional(v.object({ gap: GapSchema, variety: CountSchema })),
});
export type Question = v.InferOutput<typeof QuestionSchema>;

const SoundingSchema = v.nullable(v.union([ChoiceSchema, v.picklist(['elephant', 'bird'])]));
export type Sounding = v.InferOutput<typeof SoundingSchema>;

export const QuizSchema = v.object({
  random: SeedSchema,
  /** The faces whose colours show before the answer. Only lessons have any. */
  coloured: v.array(KeySchema),
  answers: v.array(v.object({ ...QuestionSchema.entries, chosen: ChoiceSchema })),
  /** The question in hand, or the one just answered. */
  question: QuestionSchema,
  /** `waiting` until the board is cleared, and `asking` once every card has been heard. */
  phase: v.picklist(['waiting', 'demonstrating', 'pointing', 'playing', 'asking', 'answered']),
  /** How many cards have begun to sound. Each can be chosen from then on. */
  heard: v.pipe(CountSchema, v.maxValue(CHOICES)),
  sounding: SoundingSchema,
  /** Time left until the next question, or the result. */
  waitMs: CountSchema,
});
export type Quiz = v.InferOutput<typeof QuizSchema>;

export type QuizAction =
  | AskingAction
  | { readonly type: 'choose'; readonly card: number }
  // These come from the phrase, as it is heard.
  | { readonly type: 'sounding'; readonly who: Sounding }
  | { readonly type: 'point' }
  | { readonly type: 'demonstrated' };

export const findsNeeded = (options: PitchOptions): number =>
  stepOf(options)?.isLesson ? FINDS.lesson : (options.finds ?? FINDS.usual);

export const foundIn = ({ answers }: Quiz): number =>
  answers.filter(({ sought, chosen }) => sought === chosen).length;

export const missedIn = (quiz: Quiz): number => quiz.answers.length - foundIn(quiz);

export const isOver = (quiz: Quiz, options: PitchOptions): boolean =>
  foundIn(quiz) >= findsNeeded(options) || missedIn(quiz) > missesAllowed(options);

/** The options that a question's cards look and sound by. */
export const askedWith = (
  options: PitchOptions,
  { notes }: Pick<Question, 'notes'>,
): PitchOptions => (notes ? { ...options, ...notes, revisit: [] } : options);

/** Those to the standard question: a plain blank note, among three, after the usual wait. */
export function standardAnswers(
  options: PitchOptions,
  { answers, coloured }: Pick<Quiz, 'answers' | 'coloured'>,
): Answers {
  const { kind, recall } = stepOf(options) ?? {};
  const counted = kind === STANDARD && recall === 'at-once' && coloured.length === 0 ? answers : [];
  return {
    values: counted.map((each) => Math.round(100 * (gapOf(askedWith(options, each)) ?? 0))),
    right: counted.map(({ sought, chosen }) => sought === chosen),
  };
}

/** Three neighbours in any order. Nothing ties a question to the last, so no pattern beats luck. */
export function drawQuestion(
  options: PitchOptions,
  quiz: Pick<Quiz, 'answers' | 'coloured' | 'random'>,
): Pick<Quiz, 'question' | 'random'> {
  const random = new Random(quiz.random);
  const gap = options.mode
    ? gapNear(nextValue(SCALE, options.from ?? null, standardAnswers(options, quiz)), ROUND)
    : !stepOf(options)?.isLesson && gapOf(options);
  const own = gap ? { notes: { gap, variety: random.below(VARIETIES) } } : {};
  const faces = facesOf(askedWith(options, own));
  const first = random.below(faces.length - CHOICES + 1);
  const cards = random.shuffled(faces.slice(first, first + CHOICES));
  return { question: { cards, sought: random.below(CHOICES), ...own }, random: random.position };
}

/** It is drawn apart from the deal. The answer comes last, so that the child hears two that are wrong. */
export const exampleOf = (options: PitchOptions): Question => ({
  ...drawQuestion(options, { answers: [], coloured: [], random: 0 }).question,
  sought: CHOICES - 1,
});

export const isExample = ({ phase }: Quiz): boolean =>
  phase === 'demonstrating' || phase === 'pointing';

export const newQuiz = (options: PitchOptions, random: number, coloured: number[]): Quiz => ({
  ...drawQuestion(options, { answers: [], coloured, random }),
  coloured,
  answers: [],
  phase: 'waiting',
  heard: 0,
  sounding: null,
  waitMs: 0,
});
