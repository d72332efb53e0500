import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { ladderView } from '../../listening/ladder-view.ts';
import { status } from '../../listening/words.ts';
import './element.ts';
import { ladderLook } from './ladder-look.ts';
import { resultScene } from './result-scene.ts';
import type { TuneLog } from './rules/log.ts';
import type { CopyOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import { lightsOf, type CopyAction, type CopyState } from './rules/state.ts';
import { hint } from './shown.ts';
import { startScreen } from './start-screen.ts';
import { describeLevel } from './words.ts';

export const game: Game<CopyOptions, CopyState, CopyAction, TuneLog> = {
  rules,
  view: {
    ...ladderView(rules, ladderLook),
    startScreen,
    board: (state, { child, keys }) =>
      html`<copy-cat .state=${state} .animal=${child.animal} .keys=${keys}></copy-cat>`,
    hint,
    words: (_id, state) =>
      lightsOf(state) === 'all' && !state.isExample
        ? msg('Play what the cat plays.')
        : msg('Listen, then play it back.'),
    status: ({ phase, echo, isExample }) =>
      status(isExample ? 'look' : phase === 'asking' ? 'turn' : echo.isCopied ? 'yes' : 'listen'),
    resultScene,
    describeLevel,
  },
};
