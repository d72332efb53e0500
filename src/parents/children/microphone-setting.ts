import { msg } from '@lit/localize';
import microphoneIcon from 'icon:material-symbols/mic-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { allowMicrophone, hasMicrophone, type Family } from '../../platform/storage/family.ts';
import { isLasting, type Microphone } from '../../platform/audio/microphone-service.ts';
import { clamp } from '../../core/maths.ts';
import type { Child } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { microphoneProblem } from '../../platform/audio/microphone-words.ts';
import { calm } from '../../ui/calm.ts';
import { switchButton, switchStyles } from '../switch.ts';

/** Long enough for a silent microphone to be found out. */
const TRY_MS = 20_000;
const METER_DECIBELS = { empty: -60, full: -15 };

/** A parent's consent to the microphone for one child, and a meter to try it. */
@customElement('microphone-setting')
export class MicrophoneSetting extends LitElement {
  static override styles = [
    calm,
    switchStyles,
    css`
      .row > svg {
        width: 2em;
        padding: 0.25em;
        border-radius: 50%;
        background: var(--alarm);
        color: var(--white);
      }
      meter {
        flex: 1;
        max-width: 22em;
        height: 2em;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) microphone!: Microphone;

  /** The microphone remembers a failure from a game, which is no news of this try. */
  @state() private hasTried = false;
  @state() private level = 0;

  private unsubscribe?: () => void;
  private frame = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.unsubscribe = this.microphone.subscribe(() => this.followMicrophone());
    document.addEventListener('visibilitychange', this.stop);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
    document.removeEventListener('visibilitychange', this.stop);
    this.stop();
  }

  private readonly stop = (): void => {
    cancelAnimationFrame(this.frame);
    if (this.hasTried) this.microphone.close();
  };

  private start(): void {
    this.hasTried = true;
    void this.microphone.open();
  }

  private followMicrophone(): void {
    const endsAt = performance.now() + TRY_MS;
    const measure = (): void => {
      const { empty, full } = METER_DECIBELS;
      this.level = clamp((this.microphone.read().decibels - empty) / (full - empty), 0, 1);
      if (performance.now() < endsAt) this.frame = requestAnimationFrame(measure);
      else this.stop();
    };
    cancelAnimationFrame(this.frame);
    if (this.microphone.state === 'open') measure();
    if (this.hasTried && isLasting(this.microphone.failure)) this.allow(false);
    this.requestUpdate();
  }

  private allow(isAllowed: boolean): void {
    allowMicrophone(this.family, this.child, isAllowed);
    if (isAllowed) this.start();
    else this.stop();
  }

  private renderTry(): TemplateResult {
    const { state } = this.microphone;
    const meter = html`
      ${microphoneIcon}
      <meter aria-label=${msg('Loudness')} value=${this.level}></meter>
    `;
    return html`
      <div class="row">
        <button class="button" @click=${state === 'closed' ? this.start : this.stop}>
          ${state === 'closed' ? msg('Try it') : msg('Stop')}
        </button>
        ${state === 'open' ? meter : nothing}
      </div>
      <p role="status" ?hidden=${state === 'closed'}>
        ${state === 'open' ? msg('Sing or speak, and the bar moves.') : msg('Waiting for the microphone')}
      </p>
    `;
  }

  protected override render(): TemplateResult {
    const isAllowed = hasMicrophone({ current: this.child, device: this.family.device });
    const failure = this.hasTried && this.microphone.failure;
    return html`
      <section class="card">
        <h2>${msg('Singing')}</h2>
        ${switchButton(msg('Microphone'), isAllowed, (isOn) => this.allow(isOn))}
        ${failure ? alert(microphoneProblem(failure)) : nothing}
        <p class="note">
          ${msg('No sound is ever stored or sent: Fanfare keeps only the notes that it asked for, how near the voice came, and the child’s range.')}
        </p>
        ${isAllowed ? this.renderTry() : nothing}
        <p class="note">
          ${msg('An iPhone or iPad asks for the microphone again each time Fanfare is opened: answer “Allow”.')}
          ${msg('A wireless headset may go silent while the microphone is on. If it does, use the loudspeaker.')}
        </p>
      </section>
    `;
  }
}
