// A quiz is a game in which something is played and the child picks an answer. It declares this
// much, and its rules, course and screens follow.
import * as v from 'valibot';
import type { CuedBeat } from '../../../core/game-rules.ts';
import { SeedSchema, type Random } from '../../../core/random.ts';
import { AmountSchema, CountSchema } from '../../../core/records.ts';
import type { Sound, Voice } from '../../../core/sound.ts';
import type { Ladder, LadderStep } from '../../../learning/ladder.ts';
import { RoundStartSchema, type RoundStart } from '../../../learning/round.ts';
import type { Trial } from '../../../learning/checks.ts';
import type { AskingAction } from '../asking.ts';
import { indexPlayed } from '../ladder-game.ts';

export type Choice = string | number;

export interface QuizStep extends LadderStep {
  /** Steps that listen for the same thing share one, which `?clue=` and a teacher can name. */
  readonly clue?: string;
  /** How many it asks, if not the usual number. */
  readonly questions?: number;
}

/** The types that a quiz brings. */
export interface Parts {
  readonly step: QuizStep;
  /** One that `isSeen` shows its answer while it plays, as in a first lesson. */
  readonly question: object & { readonly isSeen?: boolean };
  readonly choice: Choice;
  readonly log: unknown;
}

export type QuizOptions = {
  /** A step of the ladder, a short round at the child's edge, the long check, or a sample. */
  readonly mode: 'practice' | 'round' | 'check' | 'sample';
  readonly step: string | null;
  /** A link named this clue, and "Play again" keeps to it. */
  readonly clue?: string;
  /** These suit a play to one child. A link leaves them out. */
  readonly value?: number;
  readonly start?: RoundStart;
  readonly questions?: number;
  readonly demonstrates?: boolean;
  readonly isShort?: boolean;
};

/** `repeats` counts how often it was played again, on request or after an interruption. */
export type Asked<P extends Parts> = P['question'] & { readonly repeats: number };
export type Answer<P extends Parts> = Asked<P> & { readonly chosen: P['choice'] };

export interface Progress<P extends Parts> {
  readonly options: QuizOptions;
  /** In the order shown. */
  readonly choices: readonly P['choice'][];
  readonly answers: readonly Answer<P>[];
  /** How many answers had been given each time that the child was found steadily wrong. */
  readonly mixedUpAt: readonly number[];
}

const PHASES = ['ready', 'demonstrating', 'playing', 'asking', 'answered'] as const;

export interface QuizState<P extends Parts> extends Progress<P> {
  readonly random: number;
  /** The question in hand, or the one just answered. */
  readonly question: Asked<P>;
  readonly phase: (typeof PHASES)[number];
  /** The answer that a demonstration has come to. */
  readonly example: P['choice'] | null;
  /** The count of the latest `note` action. */
  readonly notesHeard: number;
  /** An example, or a question played again after a miss, has ended, and its answer is pointed out. */
  readonly isPointing: boolean;
  readonly waitMs: number;
}

export type QuizAction<C extends Choice = Choice> =
  | AskingAction
  | { readonly type: 'answer'; readonly choice: C }
  // The rest come from a phrase, as it is heard. A child who skips an example sends the last.
  | { readonly type: 'example'; readonly index: number }
  | { readonly type: 'note'; readonly count: number }
  | { readonly type: 'point' }
  | { readonly type: 'demonstrated' };

export type Beat = CuedBeat<QuizAction<never>>;

/** What follows an answer. `seconds` outlasts its sounds, so that nothing rings into the next question. */
export interface Feedback {
  /** These answer the tap, and do not wait for the phrase. */
  readonly sounds: readonly Sound[];
  readonly phrase: readonly Beat[];
  readonly seconds: number;
}

/** A play off the ladder has no step, and asks the skill's standard question. */
type StepOf<P extends Parts> = P['step'] | undefined;

/** What a question is drawn from. */
export interface Deal<P extends Parts> extends Progress<P> {
  readonly step: StepOf<P>;
  /** The step's value for this child, or the one that the measurement needs next. */
  readonly value: number;
  readonly random: Random;
}

/** A longer measurement, for a parent who wants one. It is `?mode=check`. */
interface LongCheck<P extends Parts> {
  /** What its plays are logged under. */
  readonly level: string;
  /** Whether it demonstrates each time that the child is steadily wrong, and not only the first. */
  readonly keepsTeaching: boolean;
  /** The answers that are scored in a whole check. */
  readonly length: number;
  /** How many of the first answers were only practice. */
  unscored(progress: Progress<P>): number;
  nextValue(progress: Progress<P>, scored: readonly Trial[]): number;
  /** Whether it ends early, for a child who is not ready. */
  givesUp(progress: Progress<P>): boolean;
  /** Follows the usual feedback to the latest answer. */
  interlude?(progress: Progress<P>): Omit<Feedback, 'sounds'> | undefined;
}

