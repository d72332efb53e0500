import { msg, str } from '@lit/localize';
import { scaleThreshold } from 'd3-scale';
import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { addDays, daysBetween, MINUTE_MS } from '../../core/days.ts';
import { formatDay, formatDuration } from '../../platform/language/format.ts';
import { startOfWeek } from '../../platform/language/week.ts';
import { calm } from '../../ui/calm.ts';

const CELL = 22;
const MONTHS_SHOWN = 12;
const LONGER_MINUTES = [5, 15];

const shadeOf = scaleThreshold(LONGER_MINUTES, ['short', 'medium', 'long']);

const daysOfMonth = (month: string): string[] =>
  Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((day) =>
    day.startsWith(month),
  );

function monthsBetween(from: string, to: string): string[] {
  const months = [];
  for (let month = from.slice(0, 7); month <= to.slice(0, 7);) {
    months.push(month);
    month = addDays(`${month}-01`, 31).slice(0, 7);
  }
  return months;
}

/** A page for each month, with each day shaded by its time in listening games. */
@customElement('practice-calendar')
export class PracticeCalendar extends LitElement {
  static override styles = [
    calm,
    css`
      .months {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(9em, 45%), 1fr));
        align-items: start;
        gap: 10px clamp(8px, 2vw, 24px);
      }
      .note {
        margin-top: 10px;
        column-gap: 1em;
      }
      svg {
        /* Without it, WebKit draws each month over its neighbour. */
        width: 100%;
      }
      /* The shades are the data, so forced colours leave them and their ground alone. */
      .months,
      i {
        forced-color-adjust: none;
      }
      @media (forced-colors: active) {
        .months {
          padding: 6px;
          background: var(--white);
        }
      }
      text {
        fill: var(--ink-soft);
        font-size: 11px;
        text-anchor: middle;
      }
      .name {
        fill: var(--ink);
        font-size: 14px;
        font-weight: 600;
        text-anchor: start;
      }
      rect {
        fill: var(--shade, var(--paper));
      }
      .outside {
        --shade: none;
        opacity: 0.4;
      }
      .short {
        --shade: color-mix(in srgb, var(--violet) 25%, white);
      }
      .medium {
        --shade: color-mix(in srgb, var(--violet) 55%, white);
      }
      .long {
        --shade: var(--violet-edge);
      }
      :is(.short, .medium) text {
        fill: var(--ink);
      }
      .long text {
        fill: var(--white);
      }
      i {
        display: inline-block;
        width: 0.9em;
        height: 0.9em;
        border-radius: 3px;
        background: var(--shade);
        vertical-align: -0.1em;
      }
      @media print {
        .months {
          grid-template-columns: repeat(4, 1fr);
        }
        svg:nth-last-child(n + 5),
        .note {
          display: none;
        }
      }
    `,
  ];

  /** Milliseconds, by day. */
  @property({ attribute: false }) days: ReadonlyMap<string, number> = new Map();
  @property() from = '';
  @property() to = '';

  private renderMonth(month: string): TemplateResult {
    const days = daysOfMonth(month);
    const firstOfWeek = startOfWeek(`${month}-01`);
    const offset = daysBetween(firstOfWeek, `${month}-01`);
    // A week runs the way that the months and the words do.
    const isRightToLeft = document.dir === 'rtl';
    const leftOf = (place: number): number => (isRightToLeft ? 6 - (place % 7) : place % 7) * CELL;
    const cell = (day: string, index: number): TemplateResult => {
      const ms = this.days.get(day);
      const isOutside = day < this.from || day > this.to;
      const shade = ms === undefined ? '' : shadeOf(ms / MINUTE_MS);
      const place = index + offset;
      return svg`
        <g class=${isOutside ? 'outside' : shade} transform="translate(${leftOf(place)} ${36 + Math.floor(place / 7) * CELL})">
          <rect width=${CELL - 2} height=${CELL - 2} rx="5" /><text x="10" y="14">${index + 1}</text>
        </g>`;
    };
    const weekday = (_: unknown, index: number): TemplateResult =>
      svg`<text x=${leftOf(index) + 10} y="31">${formatDay(addDays(firstOfWeek, index), 'weekday')}</text>`;
    const name = formatDay(`${month}-01`, 'month');
    const played = days.filter((day) => this.days.has(day)).length;
    return html`
      <svg
        viewBox="0 0 ${7 * CELL} ${36 + Math.ceil((offset + days.length) / 7) * CELL}"
        role="img"
        aria-label=${msg(str`${name}, days of listening: ${played}`)}
      >
        <text class="name" x=${isRightToLeft ? 7 * CELL - 2 : 0} y="14">${name}</text>
        ${Array.from({ length: 7 }, weekday)} ${days.map(cell)}
      </svg>
    `;
  }

  protected override render(): TemplateResult {
    const months = monthsBetween(this.from, this.to);
    const [some = '', long = ''] = LONGER_MINUTES.map((minutes) =>
      formatDuration(minutes * MINUTE_MS),
    );
    return html`
      <div class="months">
        ${months.slice(-MONTHS_SHOWN).map((month) => this.renderMonth(month))}
      </div>
      <p class="note row">
        <span><i class="short"></i> ${msg(str`under ${some}`)}</span>
        <span><i class="medium"></i> ${msg(str`under ${long}`)}</span>
        <span><i class="long"></i> ${msg('longer')}</span>
        ${months.length > MONTHS_SHOWN ? html`<span>${msg('Earlier months are in the table.')}</span>` : ''}
      </p>
    `;
  }
}
