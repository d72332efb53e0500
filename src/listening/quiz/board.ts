import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { base, toys } from '../../ui/styles.ts';
import './bunting.ts';
import { FocusParking } from '../focus-parking.ts';
import { hearAgain, hearAgainStyles, skipExample } from '../hear-again.ts';
import './picture-choices.ts';
import type { PictureChoice, PictureChoices, Reveal } from './picture-choices.ts';

/**
 * A game's scene, the pictures to answer with, and flags that show how far there is to go.
 *
 * @fires action - An answer, or a request to hear the question again or to skip an example.
 */
@customElement('quiz-board')
export class QuizBoard extends LitElement {
  static override styles = [
    base,
    toys,
    hearAgainStyles,
    css`
      .board {
        --choices: min(24vh, 44vw);
        display: grid;
        grid-template:
          'flags' auto
          'scene' minmax(0, 1fr)
          'choices' var(--choices)
          'again' auto
          / minmax(0, 1fr);
        gap: calc(var(--gap) + var(--edge));
        height: 100%;
        padding-bottom: var(--edge);
      }
      .of-3 {
        --choices: min(20vh, 32vw);
      }
      .of-4 {
        --choices: min(32vh, 72vw);
      }
      flag-bunting {
        grid-area: flags;
      }
      .scene {
        display: grid;
        grid-area: scene;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      picture-choices {
        grid-area: choices;
      }
      .again {
        grid-area: again;
        justify-self: center;
        font-size: 1.1em;
      }
      @media (orientation: landscape) {
        .board {
          grid-template:
            'flags choices' auto
            'scene choices' minmax(0, 1fr)
            'scene again' auto
            / minmax(0, 1fr) max(28%, 12em);
        }
        .of-4 {
          grid-template-columns: minmax(0, 1fr) 42%;
        }
        picture-choices {
          align-self: center;
          height: min(100%, 56vw);
        }
        .of-4 picture-choices {
          height: min(100%, 38vw);
        }
      }
    `,
  ];

  @property({ attribute: false }) scene?: TemplateResult;
  @property({ attribute: false }) choices: readonly PictureChoice[] = [];
  @property({ type: Boolean }) asking = false;
  @property({ type: Boolean }) canSkip = false;
  @property({ attribute: false }) reveal?: Reveal;
  @property({ type: Number }) count = 0;
  @property({ type: Number }) answered = 0;

  @query('picture-choices') private pictures!: PictureChoices;

  private readonly parking = new FocusParking(
    this,
    () => this.asking,
    () => this.pictures,
  );

  override focus(): void {
    this.parking.place();
  }

  protected override render(): TemplateResult {
    const { choices, asking, reveal } = this;
    const pointed = choices.find(
      ({ choice }) => reveal?.sign === 'pointed' && reveal.choice === choice,
    );
    return html`
      <div class="board of-${choices.length}">
        <div class="scene">${this.scene}</div>
        <flag-bunting .count=${this.count} .answered=${this.answered}></flag-bunting>
        ${quietSpot}
        <picture-choices .choices=${choices} .asking=${asking} .reveal=${reveal}></picture-choices>
        ${this.canSkip ? skipExample() : hearAgain(asking)}
        <p class="unseen" aria-live="polite">${pointed && msg(str`That was: ${pointed.name}.`)}</p>
      </div>
    `;
  }
}
