import { msg, str } from '@lit/localize';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import stopIcon from 'icon:material-symbols/stop-rounded';
import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { DRUMS, INSTRUMENTS } from '../core/sound.ts';
import '../host/game-notice.ts';
import { SoundLoader } from '../host/sound-loader.ts';
import type { Player } from '../music/players.ts';
import type { Song } from '../music/songs/notation.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import { animalName } from '../ui/animals.ts';
import { homeButton } from '../ui/buttons.ts';
import '../ui/confetti.ts';
import { base, screen, toys } from '../ui/styles.ts';
import { Concert, withGuest } from './concert.ts';
import type { Band } from './members.ts';
import { bandScreenStyles } from './screen-styles.ts';
import './stage.ts';
import type { BandStage } from './stage.ts';
import { audience, backcloth, theatreStyles } from './theatre.ts';

export const showStyles = [base, screen, toys, theatreStyles, bandScreenStyles];

export const theatre = (content: unknown): TemplateResult =>
  html`<div class="screen">${guard([], () => [backcloth(), audience()])} ${content}</div>`;

interface ShowParts {
  readonly title: string;
  /** At the end of the top bar. */
  readonly corner?: TemplateResult;
  /** On each side of Play. */
  readonly before?: unknown;
  readonly after?: unknown;
}

/** A band on its stage with one song, and Play. It knows nothing of any child. */
export class Show implements ReactiveController {
  private readonly sounds: SoundLoader;
  private readonly loading: Promise<void>;
  private concert: Concert;
  private newcomers: readonly Player[] = [];
  /** The newcomer whom the sign greets. */
  private welcomed?: Player;
  /** Counts the showers of confetti, so that each is a new one. */
  private showers = 0;

  constructor(
    private readonly host: LitElement,
    private readonly player: SoundPlayer,
    private readonly band: Band,
    private song: Song,
    private readonly onTimeSpent?: (ms: number) => void,
  ) {
    host.addController(this);
    this.sounds = new SoundLoader(host, player, () => this.stop());
    this.loading = this.sounds.load([...INSTRUMENTS, ...DRUMS]);
    this.concert = this.newConcert();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.stopIfHidden);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.stopIfHidden);
    this.stop();
  }

  play(song = this.song): void {
    this.song = song;
    this.welcomed = undefined;
    if (this.lineUp.length !== this.concert.players.length) {
      this.stop();
      this.concert = this.newConcert();
    }
    if (this.sounds.isLoaded) this.concert.play(song);
    this.host.requestUpdate();
  }

  stop(): void {
    this.concert.stop();
  }

  welcome(newcomers: readonly Player[]): void {
    this.newcomers = newcomers;
    this.welcomed = newcomers.at(-1);
    this.showers++;
    this.host.requestUpdate();
  }

  /** Starts unasked, once the recordings are in, and with any newcomer first. */
  async begin(isStillWanted: () => boolean): Promise<void> {
    await this.loading;
    // A page that nobody has touched may not sound.
    // eslint-disable-next-line compat/compat -- Used only where it exists.
    const wasTouched = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
    const { concert, song, welcomed } = this;
    if (!wasTouched || !this.host.isConnected || concert.playing || !isStillWanted()) return;
    if (welcomed) concert.introduce(song, welcomed);
    else concert.play(song);
  }

  private get lineUp(): readonly Player[] {
    return this.song.id === 'own' ? withGuest(this.band.players) : this.band.players;
  }

  private get stage(): BandStage | null {
    return this.host.renderRoot.querySelector<BandStage>('band-stage');
  }

  private newConcert(): Concert {
    return new Concert(this.lineUp, {
      player: this.player,
      onNote: (beat) => this.stage?.show(beat),
      onFinished: () => {
        this.welcomed = undefined;
        this.showers++;
        this.stage?.cheer();
      },
      onTimeSpent: (ms) => this.onTimeSpent?.(ms),
      onChange: () => this.host.requestUpdate(),
    });
  }

  private readonly stopIfHidden = (): void => {
    if (document.hidden) this.stop();
  };

  private readonly tap = (player: Player): void => {
    if (this.sounds.isLoaded) this.concert.toggle(this.song, player);
  };

  render({ title, corner, before, after }: ShowParts): TemplateResult {
    const { sounds, welcomed, showers } = this;
    const { playing, players } = this.concert;
    const label = playing ? msg('Stop') : msg('Play');
    return html`
      <header>
        ${homeButton()}
        <p class="sign" role="status">
          ${welcomed ? msg(str`Welcome, ${animalName(welcomed)}!`) : title}
        </p>
        ${corner}
      </header>
      <main>
        <h1 class="unseen">${msg('Band')}</h1>
        <game-notice
          .progress=${sounds.progress}
          .loadError=${sounds.error}
          .isBlocked=${this.player.blocked}
          @retry-sound=${() => sounds.retry()}
        ></game-notice>
        <band-stage
          .players=${players}
          .next=${this.band.next}
          .playing=${playing}
          .newcomers=${this.newcomers}
          .onTap=${this.tap}
        ></band-stage>
        <div class="controls">
          ${before}
          <button
            class="toy go ${playing ? 'stop' : ''}"
            aria-label=${label}
            ?disabled=${!sounds.isLoaded}
            @click=${() => (playing ? this.stop() : this.play())}
          >
            ${playing ? stopIcon : playIcon}<span>${label}</span>
          </button>
          ${after}
        </div>
      </main>
      ${showers > 0 ? keyed(showers, html`<toy-confetti></toy-confetti>`) : nothing}
    `;
  }
}
