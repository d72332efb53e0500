import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import '../../ui/ladder-map.ts';
import { ladderResult } from '../../ui/ladder-result.ts';
import type { FlipLog, PitchOptions } from './rules/board.ts';
import { PATH_STEPS, stepAt } from './rules/steps.ts';
import { attemptsIn } from './rules/path.ts';
import { pairsHint } from '../pairs/hint.ts';
import { turnsTaken } from '../pairs/rules/table.ts';
import { boardChoices, modeChoice } from './choices.ts';
import './element.ts';
import './keyboard.ts';
import { pathLook } from './path-look.ts';
import { inEffect, onStep } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import type { PitchAction, PitchState } from './rules/state.ts';
import { sampleOf } from './sample.ts';
import { describeLevel } from './words.ts';

export const game: Game<PitchOptions, PitchState, PitchAction, FlipLog> = {
  rules,
  view: {
    startScreen(options, plays, { animal }) {
      const modes = modeChoice(options, plays);
      const preview = html`<board-keyboard .options=${inEffect(options)}></board-keyboard>`;
      if (options.step === null) return { modes, preview, choices: boardChoices(options) };
      const scene = html`<ladder-map
        .ladder=${pathLook()}
        .plays=${attemptsIn(plays)}
        .chosen=${PATH_STEPS.findIndex(({ id }) => id === options.step)}
        .animal=${animal}
        .optionsFor=${(index: number) => onStep(options, index, plays)}
        .soundFor=${(index: number) => sampleOf(stepAt(index).board)}
      ></ladder-map>`;
      return { modes, preview, scene, choices: [] };
    },
    board: (state) => html`<pitch-pairs .state=${state}></pitch-pairs>`,
    hint: pairsHint,
    status: ({ table }) => html`${msg(str`Turns ${turnsTaken(table)}`)}`,
    resultTitle: () => msg('You won'),
    resultScene: (_state, plays, { animal }) => ladderResult(pathLook(), attemptsIn(plays), animal),
    describeScore: (turns) => msg(str`${turns} turns`),
    describeLevel,
  },
};
