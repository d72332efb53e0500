import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Game } from '../../core/game-view.ts';
import type { AnswerLog } from './rules/log.ts';
import './choir.ts';
import type { Reveal } from './choir.ts';
import './element.ts';
import './result-scene.ts';
import { rules } from './rules/rules.ts';
import {
  isCelebrating,
  isComplete,
  lastAnswer,
  type OddAction,
  type OddOptions,
  type OddState,
} from './rules/state.ts';
import { scenery, sceneryStyles } from './scenery.ts';

const EXAMPLE: Reveal = { oddBird: 1, isHigher: true, wasFound: true };

/** The start screen's picture shows the idea without words: two notes alike, and one that is not. */
@customElement('odd-note-intro')
export class OddNoteIntro extends LitElement {
  static override styles = [
    sceneryStyles,
    css`
      :host {
        display: grid;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`${scenery} <bird-choir inert aria-hidden="true" .reveal=${EXAMPLE}></bird-choir>`;
  }
}

function statusOf(state: OddState): string {
  if (isCelebrating(state)) return msg('Well done!');
  if (state.phase === 'asking') return msg('Your turn');
  return state.phase === 'answered' && lastAnswer(state)?.right ? msg('Yes!') : msg('Listen');
}

export const game: Game<OddOptions, OddState, OddAction, AnswerLog> = {
  rules,
  view: {
    startScreen: () => ({
      scene: html`<odd-note-intro></odd-note-intro>`,
      choices: [],
      level: 'three-birds',
    }),
    board: (state) => html`<odd-note .state=${state}></odd-note>`,
    hint: ({ phase }) =>
      phase === 'asking' ? { kind: 'point', element: 'bird-choir', selector: '.bird' } : undefined,
    status: (state) => html`${statusOf(state)}`,
    resultTitle: () => msg('All done'),
    resultScene: (state) =>
      html`<odd-note-result></odd-note-result>
        ${isComplete(state) ? '' : html`<p>${msg('Thank you for listening! The birds will sing for you again.')}</p>`}`,
    describeScore: String,
    describeLevel: () => msg('Three birds'),
  },
};
