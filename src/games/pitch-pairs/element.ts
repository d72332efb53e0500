import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { levelFits, LEVELS, type Level } from './rules/board.ts';
import { NOTE_SECONDS } from '../../core/sound.ts';
import { emit } from '../../ui/events.ts';
import { noteLook } from '../../ui/note-looks.ts';
import { base, toys } from '../../ui/styles.ts';
import '../pairs/board.ts';
import type { Face } from '../pairs/card.ts';
import type { CardStatus } from '../pairs/rules/table.ts';
import { levelPicture } from './pictures.ts';
import { showsColour, type PitchAction, type PitchState } from './rules/state.ts';
import { levelName } from './words.ts';

/**
 * The cards, and the switch that changes the level in mid-game.
 *
 * @fires action - A `PitchAction`.
 */
@customElement('pitch-pairs')
export class PitchPairs extends LitElement {
  static override styles = [
    base,
    toys,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        gap: var(--gap);
      }
      /* Away from the bottom edge, where palms rest. */
      .levels {
        display: flex;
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
        :host {
          grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) calc(var(--target) * 1.3);
          column-gap: 6px;
        }
        .levels {
          flex-direction: column;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: PitchState;

  @query('pairs-board') private board?: LitElement;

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
    const faceOf = (note: number, status: CardStatus): Face | undefined =>
      status === 'matched' || showsColour(state, note) ? noteLook(note) : undefined;
    const levels = LEVELS.filter((level) => levelFits(level, state.options.pairs));
    return html`
      <div class="levels" role="group" aria-label=${msg('Level')}>
        ${levels.map((level) => this.renderLevel(level))}
      </div>
      <pairs-board
        .table=${state.table}
        .faceOf=${faceOf}
        .listenMs=${NOTE_SECONDS * 1000}
      ></pairs-board>
    `;
  }
}
