import { msg } from '@lit/localize';
import ear from 'icon:fluent-emoji-flat/ear';
import microphone from 'icon:fluent-emoji-flat/microphone';
import lower from 'icon:material-symbols/arrow-downward-rounded';
import higher from 'icon:material-symbols/arrow-upward-rounded';
import hearAgain from 'icon:material-symbols/hearing-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Animal } from '../../core/records.ts';
import { animalPicture } from '../../ui/animals.ts';
import { emit } from '../../ui/events.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { songPicture, songTitle } from '../../listening/songs.ts';
import { base, toys } from '../../ui/styles.ts';
import { elementStyles } from './element-styles.ts';
import './nest.ts';
import { tuneInHand, type SingAction, type SingState } from './rules/state.ts';
import { taskOf } from './rules/steps.ts';
import { perchesFor } from './rules/tunes.ts';
import { centsOff } from './rules/voice.ts';
import './scene.ts';

const HEAR_AGAIN: SingAction = { type: 'hear-again' };

const bubble = (words: string, picture?: TemplateResult): TemplateResult =>
  html`<p class="bubble">${picture}${words}</p>`;

/** Which way the voice should go, where the last note that it held shows that. */
function adviceOn(state: SingState): TemplateResult {
  const { latest, perch, strayed } = state.turn;
  const asked = perchesFor(taskOf(state.options), tuneInHand(state))[perch];
  if (latest === null || asked === undefined || !strayed.includes(perch))
    return bubble(msg('Nice try!'));
  return centsOff(latest, asked) < 0
    ? bubble(msg('Sing higher'), higher)
    : bubble(msg('Sing lower'), lower);
}

function verdictOf(state: SingState): TemplateResult | typeof nothing {
  const { verdict } = state.turn;
  if (state.phase !== 'verdict') return nothing;
  if (verdict === 'matched') return html`<p class="unseen">${msg('Yes!')}</p>`;
  return verdict === 'missed' ? adviceOn(state) : bubble(msg("I didn't hear you"), ear);
}

/**
 * The birds in their place, the nest that counts the notes, and a picture of whose turn it is.
 *
 * @fires action - A request to hear the model again.
 */
@customElement('sing-along')
export class SingAlong extends LitElement {
  static override styles = [base, toys, elementStyles];

  @property({ attribute: false }) state!: SingState;
  @property() animal: Animal = 'fox';

  @query('.quiet-spot') private quietSpot!: HTMLElement;

  /** The focus rests where a screen reader is silent, since the microphone would hear it. */
  override focus(): void {
    void this.updateComplete.then(() => this.quietSpot.focus());
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const hasTurnEnded = changed.get('state')?.phase === 'turn' && this.state.phase !== 'turn';
    if (hasTurnEnded && this.shadowRoot?.activeElement) this.quietSpot.focus();
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const isTurn = state.phase === 'turn';
    const { song } = tuneInHand(state);
    return html`
      <div class="board">
        <egg-nest .state=${state}></egg-nest>
        <sing-scene .state=${state}></sing-scene>
        <div class="over">
          ${song && state.phase === 'model' ? bubble(songTitle(song), songPicture(song)) : nothing}
          <div aria-live="polite">${verdictOf(state)}</div>
        </div>
        <div class="ground">
          <div class="singer ${isTurn ? 'lit' : ''}" aria-hidden="true">
            ${animalPicture(this.animal)} ${isTurn ? microphone : ear}
          </div>
          ${quietSpot}
          <button
            class="toy pill"
            ?disabled=${!isTurn}
            @click=${() => emit(this, 'action', HEAR_AGAIN)}
          >
            ${hearAgain} ${msg('Hear again')}
          </button>
        </div>
      </div>
    `;
  }
}
