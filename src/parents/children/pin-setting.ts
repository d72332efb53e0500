import { msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import { canHash, hashPin } from '../../platform/storage/pin.ts';
import { alert } from '../../ui/alert.ts';
import { typedNumber } from '../../ui/typing.ts';
import { calm } from '../../ui/calm.ts';

/** Sets, changes or drops the PIN that the gate asks for. */
@customElement('pin-setting')
export class PinSetting extends LitElement {
  static override styles = calm;

  @property({ attribute: false }) family!: Family;

  @state() private refusal?: string;
  @state() private done?: string;

  @query('input') private input!: HTMLInputElement;
  @query('button') private setButton!: HTMLElement;

  private async save(event: Event): Promise<void> {
    event.preventDefault();
    const pin = typedNumber(this.input.value);
    if (!/^\d{4,8}$/.test(pin)) this.refusal = msg('A PIN is four to eight digits.');
    else if (!canHash(crypto))
      this.refusal = msg('A PIN can be kept safely only at an HTTPS address.');
    else this.refusal = undefined;
    this.done = undefined;
    if (this.refusal) return;
    this.input.value = '';
    const hash = await hashPin(crypto, pin);
    this.done = this.family.device.pin
      ? msg('The PIN has been changed.')
      : msg('The PIN has been set.');
    this.family.actions.changeDevice({ pin: hash });
  }

  private drop(): void {
    this.family.actions.changeDevice({ pin: null });
    this.done = msg('The PIN has been removed.');
    this.setButton.focus();
  }

  protected override render(): TemplateResult {
    const { device } = this.family;
    return html`
      <form class="card" @submit=${this.save}>
        <div class="columns">
          <div class="stack">
            <h2>${msg('The gate')}</h2>
            <p>
              ${
                device.pin === null
                  ? msg('The gate asks for a multiplication. Once a child can do those, set a PIN.')
                  : msg(
                      'The gate asks for your PIN. If you forget it, a harder multiplication lets you in.',
                    )
              }
            </p>
            <p class="note">
              ${msg('It keeps small children out. It is no protection against an adult.')}
            </p>
          </div>
          <div class="stack">
            <label>${msg('New PIN')} <input inputmode="numeric" autocomplete="off" /></label>
            ${this.refusal && alert(this.refusal)}
            <div class="row">
              <button class="button">${msg('Set PIN')}</button>
              ${
                device.pin === null
                  ? nothing
                  : html`<button type="button" class="button" @click=${this.drop}>
                      ${msg('Use no PIN')}
                    </button>`
              }
            </div>
            <p role="status"><b>${this.done}</b></p>
          </div>
        </div>
      </form>
    `;
  }
}
