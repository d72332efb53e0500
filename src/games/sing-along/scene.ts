import note from 'icon:material-symbols/music-note-rounded';
import question from 'icon:material-symbols/question-mark-rounded';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { cssVars } from '../../ui/css-vars.ts';
import { artwork, base } from '../../ui/styles.ts';
import { birdMoods } from './bird-moods.ts';
import { bird, branch } from './bird.ts';
import { tuneInHand, type SingState } from './rules/state.ts';
import { taskOf } from './rules/options.ts';
import { sceneStyles } from './scene-styles.ts';
import './scenery.ts';
import {
  bigBirdOf,
  birdOf,
  heightOf,
  octaveShift,
  perchesOf,
  windowOf,
  type BirdView,
  type PerchView,
  type Spot,
} from './showing.ts';

const SWOOP_DOTS = [0.1, 0.25, 0.4, 0.55, 0.7, 0.85];
const SWOOP_FROM = 0.2;

const at = ({ x, y }: Spot): unknown => cssVars({ '--x': x, '--y': y });

const birdAt = (size: 'big' | 'small', { x, y, mood, ms }: BirdView): TemplateResult => html`
  <div
    class="bird ${size} ${mood}"
    ${cssVars({ translate: `${x * 100}cqw ${-y * 100}cqh`, '--travel': `${ms}ms` })}
  >
    <svg viewBox="0 0 100 100">${bird}</svg>
    <i class="song">${note}${note}</i>
  </div>
`;

const perchAt = (perch: PerchView): TemplateResult => html`
  <div
    class="perch"
    ?data-hidden=${perch.isHidden}
    ?data-sounding=${perch.isSounding}
    ?data-landed=${perch.isLandedOn}
    ${at(perch.isHidden ? { x: perch.x, y: 0 } : perch)}
  >
    <svg class="branch" viewBox="0 0 100 40">${branch}</svg>
    <i class="sign">${question}</i>
  </div>
`;

/** The two birds and the perches, in the step's place. The small bird's height is the child's voice. */
@customElement('sing-scene')
export class SingScene extends LitElement {
  static override styles = [base, artwork, birdMoods, sceneStyles];

  @property({ attribute: false }) state!: SingState;

  private shift = 0;

  protected override willUpdate(): void {
    this.shift = octaveShift(this.state, this.shift);
  }

  /** The way to the perch in hand: dots along a swoop, or a beam as wide as a note may be off. */
  private renderWay(perch: PerchView | undefined): unknown {
    const { state } = this;
    if (!perch || perch.isHidden || state.turn.verdict === 'matched') return nothing;
    const width = windowOf(state);
    if (width !== undefined) {
      const { x, y } = perch;
      return html`<i class="beam" ${cssVars({ '--x': x, '--y': y, '--window': width })}></i>`;
    }
    if (taskOf(state.options).kind !== 'swoop') return nothing;
    const from = heightOf(tuneInHand(state).notes[0]?.pitch ?? 0, state);
    return SWOOP_DOTS.map((along) => {
      const x = SWOOP_FROM + along * (perch.x - SWOOP_FROM);
      return html`<i class="dot" ${at({ x, y: from + along * (perch.y - from) })}></i>`;
    });
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const perches = perchesOf(state);
    return html`
      <sing-scenery .step=${state.options.step}></sing-scenery>
      <div class="frame">
        <div class="scene" dir="ltr" aria-hidden="true" ${cssVars({ '--perches': perches.length })}>
          ${this.renderWay(perches[state.turn.perch])} ${keyed(state.tune, perches.map(perchAt))}
          ${birdAt('big', bigBirdOf(state))} ${birdAt('small', birdOf(state, this.shift))}
        </div>
      </div>
    `;
  }
}
