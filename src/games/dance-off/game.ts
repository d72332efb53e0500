import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { choiceLines } from './choices.ts';
import './curtain-call.ts';
import './element.ts';
import { danceHint } from './hint.ts';
import { optionsOfLevel, type DanceOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import { roundNumber, type DanceAction, type DanceDetail, type DanceState } from './rules/state.ts';
import './setup.ts';
import { levelName, movesName, resultTitle } from './words.ts';

export const game: Game<DanceOptions, DanceState, DanceAction, DanceDetail> = {
  rules,
  view: {
    startScreen: (options) => ({
      scene: html`<dance-setup .options=${options}></dance-setup>`,
      choices: [],
    }),
    settings: (options) => choiceLines(options).flat(),
    board: (state) => html`<dance-off .state=${state}></dance-off>`,
    hint: danceHint,
    status: (state) => html`${msg(str`Round ${roundNumber(state)}`)}`,
    resultTitle,
    resultScene: (state) => html`<curtain-call .state=${state}></curtain-call>`,
    describeScore: movesName,
    describeLevel(level) {
      const options = optionsOfLevel(level);
      return options ? levelName(options) : level;
    },
  },
};
