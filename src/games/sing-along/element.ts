import { msg } from '@lit/localize';
import ear from 'icon:fluent-emoji-flat/ear';
import singing from 'icon:fluent-emoji-flat/face-with-open-mouth';
import microphone from 'icon:fluent-emoji-flat/microphone';
import lower from 'icon:material-symbols/arrow-downward-rounded';
import higher from 'icon:material-symbols/arrow-upward-rounded';
import note from 'icon:material-symbols/music-note-rounded';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Animal } from '../../core/records.ts';
import { animalPicture } from '../../ui/animals.ts';
import { FocusParking } from '../../listening/focus-parking.ts';
import { hearAgain, hearAgainStyles } from '../../listening/hear-again.ts';
import { quietSpot } from '../../ui/quiet-spot.ts';
import { songPicture, songTitle } from '../../listening/songs.ts';
import { base, toys } from '../../ui/styles.ts';
import { elementStyles } from './element-styles.ts';
import './nest.ts';
import { tuneInHand, type SingState } from './rules/state.ts';
import { taskOf } from './rules/options.ts';
import { perchesFor } from './rules/tunes.ts';
import { centsOff } from './rules/voice.ts';
import './scene.ts';
import { whyUnscored } from './unscored.ts';

const bubble = (words: string, picture?: TemplateResult): TemplateResult =>
  html`<p class="bubble">${picture}${words}</p>`;

/** There is nothing to tap, so a child who has yet to be heard is shown that a voice is wanted. */
const needsInviting = ({ phase, tries, unheard, turn }: SingState): boolean =>
  phase === 'turn' &&
  (tries.length === 0 || unheard > 0) &&
  turn.voice.pitch === null &&
  turn.first === null;

const invitation = html`<p class="bubble invitation" aria-hidden="true">
  ${singing}<i>${note}${note}</i>${microphone}
</p>`;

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
  if (!verdict) return nothing;
  if (verdict === 'matched') return html`<p class="unseen">${msg('Yes!')}</p>`;
  return verdict === 'missed' ? adviceOn(state) : bubble(...whyUnscored(state.turn));
}

/**
 * The birds in their place, the nest that counts the notes, and a picture of whose turn it is.
 *
 * @fires action - A request to hear the model again.
 */
@customElement('sing-along')
export class SingAlong extends LitElement {
  static override styles = [base, toys, hearAgainStyles, elementStyles];

  @property({ attribute: false }) state!: SingState;
  @property() animal: Animal = 'fox';

  /** The focus always rests where a screen reader is silent, since the microphone would hear it. */
  private readonly parking = new FocusParking(this, () => this.state.phase === 'turn');

  override focus(): void {
    this.parking.place();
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
          ${needsInviting(state) ? invitation : nothing}
          <div aria-live="polite">${verdictOf(state)}</div>
        </div>
        <div class="ground">
          <div class="singer ${isTurn ? 'lit' : ''}" aria-hidden="true">
            ${animalPicture(this.animal)} ${isTurn ? microphone : ear}
          </div>
          ${quietSpot} ${hearAgain(isTurn)}
        </div>
      </div>
    `;
  }
}
