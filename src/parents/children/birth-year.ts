import { msg, str } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../platform/storage/family.ts';
import type { Child } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { localDay } from '../../platform/clock.ts';
import { typedNumber } from '../../ui/typing.ts';
import { calm } from '../../ui/calm.ts';

/** A grandparent may play too. */
const OLDEST_YEARS = 110;
const EXAMPLE_AGE = 6;

/** Why a typed year cannot be a birth year, if it cannot. An empty one takes the year away. */
export function refusalOf(typed: string, thisYear: number): string | undefined {
  if (typed === '') return undefined;
  if (!/^\d{4}$/.test(typed))
    return msg(str`Type the year alone, in four digits, such as ${thisYear - EXAMPLE_AGE}.`);
  if (Number(typed) > thisYear) return msg(str`The year ${typed} has not come yet.`);
  if (Number(typed) < thisYear - OLDEST_YEARS) return msg(str`The year ${typed} is too long ago.`);
  return undefined;
}

/** A child's year of birth, saved as soon as it is whole. A bad one leaves the saved year alone. */
@customElement('birth-year')
export class BirthYear extends LitElement {
  static override styles = calm;

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;

  @state() private refusal?: string;

  private read({ target, type }: Event): void {
    const typed = typedNumber((target as HTMLInputElement).value);
    const refusal = refusalOf(typed, Number(localDay().slice(0, 4)));
    const isUnfinished = type === 'input' && typed.length < 4;
    this.refusal = isUnfinished ? undefined : refusal;
    const birthYear = typed === '' ? null : Number(typed);
    if (!refusal && birthYear !== this.child.birthYear)
      this.family.actions.change(this.child.id, { birthYear });
  }

  protected override render(): TemplateResult {
    return html`
      <div class="stack">
        <label>
          ${msg('Birth year')}
          <input
            inputmode="numeric"
            autocomplete="off"
            aria-describedby="why"
            aria-invalid=${this.refusal !== undefined}
            value=${this.child.birthYear ?? ''}
            @input=${this.read}
            @change=${this.read}
          />
        </label>
        ${this.refusal && alert(this.refusal)}
        <p class="note" id="why">
          ${msg('Optional. It sets where the games start, how they look and how long a lesson is.')}
        </p>
      </div>
    `;
  }
}
