import { msg } from '@lit/localize';
import palette from 'icon:fluent-emoji-flat/artist-palette';
import shareIcon from 'icon:material-symbols/share';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { nextStamp } from '../core/fields.ts';
import type { Tune } from '../core/records.ts';
import { DailyLimit } from '../host/daily-limit.ts';
import '../host/goodbye.ts';
import type { Song } from '../music/songs/songs.ts';
import { pictureOf, type TunePicture } from '../music/tunes/recording.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import { localDay } from '../platform/clock.ts';
import { msWithBand, type Family } from '../platform/storage/family.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { muteButton, roundButton } from '../ui/buttons.ts';
import { dialogStyles } from '../ui/dialog.ts';
import { setTitle } from '../ui/title.ts';
import type { Band } from './members.ts';
import { isTune, piecePicture, pieceTitle, songOfPiece, type Piece } from './pieces.ts';
import { Show, showStyles, theatre } from './show.ts';
import { pictureDialog, songDialog, songDialogStyles } from './song-dialog.ts';

export interface BandSetup {
  readonly player: SoundPlayer;
  readonly records: ChildRecords;
  readonly band: Band;
  readonly songs: readonly Song[];
  readonly tunes: readonly Tune[];
  /** The tune that the child came to hear, or else their latest song. */
  readonly first: Piece;
}

/**
 * One child's band in its theatre, with the choice of song.
 *
 * @fires mute
 */
@customElement('band-screen')
export class BandScreen extends LitElement {
  static override styles = [showStyles, dialogStyles, songDialogStyles];

  /** Read once. Another child takes another element. */
  @property({ attribute: false }) setup!: BandSetup;
  @property({ attribute: false }) family!: Family;
  /** The parents' dialog for sending a tune, which signals `close-dialog`. */
  @property({ attribute: false }) sendDialog!: (tune: Tune) => TemplateResult;

  @state() private piece!: Piece;
  @state() private tunes: readonly Tune[] = [];
  @state() private dialog?: 'songs' | 'picture' | 'send';
  /** Unknown until the child's time has been read. */
  @state() private hasTime?: boolean;

  private show!: Show;
  private limit!: DailyLimit;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.followVisibility);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.followVisibility);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.open();
    if (!changed.has('family')) return;
    this.setup.player.muted = this.family.device.muted;
    void this.checkTime();
  }

  protected override updated(): void {
    if (this.isConnected) setTitle(msg('Band'));
  }

  private open(): void {
    const { band, player, records, tunes, first } = this.setup;
    this.piece = first;
    this.tunes = tunes;
    if (isTune(first) && !pictureOf(first)) this.dialog = 'picture';
    this.limit = new DailyLimit(records, () => this.family);
    this.show = new Show(this, player, band, songOfPiece(first), (ms) => this.countTime(ms));
  }

  private async checkTime(): Promise<void> {
    const hasTime = await this.limit.hasTime();
    const opens = hasTime && !this.hasTime;
    this.hasTime = hasTime;
    if (!hasTime) this.show.stop();
    if (opens) this.welcome();
  }

  private countTime(ms: number): void {
    const { current, device, actions } = this.family;
    const day = localDay();
    const time = { day, ms: msWithBand(this.family, day) + ms };
    actions.changeDevice({ bandTime: { ...device.bandTime, [current.id]: time } });
  }

  private welcome(): void {
    const { current, device, actions } = this.family;
    const { players } = this.setup.band;
    const newcomers = players.slice(device.bandWelcomed[current.id] ?? 0);
    if (newcomers.length > 0) {
      this.show.welcome(newcomers);
      actions.changeDevice({
        bandWelcomed: { ...device.bandWelcomed, [current.id]: players.length },
      });
    }
    if (newcomers.length > 0 || isTune(this.piece)) this.begin();
  }

  private begin(): void {
    void this.show.begin(() => Boolean(this.hasTime) && !this.dialog);
  }

  private readonly followVisibility = (): void => {
    if (!document.hidden) void this.checkTime();
  };

  private readonly close = (): void => void (this.dialog = undefined);

  /** A tune that has no picture yet is given one first. */
  private readonly choose = (piece: Piece): void => {
    if (isTune(piece) && !pictureOf(piece)) {
      this.show.stop();
      this.piece = piece;
      this.dialog = 'picture';
    } else this.play(piece);
  };

  private play(piece: Piece): void {
    this.piece = piece;
    this.close();
    this.show.play(songOfPiece(piece));
    // The recordings may still be on their way.
    this.begin();
  }

  private setPicture(tune: Tune, id: TunePicture): void {
    const stamp = nextStamp(Date.now(), tune.picture?.stamp ?? 0);
    const pictured = { ...tune, picture: { id, stamp } };
    this.tunes = this.tunes.map((each) => (each === tune ? pictured : each));
    this.play(pictured);
    void this.setup.records.saveTune(pictured);
  }

  private renderDialog(): unknown {
    const { dialog, piece, tunes } = this;
    if (dialog === 'songs')
      return songDialog(tunes, this.setup.songs, piece, this.choose, this.close);
    if (!dialog || !isTune(piece)) return nothing;
    if (dialog === 'send')
      return html`<div @close-dialog=${this.close}>${this.sendDialog(piece)}</div>`;
    return pictureDialog(
      pictureOf(piece),
      (picture) => this.setPicture(piece, picture),
      () => this.play(piece),
    );
  }

  private renderShow(): unknown {
    const { piece } = this;
    const songs = html`<button
      class="toy song ${isTune(piece) ? 'own' : ''}"
      aria-label=${msg('Songs')}
      title=${msg('Songs')}
      @click=${() => (this.dialog = 'songs')}
    >
      ${piecePicture(piece)}
    </button>`;
    const tools = html`<div class="tools">
      ${roundButton(msg('Pick a picture'), palette, () => (this.dialog = 'picture'))}
      ${roundButton(msg('Share'), shareIcon, () => (this.dialog = 'send'))}
    </div>`;
    const show = this.show.render({
      title: pieceTitle(piece),
      corner: muteButton(this, this.family.device.muted),
      before: songs,
      after: isTune(piece) ? tools : nothing,
    });
    return html`<div class="show ${isTune(piece) ? 'with-tools' : ''}">${show}</div>
      ${this.renderDialog()}`;
  }

  protected override render(): TemplateResult {
    const { hasTime, family } = this;
    const goodbye = html`<goodbye-dialog .family=${family}></goodbye-dialog>`;
    return theatre(hasTime ? this.renderShow() : hasTime === false ? goodbye : nothing);
  }
}
