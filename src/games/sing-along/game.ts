import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import { ladderResult } from '../../listening/map/ladder-result.ts';
import './bird-card.ts';
import './element.ts';
import { stepPicture } from './pictures.ts';
import { optionsOnLadder, type SingOptions } from './rules/options.ts';
import { rules } from './rules/rules.ts';
import { isComplete, type SingAction, type SingLog, type SingState } from './rules/state.ts';
import { taskOf } from './rules/steps.ts';
import { ladderLook, startScreen } from './start-screen.ts';
import { levelName, taskName } from './words.ts';

function statusOf({ phase, turn }: SingState): string {
  if (phase === 'turn') return msg('Your turn');
  return turn.verdict === 'matched' ? msg('Yes!') : msg('Listen');
}

export const game: Game<SingOptions, SingState, SingAction, SingLog> = {
  rules,
  view: {
    startScreen,
    board: (state, { child }) =>
      html`<sing-along .state=${state} .animal=${child.animal}></sing-along>`,
    // There is nothing to tap. The big bird shows the way.
    hint: () => undefined,
    status: (state) => html`${statusOf(state)}`,
    resultTitle: (state) =>
      rules.outcome(state)?.result === 'won' ? msg('You won') : msg('All done'),
    resultScene: (state, plays, { animal }) =>
      isComplete(state)
        ? (ladderResult(ladderLook(), plays, animal) ??
          html`<bird-card class="result" mood="cheering"></bird-card>`)
        : html`<p>${msg("I didn't hear you")}</p>`,
    next(state, plays) {
      const options = optionsOnLadder(plays);
      if (state.options.mode === 'match' || options.step === state.options.step) return undefined;
      return { label: taskName(taskOf(options)), picture: stepPicture(taskOf(options)) };
    },
    describeScore: String,
    describeLevel: levelName,
  },
};
