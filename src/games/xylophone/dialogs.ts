import { msg, str } from '@lit/localize';
import back from 'icon:material-symbols/arrow-back-rounded';
import dots from 'icon:material-symbols/more-horiz';
import bin from 'icon:material-symbols/delete-rounded';
import heart from 'icon:material-symbols/favorite-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Tune } from '../../core/records.ts';
import { songsAmong, type Song } from '../../music/songs/songs.ts';
import { followArrow } from '../../ui/arrows.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { emit, signal } from '../../ui/events.ts';
import { keepClear } from '../../ui/keep-clear.ts';
import { songPicture, songTitle } from '../../listening/songs.ts';
import { base, toys } from '../../ui/styles.ts';
import type { ToyAction, ToyState } from './rules/state.ts';
import { MOST_TUNES } from './rules/tunes.ts';
import { tuneButton, tuneStyles } from './tune-button.ts';

/** With the button for more, these fill the smallest phone. */
const SONGS_ON_A_PAGE = 23;

/** 'full' shows the tunes to a child who asked to record and has no room. */
export type DialogName = 'tunes' | 'full' | 'songs';

/**
 * The kept tunes, to hear or throw away, or the learnt songs, to play along with.
 *
 * @fires action
 * @fires delete-tune - Only after a second, different button.
 * @fires close-dialog
 */
@customElement('xylophone-dialog')
export class XylophoneDialog extends LitElement {
  static override styles = [
    base,
    toys,
    dialogStyles,
    tuneStyles,
    css`
      :host {
        --dialog-width: 34em;
        --picture: clamp(64px, 17vmin, 130px);
        display: contents;
      }
      .panel > h2 {
        font-size: var(--text-large);
      }
      .list {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: calc(var(--gap) + var(--edge)) var(--gap);
        margin: -8px;
        padding: 8px;
        overflow-y: auto;
      }
      .kept {
        display: grid;
        justify-items: center;
        gap: calc(var(--gap) + var(--edge));
      }
      .tune {
        flex: none;
        width: var(--picture);
        height: var(--picture);
      }
      .song {
        width: calc(var(--target) * 1.15);
        height: calc(var(--target) * 1.15);
      }
      .song > svg {
        width: 76%;
      }
      .more {
        --face: var(--violet);
        --side: var(--violet-edge);
        color: var(--white);
      }
      .bin {
        color: var(--alarm);
      }
      .go,
      .pill {
        flex: none;
      }
      .panel > .go {
        min-height: var(--target);
        font-size: inherit;
      }
      .panel > .go > svg {
        width: calc(var(--target) * 0.58);
      }
    `,
  ];

  @property() name: DialogName = 'tunes';
  @property({ attribute: false }) state!: ToyState;
  @property({ attribute: false }) tunes: readonly Tune[] = [];

  /** The id of the tune whose bin was tapped. */
  @state() private doomed?: string;

  @state() private page = 0;

  private readonly act = (action: ToyAction): void => emit(this, 'action', action);
  private readonly close = (): void => signal(this, 'close-dialog');

  private throwAway({ id }: Tune): void {
    const left = this.tunes.length - 1;
    this.doomed = undefined;
    this.act({ type: 'stop' });
    emit(this, 'delete-tune', id);
    const hasMadeRoom = this.name === 'full' && left < MOST_TUNES;
    if (hasMadeRoom) this.act({ type: 'record' });
    if (hasMadeRoom || left === 0) this.close();
  }

  private renderQuestion(tune: Tune): TemplateResult {
    const keep = (): void => (this.doomed = undefined);
    const content = html`
      ${tuneButton(tune, this.tunes, this.state, this.act)}
      <div class="list">
        <button class="toy go" autofocus @click=${keep}>${heart} ${msg('Keep it')}</button>
        <button class="toy pill bin" ${keepClear} @click=${() => this.throwAway(tune)}>
          ${bin} ${msg('Throw away')}
        </button>
      </div>
    `;
    return dialog({ heading: msg('Throw it away?'), content, onDismiss: keep });
  }

  private renderTune(tune: Tune, index: number): TemplateResult {
    return html`
      <div class="kept">
        ${tuneButton(tune, this.tunes, this.state, this.act)}
        <button
          class="toy round bin"
          aria-label=${msg(str`Throw away tune ${index + 1}`)}
          @click=${() => (this.doomed = tune.id)}
        >
          ${bin}
        </button>
      </div>
    `;
  }

  private renderSong({ id }: Song): TemplateResult {
    const begin = (): void => {
      this.act({ type: 'play-song', id });
      this.close();
    };
    return html`
      <button class="toy song" aria-label=${songTitle(id)} title=${songTitle(id)} @click=${begin}>
        ${songPicture(id)}
      </button>
    `;
  }

  private renderSongs(): unknown {
    const songs = songsAmong(this.state.songs);
    const pages = Math.ceil(songs.length / SONGS_ON_A_PAGE);
    const shown = songs.slice(this.page * SONGS_ON_A_PAGE).slice(0, SONGS_ON_A_PAGE);
    const more = html`<button
      class="toy song more"
      aria-label=${msg('More songs')}
      title=${msg('More songs')}
      @click=${() => (this.page = (this.page + 1) % pages)}
    >
      ${dots}
    </button>`;
    return html`${shown.map((song) => this.renderSong(song))} ${pages > 1 ? more : nothing}`;
  }

  private renderList(): TemplateResult {
    const heading = {
      tunes: msg('My tunes'),
      full: msg('Make room for a new tune'),
      songs: msg('My songs'),
    }[this.name];
    const items =
      this.name === 'songs'
        ? this.renderSongs()
        : this.tunes.map((tune, index) => this.renderTune(tune, index));
    const content = html`
      <div class="list" @keydown=${followArrow}>${items}</div>
      <button class="toy go" @click=${this.close}>${back} ${msg('Back to the bars')}</button>
    `;
    return dialog({ heading, content, onDismiss: this.close });
  }

  /** The question is a dialog of its own, so that it is announced and takes the focus. */
  protected override render(): unknown {
    const doomed = this.tunes.find(({ id }) => id === this.doomed);
    return keyed(doomed?.id, doomed ? this.renderQuestion(doomed) : this.renderList());
  }
}
