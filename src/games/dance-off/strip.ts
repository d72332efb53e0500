import { msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { cssVars } from '../../ui/css-vars.ts';
import { artwork, base } from '../../ui/styles.ts';
import { colours } from './looks.ts';
import { hidesNumbers, isByEar } from './rules/options.ts';
import { checkpointsOf, type Move } from './rules/patterns.ts';
import { isRoundOver, seatsOf, type DanceState, type Seat } from './rules/state.ts';

/** How many numbers show, counted from the start. */
function numbersShown(state: DanceState): number {
  const { options, phase, pattern, danced, dancers } = state;
  if (isRoundOver(state)) return pattern.length;
  if (options.mode !== 'solo') return hidesNumbers(options) ? 0 : pattern.length;
  if (phase === 'open' && danced === null) return dancers[0].place;
  return isByEar(options) ? 0 : (danced ?? 0);
}

/** Rows of equal length where the pattern allows, with at most `most` moves in each. */
const columnsFor = (length: number, most: number): number =>
  Math.ceil(length / Math.ceil(length / most));

/** The whole pattern. Player 1's trail runs above its numbers and the rival's below. */
@customElement('pattern-strip')
export class PatternStrip extends LitElement {
  static override styles = [
    base,
    artwork,
    colours,
    css`
      :host {
        display: block;
        padding: calc(var(--gap) * 0.4) calc(var(--gap) * 0.8);
        border-radius: var(--radius);
        background: var(--ink);
        container-type: inline-size;
      }
      ol {
        --columns: var(--narrow-columns);
        --height: 27vh;
        --rows: var(--narrow-rows);
        --width: min(100cqw / var(--columns), var(--row) * 0.8);
        --row: min(var(--height) / var(--rows), max(11vh, 48px), 100cqw / var(--columns) * 2.1);
        --lane: calc(var(--row) * 0.17);
        display: grid;
        grid-template-columns: repeat(var(--columns), var(--width));
        grid-auto-rows: var(--row);
        justify-content: center;
        padding: 0;
        font-size: min(var(--row) * 0.52, var(--width) * 1.02);
        font-weight: 700;
        line-height: 1;
        list-style: none;
      }
      @media (orientation: landscape) {
        ol {
          --columns: var(--wide-columns);
          --rows: var(--wide-rows);
          --height: 23vh;
        }
      }
      li {
        position: relative;
        display: grid;
        padding: var(--lane) max(1px, var(--width) * 0.05);
      }
      .move {
        display: grid;
        place-content: center;
        border-radius: calc(var(--width) * 0.24);
        background: var(--face);
        color: var(--print);
        transition: scale calc(var(--flip-time) / 2);
      }
      .move:not([data-move]) {
        background: var(--ink-soft);
        color: var(--white);
      }
      [aria-current] .move {
        z-index: 1;
        scale: 1.14;
        box-shadow: 0 0 0 max(2px, var(--width) * 0.06) var(--white);
      }
      .lane {
        position: absolute;
        inset: calc(var(--lane) * 0.25) 0 auto;
        height: calc(var(--lane) * 0.5);
      }
      .lane[data-seat='1'] {
        inset: auto 0 calc(var(--lane) * 0.25);
        scale: 1 -1;
      }
      .done {
        background: var(--team);
      }
      .next {
        z-index: 2;
      }
      .next::after {
        content: '';
        position: absolute;
        inset: calc(var(--lane) * -0.25) 0 auto;
        height: max(11px, var(--lane) * 1.4);
        background: var(--team);
        clip-path: polygon(0 0, 100% 0, 50% 100%);
      }
      .flag {
        position: absolute;
        inset: 0 auto var(--lane) -1px;
        z-index: 1;
        width: calc(var(--lane) * 1.5);
        border-left: 2px solid var(--white);
      }
      .flag::after {
        content: '';
        display: block;
        height: calc(var(--lane) * 1.3);
        background: var(--white);
        clip-path: polygon(0 0, 100% 50%, 0 100%);
      }
    `,
  ];

  @property({ attribute: false }) state!: DanceState;

  private renderLane(seat: Seat, index: number): TemplateResult | typeof nothing {
    const { place } = this.state.dancers[seat];
    if (index > place) return nothing;
    return html`<span class="lane ${index < place ? 'done' : 'next'}" data-seat=${seat}></span>`;
  }

  private renderMoves(shown: number, current: number | undefined): TemplateResult[] {
    const { options, pattern } = this.state;
    const checkpoints = checkpointsOf(options, pattern.length);
    const renderMove = (move: Move, index: number): TemplateResult => html`
      <li aria-current=${index === current ? 'step' : nothing}>
        <span class="move" data-move=${index < shown ? move : nothing}
          >${index < shown ? move : '?'}</span
        >
        ${checkpoints.includes(index) ? html`<span class="flag"></span>` : nothing}
        ${seatsOf(options).map((seat) => this.renderLane(seat, index))}
      </li>
    `;
    return pattern.map(renderMove);
  }

  protected override render(): TemplateResult {
    const { pattern, phase, danced, dancers, miss } = this.state;
    const shown = numbersShown(this.state);
    const current = danced && phase !== 'warm-up' ? danced - 1 : miss?.place;
    const { length } = pattern;
    const narrow = columnsFor(length, length <= 32 ? 8 : 16);
    const wide = columnsFor(length, length <= 32 ? 16 : 32);
    const layout = {
      '--narrow-columns': narrow,
      '--narrow-rows': Math.ceil(length / narrow),
      '--wide-columns': wide,
      '--wide-rows': Math.ceil(length / wide),
    };
    // The state changes with every tick, and the strip far less often.
    const seen = [pattern, shown, current, dancers[0].place, dancers[1].place];
    return html`
      <ol role="list" aria-label=${msg('Pattern')} ${cssVars(layout)}>
        ${guard(seen, () => this.renderMoves(shown, current))}
      </ol>
    `;
  }
}
