import { msg } from '@lit/localize';
import songbook from 'icon:fluent-emoji-flat/open-book';
import basket from 'icon:fluent-emoji-flat/basket';
import dot from 'icon:material-symbols/fiber-manual-record';
import play from 'icon:material-symbols/play-arrow-rounded';
import stop from 'icon:material-symbols/stop-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Untimed } from '../../core/game-rules.ts';
import type { Keys, Tune } from '../../core/records.ts';
import { INSTRUMENTS, type Instrument } from '../../core/sound.ts';
import { BAR_PITCHES, songsAmong } from '../../music/songs/songs.ts';
import { LONGEST_TUNE_MS, MOST_NOTES } from '../../music/tunes/recording.ts';
import { followArrow } from '../../ui/arrows.ts';
import { BAND } from '../../ui/destinations.ts';
import { gamePicture } from '../../ui/game-picture.ts';
import { emit, type Emitted } from '../../ui/events.ts';
import { INSTRUMENT_PICTURES, instrumentName } from '../../listening/instruments.ts';
import { stave, staveStyles } from '../../listening/stave.ts';
import { base, toys } from '../../ui/styles.ts';
import '../../listening/xylophone-bars.ts';
import './dialogs.ts';
import type { DialogName } from './dialogs.ts';
import { elementStyles } from './element-styles.ts';
import './octopus.ts';
import type { Mood, XylophoneOctopus } from './octopus.ts';
import { isMidTune } from './rules/rules.ts';
import type { ToyAction, ToyState } from './rules/state.ts';
import { MOST_TUNES } from './rules/tunes.ts';
import { scenery, sceneryStyles } from './scenery.ts';
import { tuneButton, tuneStyles } from './tune-button.ts';
import { phraseWritten, tuneWritten } from './written.ts';

const XYLOPHONE_FIRST = [...new Set<Instrument>(['xylophone', ...INSTRUMENTS])];

function moodOf({ recording, playing }: ToyState): Mood {
  if (recording) return 'listening';
  if (!playing) return 'calm';
  return playing.kind === 'song' ? 'singing' : 'happy';
}

/** A ring that empties as the recording uses up its time or its notes. */
function timeLeft({ elapsedMs, pitches }: NonNullable<ToyState['recording']>): TemplateResult {
  const used = Math.max(elapsedMs / LONGEST_TUNE_MS, pitches.length / MOST_NOTES);
  const left = Math.round(100 - used * 100);
  return html`
    <svg class="time-left" viewBox="0 0 44 44" aria-hidden="true">
      <circle cx="22" cy="22" r="20" pathLength="100" stroke-dasharray="${left} 100" />
    </svg>
  `;
}

/**
 * The bars, the octopus, and the buttons for instruments, tunes and songs.
 *
 * @fires action
 * @fires delete-tune
 */
@customElement('xylophone-toy')
export class XylophoneToy extends LitElement {
  static override styles = [base, toys, sceneryStyles, staveStyles, elementStyles, tuneStyles];

  @property({ attribute: false }) state!: ToyState;
  /** The child's kept tunes, oldest first. */
  @property({ attribute: false }) tunes: readonly Tune[] = [];

  @property() keys: Keys = 'shapes';

  @state() private dialog?: DialogName;

  /** The id of the tune that was last played back, unless one has been recorded since. */
  private lastHeard?: string | null;
  /** The count of notes heard before the song in hand began. */
  private beatBefore = 0;

  @query('xylophone-bars') private bars!: LitElement;
  @query('xylophone-octopus') private octopus!: XylophoneOctopus;

  private readonly act = (action: Untimed<ToyAction>, cause?: Event): void =>
    emit(this, 'action', action, cause);

  override focus(): void {
    void this.updateComplete.then(() => this.bars.updateComplete).then(() => this.bars.focus());
  }

  protected override willUpdate(): void {
    const { playing, recording, beat } = this.state;
    if (playing?.kind !== 'song') this.beatBefore = beat;
    if (recording) this.lastHeard = undefined;
    else if (playing?.kind === 'tune') this.lastHeard = playing.id;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { beat, heard } = this.state;
    const bar = heard.at(-1);
    if (bar !== undefined && beat !== (changed.get('state') ?? this.state).beat)
      this.octopus.enjoy(bar);
  }

  private onStrike(event: Emitted<'strike'>): void {
    this.act({ type: 'strike', bar: event.detail }, event);
    this.octopus.enjoy(event.detail);
  }

