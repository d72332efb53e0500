import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { clamp } from '../../core/maths.ts';
import { FocusParking } from '../../listening/focus-parking.ts';
import { hearAgain, hearAgainStyles, skipExample } from '../../listening/hear-again.ts';
import { questionCount, unscored } from '../../listening/rules/quiz/results.ts';
import { answerInView, canSkip, wasFound } from '../../listening/rules/quiz/showing.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { base, toys } from '../../ui/styles.ts';
import './choir.ts';
import type { BirdChoir, Reveal } from './choir.ts';
import { ANSWERS_TO_HATCH } from './egg.ts';
import './flower-bed.ts';
import { BIRDS, exampleOf } from './rules/questions.ts';
import { isCelebrating, quiz, type OddState } from './rules/quiz.ts';
import { RIGHT_IN_A_ROW_TO_BEGIN, warmUpOf } from './rules/warm-up.ts';
import { rainbow, scenery, sceneryStyles } from './scenery.ts';
import './warm-up.ts';

const CHICK_COLOURS = ['gold', 'note-b', 'note-f', 'note-a'];

function revealOf(state: OddState): Reveal | undefined {
  const oddBird = answerInView(quiz, state);
  if (oddBird === null || isCelebrating(state)) return undefined;
  const isExample = state.phase === 'demonstrating';
  const { oddPitch, commonPitch } = isExample ? exampleOf(oddBird) : state.question;
  const isFound = isExample ? state.isPointing : wasFound(quiz, state);
  return {
    oddBird,
    isHigher: oddPitch > commonPitch,
    wasFound: isFound,
    isPointed: state.isPointing,
  };
}

/** The buds of a check's warm-up, until the first scored question is sung. */
function buds(state: OddState): TemplateResult | undefined {
  const { isPassed, hasJustEnded, streak, misses } = warmUpOf(state.answers);
  const isBehind = isPassed && !(hasJustEnded && state.phase === 'answered');
  if (state.options.mode !== 'check' || isBehind) return undefined;
  const open = isCelebrating(state) ? RIGHT_IN_A_ROW_TO_BEGIN : streak;
  return html`<warm-up-buds .open=${open} .leaves=${misses}></warm-up-buds>`;
}

/**
 * The birds in their tree. Each answer opens a flower, cracks an egg and adds to a rainbow, whether
 * it was right or not.
 *
 * @fires action - An answer, or a request to hear the birds again.
 */
@customElement('odd-note')
export class OddNoteBoard extends LitElement {
  static override styles = [
    base,
    toys,
    hearAgainStyles,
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
      .again {
        z-index: 1;
        flex: none;
        max-width: 70%;
        height: max(var(--target), min(8vh, 80px));
        font-size: 1.15em;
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

  private readonly parking = new FocusParking(
    this,
    () => this.state.phase === 'asking',
    () => this.choir,
  );

  override focus(): void {
    this.parking.place();
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const asking = state.phase === 'asking';
    const answered = state.answers.length - unscored(quiz, state);
    const count = questionCount(quiz, state) - unscored(quiz, state);
    // Every egg hatches, however long the play.
    const cracks = Math.round((answered / count) * CHICK_COLOURS.length * ANSWERS_TO_HATCH);
    const eggs = CHICK_COLOURS.map((colour, index) => {
      const answers = clamp(cracks - index * ANSWERS_TO_HATCH, 0, ANSWERS_TO_HATCH);
      return html`<hatching-egg .answers=${answers} .colour=${colour}></hatching-egg>`;
    });
    const [reveal, warmUp] = [revealOf(state), buds(state)];
    return html`
      ${rainbow(answered / count)} ${scenery} ${quietSpot}
      <bird-choir
        .singer=${BIRDS[state.notesHeard - 1] ?? null}
        .asking=${asking}
        .reveal=${reveal}
        .celebrating=${isCelebrating(state)}
      ></bird-choir>
      <div class="nests">
        ${eggs.slice(0, 2)}${canSkip(state) ? skipExample() : hearAgain(asking)}${eggs.slice(2)}
      </div>
      <div class="progress">
        <flower-bed .count=${count} .answered=${answered} .isPlanted=${!warmUp}></flower-bed>
        ${warmUp ?? nothing}
      </div>
      <p class="unseen" aria-live="polite">
        ${reveal && state.isPointing ? msg(str`It was ${reveal.oddBird + 1}.`) : ''}
      </p>
    `;
  }
}
