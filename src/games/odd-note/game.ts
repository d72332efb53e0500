import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Game } from '../../core/game-view.ts';
import type { AnswerLog } from '../../core/odd-note-log.ts';
import './element.ts';
import './intro.ts';
import './result-scene.ts';
import { rules } from './rules/rules.ts';
import { lastAnswer, type OddAction, type OddOptions, type OddState } from './rules/state.ts';

function statusOf(state: OddState): string {
  if (state.phase === 'asking') return msg('Your turn');
  return state.phase === 'answered' && lastAnswer(state)?.right ? msg('Yes!') : msg('Listen');
}

export const game: Game<OddOptions, OddState, OddAction, AnswerLog> = {
  rules,
  view: {
    startScreen: () => ({
      scene: html`<odd-note-intro></odd-note-intro>`,
      choices: [],
    }),
    board: (state) => html`<odd-note .state=${state}></odd-note>`,
    hint: ({ phase }) =>
      phase === 'asking' ? { kind: 'point', element: 'bird-choir', selector: '.bird' } : undefined,
    status: (state) => html`${statusOf(state)}`,
    resultTitle: () => msg('All done'),
    resultScene: () => html`<odd-note-result></odd-note-result>`,
    describeScore: String,
    describeLevel: () => msg('Three birds'),
  },
};
