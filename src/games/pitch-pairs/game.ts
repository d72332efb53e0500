import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { boardFromId, type FlipLog, type PitchOptions } from '../../core/pitch-board.ts';
import { PATH_STEPS } from '../../ear/path-steps.ts';
import { placeOnPath } from '../../ear/path.ts';
import { pairsHint } from '../pairs/hint.ts';
import { turnsTaken } from '../pairs/rules/table.ts';
import { boardChoices, modeChoice } from './choices.ts';
import './element.ts';
import './keyboard.ts';
import './path-map.ts';
import { inEffect } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import type { PitchAction, PitchState } from './rules/state.ts';
import './step-reached.ts';
import { boardName } from './words.ts';

export const game: Game<PitchOptions, PitchState, PitchAction, FlipLog> = {
  rules,
  view: {
    startScreen(options, plays, { animal }) {
      const modes = modeChoice(options, plays);
      const preview = html`<board-keyboard .options=${inEffect(options)}></board-keyboard>`;
      if (options.step === null) return { modes, preview, choices: boardChoices(options) };
      const scene = html`<path-map
        .options=${options}
        .plays=${plays}
        .animal=${animal}
      ></path-map>`;
      return { modes, preview, scene, choices: [] };
    },
    board: (state) => html`<pitch-pairs .state=${state}></pitch-pairs>`,
    hint: pairsHint,
    status: ({ table }) => html`${msg(str`Turns ${turnsTaken(table)}`)}`,
    resultTitle: () => msg('You won'),
    resultScene(_state, plays, { animal }) {
      const { furthest } = placeOnPath(plays);
      const reached = furthest > placeOnPath(plays.slice(0, -1)).furthest && PATH_STEPS[furthest];
      if (!reached) return undefined;
      return html`<step-reached .board=${reached.board} .animal=${animal}></step-reached>`;
    },
    describeScore: (turns) => msg(str`${turns} turns`),
    describeLevel(level) {
      const board = boardFromId(level);
      return board ? boardName(board) : level;
    },
  },
};
