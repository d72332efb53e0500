import {
  PRAISE,
  SAY_TASK,
  quietly,
  readOption,
  type Rules,
  type Step,
} from '../../../core/game-rules.ts';
import { Random } from '../../../core/random.ts';
import { NEW_LEARNER } from '../../../core/records.ts';
import type { Attempt } from '../../../learning/ladder.ts';
import { nextValue } from '../../../learning/round.ts';
import { trialsOf } from '../../../learning/checks.ts';
import { FANFARE_VOICES } from '../../../music/fanfare.ts';
import { stepAsking, type Asker } from '../asking.ts';
import { optionsOnLadder, plainStep, readStep } from '../ladder-game.ts';
import { demonstrates, ladderOf, roundFor, stepForClue } from './course.ts';
import { cheer, demonstration, encore, later, questionPhrase, QUIZ_VOICES } from './phrases.ts';
import {
  cluesOf,
  isRight,
  modesOf,
  schemasOf,
  stepOf,
  type Parts,
  type Progress,
  type Quiz,
  type QuizAction,
  type QuizOptions,
  type QuizState,
} from './quiz.ts';
import { isOver, outcomeOf, recordOf, scored } from './results.ts';

type Move<P extends Parts> = Step<QuizState<P>, QuizAction<P['choice']>>;

export const CHECK: QuizOptions = { mode: 'check', step: null };

/** This many misses in a row suggest that the child has mixed up the answers. */
const MISSES_TO_TEACH_AGAIN = 4;

const AT_START = { example: null, notesHeard: 0, isPointing: false, waitMs: 0 };

function valueFor<P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): number {
  const { options } = progress;
  if (options.mode === 'check' && quiz.check)
    return quiz.check.nextValue(progress, trialsOf(scored(quiz, progress)));
  if (options.mode === 'round' && quiz.scale)
    return nextValue(quiz.scale, options.start ?? null, scored(quiz, progress));
  return options.value ?? stepOf(quiz, options)?.value ?? 0;
}

function draw<P extends Parts>(
  quiz: Quiz<P>,
  progress: Progress<P>,
  random: Random,
): Pick<QuizState<P>, 'question' | 'choices' | 'random'> {
  const step = stepOf(quiz, progress.options);
  const question = quiz.draw({ ...progress, step, value: valueFor(quiz, progress), random });
  const choices = quiz.choicesFor?.(question) ?? progress.choices;
  return { question: { ...question, repeats: 0 }, choices, random: random.position };
}

/** As a rule once is enough: more would only drag out a play that is going badly. */
function needsTeaching<P extends Parts>(quiz: Quiz<P>, progress: Progress<P>): boolean {
  const { options, answers, mixedUpAt } = progress;
  if (mixedUpAt.length > 0 && !(options.mode === 'check' && quiz.check?.keepsTeaching))
    return false;
  const latest = answers.slice(mixedUpAt.at(-1)).slice(-MISSES_TO_TEACH_AGAIN);
  return latest.length === MISSES_TO_TEACH_AGAIN && !latest.some((each) => isRight(quiz, each));
}

function answer<P extends Parts>(
  quiz: Quiz<P>,
  before: QuizState<P>,
  chosen: P['choice'],
): Move<P> {
  const { options, question } = before;
  const state = { ...before, answers: [...before.answers, { ...question, chosen }] };
  const count = state.answers.length;
  const wasRight = chosen === quiz.answerTo(question);
  const { sounds, phrase, seconds } = wasRight
    ? cheer(quiz, question, count)
    : encore(quiz, question, stepOf(quiz, options));
  const interlude = options.mode === 'check' ? quiz.check?.interlude?.(state) : undefined;
  return {
    state: {
      ...state,
      phase: 'answered',
      mixedUpAt: [...state.mixedUpAt, ...(needsTeaching(quiz, state) ? [count] : [])],
      notesHeard: wasRight && question.isSeen ? state.notesHeard : 0,
      waitMs: Math.round((seconds + (interlude?.seconds ?? 0)) * 1000),
    },
    cues: [
      ...sounds,
      { phrase: [...phrase, ...later(interlude?.phrase ?? [], seconds)] },
      ...(wasRight ? [PRAISE] : []),
    ],
  };
}

