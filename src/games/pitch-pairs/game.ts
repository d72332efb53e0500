import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { boardFromId, type FlipLog, type PitchOptions } from '../../core/pitch-board.ts';
import { turnsTaken } from '../pairs/rules/table.ts';
import { boardChoices } from './choices.ts';
import './element.ts';
import './keyboard.ts';
import { rules } from './rules/rules.ts';
import type { PitchAction, PitchState } from './rules/state.ts';
import { boardName } from './words.ts';

export const game: Game<PitchOptions, PitchState, PitchAction, FlipLog> = {
  rules,
  view: {
    startScreen: (options) => ({
      choices: boardChoices(options),
      preview: html`<board-keyboard .options=${options}></board-keyboard>`,
    }),
    board: (state) => html`<pitch-pairs .state=${state}></pitch-pairs>`,
    status: ({ table }) => html`${msg(str`Turns ${turnsTaken(table)}`)}`,
    resultTitle: () => msg('You won'),
    describeScore: (turns) => msg(str`${turns} turns`),
    describeLevel(level) {
      const board = boardFromId(level);
      return board ? boardName(board) : level;
    },
  },
};
