import { msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { cssVars } from '../../ui/css-vars.ts';
import { emit } from '../../ui/events.ts';
import { base } from '../../ui/styles.ts';
import { commentary, nextMoves } from './commentary.ts';
import { elementStyles } from './element-styles.ts';
import { pressOf } from './keys.ts';
import { colours, headPicture, roleOf } from './looks.ts';
import './pads.ts';
import { isShowingSolo, moveOnShow } from './rules/instructor.ts';
import { isByEar } from './rules/options.ts';
import {
  canPress,
  hasWonRound,
  humanSeats,
  pointsOf,
  SEATS,
  type DanceAction,
  type DanceState,
  type Seat,
} from './rules/state.ts';
import './scene.ts';
import './strip.ts';

/**
 * The strip, the scene, the scores and the pads. Its keys work wherever the focus is, and as an
 * `application` it gets them from a screen reader too, which otherwise keeps digits for itself.
 *
 * @fires action - A `DanceAction`.
 */
@customElement('dance-off')
export class DanceOff extends LitElement {
  static override styles = [base, colours, elementStyles];

  @property({ attribute: false }) state!: DanceState;

  @query('.hall') private hall?: HTMLElement;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    removeEventListener('keydown', this.onKey);
    super.disconnectedCallback();
  }

  override focus(): void {
    void this.updateComplete.then(() => this.hall?.focus());
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const press = pressOf(event);
    if (!press || event.composedPath().some((each) => each instanceof HTMLDialogElement)) return;
    event.preventDefault();
    const action: DanceAction = { type: 'press', ...press };
    if (!event.repeat) emit(this, 'action', action);
  };

  private renderScore(seat: Seat): TemplateResult {
    const { state } = this;
    const points = pointsOf(state, seat);
    return html`
      <p class="score ${hasWonRound(state, seat) ? 'scored' : ''}" data-seat=${seat}>
        ${headPicture(roleOf(state.options, seat))}
        <span dir="auto">${msg(str`Player ${seat + 1} score`)} <b>${points}</b></span>
      </p>
    `;
  }

  private renderPads(seat: Seat): TemplateResult {
    const { state } = this;
    const { options, dancers } = state;
    return html`
      <dance-pads
        data-seat=${seat}
        .seat=${seat}
        .moves=${options.moves}
        .hasArrows=${options.mode !== 'duel'}
        .open=${canPress(state, seat)}
        .isListening=${isByEar(options) && isShowingSolo(state)}
        .lit=${options.mode === 'solo' ? moveOnShow(state) : undefined}
        .pressed=${dancers[seat].move}
        .presses=${dancers[seat].presses}
      ></dance-pads>
    `;
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const { mode, moves } = state.options;
    return html`
      <div
        class="hall ${mode} moves-${moves}"
        dir="ltr"
        role="application"
        aria-label=${msg('Dance floor')}
        tabindex="-1"
        ${cssVars({ '--moves': moves })}
      >
        <pattern-strip .state=${state}></pattern-strip>
        <dance-scene .state=${state}></dance-scene>
        ${mode === 'solo' ? nothing : SEATS.map((seat) => this.renderScore(seat))}
        ${humanSeats(state.options).map((seat) => this.renderPads(seat))}
      </div>
      <p class="unseen" role="status">${commentary(state)}</p>
      ${humanSeats(state.options).map((seat) => html`<p class="unseen" aria-live="polite">${nextMoves(state, seat)}</p>`)}
    `;
  }
}