export interface Quiz<P extends Parts> extends Ladder {
  /** A quiz that only measures has none. */
  readonly steps: readonly P['step'][];
  /** Plays off the ladder, too short to rule out luck, and so with no grade. */
  readonly samples?: readonly P['step'][];
  readonly schemas: {
    readonly question: v.GenericSchema<unknown, P['question']>;
    readonly choice: v.GenericSchema<unknown, P['choice']>;
    readonly log: v.GenericSchema<unknown, P['log']>;
  };
  /** Those of its questions. */
  readonly voices: readonly Voice[];
  readonly check?: LongCheck<P>;

  choices(step: StepOf<P>, random: Random): readonly P['choice'][];
  /** Where the answers on offer change from one question to the next. */
  choicesFor?(question: P['question']): readonly P['choice'][];
  draw(deal: Deal<P>): P['question'];
  /** A plain question with this answer, for a demonstration. */
  example(choice: P['choice'], step: StepOf<P>): P['question'];
  /** Questions that last as long as a step's do on average, where an example does not. */
  typical?(step: StepOf<P>): readonly P['question'][];
  /** Where luck's fewest questions would outlast a young child: the step on briefer music. */
  shortened?(step: P['step']): P['step'];
  /** The question's sounds, from the start of its phrase. */
  play(question: P['question'], step: StepOf<P>): Beat[];
  answerTo(question: P['question']): P['choice'];
  /** The question's value on the skill's scale, if it is the standard question. */
  measure?(question: P['question'], step: StepOf<P>): number | undefined;
  /** After a right answer, if not a run up the harp. `count` answers have been given. */
  cheer?(question: P['question'], count: number): Feedback;
  /** What is played again after a miss, if not the whole question. */
  encore?(question: P['question'], step: StepOf<P>): Beat[];
  logOf(progress: Progress<P>, unscored: number): P['log'];
  /** The figures that a quiz with no scale keeps for its report. */
  measureOf?(progress: Progress<P>): Record<string, number>;
}

export function stepOf<P extends Parts>(quiz: Quiz<P>, options: QuizOptions): StepOf<P> {
  if (options.mode === 'sample') return quiz.samples?.find(({ id }) => id === options.step);
  const step = quiz.steps[indexPlayed(quiz, options)];
  return step && options.isShort && quiz.shortened ? quiz.shortened(step) : step;
}

export const cluesOf = <P extends Parts>({ steps }: Quiz<P>): string[] => [
  ...new Set(steps.flatMap(({ clue }) => clue ?? [])),
];

export const isRight = <P extends Parts>(quiz: Quiz<P>, answer: Answer<P>): boolean =>
  quiz.answerTo(answer) === answer.chosen;

/** The ways to play that a route can ask for. Its default comes first. */
export const modesOf = <P extends Parts>(quiz: Quiz<P>): QuizOptions['mode'][] => [
  ...(quiz.steps.length > 0 ? (['practice'] as const) : []),
  ...(quiz.check ? (['check'] as const) : []),
  ...(quiz.scale ? (['round'] as const) : []),
];

export function schemasOf<P extends Parts>(
  quiz: Quiz<P>,
): {
  options: v.GenericSchema<unknown, QuizOptions>;
  state: v.GenericSchema<unknown, QuizState<P>>;
  detail: v.GenericSchema<unknown, P['log']>;
} {
  const { question, choice, log } = quiz.schemas;
  const options = v.object({
    mode: v.picklist([...modesOf(quiz), ...(quiz.samples ? (['sample'] as const) : [])]),
    step: v.nullable(v.picklist([...quiz.steps, ...(quiz.samples ?? [])].map(({ id }) => id))),
    clue: v.exactOptional(v.picklist(cluesOf(quiz))),
    value: v.exactOptional(v.pipe(AmountSchema, v.gtValue(0))),
    start: v.exactOptional(RoundStartSchema),
    questions: v.exactOptional(v.pipe(CountSchema, v.minValue(1), v.maxValue(99))),
    demonstrates: v.exactOptional(v.boolean()),
    isShort: v.exactOptional(v.boolean()),
  });
  const state = v.object({
    options,
    random: SeedSchema,
    choices: v.pipe(v.array(choice), v.minLength(2)),
    answers: v.array(v.intersect([question, v.object({ repeats: CountSchema, chosen: choice })])),
    mixedUpAt: v.array(CountSchema),
    question: v.intersect([question, v.object({ repeats: CountSchema })]),
    phase: v.picklist(PHASES),
    example: v.nullable(choice),
    notesHeard: CountSchema,
    isPointing: v.boolean(),
    waitMs: CountSchema,
  });
  return { options, state, detail: log };
}
