import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { levelFits, LEVELS, type Level } from './rules/board.ts';
import { NOTE_SECONDS } from '../../core/sound.ts';
import { emit } from '../../ui/events.ts';
import { base, toys } from '../../ui/styles.ts';
import '../pairs/board.ts';
import type { Face } from '../pairs/card.ts';
import {
  isCleared,
  justMatched,
  openPlaces,
  type CardStatus,
  type Table,
} from '../pairs/rules/table.ts';
import { elephant, elephantStyles, type Mood } from './elephant.ts';
import { faceOf } from './faces.ts';
import './quiz-element.ts';
import { levelPicture } from './pictures.ts';
import { showsColour, type PitchAction, type PitchState } from './rules/state.ts';
import { levelName } from './words.ts';

/** The elephant knows only what the child can see. */
function moodAt(table: Table): Mood {
  if (isCleared(table)) return 'cheering';
  if (justMatched(table)) return 'happy';
  return (['calm', 'listening', 'puzzled'] as const)[openPlaces(table).length] ?? 'calm';
}

/** A bigger board needs the room that the elephant would take. */
const MOST_PAIRS_BESIDE_BIG_ELEPHANT = 4;

/**
 * The cards, the elephant and the switch that changes the level in mid-game; then any questions.
 *
 * @fires action - A `PitchAction`.
 */
@customElement('pitch-pairs')
export class PitchPairs extends LitElement {
  static override styles = [
    base,
    toys,
    elephantStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .table {
        --elephant: calc(var(--target) * 1.07);
        display: grid;
        grid-template: 'elephant levels' auto 'cards cards' minmax(0, 1fr) / 1fr auto;
        gap: var(--gap);
        align-items: center;
      }
      .roomy {
        --elephant: min(30vw, 20vh);
      }
      pairs-board {
        grid-area: cards;
        place-self: stretch;
      }
      .companion {
        grid-area: elephant;
        justify-self: center;
        width: var(--elephant);
        overflow: visible;
        forced-color-adjust: none;
      }
      /* Away from the bottom edge, where palms rest. */
      .levels {
        display: flex;
        grid-area: levels;
        justify-content: center;
        gap: calc(var(--gap) * 1.4);
      }
      .toy {
        width: calc(var(--target) * 1.3);
        height: var(--target);
        border-radius: calc(var(--target) * 0.28);
      }
      .toy > svg {
        width: 84%;
      }
      @media (orientation: landscape) {
        .table {
          --elephant: calc(var(--target) * 1.3);
          grid-template: 'levels cards elephant' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
          column-gap: 6px;
        }
        .roomy {
          --elephant: 20vw;
        }
        .levels {
          flex-direction: column;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: PitchState;

  @query('pairs-board, pitch-quiz') private board?: LitElement;

  override focus(): void {
    void this.updateComplete.then(() => this.board?.updateComplete).then(() => this.board?.focus());
  }

  private renderLevel(level: Level): TemplateResult {
    const action: PitchAction = { type: 'switch-level', level };
    return html`
      <button
        class="toy"
        aria-label=${levelName(level)}
        aria-pressed=${level === this.state.options.level}
        @click=${() => emit(this, 'action', action)}
      >
        ${levelPicture(level)}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const { options, table, quiz } = state;
    if (quiz && quiz.phase !== 'waiting') {
      return html`<pitch-quiz .options=${options} .quiz=${quiz}></pitch-quiz>`;
    }
    const faceIfShown = (face: number, status: CardStatus): Face | undefined =>
      status === 'matched' || showsColour(state, face) ? faceOf(options, face) : undefined;
    const levels = LEVELS.filter((level) => levelFits(level, options.pairs));
    return html`
      <div class="table ${options.pairs <= MOST_PAIRS_BESIDE_BIG_ELEPHANT ? 'roomy' : ''}">
        <svg class="companion" viewBox="0 0 120 112" aria-hidden="true">
          ${elephant(moodAt(table))}
        </svg>
        <div class="levels" role="group" aria-label=${msg('Level')}>
          ${levels.map((level) => this.renderLevel(level))}
        </div>
        <pairs-board
          .table=${table}
          .faceOf=${faceIfShown}
          .listenMs=${NOTE_SECONDS * 1000}
        ></pairs-board>
      </div>
    `;
  }
}
