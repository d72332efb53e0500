import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { pairsHint } from '../pairs/hint.ts';
import type { TableAction } from '../pairs/rules/table.ts';
import { startScreen } from './choices.ts';
import './element.ts';
import './result-scene.ts';
import { secondsLeft } from './rules/clock.ts';
import type { PictureOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import type { PictureDetail, PictureState } from './rules/state.ts';
import { share } from './share/share.ts';
import './status.ts';
import { describeLevel, resultTitle } from './words.ts';

export const game: Game<PictureOptions, PictureState, TableAction, PictureDetail> = {
  rules,
  view: {
    startScreen,
    board: (state) => html`<picture-pairs .state=${state}></picture-pairs>`,
    hint: pairsHint,
    words: () => msg('Find two pictures that match.'),
    status: ({ table, clock }) =>
      html`<picture-status
        .flips=${table.flips.length}
        .seconds=${clock ? secondsLeft(clock) : undefined}
      ></picture-status>`,
    resultTitle,
    resultScene: (state) => html`<picture-result .state=${state}></picture-result>`,
    describeScore: (flips) => msg(str`${flips} flips`),
    describeLevel,
    share,
  },
};
