import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { ladderResult, ladderStart, ladderView } from '../../listening/ladder-view.ts';
import { pairsHint } from '../pairs/hint.ts';
import { turnsTaken } from '../pairs/rules/table.ts';
import { boardChoices, freeChoice } from './choices.ts';
import './element.ts';
import './elephant-scene.ts';
import './keyboard.ts';
import { pathLook } from './path-look.ts';
import type { FlipLog, PitchOptions } from './rules/board.ts';
import { inEffect, isFree, offered } from './rules/options.ts';
import { findsNeeded, foundIn } from './rules/quiz.ts';
import { levelOf } from './rules/results.ts';
import { rules } from './rules/rules.ts';
import type { PitchAction, PitchState } from './rules/state.ts';
import { describeLevel } from './words.ts';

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
    status: ({ table }) => html`${msg(str`Turns ${turnsTaken(table)}`)}`,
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
