import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { GameState } from '../../core/game-rules.ts';
import type { Options, SavedGame } from '../../core/records.ts';
import type { Device } from '../../core/store.ts';
import { backdrop, backdropStyles } from '../../ui/backdrop.ts';
import { emit, type Emitted } from '../../ui/events.ts';
import { base, screen } from '../../ui/styles.ts';
import { newSeed } from '../ids.ts';
import { replaceRoute } from '../router.ts';
import type { Result } from './child-record.ts';
import './goodbye.ts';
import './pause-dialog.ts';
import { newGame, playOf } from './play-log.ts';
import './play-screen.ts';
import './result-dialog.ts';
import { allows, readRequest, type RouteRequest } from './route-request.ts';
import { Session } from './session.ts';
import { SoundCheck } from './sound-check.ts';
import './sound-notice.ts';
import type { Stage } from './stage.ts';
import './start-screen.ts';

/**
 * Leads from a game's start screen through play, pauses and restarts to its result.
 *
 * @fires mute
 */
@customElement('game-host')
export class GameHost extends LitElement {
  static override styles = [base, screen, backdropStyles];

  @property({ attribute: false }) stage!: Stage;
  @property({ attribute: false }) device!: Device;

  /** What the start screen shows, or nothing while the session is on screen. */
  @state() private choosing?: Options;
  @state() private session?: Session;
  @state() private result?: Result;
  @state() private isResting = false;

