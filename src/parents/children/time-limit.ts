import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { minutesAllowed, msWithBand, type Family } from '../../platform/storage/family.ts';
import type { Child } from '../../core/records.ts';
import { MINUTE_MS } from '../../core/days.ts';
import { localDay } from '../../platform/clock.ts';
import { formatDuration } from '../../platform/language/format.ts';
import type { ParentServices } from '../services.ts';
import { calm } from '../../ui/calm.ts';

const LIMITS_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90];
const EXTRA_MINUTES = 10;

const inWords = (minutes: number): string => formatDuration(minutes * MINUTE_MS);

/** A child's daily limit, and more time for today alone. */
@customElement('time-limit')
export class TimeLimit extends LitElement {
  static override styles = calm;

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  private readonly minutesPlayed = new Task(this, {
    args: () => [this.child.id, this.family.roster.joinings] as const,
    task: async ([id]) => {
      const played = await (await this.services.recordsOf(id)).msPlayedOn(localDay());
      const withBand = msWithBand({ current: this.child, device: this.family.device }, localDay());
      return (played + withBand) / MINUTE_MS;
    },
  });

  private get allowed(): number {
    return minutesAllowed({ current: this.child, device: this.family.device }, localDay());
  }

  private setLimit({ target }: Event): void {
    const minutes = Number((target as HTMLSelectElement).value);
    this.family.actions.change(this.child.id, { dailyLimitMinutes: minutes || null });
  }

  /** The last game may have run over the limit, and must not eat the time that is given. */
  private giveMore(limit: number): void {
    const minutes =
      Math.ceil(Math.max(this.allowed, this.minutesPlayed.value ?? 0)) + EXTRA_MINUTES - limit;
    const { actions, device } = this.family;
    actions.changeDevice({
      extraTime: { ...device.extraTime, [this.child.id]: { day: localDay(), minutes } },
    });
  }

  private renderToday(limit: number): TemplateResult {
    const played = this.minutesPlayed.value;
    return html`
      <p role="status">
        ${played === undefined ? '' : msg(str`Played today: ${inWords(played)} of ${inWords(this.allowed)}.`)}
      </p>
      <button class="button" @click=${() => this.giveMore(limit)}>
        ${msg(str`Give ${EXTRA_MINUTES} more minutes today`)}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const limit = this.child.dailyLimitMinutes;
    const option = (minutes: number): TemplateResult =>
      html`<option value=${minutes} .selected=${minutes === limit}>${inWords(minutes)}</option>`;
    return html`
      <div class="stack">
        <label>
          ${msg('Daily time limit')}
          <select @change=${this.setLimit}>
            <option value="0" .selected=${limit === null}>${msg('No limit')}</option>
            ${[...new Set([...LIMITS_MINUTES, ...(limit ? [limit] : [])])].map(option)}
          </select>
        </label>
        <p class="note">
          ${msg('When the time is used up, the game on screen can be finished. Then Fanfare says goodbye until tomorrow.')}
        </p>
        ${limit === null ? nothing : this.renderToday(limit)}
      </div>
    `;
  }
}
