import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import {
  extraTimeOn,
  minutesAllowed,
  msWithBand,
  type Family,
} from '../../platform/storage/family.ts';
import type { Child } from '../../core/records.ts';
import { MINUTE_MS } from '../../core/days.ts';
import { localDay } from '../../platform/clock.ts';
import { DoubleTaps } from '../../ui/press.ts';
import type { ParentServices } from '../services.ts';
import { calm } from '../../ui/calm.ts';
import { minutesInWords as inWords } from './child-words.ts';

const LIMITS_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90];
const EXTRA_MINUTES = 10;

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
      const withBand = msWithBand(this.here, localDay());
      return (played + withBand) / MINUTE_MS;
    },
  });

  private readonly taps = new DoubleTaps();

  @query('button') private giveButton!: HTMLElement;

  private get here(): Pick<Family, 'current' | 'device'> {
    return { current: this.child, device: this.family.device };
  }

  private setLimit({ target }: Event): void {
    const minutes = Number((target as HTMLSelectElement).value);
    this.family.actions.change(this.child.id, { dailyLimitMinutes: minutes || null });
    // Time that was given now counts from the new limit.
    const extra = extraTimeOn(this.here, localDay());
    if (extra.after) this.setExtra(extra.minutes, 0);
  }

  private setExtra(minutes: number, after: number): void {
    const { actions, device } = this.family;
    const given = this.child.profileIds.map(
      (id) => [id, { day: localDay(), minutes, after }] as const,
    );
    actions.changeDevice({ extraTime: { ...device.extraTime, ...Object.fromEntries(given) } });
  }

  /** The last game may have run over the limit, and must not eat the time that is given. */
  private giveMore({ timeStamp }: Event): void {
    if (this.taps.tap(0, timeStamp)) return;
    const { minutes, after = 0 } = extraTimeOn(this.here, localDay());
    const played = Math.ceil(this.minutesPlayed.value ?? 0);
    const isOver = played > minutesAllowed(this.here, localDay());
    this.setExtra(minutes + EXTRA_MINUTES, isOver ? played - minutes : after);
  }

  private takeBack(): void {
    this.setExtra(0, 0);
    this.giveButton.focus();
  }

  private renderToday(): TemplateResult {
    const played = this.minutesPlayed.value;
    const allowed = inWords(minutesAllowed(this.here, localDay()));
    const { minutes } = extraTimeOn(this.here, localDay());
    return html`
      <p role="status">
        ${played === undefined ? '' : msg(str`Played today: ${inWords(played)} of ${allowed}.`)}
      </p>
      <button class="button" @click=${this.giveMore}>
        ${msg(str`Give ${EXTRA_MINUTES} more minutes today`)}
      </button>
      <button class="button" ?hidden=${minutes === 0} @click=${this.takeBack}>
        ${msg(str`Take back the extra ${inWords(minutes)}`)}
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
        ${limit === null ? nothing : this.renderToday()}
      </div>
    `;
  }
}
