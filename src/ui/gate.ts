import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { canHash, isPin, type PinHash } from '../platform/storage/pin.ts';
import { alert } from './alert.ts';
import { signal } from './events.ts';
import { typedNumber } from './typing.ts';
import { calm } from './calm.ts';

type Sum = readonly [number, number];

const between = (low: number, high: number): number =>
  low + Math.floor(Math.random() * (high - low + 1));

/** Past the times tables that a young child knows. */
const easySum = (): Sum => [between(13, 19), between(6, 9)];
/** A parent sets a PIN when a child can do the easy sum, so the way around it is harder. */
const hardSum = (): Sum => [between(3, 9) * 10 + between(3, 9), between(3, 9) * 10 + between(3, 9)];

/**
 * Keeps small children out, with a multiplication or the parent's PIN. It stops no adult.
 *
 * @fires unlock
 */
@customElement('parents-gate')
export class ParentsGate extends LitElement {
  static override styles = [
    calm,
    css`
      form.stack {
        justify-items: center;
        text-align: center;
      }
      .question {
        font-size: 1.5em;
        font-weight: 600;
      }
      input {
        width: 8em;
        font-size: 1.3em;
        text-align: center;
      }
      .button {
        justify-self: center;
      }
      .main {
        min-width: 10.4em;
      }
    `,
  ];

  @property({ attribute: false }) pin: PinHash | null = null;

  @state() private sum?: Sum;
  @state() private wasWrong = false;

  @query('input') private input!: HTMLInputElement;

  /** With no sum, it asks for the PIN. */
  protected override willUpdate(): void {
    if (!this.pin || !canHash(crypto)) this.sum ??= this.newSum();
  }

  private newSum(): Sum {
    return this.pin ? hardSum() : easySum();
  }

  protected override updated(): void {
    this.input.focus();
  }

  private async check(event: Event): Promise<void> {
    event.preventDefault();
    const { sum, pin } = this;
    const answer = typedNumber(this.input.value);
    this.input.value = '';
    this.wasWrong = !(sum
      ? answer === String(sum[0] * sum[1])
      : pin && (await isPin(crypto, answer, pin)));
    if (!this.wasWrong) signal(this, 'unlock');
    // A new sum each time, so that counting up from one does not get in.
    else if (sum) this.sum = this.newSum();
  }

  private forgetPin(): void {
    this.wasWrong = false;
    this.sum = this.newSum();
  }

  protected override render(): TemplateResult {
    const [a, b] = this.sum ?? [0, 0];
    const asksPin = !this.sum;
    const wrong = asksPin
      ? msg('That is not the PIN.')
      : msg('That was not right. Here is another.');
    return html`
      <form class="stack" @submit=${this.check}>
        <p class="question" id="question">
          ${asksPin ? msg('Type the parents’ PIN') : msg(str`What is ${a} × ${b}?`)}
        </p>
        <label>
          ${asksPin ? msg('PIN') : msg('Answer')}
          <input
            type=${asksPin ? 'password' : 'text'}
            inputmode="numeric"
            autocomplete="off"
            aria-describedby="question"
          />
        </label>
        ${this.wasWrong ? alert(wrong) : nothing}
        <button class="button main">${msg('Enter')}</button>
        ${
          asksPin
            ? html`<button type="button" class="button" @click=${this.forgetPin}>
                ${msg('I forgot the PIN')}
              </button>`
            : nothing
        }
      </form>
    `;
  }
}