  private toggleRecording(): void {
    if (this.state.recording) this.act({ type: 'stop' });
    else if (this.tunes.length >= MOST_TUNES) this.dialog = 'full';
    else this.act({ type: 'record' });
  }

  private closeDialog(): void {
    this.dialog = undefined;
    this.focus();
  }

  private renderInstrument(instrument: Instrument): TemplateResult {
    return html`
      <button
        class="toy"
        aria-label=${instrumentName(instrument)}
        aria-pressed=${instrument === this.state.options.instrument}
        ?disabled=${isMidTune(this.state)}
        @click=${() => this.act({ type: 'choose', instrument })}
      >
        ${INSTRUMENT_PICTURES[instrument]}
      </button>
    `;
  }

  private renderOpener(label: string, picture: TemplateResult, press: () => void): TemplateResult {
    return html`
      <button
        class="toy round open"
        aria-label=${label}
        title=${label}
        ?disabled=${this.state.recording !== null}
        @click=${press}
      >
        ${picture}
      </button>
    `;
  }

  /** Takes the tune that was last heard to the band. It hops afresh for each. */
  private renderWayToBand(): unknown {
    const { tunes, lastHeard } = this;
    const tune = tunes.find(({ id }) => id === lastHeard) ?? tunes.at(-1);
    if (!tune || this.state.recording) return nothing;
    const label = msg('Let the band play it');
    const route = `#/${BAND.id}?tune=${encodeURIComponent(tune.id)}`;
    return keyed(
      tune.id,
      html`<a class="toy band" href=${route} aria-label=${label} title=${label}>
        <span>${gamePicture(BAND.id)}</span>${play}
      </a>`,
    );
  }

  /** For a child who has note names: a song's phrase in hand, or the tune that was just played back. */
  private renderStave(): unknown {
    const { tunes, lastHeard, state } = this;
    if (this.keys === 'shapes') return nothing;
    const [song] = state.playing?.kind === 'song' ? songsAmong([state.playing.id ?? '']) : [];
    // A lit bar is that of the note to come, until it is heard.
    const note = state.beat - this.beatBefore - state.heard.length;
    if (song) return stave(phraseWritten(song, note), true);
    // A new tune has no id while it is first played back, and is then the latest.
    const isNew = lastHeard === null && !state.playing;
    const tune = isNew ? tunes.at(-1) : tunes.find(({ id }) => id === lastHeard);
    return guard([tune?.id], () => tune && stave(tuneWritten(tune), true));
  }

  /** A button appears only once the child has something for it. */
  private renderTools(): TemplateResult {
    const { state, tunes } = this;
    const { recording } = state;
    const label = recording ? msg('Stop recording') : msg('Record');
    const songs =
      state.playing?.kind === 'song'
        ? this.renderOpener(msg('Stop the song'), stop, () => this.act({ type: 'stop' }))
        : this.renderOpener(msg('My songs'), songbook, () => (this.dialog = 'songs'));
    return html`
      ${songsAmong(state.songs).length > 0 ? songs : nothing}
      ${tunes.length > 0 ? this.renderOpener(msg('My tunes'), basket, () => (this.dialog = 'tunes')) : nothing}
      ${repeat(
        tunes.slice(-MOST_TUNES),
        ({ id }) => id,
        (tune) => tuneButton(tune, tunes, state, this.act),
      )}
      <button
        class="toy round record ${recording ? 'on' : ''}"
        aria-label=${label}
        title=${label}
        @click=${this.toggleRecording}
      >
        ${recording ? [stop, timeLeft(recording)] : dot}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { state, dialog } = this;
    return html`
      ${scenery} ${this.renderStave()}
      <xylophone-octopus .mood=${moodOf(state)}></xylophone-octopus>
      <xylophone-bars
        slides
        .keys=${this.keys}
        .pitches=${BAR_PITCHES}
        .lit=${state.lit}
        .struck=${state.heard}
        .beat=${state.beat}
        @strike=${this.onStrike}
      ></xylophone-bars>
      <div class="instruments" role="group" aria-label=${msg('Instrument')} @keydown=${followArrow}>
        ${XYLOPHONE_FIRST.map((instrument) => this.renderInstrument(instrument))}
      </div>
      <div class="tools" role="group" aria-label=${msg('Music')} @keydown=${followArrow}>
        ${this.renderTools()}
      </div>
      ${this.renderWayToBand()}
      ${
        dialog &&
        html`<xylophone-dialog
          .name=${dialog}
          .state=${state}
          .tunes=${this.tunes}
          @close-dialog=${this.closeDialog}
        ></xylophone-dialog>`
      }
    `;
  }
}
