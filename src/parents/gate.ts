import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { alert } from '../ui/alert.ts';
import { signal } from '../ui/events.ts';
import { calm } from './styles.ts';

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

  @property() pin: string | null = null;

  @state() private sum = easySum();
  @state() private hasForgottenPin = false;
  @state() private wasWrong = false;

  @query('input') private input!: HTMLInputElement;

  private get asksPin(): boolean {
    return this.pin !== null && !this.hasForgottenPin;
  }

  protected override updated(): void {
    this.input.focus();
  }

  private check(event: Event): void {
    event.preventDefault();
    const [a, b] = this.sum;
    const answer = this.input.value.normalize('NFKC').trim();
    this.input.value = '';
    this.wasWrong = answer !== (this.asksPin ? this.pin : String(a * b));
    // A new sum each time, so that counting up from one does not get in.
    if (this.wasWrong) this.sum = this.hasForgottenPin ? hardSum() : easySum();
    else signal(this, 'unlock');
  }

  private forgetPin(): void {
    this.hasForgottenPin = true;
    this.wasWrong = false;
    this.sum = hardSum();
  }

  protected override render(): TemplateResult {
    const [a, b] = this.sum;
    const { asksPin } = this;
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
