// A quiz's screens, from how it looks.
import ear from 'icon:fluent-emoji-flat/ear';
import { html, type TemplateResult } from 'lit';
import type { Game, Hint, PictureOption } from '../../core/game-view.ts';
import { Random } from '../../core/random.ts';
import type { PastPlay } from '../../core/marks.ts';
import { placeOn } from '../../learning/place.ts';
import { ladderStart, ladderView, type LadderLook } from '../ladder-view.ts';
import type { Mascot } from '../mascot-card.ts';
import { ladderOf } from '../rules/quiz/course.ts';
import {
  stepOf,
  type Parts,
  type Quiz,
  type QuizAction,
  type QuizOptions,
  type QuizState,
} from '../rules/quiz/quiz.ts';
import { questionCount } from '../rules/quiz/results.ts';
import { CHECK, quizRules } from '../rules/quiz/rules.ts';
import { answerInView, canSkip, wasFound } from '../rules/quiz/showing.ts';
import { checkName, status } from '../words.ts';
import './board.ts';
import type { PictureChoice, Reveal } from './picture-choices.ts';

export type QuizGame<P extends Parts> = Game<
  QuizOptions,
  QuizState<P>,
  QuizAction<P['choice']>,
  P['log']
>;

export interface QuizLook<P extends Parts> extends Omit<
  LadderLook<QuizOptions, P['step']>,
  'ladder'
> {
  readonly mascot: Mascot;
  /** What the guide says that the child is to do, in a few words. */
  line(step: P['step'] | undefined, state: QuizState<P>): string;
  /** What stands above the answers. */
  scene(state: QuizState<P>): TemplateResult;
  choice(choice: P['choice'], among: readonly P['choice'][]): Omit<PictureChoice, 'choice'>;
}

export const checkMode = ({ mode }: QuizOptions): PictureOption<QuizOptions> => ({
  label: checkName(),
  picture: ear,
  selected: mode === 'check',
  options: CHECK,
});

export function quizStatus<P extends Parts>(quiz: Quiz<P>, state: QuizState<P>): TemplateResult {
  if (state.phase === 'asking') return status('turn');
  if (state.phase === 'demonstrating') return status('look');
  return status(wasFound(quiz, state) ? 'yes' : 'listen');
}

function revealOf<P extends Parts>(quiz: Quiz<P>, state: QuizState<P>): Reveal | undefined {
  const choice = answerInView(quiz, state);
  if (choice === null || state.phase === 'playing' || state.phase === 'asking') return undefined;
  return { choice, sign: wasFound(quiz, state) ? 'found' : state.isPointing ? 'pointed' : 'lit' };
}

/** The hand taps the right picture only where the scene has already shown it. */
function hintOf<P extends Parts>(quiz: Quiz<P>, state: QuizState<P>): Hint | undefined {
  if (state.phase !== 'asking') return undefined;
  const target = { element: 'picture-choices', selector: 'button' };
  const choice = answerInView(quiz, state);
  if (choice === null) return { ...target, kind: 'point' };
  const isTutorial =
    stepOf(quiz, state.options)?.id === quiz.steps[0]?.id && state.answers.length === 0;
  return { ...target, kind: 'demonstrate', places: [state.choices.indexOf(choice)], isTutorial };
}

/** A whole game, for a quiz that has a ladder and is answered with pictures. */
export function quizGame<P extends Parts>(quiz: Quiz<P>, quizLook: QuizLook<P>): QuizGame<P> {
  const rules = quizRules(quiz);
  const look = { ...quizLook, ladder: ladderOf(quiz) };
  const onLadder = ladderView(rules, look);

  /** The check relies on the child's knowing the pictures by ear. */
  const offersCheck = ({ mode }: QuizOptions, plays: readonly PastPlay[]): boolean =>
    !!quiz.check && (mode === 'check' || placeOn(quiz, plays).passedByEar >= 0);

  return {
    rules,
    view: {
      ...onLadder,
      startScreen(options, plays, child, learner) {
        const check = checkMode(options);
        const choices = quiz.choices(stepOf(quiz, options), new Random(0));
        const ends = choices.filter((_, index) => index === 0 || index === choices.length - 1);
        return {
          ...ladderStart(
            look,
            { options, plays, child, learner },
            {
              modes: (quiz.check && learner.isGuest) || offersCheck(options, plays) ? [check] : [],
              pictures: ends.map((choice) => look.choice(choice, choices).picture),
            },
          ),
          ...(check.selected && {
            scene: look.scene({ ...rules.start(CHECK, 0, learner), phase: 'playing' }),
          }),
        };
      },
      // The ladder sets the difficulty, so a parent has nothing to choose.
      settings: () => [],
      board: (state) =>
        html`<quiz-board
          .scene=${look.scene(state)}
          .choices=${state.choices.map((choice) => ({ choice, ...look.choice(choice, state.choices) }))}
          .asking=${state.phase === 'asking'}
          .canSkip=${canSkip(state)}
          .reveal=${revealOf(quiz, state)}
          .count=${questionCount(quiz, state)}
          .answered=${state.answers.length}
        ></quiz-board>`,
      words: (_id, state) => look.line(stepOf(quiz, state.options), state),
      hint: (state) => hintOf(quiz, state),
      status: (state) => quizStatus(quiz, state),
      describeLevel(level) {
        const sample = quiz.samples?.find(({ id }) => id === level);
        if (sample) return look.name(sample, -1);
        return level === quiz.check?.level ? checkName() : onLadder.describeLevel(level);
      },
    },
  };
}