  private request?: RouteRequest;
  private sounds!: SoundCheck;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.pauseIfHidden);
    addEventListener('pagehide', this.pause);
  }

  override disconnectedCallback(): void {
    document.removeEventListener('visibilitychange', this.pauseIfHidden);
    removeEventListener('pagehide', this.pause);
    this.pause();
    super.disconnectedCallback();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.open();
    this.stage.player.muted = this.device.muted;
    if (changed.has('device') && this.lacksSound) this.pause();
  }

  private get lacksSound(): boolean {
    const options = this.choosing ?? this.session?.game.state.options;
    return this.device.muted && !!options && this.stage.game.rules.needsSound(options);
  }

  private open(): void {
    const { game, player, record, route } = this.stage;
    const { savedGame, plays } = record;
    this.sounds = new SoundCheck(this, player, this.pause);
    this.request = readRequest(game.rules, route, plays);
    this.session = savedGame && this.sessionOf(savedGame);
    if (savedGame && allows(this.request, savedGame)) {
      void this.sounds.need(game.rules.voices(savedGame.state.options));
    } else {
      this.showStartScreen(this.request?.options);
    }
  }

  private sessionOf(saved: SavedGame<GameState>): Session {
    const { game, player, record } = this.stage;
    return new Session(game.rules, saved, {
      player,
      changed: () => this.requestUpdate(),
      finish: (play) => (this.result = record.log(play)),
      save: (current) => {
        record.saveGame(current, game.rules);
        // The address must not ask for another game, or a reload would not resume this one.
        if (this.isConnected && !allows(this.request, current)) this.dropRequest();
      },
    });
  }

  /** The daily limit never cuts into a game. It is asked only on the way to another. */
  private restIfDue(): boolean {
    const { child, record } = this.stage;
    this.pause();
    this.isResting = record.minutesToday >= (child.dailyLimitMinutes ?? Infinity);
    return this.isResting;
  }

  private showStartScreen(options?: Options): void {
    const { game, record } = this.stage;
    if (this.restIfDue()) return;
    this.choosing = options ?? game.rules.nextOptions(record.plays, record.settings);
    void this.sounds.need(game.rules.voices(this.choosing));
  }

  private dropRequest(): void {
    this.request = undefined;
    replaceRoute(this.stage.entry.id);
  }

  private changeGame(): void {
    this.dropRequest();
    this.showStartScreen();
  }

  private choose({ detail: options }: Emitted<'choose'>): void {
    this.stage.record.saveSettings(options);
    this.showStartScreen(options);
  }

  private abandon(): void {
    const { session, stage } = this;
    const play = session && !session.isDecided && playOf(stage.game.rules, session.game);
    if (play) stage.record.log(play);
  }

  private begin(options: Options, seed = newSeed()): void {
    const { game, player, record } = this.stage;
    if (this.restIfDue()) return;
    this.abandon();
    player.stop();
    player.wake();
    this.choosing = this.result = undefined;
    this.session = this.sessionOf(newGame(game.rules, record.shelf, options, seed));
    if (!this.lacksSound) this.session.resume();
  }

  private async playAgain(finished: Session): Promise<void> {
    const { game, player, record } = this.stage;
    const options = game.rules.nextOptions(record.plays, finished.game.state.options);
    player.wake();
    await this.sounds.need(game.rules.voices(options));
    if (this.session !== finished || !this.isConnected) return;
    if (this.sounds.isLoaded) this.begin(options);
    else this.choosing = options;
  }

  private continue(): void {
    const { player } = this.stage;
    if (this.lacksSound) {
      emit(this, 'mute', false);
      player.muted = false;
    }
    player.wake();
    this.session?.resume();
  }

  private readonly pause = (): void => this.session?.pause();

  private readonly pauseIfHidden = (): void => {
    if (document.hidden) this.pause();
  };

  private renderNotice(): TemplateResult {
    return html`<sound-notice
      .problem=${this.sounds.problem}
      .lacksSound=${this.lacksSound}
      @retry=${() => this.sounds.retry()}
    ></sound-notice>`;
  }

  private renderStart(options: Options): TemplateResult {
    const { entry, game, record, child } = this.stage;
    return html`
      <start-screen
        .heading=${entry.title()}
        .content=${game.view.startScreen(options, record.plays, child)}
        .canPlay=${this.sounds.isLoaded}
        .muted=${this.device.muted}
        @choose=${this.choose}
        @sound=${({ detail }: Emitted<'sound'>) => this.sounds.sample(detail)}
        @play=${() => this.begin(options, this.request?.seed)}
      >
        ${this.renderNotice()}
      </start-screen>
    `;
  }

  private renderPlay(session: Session): TemplateResult {
    const {
      entry,
      game: { view },
      record,
      child,
    } = this.stage;
    const { state } = session.game;
    const result = session.isOver ? this.result : undefined;
    const covered = session.paused || session.isOver;
    return html`
      <play-screen
        .heading=${entry.title()}
        .status=${view.status(state)}
        .board=${view.board(state)}
        .hint=${view.hint(state)}
        .isNew=${record.plays.every(({ outcome }) => outcome === 'abandoned')}
        .covered=${covered}
        .decided=${session.isDecided}
        .muted=${this.device.muted}
        @action=${({ detail }: Emitted<'action'>) => session.act(detail)}
        @pause=${this.pause}
        @restart=${() => this.begin(state.options)}
      >
        ${covered ? nothing : this.renderNotice()}
      </play-screen>
      ${
        result
          ? html`<result-dialog
              .heading=${view.resultTitle(state)}
              .scene=${view.resultScene?.(state, record.plays, child)}
              .result=${result}
              .view=${view}
              .state=${state}
              .pin=${this.device.pin}
              @play-again=${() => this.playAgain(session)}
              @change-game=${this.changeGame}
            ></result-dialog>`
          : nothing
      }
      ${
        session.paused && !result
          ? html`<pause-dialog
              .canPlay=${this.sounds.isLoaded}
              .notice=${this.renderNotice()}
              @continue=${this.continue}
              @restart=${() => this.begin(state.options)}
              @change-game=${this.changeGame}
            ></pause-dialog>`
          : nothing
      }
    `;
  }

  private renderScreen(): TemplateResult | undefined {
    if (this.isResting) return html`<goodbye-dialog .child=${this.stage.child}></goodbye-dialog>`;
    if (this.choosing) return this.renderStart(this.choosing);
    return this.session && this.renderPlay(this.session);
  }

  protected override render(): TemplateResult {
    return html`
      <div class="screen">${backdrop(this.stage.entry.colour)} ${this.renderScreen()}</div>
    `;
  }
}
