import { msg } from '@lit/localize';
import hourglass from 'icon:material-symbols/hourglass-top-rounded';
import quaver from 'icon:material-symbols/music-note-rounded';
import finger from 'icon:material-symbols/touch-app-rounded';
import eye from 'icon:material-symbols/visibility-rounded';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { artwork, base, toys } from '../../ui/styles.ts';
import './figures/dancer.ts';
import type { PoseName } from './figures/poses.ts';
import { colours, roleOf } from './looks.ts';
import { canWatchAgain, isCurtainClosed, moveOnShow } from './rules/instructor.ts';
import { hidesNumbers, isByEar } from './rules/options.ts';
import { COUNTDOWN_MS, headStartMs } from './rules/round.ts';
import { hasWonRound, isRoundOver, seatsOf, type DanceState, type Seat } from './rules/state.ts';
import { drape, floor, greenO, redX, wall } from './scenery.ts';
import { sceneStyles } from './scene-styles.ts';

/** In a longer pattern the strip is small, so each player's next moves show over their head. */
const LONGEST_AT_A_GLANCE = 16;
const MOVES_AHEAD = 3;

/** A ring that empties second by second. It shows no digit, which would look like a move. */
function countdown(leftMs: number, fullMs: number): unknown {
  const seconds = Math.ceil(leftMs / 1000);
  const left = cssVars({ '--left': seconds / Math.ceil(fullMs / 1000) });
  return html`<div class="over count timer" role="timer" ${left}>
    ${keyed(seconds, html`<span class="glass">${hourglass}</span>`)}
    <span class="unseen">${seconds}</span>
  </div>`;
}

function poseOf(state: DanceState, seat: Seat): PoseName {
  const { move, poseMs, slipMs } = state.dancers[seat];
  if (move && poseMs > 0) return move;
  if (hasWonRound(state, seat)) return 'cheer';
  if (slipMs > 0 || state.miss) return 'slip';
  return isRoundOver(state) ? 'clap' : 'rest';
}

/**
 * The instructor and the dancers, with the countdown and the marks.
 *
 * @fires action - `watch-again`.
 */
@customElement('dance-scene')
export class DanceScene extends LitElement {
  static override styles = [base, artwork, toys, colours, sceneStyles];

  @property({ attribute: false }) state!: DanceState;

  private renderOverDancer(seat: Seat): unknown {
    const { phase, options, pattern, dancers } = this.state;
    const { place, heldMs } = dancers[seat];
    if (phase !== 'open') return nothing;
    if (heldMs > 0) return countdown(heldMs, headStartMs(options, seat, pattern.length));
    if (options.mode === 'solo') return html`<div class="over count turn">${finger}</div>`;
    if (pattern.length <= LONGEST_AT_A_GLANCE) return nothing;
    const ahead = pattern.slice(place, place + MOVES_AHEAD);
    return html`<div class="over ahead" aria-hidden="true">
      ${ahead.map((move) => html`<span data-move=${move}>${move}</span>`)}
    </div>`;
  }

  private renderMark(seat: Seat): TemplateResult | typeof nothing {
    if (hasWonRound(this.state, seat)) {
      return html`<div class="mark won" role="img" aria-label=${msg('Green O')}>${greenO}</div>`;
    }
    if (this.state.dancers[seat].slipMs === 0 && !this.state.miss) return nothing;
    return html`<div class="mark" role="img" aria-label=${msg('Red X')}>${redX}</div>`;
  }

  private renderDancer(seat: Seat): TemplateResult {
    const { state } = this;
    return html`
      <div class="spot" data-seat=${seat}>
        <dancer-figure
          .cast=${roleOf(state.options, seat)}
          .pose=${poseOf(state, seat)}
          .count=${state.dancers[seat].presses}
        ></dancer-figure>
        ${this.renderOverDancer(seat)} ${this.renderMark(seat)}
      </div>
    `;
  }

  private renderOverInstructor(): unknown {
    const { phase, waitMs, danced, dancers, options } = this.state;
    if (phase === 'countdown') return countdown(waitMs, COUNTDOWN_MS);
    if (isCurtainClosed(this.state) && danced) {
      return keyed(danced, html`<div class="over tune">${quaver}</div>`);
    }
    if (phase !== 'open' || options.mode === 'solo') return nothing;
    const hasBegun = dancers.some(({ presses }) => presses > 0);
    return hasBegun ? nothing : html`<div class="over count">${msg('Go!')}</div>`;
  }

  private renderWatchAgain(): TemplateResult {
    return html`<button
      class="toy round again"
      aria-label=${msg('Watch again')}
      ?disabled=${!canWatchAgain(this.state)}
      @click=${() => emit(this, 'action', { type: 'watch-again' })}
    >
      ${eye}
    </button>`;
  }

  private renderCurtain(): TemplateResult {
    return html`
      <svg
        class="curtain ${isCurtainClosed(this.state) ? 'closed' : ''}"
        viewBox="0 0 80 100"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <g class="drape">${drape}</g>
        <g transform="matrix(-1 0 0 1 80 0)"><g class="drape">${drape}</g></g>
        <rect width="80" height="4" rx="2" fill="var(--gold-edge)" />
      </svg>
    `;
  }

  private renderInstructor(): TemplateResult {
    const { state } = this;
    const move = moveOnShow(state);
    return html`
      <div class="spot instructor">
        <div class="beam" data-move=${move ?? nothing}></div>
        <div class="podium"></div>
        <dancer-figure
          cast="instructor"
          .pose=${move ?? (isRoundOver(state) ? 'clap' : 'rest')}
          .count=${state.danced ?? 0}
        ></dancer-figure>
        ${isByEar(state.options) ? this.renderCurtain() : nothing} ${this.renderOverInstructor()}
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { options } = this.state;
    return html`
      <div class="set ${options.mode === 'solo' ? 'solo' : ''}">
        ${wall} ${floor} ${this.renderInstructor()}
        ${seatsOf(options).map((seat) => this.renderDancer(seat))}
        ${hidesNumbers(options) ? this.renderWatchAgain() : nothing}
      </div>
    `;
  }
}
