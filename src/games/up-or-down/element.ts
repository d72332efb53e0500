import { msg, str } from '@lit/localize';
import ear from 'icon:material-symbols/hearing-rounded';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { isFocusLost } from '../../ui/focus.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { base, toys } from '../../ui/styles.ts';
import './bunting.ts';
import './choices.ts';
import type { TuneChoices } from './choices.ts';
import './hillside.ts';
import { questionCount, type UpDownAction, type UpDownState } from './rules/state.ts';
import { hillViewOf, placeInView, revealOf } from './showing.ts';
import { shapeName } from './words.ts';

const HEAR_AGAIN: UpDownAction = { type: 'hear-again' };

/**
 * The goat on its hillside, the pictures to answer with, and flags that show how far there is to go.
 *
 * @fires action - An answer, or a request to hear the tune again.
 */
@customElement('up-or-down')
export class UpOrDown extends LitElement {
  static override styles = [
    base,
    toys,
    css`
      .board {
        --choices: min(24vh, 44vw);
        display: grid;
        grid-template:
          'flags' auto
          'hill' minmax(0, 1fr)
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
      goat-hillside {
        grid-area: hill;
      }
      tune-choices {
        grid-area: choices;
      }
      .toy {
        --face: var(--gold);
        --side: var(--gold-edge);
        grid-area: again;
        justify-self: center;
        font-size: 1.1em;
      }
      /* Pale, but not faded, or the hill would show through it. */
      .toy:disabled {
        --face: var(--gold-wash);
        --side: var(--white-edge);
        color: var(--ink-soft);
        opacity: 1;
      }
      @media (orientation: landscape) {
        .board {
          grid-template:
            'flags choices' auto
            'hill choices' minmax(0, 1fr)
            'hill again' auto
            / minmax(0, 1fr) max(28%, 12em);
        }
        .of-4 {
          grid-template-columns: minmax(0, 1fr) 42%;
        }
        tune-choices {
          align-self: center;
          height: min(100%, 56vw);
        }
        .of-4 tune-choices {
          height: min(100%, 38vw);
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: UpDownState;

  @query('tune-choices') private choices!: TuneChoices;
  @query('.quiet-spot') private quietSpot!: HTMLElement;

  override focus(): void {
    void this.updateComplete.then(() => this.placeFocus());
  }

  private async placeFocus(): Promise<void> {
    await this.choices.updateComplete;
    (this.state.phase === 'asking' ? this.choices : this.quietSpot).focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const isAsking = this.state.phase === 'asking';
    const before = changed.get('state');
    if (!before || (before.phase === 'asking') === isAsking) return;
    // A child who has tabbed to Pause must not find an answer under their key.
    if (!this.shadowRoot?.activeElement && !isFocusLost()) return;
    // The focus leaves before the buttons are disabled, which would be spoken.
    if (isAsking) this.focus();
    else this.quietSpot.focus();
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const asking = state.phase === 'asking';
    const reveal = revealOf(state);
    return html`
      <div class="board of-${state.choices.length}">
        <goat-hillside .view=${hillViewOf(state)} .place=${placeInView(state)}></goat-hillside>
        <flag-bunting
          .count=${questionCount(state)}
          .answered=${state.answers.length}
        ></flag-bunting>
        ${quietSpot}
        <tune-choices .choices=${state.choices} .asking=${asking} .reveal=${reveal}></tune-choices>
        <button
          class="toy pill"
          ?disabled=${!asking}
          @click=${() => emit(this, 'action', HEAR_AGAIN)}
        >
          ${ear} ${msg('Hear again')}
        </button>
        <p class="unseen" aria-live="polite">
          ${reveal?.sign === 'pointed' ? msg(str`That was: ${shapeName(reveal.shape)}.`) : ''}
        </p>
      </div>
    `;
  }
}
