import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { boardNotes, type PitchOptions } from '../../core/pitch-board.ts';
import { isWhiteKey } from '../../core/pitch.ts';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { animate } from '../../ui/motion.ts';
import { noteLook } from '../../ui/note-looks.ts';
import { onPress } from '../../ui/press.ts';
import { artwork, base } from '../../ui/styles.ts';
import { soundOf } from './rules/state.ts';

/**
 * A toy keyboard with one key for each note of the board, lowest first.
 *
 * @fires sound - The note of the key that was pressed.
 */
@customElement('board-keyboard')
export class BoardKeyboard extends LitElement {
  static override styles = [
    base,
    artwork,
    css`
      :host {
        display: block;
        container-type: inline-size;
      }
      [role='group'] {
        --per-row: var(--keys);
        display: grid;
        grid-auto-rows: minmax(40px, 1fr);
        grid-template-columns: repeat(var(--per-row), minmax(0, 1fr));
        max-width: calc(var(--keys) * var(--target) * 1.5 + 16px);
        height: 100%;
        margin: auto;
        padding: 6px 4px 4px;
        border-radius: 12px 12px 18px 18px;
        background: var(--wood);
        box-shadow: inset 0 -4px 0 var(--wood-edge);
      }
      /* Two rows, where one would make the keys too narrow for a finger. */
      @container (max-width: 490px) {
        .many[role='group'] {
          --per-row: calc(var(--keys) / 2);
        }
      }
      button {
        padding: 0 2px 6px;
        border-radius: 8px 8px 14px 14px;
        touch-action: none;
      }
      .key {
        display: flex;
        align-items: flex-end;
        justify-content: center;
        height: 100%;
        padding: 3px 3px min(12%, 10px);
        border-radius: 6px 6px 12px 12px;
        background: var(--white);
        box-shadow: 0 4px 0 var(--white-edge);
      }
      .black {
        background: var(--ink);
        box-shadow: 0 4px 0 black;
      }
      .many .key {
        padding-bottom: 3px;
      }
      .badge {
        width: min(100%, var(--target) * 0.8);
        padding: min(14%, 7px);
        border-radius: 28%;
        background: var(--colour);
        color: var(--on);
      }
      .many .badge {
        width: min(100%, var(--target) * 0.66);
        padding: 4px;
      }
    `,
  ];

  @property({ attribute: false }) options!: PitchOptions;

  private renderKey(pitch: number, index: number): TemplateResult {
    const { name, colour, ink, picture } = noteLook(pitch);
    const press = (button: HTMLButtonElement): void => {
      emit(this, 'sound', soundOf(this.options, pitch));
      animate(
        button.firstElementChild,
        { translate: ['0 4px', '0 4px', '0 0'] },
        { duration: 260 },
      );
    };
    return html`
      <button aria-label=${msg(str`Key ${index + 1}, ${name}`)} ${onPress(press)}>
        <span class="key ${isWhiteKey(pitch) ? '' : 'black'}">
          <span class="badge" ${cssVars({ '--colour': colour, '--on': ink })}>${picture}</span>
        </span>
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const notes = boardNotes(this.options, this.options.revisit);
    return html`
      <div
        role="group"
        aria-label=${msg('The notes of this board')}
        class=${notes.length > 6 ? 'many' : ''}
        @keydown=${followArrow}
        ${cssVars({ '--keys': notes.length })}
      >
        ${notes.map((pitch, index) => this.renderKey(pitch, index))}
      </div>
    `;
  }
}
