import { scaleLinear, scaleLog } from 'd3-scale';
import { area, line } from 'd3-shape';
import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { addDays, daysBetween } from '../../core/days.ts';
import { formatDay } from '../../platform/language/format.ts';
import { onResize } from '../../ui/resize.ts';

export interface ChartPoint {
  readonly day: string;
  readonly value: number;
  /** The likely range. */
  readonly range?: readonly [number, number];
}

export interface Gridline {
  readonly value: number;
  readonly label: string;
  /** Drawn dashed, as the line to compare with. */
  readonly isMark?: boolean;
}

const MARGIN = { top: 10, right: 4, bottom: 26 };
const LETTER_WIDTH = 6.6;
const DATE_LABEL_WIDTHS = { day: 84, month: 110 };
const LONGEST_LABELLED_BY_DAY = 300;
/** A line across a longer break would claim to know what happened in it. */
const LONGEST_JOINED_DAYS = 35;
const MOST_DOTS = 20;
const SCREEN_HEIGHT = 170;
/** Paper is laid out after the last script has run, so it cannot be measured. */
const PAPER_SIZE = { width: 360, height: 100 };

/** The chart runs left to right in every language, but a label keeps its own direction. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

function unbrokenRuns(points: readonly ChartPoint[]): ChartPoint[][] {
  const runs: ChartPoint[][] = [];
  for (const point of points) {
    const last = runs.at(-1)?.at(-1);
    if (last && daysBetween(last.day, point.day) <= LONGEST_JOINED_DAYS) runs.at(-1)?.push(point);
    else runs.push([point]);
  }
  return runs;
}

/** Values over days, on a scale of doublings with the finest on top. */
@customElement('time-chart')
export class TimeChart extends LitElement {
  static override styles = css`
    :host {
      display: block;
    }
    svg {
      display: block;
      width: 100%;
      overflow: visible;
      direction: ltr;
    }
    text {
      fill: var(--ink-soft);
      font-size: 13px;
    }
    .gridline {
      stroke: var(--rule);
    }
    .mark {
      stroke: var(--ink-soft);
      stroke-dasharray: 4 4;
    }
    .line,
    .band {
      stroke: var(--violet);
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .line {
      fill: none;
      stroke-width: 2.5;
    }
    .band {
      fill: var(--violet);
      stroke-width: 6;
      opacity: 0.18;
    }
    circle {
      fill: var(--violet);
    }
    @media (forced-colors: active) {
      :host {
        --ink-soft: CanvasText;
        --rule: GrayText;
        --violet: Highlight;
      }
    }
  `;

  @property() label = '';
  /** In order of their days. */
  @property({ attribute: false }) points: readonly ChartPoint[] = [];
  /** From the top. The first and last are the ends of the scale. */
  @property({ attribute: false }) gridlines: readonly Gridline[] = [];
  @property() from = '';
  @property() to = '';
  @property({ attribute: false }) height?: number;

  @state() width = 320;
  @state() private isOnPaper = false;

  constructor() {
    super();
    onResize(this, this.fitScreen);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('beforeprint', this.fitPaper);
    addEventListener('afterprint', this.fitScreen);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('beforeprint', this.fitPaper);
    removeEventListener('afterprint', this.fitScreen);
  }

  private readonly fitScreen = (): void => {
    [this.width, this.isOnPaper] = [this.clientWidth || this.width, false];
  };

  private readonly fitPaper = (): void => {
    this.isOnPaper = true;
    this.performUpdate();
  };

  protected override render(): TemplateResult {
    const { from, gridlines, points } = this;
    const { width, height = SCREEN_HEIGHT } = this.isOnPaper ? PAPER_SIZE : this;
    const left = 10 + LETTER_WIDTH * Math.max(...gridlines.map(({ label }) => label.length));
    const right = width - MARGIN.right;
    const span = daysBetween(from, this.to);
    const style = span > LONGEST_LABELLED_BY_DAY ? 'month' : 'day';
    // Leaves room for the first and last date, which are centred like the rest.
    const inset = DATE_LABEL_WIDTHS[style] / 4;
    const across = scaleLinear([0, span], [left + inset, right - inset]);
    const x = ({ day }: { day: string }): number => across(daysBetween(from, day));
    const y = scaleLog(
      [gridlines[0]?.value ?? 1, gridlines.at(-1)?.value ?? 2],
      [MARGIN.top, height - MARGIN.bottom],
    ).clamp(true);

    const lineOf = line<ChartPoint>(x, ({ value }) => y(value));
    const bandOf = area<ChartPoint>(
      x,
      ({ range }) => y(range?.[0] ?? 1),
      ({ range }) => y(range?.[1] ?? 1),
    ).defined(({ range }) => range !== undefined);
    const runs = unbrokenRuns(points);
    const dotted =
      points.length <= MOST_DOTS ? points : runs.filter(({ length }) => length === 1).flat();

    const gaps = Math.max(
      1,
      Math.min(span, Math.floor((right - left - inset) / DATE_LABEL_WIDTHS[style])),
    );
    const dates = Array.from({ length: gaps + 1 }, (_, index) => ({
      day: addDays(from, Math.round((index * span) / gaps)),
    }));

    return html`
      <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${this.label}>
        ${gridlines.map(
          ({ value, label, isMark }) => svg`
            <path class=${isMark ? 'mark' : 'gridline'} d="M${left} ${y(value)}H${right}" />
            <text x=${left - 6} y=${y(value) + 4} text-anchor="end">${isolated(label)}</text>`,
        )}
        ${dates.map(
          (date) => svg`<text x=${x(date)} y=${height - 4} text-anchor="middle">
            ${isolated(formatDay(date.day, style))}</text>`,
        )}
        ${runs.map((run) => svg`<path class="band" d=${bandOf(run) ?? ''} /><path class="line" d=${lineOf(run) ?? ''} />`)}
        ${dotted.map((point) => svg`<circle cx=${x(point)} cy=${y(point.value)} r="3.5" />`)}
      </svg>
    `;
  }
}
