import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import './element.ts';
import { stepPicture } from './pictures.ts';
import { resultScene } from './result-scene.ts';
import type { TuneLog } from './rules/log.ts';
import { onLadder, optionsOfLevel, type CopyOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import type { CopyAction, CopyState } from './rules/state.ts';
import { stepIndex, STEPS } from './rules/steps.ts';
import { hint } from './shown.ts';
import { startScreen } from './start-screen.ts';
import { optionsName, stepName } from './words.ts';

function statusOf({ phase, round }: CopyState): string {
  if (phase === 'asking') return msg('Your turn');
  return round.isCopied ? msg('Yes!') : msg('Listen');
}

export const game: Game<CopyOptions, CopyState, CopyAction, TuneLog> = {
  rules,
  view: {
    startScreen,
    board: (state, { child }) =>
      html`<copy-cat .state=${state} .animal=${child.animal}></copy-cat>`,
    hint,
    status: (state) => html`${statusOf(state)}`,
    resultTitle: (state) =>
      rules.outcome(state)?.result === 'won' ? msg('You won') : msg('All done'),
    resultScene,
    next({ options }, plays) {
      const step = STEPS[stepIndex(onLadder(plays).step)];
      const isAnother = step && options.step !== null && step.id !== options.step;
      return isAnother ? { label: stepName(step), picture: stepPicture(step) } : undefined;
    },
    describeScore: String,
    describeLevel: (level) => optionsName(optionsOfLevel(level)),
  },
};
