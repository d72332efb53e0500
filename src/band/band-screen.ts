import { msg, str } from '@lit/localize';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import stopIcon from 'icon:material-symbols/stop-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { msWithBand, type Family } from '../platform/storage/family.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import { DRUMS, INSTRUMENTS } from '../core/sound.ts';
import type { Player } from '../music/players.ts';
import type { Song } from '../music/songs/songs.ts';
import { animalName } from '../ui/animals.ts';
import { homeButton, muteButton } from '../ui/buttons.ts';
import '../ui/confetti.ts';
import { localDay } from '../platform/clock.ts';
import { dialogStyles } from '../ui/dialog.ts';
import { songPicture, songTitle } from '../listening/songs.ts';
import { base, screen, toys } from '../ui/styles.ts';
import { setTitle } from '../ui/title.ts';
import { DailyLimit } from '../host/daily-limit.ts';
import '../host/game-notice.ts';
import '../host/goodbye.ts';
import { SoundLoader } from '../host/sound-loader.ts';
import { Concert } from './concert.ts';
import { bandScreenStyles } from './screen-styles.ts';
import type { Band } from './members.ts';
import { songDialog, songDialogStyles } from './song-dialog.ts';
import './stage.ts';
import type { BandStage } from './stage.ts';
import { audience, backcloth, theatreStyles } from './theatre.ts';

export interface BandSetup {
  readonly player: SoundPlayer;
  readonly records: ChildRecords;
  readonly band: Band;
  readonly songs: readonly Song[];
  readonly latestSong: Song;
}

/**
 * One child's band in its theatre, with the choice of song.
 *
 * @fires mute
 */
@customElement('band-screen')
export class BandScreen extends LitElement {
  static override styles = [
    base,
    screen,
    toys,
    dialogStyles,
    songDialogStyles,
    theatreStyles,
    bandScreenStyles,
  ];

  /** Read once. Another child takes another element. */
  @property({ attribute: false }) setup!: BandSetup;
  @property({ attribute: false }) family!: Family;

  @state() private song!: Song;
  @state() private isChoosing = false;
  /** Unknown until the child's time has been read. */
  @state() private hasTime?: boolean;
  /** The newcomer whom the sign greets. */
  @state() private welcomed?: Player;
  /** Counts the showers of confetti, so that each is a new one. */
  @state() private showers = 0;

  @query('band-stage') private stage?: BandStage | null;

  private newcomers: readonly Player[] = [];
  private concert!: Concert;
  private sounds!: SoundLoader;
  private limit!: DailyLimit;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.followVisibility);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.followVisibility);
    if (this.hasUpdated) this.concert.stop();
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
    const { band, player, records, latestSong } = this.setup;
    this.song = latestSong;
    this.limit = new DailyLimit(records, () => this.family);
    this.sounds = new SoundLoader(this, player, () => this.concert.stop());
    void this.sounds.load([...INSTRUMENTS, ...DRUMS]).then(() => this.introduce());
    this.concert = new Concert(band.players, {
      player,
      onNote: (beat) => this.stage?.show(beat),
      onFinished: () => this.applaud(),
      onTimeSpent: (ms) => this.countTime(ms),
      onChange: () => this.requestUpdate(),
    });
  }

  private async checkTime(): Promise<void> {
    const hasTime = await this.limit.hasTime();
    const opens = hasTime && !this.hasTime;
    this.hasTime = hasTime;
    if (!hasTime) this.concert.stop();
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
    this.newcomers = players.slice(device.bandWelcomed[current.id] ?? 0);
    this.welcomed = this.newcomers.at(-1);
    if (!this.welcomed) return;
    this.showers++;
    actions.changeDevice({
      bandWelcomed: { ...device.bandWelcomed, [current.id]: players.length },
    });
    this.introduce();
  }

  /** Waits for both the newcomer and the recordings. A page that nobody has touched may not sound. */
  private introduce(): void {
    const { welcomed, concert } = this;
    // eslint-disable-next-line compat/compat -- Used only where it exists.
    const wasTouched = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
    const maySound = wasTouched && this.isConnected;
    if (welcomed && maySound && this.sounds.isLoaded && !concert.playing)
      concert.introduce(this.song, welcomed);
  }

  private readonly followVisibility = (): void => {
    if (document.hidden) this.concert.stop();
    else void this.checkTime();
  };

  private applaud(): void {
    this.welcomed = undefined;
    this.showers++;
    this.stage?.cheer();
  }

  private play(song: Song): void {
    this.song = song;
    this.isChoosing = false;
    this.welcomed = undefined;
    if (this.sounds.isLoaded) this.concert.play(song);
  }

  private readonly tap = (player: Player): void => {
    if (this.sounds.isLoaded) this.concert.toggle(this.song, player);
  };

  private renderControls(): TemplateResult {
    const { concert, song } = this;
    const label = concert.playing ? msg('Stop') : msg('Play');
    return html`<div class="controls">
      <button
        class="toy song"
        aria-label=${msg('Songs')}
        title=${msg('Songs')}
        @click=${() => (this.isChoosing = true)}
      >
        ${songPicture(song.id)}
      </button>
      <button
        class="toy go ${concert.playing ? 'stop' : ''}"
        aria-label=${label}
        ?disabled=${!this.sounds.isLoaded}
        @click=${() => (concert.playing ? concert.stop() : this.play(song))}
      >
        ${concert.playing ? stopIcon : playIcon}<span>${label}</span>
      </button>
    </div>`;
  }

  private renderShow(): TemplateResult {
    const { concert, sounds, song, welcomed } = this;
    const { band, player, songs } = this.setup;
    const dismiss = (): void => void (this.isChoosing = false);
    return html`
      <header>
        ${homeButton()}
        <p class="sign" role="status">
          ${welcomed ? msg(str`Welcome, ${animalName(welcomed)}!`) : songTitle(song.id)}
        </p>
        ${muteButton(this, this.family.device.muted)}
      </header>
      <main>
        <h1 class="unseen">${msg('Band')}</h1>
        <game-notice
          .progress=${sounds.progress}
          .loadError=${sounds.error}
          .isBlocked=${player.blocked}
          @retry-sound=${() => sounds.retry()}
        ></game-notice>
        <band-stage
          .band=${band}
          .playing=${concert.playing}
          .newcomers=${this.newcomers}
          .onTap=${this.tap}
        ></band-stage>
        ${this.renderControls()}
      </main>
      ${this.showers > 0 ? keyed(this.showers, html`<toy-confetti></toy-confetti>`) : nothing}
      ${this.isChoosing ? songDialog(songs, song, (chosen) => this.play(chosen), dismiss) : nothing}
    `;
  }

  protected override render(): TemplateResult {
    const { hasTime, family } = this;
    return html`<div class="screen">
      ${guard([], () => [backcloth(), audience()])} ${hasTime ? this.renderShow() : nothing}
      ${hasTime === false ? html`<goodbye-dialog .family=${family}></goodbye-dialog>` : nothing}
    </div>`;
  }
}
