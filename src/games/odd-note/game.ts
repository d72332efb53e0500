import { msg } from '@lit/localize';
import chick from 'icon:fluent-emoji-flat/hatching-chick';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { cheering, type Mascot } from '../../listening/mascot-card.ts';
import { checkMode, quizStatus, type QuizGame } from '../../listening/quiz/view.ts';
import { roundFor } from '../../listening/rules/quiz/course.ts';
import { isComplete, levelOf } from '../../listening/rules/quiz/results.ts';
import { resultTitle, roundName, status, waysToPlay } from '../../listening/words.ts';
import { bird, cheeringPose } from './bird.ts';
import './choir.ts';
import type { Reveal } from './choir.ts';
import './element.ts';
import { BIRDS } from './rules/questions.ts';
import { isCelebrating, quiz, type OddNote } from './rules/quiz.ts';
import { rules } from './rules/rules.ts';
import { scenery, sceneryStyles } from './scenery.ts';

const EXAMPLE: Reveal = { oddBird: 1, isHigher: true, wasFound: true, isPointed: true };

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

const birds: Mascot = {
  picture: BIRDS.map(() => html`<svg viewBox="0 0 100 110" aria-hidden="true">${bird}</svg>`),
  styles: cheeringPose,
};

export const game: QuizGame<OddNote> = {
  rules,
  view: {
    startScreen: (options, plays, _child, learner) => ({
      modes: waysToPlay([
        {
          label: roundName(),
          picture: chick,
          selected: options.mode === 'round',
          options: roundFor(quiz, plays, learner),
        },
        checkMode(options),
      ]),
      scene: html`<odd-note-intro></odd-note-intro>`,
      choices: [],
      level: levelOf(quiz, options),
    }),
    // The estimate sets the difficulty, so a parent has nothing to choose.
    settings: () => [],
    board: (state) => html`<odd-note .state=${state}></odd-note>`,
    hint: ({ phase }) =>
      phase === 'asking' ? { kind: 'point', element: 'bird-choir', selector: '.bird' } : undefined,
    words: () => msg('Which bird sounds different?'),
    status: (state) => (isCelebrating(state) ? status('yes') : quizStatus(quiz, state)),
    resultTitle: (state) => resultTitle(rules.outcome(state)),
    resultScene: (state) =>
      html`${cheering(birds)}
      ${isComplete(quiz, state) ? '' : html`<p>${msg('Thank you for listening! The birds will sing for you again.')}</p>`}`,
    describeScore: String,
    describeLevel: (level) => (level === 'round' ? roundName() : msg('Three birds')),
  },
};
