import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, queryAll } from 'lit/decorators.js';
import { FocusParking } from '../../listening/focus-parking.ts';
import { hearAgain, hearAgainStyles } from '../../listening/hear-again.ts';
import { pointingHand, pointingHandStyles } from '../../listening/pointing-hand.ts';
import { followArrow } from '../../ui/arrows.ts';
import '../../ui/early-tap.ts';
import { emit } from '../../ui/events.ts';
import { isFocusLost } from '../../ui/focus.ts';
import { onPress } from '../../ui/press.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { base, toys } from '../../ui/styles.ts';
import '../pairs/card.ts';
import type { Face, PairsCard } from '../pairs/card.ts';
import './elephant-scene.ts';
import type { Mood } from './elephant.ts';
import { faceOf } from './faces.ts';
import type { PitchOptions } from './rules/board.ts';
import { stepOf } from './rules/cards.ts';
import {
  askedWith,
  exampleOf,
  findsNeeded,
  foundIn,
  isExample,
  type Question,
  type Quiz,
  type QuizAction,
} from './rules/quiz.ts';

/** The card that was chosen, for as long as the answer shows. */
const chosenIn = ({ phase, answers }: Quiz): number | undefined =>
  phase === 'answered' ? answers.at(-1)?.chosen : undefined;

function moodOf(quiz: Quiz, needed: number): Mood {
  const { phase, sounding, heard, question } = quiz;
  if (sounding === 'elephant') return 'playing';
  if (foundIn(quiz) >= needed) return 'cheering';
  if (phase === 'pointing' || chosenIn(quiz) === question.sought) return 'happy';
  if (phase === 'answered') return quiz.waitMs > 0 && sounding === null ? 'puzzled' : 'calm';
  if (phase === 'asking') return 'calm';
  return heard > 0 ? 'listening' : 'thinking';
}

/**
 * The questions after a board: the elephant, and three cards that turn up as each is heard.
 *
 * @fires action - A choice, or a request to hear the question again.
 */
@customElement('pitch-quiz')
export class PitchQuiz extends LitElement {
  static override styles = [
    base,
    toys,
    hearAgainStyles,
    pointingHandStyles,
    css`
      :host {
        display: grid;
        grid-template: 'scene' minmax(0, 1.7fr) 'cards' minmax(0, 1fr) 'again' auto / minmax(
            0,
            1fr
          );
        gap: calc(var(--gap) * 1.5);
        padding-bottom: 3vh;
      }
      @media (orientation: landscape) {
        :host {
          grid-template: 'scene cards' minmax(0, 1fr) 'scene again' auto / minmax(0, 1fr) minmax(
              0,
              1.25fr
            );
        }
      }
      elephant-scene {
        grid-area: scene;
        width: auto;
        height: auto;
      }
      .cards {
        position: relative;
        display: flex;
        grid-area: cards;
        align-items: center;
        justify-content: center;
        container-type: size;
      }
      /* The gaps are padding, so that a near miss still lands on a card. */
      .cards button {
        --width: min(33.3cqw, 80cqh);
        --hand-top: 75%;
        position: relative;
        width: var(--width);
        height: min(var(--width) * 1.4, 94cqh);
        padding: calc(var(--width) * 0.05);
        border-radius: calc(var(--width) * 0.2);
        touch-action: none;
      }
      .cards button:disabled {
        pointer-events: none;
      }
      pairs-card {
        --frame-width: 4cqmin;
      }
      .sounding pairs-card {
        --back: var(--gold);
        --frame-width: 7cqmin;
        translate: 0 -7%;
      }
      .passed-over pairs-card {
        opacity: 0.45;
        scale: 0.85;
        transition: scale var(--flip-time);
      }
      .again {
        grid-area: again;
        justify-self: center;
        font-size: 1.15em;
      }
    `,
  ];

  @property({ attribute: false }) options!: PitchOptions;
  @property({ attribute: false }) quiz!: Quiz;

  @query('.cards button') private firstCard!: HTMLElement;
  @queryAll('pairs-card') private cards!: NodeListOf<PairsCard>;

  private readonly parking = new FocusParking(
    this,
    () => this.quiz.phase === 'asking',
    () => this.firstCard,
  );

  override focus(): void {
    this.parking.place();
  }

  protected override firstUpdated(): void {
    if (isFocusLost()) this.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { sounding } = this.quiz;
    if (typeof sounding === 'number' && sounding !== (changed.get('quiz') ?? this.quiz).sounding)
      this.cards[sounding]?.nudge();
  }

  /** A card can be chosen while the others are still to come, and is then disabled under the focus. */
  private choose(card: number): void {
    const action: QuizAction = { type: 'choose', card };
    if (this.shadowRoot?.activeElement) this.parking.park();
    emit(this, 'action', action);
  }

  private get question(): Question {
    return isExample(this.quiz) ? exampleOf(this.options) : this.quiz.question;
  }

  /** Outside an example, a blank card has no look until it is known to have been the one. */
  private faceAt(card: number): Face | undefined {
    const { question, quiz } = this;
    const { coloured, phase } = quiz;
    const face = question.cards[card] ?? 0;
    const isShown =
      isExample(quiz) ||
      coloured.includes(face) ||
      (phase === 'answered' && card === question.sought);
    return isShown ? faceOf(askedWith(this.options, question), face) : undefined;
  }

  private renderCard(card: number): TemplateResult {
    const { heard, sounding, phase } = this.quiz;
    const isSettled = phase === 'answered' || phase === 'pointing';
    const isAnswer = isSettled && card === this.question.sought;
    const isPointed = isAnswer && chosenIn(this.quiz) !== card;
    const isUp = card < heard || isAnswer;
    const face = isUp ? this.faceAt(card) : undefined;
    const name = msg(str`Choice ${card + 1}`);
    const status = isAnswer && !isPointed ? 'matched' : isUp ? 'open' : 'down';
    return html`
      <button
        class="${sounding === card ? 'sounding' : ''} ${isSettled && !isAnswer ? 'passed-over' : ''}"
        aria-label=${face ? `${name}, ${face.name}` : name}
        ?disabled=${!isUp || isSettled || isExample(this.quiz)}
        ${onPress(() => this.choose(card))}
      >
        <pairs-card .status=${status} .face=${face}></pairs-card>
        ${isPointed ? pointingHand : nothing}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { quiz, options } = this;
    const needed = findsNeeded(options);
    const hasBird = stepOf(options)?.recall === 'bird';
    const sought = this.faceAt(this.question.sought);
    return html`
      ${quietSpot}
      <elephant-scene
        .mood=${moodOf(quiz, needed)}
        .found=${foundIn(quiz)}
        .needed=${needed}
        .face=${sought}
        .bird=${hasBird ? (quiz.sounding === 'bird' ? 'singing' : 'quiet') : undefined}
      ></elephant-scene>
      <div
        class="cards"
        role="group"
        aria-label=${msg('Which card sounds like the elephant?')}
        @keydown=${followArrow}
      >
        ${quiz.question.cards.map((_, card) => this.renderCard(card))}
        <early-tap></early-tap>
      </div>
      ${hearAgain(quiz.phase === 'asking')}
    `;
  }
}