function askerOf<P extends Parts>(quiz: Quiz<P>): Asker<QuizState<P>, QuizAction<P['choice']>> {
  function play(state: QuizState<P>, isRepeat = false): Move<P> {
    const question = { ...state.question, repeats: state.question.repeats + Number(isRepeat) };
    return {
      state: { ...state, ...AT_START, question, phase: 'playing' },
      cues: [{ phrase: questionPhrase(quiz.play(question, stepOf(quiz, state.options))) }],
    };
  }
  const demonstrate = (state: QuizState<P>): Move<P> => ({
    state: { ...state, ...AT_START, phase: 'demonstrating', example: state.choices[0] ?? null },
    cues: [SAY_TASK, { phrase: demonstration(quiz, state.choices, stepOf(quiz, state.options)) }],
  });
  return {
    play,
    begin: (state) =>
      state.phase === 'demonstrating' || demonstrates(state.options)
        ? demonstrate(state)
        : play(state),
    next(state) {
      const next = { ...state, ...draw(quiz, state, new Random(state.random)) };
      if (state.mixedUpAt.includes(state.answers.length)) return demonstrate(next);
      const isAnother = next.choices.join() !== state.choices.join();
      // On the ladder a mixed step follows those that showed its questions. A link may come first.
      const isUnmet = !state.answers.some(({ chosen }) => next.choices.includes(chosen));
      if (isAnother && isUnmet && state.options.demonstrates === undefined)
        return demonstrate(next);
      const move = play(next);
      return isAnother ? { ...move, cues: [SAY_TASK, ...move.cues] } : move;
    },
    isOver: (state) => isOver(quiz, state),
  };
}

export function quizRules<P extends Parts>(
  quiz: Quiz<P>,
): Rules<QuizOptions, QuizState<P>, QuizAction<P['choice']>, P['log']> {
  const asker = askerOf(quiz);
  const ladder = ladderOf(quiz);
  const modes = modesOf(quiz);
  const [usualMode = 'round'] = modes;
  const onClue = (clue: string | undefined, marks: readonly Attempt[]): QuizOptions | undefined =>
    clue !== undefined && cluesOf(quiz).includes(clue)
      ? { ...plainStep(ladder, stepForClue(quiz, clue, marks)), clue }
      : undefined;
  return {
    version: 1,
    schemas: schemasOf(quiz),
    readOptions(route, plays = [], learner = NEW_LEARNER) {
      const mode = readOption(route.mode, modes, usualMode);
      if (mode === 'check') return CHECK;
      // A seed deals the same game to every child.
      const known = route.seed === undefined ? plays : [];
      if (mode === 'round') return roundFor(quiz, known, learner);
      return (
        readStep(ladder, route, plays, learner) ?? onClue(route.clue, known) ?? plainStep(ladder, 0)
      );
    },
    nextOptions(plays, chosen, learner) {
      if (usualMode === 'practice')
        return onClue(chosen?.clue, plays) ?? optionsOnLadder(ladder, plays, learner);
      return (chosen?.mode ?? usualMode) === 'check' ? CHECK : roundFor(quiz, plays, learner);
    },
    voices: () => [...quiz.voices, ...QUIZ_VOICES, ...FANFARE_VOICES],
    needs: () => ({ sound: true }),

    start(options, seed) {
      const random = new Random(seed);
      const choices = quiz.choices(stepOf(quiz, options), random);
      const progress = { options, choices, answers: [], mixedUpAt: [] };
      return { ...progress, ...AT_START, ...draw(quiz, progress, random), phase: 'ready' };
    },

    step(state, action) {
      switch (action.type) {
        case 'answer':
          return state.phase === 'asking' && state.choices.includes(action.choice)
            ? answer(quiz, state, action.choice)
            : quietly(state);
        case 'example':
          return quietly({ ...state, ...AT_START, example: state.choices[action.index] ?? null });
        case 'note':
          return quietly({ ...state, notesHeard: action.count });
        case 'point':
          return quietly({ ...state, isPointing: true });
        case 'demonstrated':
          return state.phase === 'demonstrating' ? asker.play(state, false) : quietly(state);
        default:
          return stepAsking(asker, state, action);
      }
    },

    waitsOnTime: ({ waitMs }) => waitMs > 0,
    outcome: (state) => outcomeOf(quiz, state),
    record: (state) => recordOf(quiz, state),
  };
}
