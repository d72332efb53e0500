import { msg } from '@lit/localize';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import { css, html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { dialog, dialogStyles } from '../ui/dialog.ts';
import { signal } from '../ui/events.ts';
import { base, toys } from '../ui/styles.ts';
import {
  changeGameButton,
  dialogButtonStyles,
  leaveButton,
  nextButton,
  restartButton,
} from './host-buttons.ts';
import { skyCrest, skyStyles } from './sky-crest.ts';

const nappingNotesStyles = css`
  ${skyStyles}
  .sleeper {
    animation: breathe calc(var(--dance-time) * 2.5) 2 ease-in-out;
  }
  .snore {
    animation: drift calc(var(--dance-time) * 2) ease-out;
  }
  @keyframes breathe {
    50% {
      transform: scale(1.04, 1.07);
    }
  }
  @keyframes drift {
    from {
      opacity: 0;
      translate: -6px 8px;
    }
  }
`;

const sleeper = (place: string, note: string): TemplateResult => svg`
  <g transform=${place} stroke-linecap="round" stroke-linejoin="round">
    <g class="sleeper" fill="var(--note-${note})">
      <ellipse cy="-11" rx="14" ry="12" />
      <path d="M12-12v-28c1 6 9 6 8 14-1-4-4-6-8-6" stroke="var(--note-${note})" stroke-width="4" />
      <path d="M-9-13q3 3.4 6 0M3-13q3 3.4 6 0M-1.8-7.4q1.8 1.6 3.6 0" fill="none"
        stroke="var(--ink)" stroke-width="1.5" />
      <path d="M-9.5-8h1.5M8-8h1.5" stroke="var(--white)" stroke-opacity=".5" stroke-width="3" />
    </g>
  </g>`;

/** Three quavers asleep on a cloud. */
const nappingNotes = skyCrest(svg`
  ${sleeper('translate(39 62) rotate(-12)', 'd')} ${sleeper('translate(118 62) rotate(8)', 'b')}
  ${sleeper('translate(78 59) scale(1.2)', 'e')}
  <path
    class="snore"
    d="M65 25h4l-4 4.5h4M73 11h7l-7 8h7"
    fill="none"
    stroke="var(--violet)"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
`);

/**
 * @fires continue
 * @fires restart
 * @fires change-game
 * @fires skip
 * @fires home
 */
@customElement('pause-dialog')
export class PauseDialog extends LitElement {
  static override styles = [base, toys, dialogStyles, dialogButtonStyles, nappingNotesStyles];

  /** The game's sounds have loaded. */
  @property({ type: Boolean }) canPlay = false;
  @property({ type: Boolean }) canChangeGame = false;
  @property({ attribute: false }) notice?: TemplateResult;
  /** Names a button that leaves this game out of a lesson. */
  @property() skipLabel?: string;

  @query('.go') private continueButton!: HTMLElement;

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.get('canPlay') === false) this.continueButton.focus();
  }

  protected override render(): TemplateResult {
    return dialog({
      heading: msg('Paused'),
      onDismiss: () => signal(this, this.canPlay ? 'continue' : 'change-game'),
      crest: nappingNotes,
      content: html`
        ${this.notice}
        <div class="buttons">
          <button
            class="toy go"
            autofocus
            ?disabled=${!this.canPlay}
            @click=${() => signal(this, 'continue')}
          >
            ${playIcon} ${msg('Continue')}
          </button>
          ${this.skipLabel ? nextButton(this.skipLabel, () => signal(this, 'skip')) : nothing}
          ${leaveButton(this)} ${this.canChangeGame ? changeGameButton(this) : nothing}
          ${this.canPlay ? restartButton(this) : nothing}
        </div>
      `,
    });
  }
}
