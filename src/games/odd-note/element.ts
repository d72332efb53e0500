import { msg, str } from '@lit/localize';
import ear from 'icon:material-symbols/hearing-rounded';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { clamp } from '../../core/maths.ts';
import { DIFFERENCE_CHECK } from '../../learning/checks.ts';
import { emit } from '../../ui/events.ts';
import { isFocusLost } from '../../ui/focus.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { base, toys } from '../../ui/styles.ts';
import './choir.ts';
import type { BirdChoir, Reveal } from './choir.ts';
import { ANSWERS_TO_HATCH } from './egg.ts';
import './flower-bed.ts';
import {
  isCelebrating,
  isWarmedUp,
  RIGHT_IN_A_ROW_TO_BEGIN,
  warmUpMisses,
  warmUpStreak,
  lastAnswer,
  type OddAction,
  type OddState,
} from './rules/state.ts';
import { rainbow, scenery, sceneryStyles } from './scenery.ts';
import './warm-up.ts';

const HEAR_AGAIN: OddAction = { type: 'hear-again' };
const CHICK_COLOURS = ['gold', 'note-b', 'note-f', 'note-a'];

function revealOf(state: OddState): Reveal | undefined {
  const answer =
    state.phase === 'answered' && !isCelebrating(state) ? lastAnswer(state) : undefined;
  if (!answer) return undefined;
  const { oddBird, oddPitch, commonPitch, right } = answer;
  return { oddBird, isHigher: oddPitch > commonPitch, wasFound: right };
}

/**
 * The birds in their tree. Each answer opens a flower, cracks an egg and adds to a rainbow, whether
 * it was right or not.
 *
 * @fires action - An answer, or a request to hear the trial again.
 */
@customElement('odd-note')
export class OddNote extends LitElement {
  static override styles = [
    base,
    toys,
    sceneryStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
        gap: var(--gap);
      }
      .progress {
        position: relative;
      }
      warm-up-buds {
        position: absolute;
        inset: auto 0 0;
        height: max(100%, 11vh);
      }
      .nests {
        z-index: 1;
        display: flex;
        align-items: end;
        justify-content: center;
        gap: calc(var(--gap) / 2);
        margin-bottom: 3vh;
      }
      hatching-egg {
        flex: 0 1 min(14vh, 120px);
        min-width: 0;
      }
      .toy {
        --face: var(--gold);
        --side: var(--gold-edge);
        z-index: 1;
        flex: none;
        max-width: 70%;
        height: max(var(--target), min(8vh, 80px));
        font-size: 1.15em;
      }
      /* Pale, but not faded, or the scenery would show through it. */
      .toy:disabled {
        --face: var(--gold-wash);
        --side: var(--white-edge);
        color: var(--ink-soft);
        opacity: 1;
      }
      /* On a low screen the birds need the button's row. */
      @media (orientation: landscape) and (max-height: 480px) {
        :host {
          grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
        }
        bird-choir {
          grid-column: 1 / -1;
        }
        .nests {
          margin-bottom: var(--edge);
        }
        hatching-egg {
          flex: none;
          width: 11vh;
        }
        .progress {
          align-self: end;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: OddState;

  @query('bird-choir') private choir!: BirdChoir;
  @query('.quiet-spot') private quietSpot!: HTMLElement;

  /** After a miss the odd bird sings alone, and only then is it named. */
  private hasSungAlone = false;

  override focus(): void {
    void this.updateComplete.then(() => this.placeFocus());
  }

  private async placeFocus(): Promise<void> {
    await this.choir.updateComplete;
    (this.state.phase === 'asking' ? this.choir : this.quietSpot).focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { phase, singer } = this.state;
    const before = changed.get('state');
    if (phase !== 'answered') this.hasSungAlone = false;
    else if (before?.phase === phase && before.singer !== singer)
      this.hasSungAlone = singer === null;

    if (!before || (before.phase === 'asking') === (phase === 'asking')) return;
    // A child who has tabbed to Pause must not find a bird under their key.
    if (!this.shadowRoot?.activeElement && !isFocusLost()) return;
    // The focus leaves before the buttons are disabled, which would be spoken.
    if (phase === 'asking') this.focus();
    else this.quietSpot.focus();
  }

  private renderProgress(): TemplateResult {
    const { state } = this;
    const isInRun = state.trials.length > 0 || (isWarmedUp(state) && state.phase !== 'answered');
    const open = isCelebrating(state) ? RIGHT_IN_A_ROW_TO_BEGIN : warmUpStreak(state);
    return html`<div class="progress">
      <flower-bed .answered=${state.trials.length} .isPlanted=${isInRun}></flower-bed>
      ${isInRun ? nothing : html`<warm-up-buds .open=${open} .leaves=${warmUpMisses(state)}></warm-up-buds>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const asking = state.phase === 'asking';
    const answered = state.trials.length;
    const eggs = CHICK_COLOURS.map((colour, index) => {
      const answers = clamp(answered - index * ANSWERS_TO_HATCH, 0, ANSWERS_TO_HATCH);
      return html`<hatching-egg .answers=${answers} .colour=${colour}></hatching-egg>`;
    });
    return html`
      ${rainbow(answered / DIFFERENCE_CHECK.trialsPerRun)} ${scenery} ${quietSpot}
      <bird-choir
        .singer=${state.singer}
        .asking=${asking}
        .reveal=${revealOf(state)}
        .celebrating=${isCelebrating(state)}
      ></bird-choir>
      <div class="nests">
        ${eggs.slice(0, 2)}<button
          class="toy pill"
          ?disabled=${!asking}
          @click=${() => emit(this, 'action', HEAR_AGAIN)}
        >
          ${ear} ${msg('Hear again')}</button
        >${eggs.slice(2)}
      </div>
      ${this.renderProgress()}
      <p class="unseen" aria-live="polite">
        ${this.hasSungAlone ? msg(str`It was ${state.question.oddBird + 1}.`) : ''}
      </p>
    `;
  }
}
