import { msg, str } from '@lit/localize';
import quaver from 'icon:material-symbols/music-note-rounded';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PitchOptions } from './rules/board.ts';
import { isWhiteKey } from '../../music/pitch.ts';
import { followArrow } from '../../ui/arrows.ts';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { animate } from '../../ui/motion.ts';
import { onPress } from '../../ui/press.ts';
import { artwork, base } from '../../ui/styles.ts';
import { keyboardStyles } from './keyboard-styles.ts';
import { faceOf } from './faces.ts';
import { boardFaces, facesAreKeys, soundsOf } from './rules/cards.ts';

/** With more keys than this, a narrow keyboard has two rows. */
const FEW_KEYS = 6;

/**
 * A toy keyboard with one key for each note of the board, lowest first.
 *
 * @fires sound - The note of the key that was pressed.
 */
@customElement('board-keyboard')
export class BoardKeyboard extends LitElement {
  static override styles = [base, artwork, keyboardStyles];

  @property({ attribute: false }) options!: PitchOptions;

  private renderKey(pitch: number, index: number, notes: readonly number[]): TemplateResult {
    const { name, colour, ink, picture } = faceOf(this.options, pitch);
    const press = (button: HTMLButtonElement): void => {
      for (const sound of soundsOf(this.options, pitch)) emit(this, 'sound', sound);
      animate(
        button.firstElementChild,
        { translate: ['0 4px', '0 4px', '0 0'] },
        { duration: 260 },
      );
    };
    // A black key that the board skips is only painted on, so that two keys still look like a piano.
    const isWhite = (key: number): boolean => isWhiteKey(key) || !facesAreKeys(this.options);
    const before = notes[index - 1] ?? pitch;
    const isAfterBlack =
      notes.length <= FEW_KEYS && pitch - before > 1 && [before, pitch].every(isWhite);
    return html`
      <button
        class=${isAfterBlack ? 'after-black' : ''}
        aria-label=${msg(str`Key ${index + 1}, ${name}`)}
        ${onPress(press)}
      >
        <span class="key ${isWhite(pitch) ? '' : 'black'}">
          <span class="badge" ${cssVars({ '--colour': colour, '--on': ink })}>${picture}</span>
        </span>
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const notes = boardFaces(this.options);
    return html`
      <div
        dir="ltr"
        class="case ${notes.length > FEW_KEYS ? 'many' : ''}"
        ${cssVars({ '--keys': notes.length })}
      >
        <div class="lid">${quaver}</div>
        <div role="group" aria-label=${msg('The notes of this board')} @keydown=${followArrow}>
          ${notes.map((pitch, index) => this.renderKey(pitch, index, notes))}
        </div>
      </div>
    `;
  }
}
