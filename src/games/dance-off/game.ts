import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game, Hint } from '../../core/game-view.ts';
import { choiceLines } from './choices.ts';
import './result-scene.ts';
import './element.ts';
import './line-up.ts';
import { hidesNumbers, levelId, optionsOfLevel, type DanceOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import {
  canPress,
  roundNumber,
  type DanceAction,
  type DanceDetail,
  type DanceState,
} from './rules/state.ts';
import './setup.ts';
import { levelName, movesName, resultTitle } from './words.ts';

const PADS = { element: 'dance-pads', selector: 'button' };
const MOVES_MIMED = 4;

/** Demonstrates only moves that the strip shows. A pattern to remember is never given away. */
function danceHint(state: DanceState): Hint | undefined {
  if (!canPress(state, 0)) return undefined;
  const { options, pattern, dancers } = state;
  if (options.mode === 'solo' || hidesNumbers(options)) return { ...PADS, kind: 'point' };
  const [{ place }] = dancers;
  return {
    ...PADS,
    kind: 'demonstrate',
    places: pattern.slice(place, place + MOVES_MIMED).map((move) => move - 1),
  };
}

export const game: Game<DanceOptions, DanceState, DanceAction, DanceDetail> = {
  rules,
  view: {
    startScreen: (options) => ({
      scene: html`<dance-line-up .options=${options}></dance-line-up>`,
      choices: choiceLines(options).flat(),
      choicesLayout: html`<dance-setup .options=${options}></dance-setup>`,
      level: levelId(options),
    }),
    board: (state) => html`<dance-off .state=${state}></dance-off>`,
    hint: danceHint,
    words: () => msg('Watch, then copy the dance.'),
    status: (state) => html`${msg(str`Round ${roundNumber(state)}`)}`,
    resultTitle,
    resultScene: (state) => html`<dance-result .state=${state}></dance-result>`,
    describeScore: movesName,
    describeLevel(level) {
      const options = optionsOfLevel(level);
      return options ? levelName(options) : level;
    },
  },
};
