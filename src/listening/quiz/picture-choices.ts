import star from 'icon:fluent-emoji-flat/star';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import '../../ui/early-tap.ts';
import { emit } from '../../ui/events.ts';
import { squash } from '../../ui/motion.ts';
import { onPress } from '../../ui/press.ts';
import { base, toys } from '../../ui/styles.ts';
import { pointingHand, pointingHandStyles } from '../pointing-hand.ts';
import type { Choice, QuizAction } from '../rules/quiz/quiz.ts';

export interface PictureChoice {
  readonly choice: Choice;
  readonly name: string;
  /** An svg. */
  readonly picture: TemplateResult;
  /** Whether its name is written under it. */
  readonly isCaptioned: boolean;
  /** The musician's Italian word for it, written under its name. */
  readonly term?: string | undefined;
  /** A key that gives this answer at once, such as 'ArrowUp'. */
  readonly key?: string | undefined;
}

/** An answer that is no secret: an example's, or one that has been given. */
export interface Reveal {
  readonly choice: Choice;
  readonly sign: 'lit' | 'pointed' | 'found';
}

const SPARKS = [-160, -125, -90, -55, -20];

/**
 * The pictures to choose among. Until it is given a `reveal` it cannot know which is right.
 *
 * @fires action - An answer.
 */
@customElement('picture-choices')
export class PictureChoices extends LitElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    base,
    toys,
    pointingHandStyles,
    css`
      .choices {
        position: relative;
        display: grid;
        grid-auto-rows: minmax(0, 1fr);
        grid-template-columns: repeat(var(--across), minmax(0, 1fr));
        gap: calc(var(--gap) + var(--edge)) calc(var(--gap) * 1.4);
        height: 100%;
      }
      /* A low screen leaves its width to the scene. */
      @media (orientation: landscape) {
        .choices {
          grid-template-columns: repeat(var(--stacked), minmax(0, 1fr));
        }
      }
      .toy {
        position: relative;
        flex-direction: column;
        gap: 0;
        padding: calc(var(--gap) * 0.7);
        font-size: 1.15em;
        line-height: 1.1;
        touch-action: none;
      }
      .toy > svg {
        flex: 1 1 0;
        width: 100%;
        min-height: 0;
        transition: opacity var(--flip-time);
      }
      /* Three or four have little room for words. */
      .many .toy {
        font-size: 0.9em;
      }
      small {
        font-size: 0.7em;
        font-style: italic;
        font-weight: 400;
      }
      /* Pale, but not faded, or the scene would show through it. */
      .toy:disabled {
        opacity: 1;
        pointer-events: none;
      }
      .toy:disabled:not(.lit, .pointed, .found) {
        --face: var(--paper);
        color: var(--ink-soft);
      }
      .toy:disabled:not(.lit, .pointed, .found) > svg {
        opacity: 0.6;
      }
      .lit,
      .pointed,
      .found {
        --face: var(--gold-wash);
        --side: var(--gold-edge);
        outline: var(--edge) solid var(--gold);
      }
      i {
        position: absolute;
        z-index: 1;
        top: 25%;
        left: calc(50% - var(--target) / 2);
        width: var(--target);
        opacity: 0;
        animation: spark calc(var(--dance-time) * 1.3) ease-out;
      }
      @keyframes spark {
        from {
          opacity: 1;
          transform: rotate(var(--angle)) translateX(40%) scale(0.2);
        }
        70% {
          opacity: 1;
        }
        to {
          transform: rotate(var(--angle)) translateX(200%) scale(0.7);
        }
      }
    `,
  ];

  @property({ attribute: false }) choices: readonly PictureChoice[] = [];
  @property({ type: Boolean }) asking = false;
  @property({ attribute: false }) reveal?: Reveal;

  private answer(choice: Choice): void {
    const action: QuizAction = { type: 'answer', choice };
    emit(this, 'action', action);
  }

  private onKey(event: KeyboardEvent): void {
    const keyed = this.choices.find(({ key }) => key === event.key);
    if (!keyed || event.altKey || event.ctrlKey || event.metaKey) {
      followArrow(event);
      return;
    }
    event.preventDefault();
    if (!event.repeat) this.answer(keyed.choice);
  }

  private renderChoice({
    choice,
    name,
    picture,
    isCaptioned,
    term,
  }: PictureChoice): TemplateResult {
    const sign = this.reveal?.choice === choice ? this.reveal.sign : '';
    const press = (button: HTMLButtonElement): void => {
      this.answer(choice);
      squash(button.querySelector('svg'));
    };
    const spark = (angle: number): TemplateResult =>
      html`<i ${cssVars({ '--angle': `${angle}deg` })}>${star}</i>`;
    return html`
      <button class="toy ${sign}" aria-label=${name} ?disabled=${!this.asking} ${onPress(press)}>
        ${picture} ${isCaptioned ? name : nothing}
        ${term ? html`<small lang="it">${term}</small>` : nothing}
        ${sign === 'pointed' ? pointingHand : nothing}
        ${sign === 'found' ? SPARKS.map(spark) : nothing}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { length } = this.choices;
    const columns = { '--across': length === 3 ? 3 : 2, '--stacked': length > 3 ? 2 : 1 };
    return html`
      <div class="choices ${length > 2 ? 'many' : ''}" ${cssVars(columns)} @keydown=${this.onKey}>
        ${this.choices.map((choice) => this.renderChoice(choice))}
        <early-tap></early-tap>
      </div>
    `;
  }
}
