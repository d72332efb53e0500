import { msg, str } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { HIGH_C, isWhiteKey, KEYS, MIDDLE_C, OCTAVE } from '../../../music/pitch.ts';
import { cssVars } from '../../../ui/css-vars.ts';
import { emit } from '../../../ui/events.ts';
import { squash } from '../../../ui/motion.ts';
import { noteLook } from '../../../listening/note-looks.ts';
import { noteLetter, noteName } from '../../../platform/language/note-names.ts';
import { base } from '../../../ui/styles.ts';

/**
 * A piano that can be played, with some of its keys marked in the colours and shapes of their cards.
 *
 * @fires notes
 */
@customElement('piano-keys')
export class PianoKeys extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        display: block;
        overflow-x: auto;
      }
      [role='group'] {
        position: relative;
        display: flex;
        min-width: calc(var(--white-keys) * 32px);
        height: 7.5em;
        margin: 6px;
        forced-color-adjust: none;
      }
      button {
        display: flex;
        flex: 1;
        flex-direction: column;
        align-items: center;
        justify-content: flex-end;
        padding-bottom: 3px;
        border: 1px solid var(--ink-soft);
        border-radius: 0 0 8px 8px;
        background: var(--colour, var(--white));
        color: var(--on, var(--ink));
        font-size: 0.85em;
        font-weight: 600;
        white-space: nowrap;
      }
      .black {
        position: absolute;
        left: calc(var(--after) * 100% / var(--white-keys));
        z-index: 1;
        width: max(24px, 62% / var(--white-keys));
        height: 56%;
        background: var(--colour, var(--ink));
        translate: -50%;
      }
      svg {
        width: 1.4em;
      }
    `,
  ];

  @property({ attribute: false }) marked: readonly number[] = [];

  private renderKey(pitch: number): TemplateResult {
    const look = this.marked.includes(pitch) ? noteLook(pitch) : undefined;
    const after = KEYS.filter((key) => key < pitch && isWhiteKey(key)).length;
    // A click, where the games use pointer down: this page scrolls under the finger.
    const play = ({ currentTarget }: Event): void => {
      emit(this, 'notes', [{ voice: 'piano', pitch }]);
      squash(currentTarget as Element);
    };
    return html`
      <button
        class=${isWhiteKey(pitch) ? '' : 'black'}
        aria-label=${look ? msg(str`${noteName(pitch)}, mixed up`) : noteName(pitch)}
        ${cssVars({ '--after': after, '--colour': look?.colour, '--on': look?.ink })}
        @click=${play}
      >
        ${look?.picture ?? (isWhiteKey(pitch) ? noteLetter(pitch) : '')}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const top = this.marked.some((pitch) => pitch > MIDDLE_C + OCTAVE) ? HIGH_C : MIDDLE_C + OCTAVE;
    const keys = KEYS.filter((pitch) => pitch <= top);
    return html`
      <div
        role="group"
        aria-label=${msg('Piano')}
        ${cssVars({ '--white-keys': keys.filter(isWhiteKey).length })}
      >
        ${keys.map((pitch) => this.renderKey(pitch))}
      </div>
    `;
  }
}
