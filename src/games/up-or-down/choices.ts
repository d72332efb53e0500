import hand from 'icon:fluent-emoji-flat/backhand-index-pointing-up';
import star from 'icon:fluent-emoji-flat/star';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import '../../ui/early-tap.ts';
import { emit } from '../../ui/events.ts';
import { squash } from '../../ui/motion.ts';
import { onPress } from '../../ui/touch.ts';
import { base, toys } from '../../ui/styles.ts';
import { tunePicture } from './pictures.ts';
import type { Shape } from './rules/shapes.ts';
import type { UpDownAction } from './rules/state.ts';
import { shapeName } from './words.ts';

/** The picture of a tune that is no secret: an example, or one that has been answered. */
export interface Reveal {
  readonly shape: Shape;
  readonly sign: 'lit' | 'pointed' | 'found';
}

const SPARKS = [-160, -125, -90, -55, -20];
const SHAPE_OF_KEY: Partial<Record<string, Shape>> = { ArrowUp: 'u', ArrowDown: 'd' };

/**
 * The pictures to choose among. Until it is given a `reveal` it cannot know which is right.
 *
 * @fires action - An answer.
 */
@customElement('tune-choices')
export class TuneChoices extends LitElement {
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    base,
    toys,
    css`
      .choices {
        position: relative;
        display: grid;
        grid-auto-rows: minmax(0, 1fr);
        grid-template-columns: repeat(var(--across), minmax(0, 1fr));
        gap: calc(var(--gap) + var(--edge)) calc(var(--gap) * 1.4);
        height: 100%;
      }
      /* Up stands above Down wherever there is room. */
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
        touch-action: none;
      }
      .toy > svg {
        flex: 1 1 0;
        width: 100%;
        min-height: 0;
        transition: opacity var(--flip-time);
      }
      /* Pale, but not faded, or the hill would show through it. */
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
      .hand,
      i {
        position: absolute;
        z-index: 1;
        top: 45%;
        left: calc(50% - var(--target) / 2);
        width: var(--target);
      }
      .hand {
        filter: drop-shadow(0 0 1px var(--ink)) drop-shadow(0 3px 0 var(--ink));
        scale: 1.3;
        animation: tap var(--dance-time) ease-out;
      }
      i {
        top: 25%;
        opacity: 0;
        animation: spark calc(var(--dance-time) * 1.3) ease-out;
      }
      @keyframes tap {
        from {
          translate: 30% 60%;
        }
        50% {
          translate: 0 0;
          scale: 1.3;
        }
        70% {
          scale: 1;
        }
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

  @property({ attribute: false }) choices: readonly Shape[] = [];
  @property({ type: Boolean }) asking = false;
  @property({ attribute: false }) reveal?: Reveal;

  private answer(shape: Shape): void {
    const action: UpDownAction = { type: 'answer', shape };
    emit(this, 'action', action);
  }

  /** Between just Up and Down, the arrow keys of those names answer at once. */
  private onKey(event: KeyboardEvent): void {
    const shape = SHAPE_OF_KEY[event.key];
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (!shape || !isPlain || this.choices.join() !== 'u,d') {
      followArrow(event);
      return;
    }
    event.preventDefault();
    if (!event.repeat) this.answer(shape);
  }

  private renderChoice(shape: Shape): TemplateResult {
    const sign = this.reveal?.shape === shape ? this.reveal.sign : '';
    const press = (button: HTMLButtonElement): void => {
      this.answer(shape);
      squash(button.querySelector('svg'));
    };
    const spark = (angle: number): TemplateResult =>
      html`<i ${cssVars({ '--angle': `${angle}deg` })}>${star}</i>`;
    const isNamed = this.choices.length === 2 && shape.length === 1;
    return html`
      <button
        class="toy ${sign}"
        aria-label=${shapeName(shape)}
        ?disabled=${!this.asking}
        ${onPress(press)}
      >
        ${tunePicture(shape)} ${isNamed ? shapeName(shape) : nothing}
        ${sign === 'pointed' ? html`<span class="hand">${hand}</span>` : nothing}
        ${sign === 'found' ? SPARKS.map(spark) : nothing}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { length } = this.choices;
    const columns = { '--across': length === 3 ? 3 : 2, '--stacked': length > 3 ? 2 : 1 };
    return html`
      <div class="choices" ${cssVars(columns)} @keydown=${this.onKey}>
        ${this.choices.map((shape) => this.renderChoice(shape))}
        <early-tap></early-tap>
      </div>
    `;
  }
}
