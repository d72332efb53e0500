import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { ladderResult, ladderStart, ladderView } from '../../listening/ladder-view.ts';
import { status } from '../../listening/words.ts';
import { pairsHint } from '../pairs/hint.ts';
import { openPlaces, turnsTaken } from '../pairs/rules/table.ts';
import { boardChoices, freeChoice } from './choices.ts';
import './element.ts';
import './elephant-scene.ts';
import './keyboard.ts';
import { pathLook } from './path-look.ts';
import type { FlipLog, PitchOptions } from './rules/board.ts';
import { inEffect, isFree, offered } from './rules/options.ts';
import { findsNeeded, foundIn, isExample, isOver } from './rules/quiz.ts';
import { levelOf } from './rules/results.ts';
import { rules } from './rules/rules.ts';
import type { PitchAction, PitchState } from './rules/state.ts';
import { describeLevel } from './words.ts';

function statusOf({ options, table, quiz }: PitchState): TemplateResult {
  if (!quiz || quiz.phase === 'waiting' || isOver(quiz, options))
    return html`${msg(str`Turns ${turnsTaken(table)}`)}`;
  if (isExample(quiz)) return status('look');
  if (quiz.phase === 'asking') return status('turn');
  const isFound = quiz.phase === 'answered' && quiz.answers.at(-1)?.chosen === quiz.question.sought;
  return status(isFound ? 'yes' : 'listen');
}

export const game: Game<PitchOptions, PitchState, PitchAction, FlipLog> = {
  rules,
  view: {
    ...ladderView(rules, pathLook),
    startScreen(options, plays, child, learner) {
      const adapt = (step: PitchOptions): PitchOptions => offered(step, options, plays);
      const visit = { options, plays, child, learner, adapt };
      return {
        ...ladderStart(pathLook, visit, { modes: [freeChoice(options)], shortLabel: msg('Path') }),
        choices: isFree(options) ? boardChoices(options) : [],
        preview: html`<board-keyboard .options=${inEffect(options)}></board-keyboard>`,
        level: levelOf(inEffect(options)),
      };
    },
    board: (state) => html`<pitch-pairs .state=${state}></pitch-pairs>`,
    hint(state) {
      const { phase = 'waiting' } = state.quiz ?? {};
      if (phase === 'waiting') return pairsHint(state);
      if (phase !== 'asking') return undefined;
      return { kind: 'point', element: 'pitch-quiz', selector: '.cards button' };
    },
    words(_id, { quiz, table }) {
      if (quiz && quiz.phase !== 'waiting') return msg('Which card sounds like the elephant?');
      // With one card open, the child is holding its note in mind.
      return openPlaces(table).length === 1 ? undefined : msg('Find two cards that sound alike.');
    },
    status: statusOf,
    // With no news, the balloons show how near a win was.
    resultScene: ({ options, quiz }, plays, child) =>
      ladderResult(pathLook, plays, child) ??
      (quiz &&
        html`<elephant-scene
          mood="happy"
          .found=${foundIn(quiz)}
          .needed=${findsNeeded(options)}
        ></elephant-scene>`),
    describeScore: (turns) => msg(str`${turns} turns`),
    describeLevel,
  },
};
