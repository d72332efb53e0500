import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { keysOf } from '../core/growing.ts';
import { localDay } from '../platform/clock.ts';
import type { Family } from '../platform/storage/family.ts';
import type { Options } from '../core/records.ts';
import type { StorageTrouble } from '../platform/storage/service.ts';
import { bestOn } from '../core/summary.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { backdrop, backdropStyles } from '../ui/backdrop.ts';
import { goHome, homeButton } from '../ui/buttons.ts';
import { descendants } from '../ui/descendants.ts';
import { showCertificate } from './certificate.ts';
import { emit, signal, type Emitted } from '../ui/events.ts';
import { troubleAlert } from '../ui/trouble-alert.ts';
import { storageCause } from '../ui/storage-words.ts';
import { base, screen, toys } from '../ui/styles.ts';
import { GameController } from './game-controller.ts';
import './game-notice.ts';
import type { GameRunner } from './game-runner.ts';
import './goodbye.ts';
import './grown-up-dialog.ts';
import './pause-dialog.ts';
import './play-screen.ts';
import './question-dialog.ts';
import './result-dialog.ts';
import type { Session } from './session.ts';
import type { GameSetup } from './setup.ts';
import './start-screen.ts';
import type { Result } from './status.ts';

/** The latest drawing of an element and of all within it. One that threw is a rejection. */
const drawings = (root: Element): Promise<unknown>[] =>
  [root, ...descendants(root)].flatMap((each) =>
    each instanceof LitElement ? each.updateComplete : [],
  );

/**
 * Hosts one game for one child, and draws the screen that its controller's status calls for.
 *
 * @fires next - From the button that `nextLabel` names.
 * @fires skip - From that button in the pause of a game that needs the microphone, which may never work.
 * @fires leave - From Home, in a lesson, which may have an end to show first.
 * @fires leave-route - The game is no longer the one that `setup.route` asks for.
 * @fires mute
 */
@customElement('game-host')
export class GameHost extends LitElement {
  static override styles = [
    base,
    screen,
    toys,
    backdropStyles,
    alertStyles,
    css`
      .middle {
        width: min(100%, 30em);
        margin: auto;
      }
    `,
  ];

  /** Read once. Another game or another child takes another element. */
  @property({ attribute: false }) setup!: GameSetup;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) trouble?: StorageTrouble;
  /** Names a button that stands in place of "Play again", and in a toy's top bar. */
  @property() nextLabel?: string;

  private controller!: GameController;

  private get runner(): GameRunner {
    return this.controller.runner;
  }

  /** An error takes this element off the page. Only a game that caused it is then set aside. */
  override disconnectedCallback(): void {
    const { session, records } = this.hasUpdated ? this.runner : {};
    const drawn = Promise.all(drawings(this));
    super.disconnectedCallback();
    const setAside = (error: unknown): void => {
      if (session) records?.setAside(error);
    };
    if (session?.fault) setAside(session.fault);
    else drawn.catch(setAside);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.controller = new GameController(this, this.setup, this.family);
    if (changed.has('family')) this.controller.followFamily(this.family);
  }

  private turnSoundOn(): void {
    this.setup.player.muted = false;
    emit(this, 'mute', false);
  }

  /** The dialog has said that the game needs sound, so going on means turning it on. */
  private continue(): void {
    if (this.controller.lacksSound) this.turnSoundOn();
    this.controller.continue();
  }

  /** A lesson has no start screen to go back to. */
  private changeGame(): void {
    if (this.hasStartScreen) this.controller.changeGame();
    else this.goHome();
  }

  private goHome(): void {
    // What the child did is stored before the lesson looks.
    this.runner.session?.pause();
    if (this.setup.lesson) signal(this, 'leave');
    else goHome();
  }

  private get hasStartScreen(): boolean {
    return !this.setup.lesson && !this.setup.game.rules.isToy;
  }

  private deleteTune({ detail }: Emitted<'delete-tune'>): void {
    const tune = this.runner.snapshot.tunes.find(({ id }) => id === detail);
    if (tune) this.runner.saveTune({ ...tune, isDeleted: true });
  }

  private renderNotice(): TemplateResult {
    const { sounds, lacksSound } = this.controller;
    const { player, microphone } = this.setup;
    const isPaused = this.runner.status.name === 'paused';
    return html`<game-notice
      .progress=${sounds.progress}
      .loadError=${sounds.error}
      .isBlocked=${player.blocked}
      .lacksSound=${lacksSound}
      .microphoneFailure=${isPaused ? microphone?.failure : undefined}
      @retry-sound=${() => sounds.retry()}
      @sound-on=${() => (isPaused ? this.continue() : this.turnSoundOn())}
    ></game-notice>`;
  }

  private renderQuestion(isReplacing: boolean, confirm: () => void): TemplateResult {
    return html`<question-dialog
      .animal=${this.family.current.animal}
      .isReplacing=${isReplacing}
      @continue=${this.continue}
      @confirm=${confirm}
      @dismiss=${() => this.controller.dismissQuestion()}
    ></question-dialog>`;
  }

  private renderStart(options: Options): TemplateResult {
    const { controller, family } = this;
    const { entry, game } = this.setup;
    const { sounds } = controller;
    const { snapshot, status } = this.runner;
    const isAsking = status.name === 'asking-to-replace';
    const play = (): void => controller.play(options);
    const content = game.view.startScreen(
      options,
      snapshot.plays,
      family.current,
      snapshot.learner,
    );
    const best = content.level ? bestOn(snapshot.summary, entry.id, content.level) : undefined;
    return html`
      <start-screen
        .heading=${entry.title()}
        .content=${content}
        .bestScore=${best?.score ? game.view.describeScore(best.score.value, best.level) : undefined}
        .bestStars=${best?.stars ?? 0}
        .playerInGame=${controller.gameInHand && !isAsking ? family.current.animal : undefined}
        .canPlay=${sounds.isLoaded}
        .muted=${family.device.muted}
        @choose=${({ detail }: Emitted<'choose'>) => controller.choose(detail)}
        @sound=${({ detail }: Emitted<'sound'>) => sounds.sample(detail)}
        @certificate=${() => showCertificate(family.current, entry)}
        @play=${play}
        @continue=${this.continue}
      >
        ${this.renderNotice()}
      </start-screen>
      ${isAsking ? this.renderQuestion(true, play) : nothing}
    `;
  }

  private renderPlay(session: Session): TemplateResult {
    const { runner, family } = this;
    const { entry, game, microphone } = this.setup;
    const { snapshot, status } = runner;
    const live = session.game.state;
    // A game that is not running is drawn as it was saved, so that it never seems to be listening.
    const state = session.isRunning ? live : (game.rules.toSave?.(live) ?? live);
    const covered = status.name !== 'playing' && status.name !== 'opening-microphone';
    const restart = (): void => this.controller.restart(session);
    const keys = keysOf(family.current, localDay());
    return html`
      <play-screen
        .heading=${entry.title()}
        .status=${game.view.status(state)}
        .board=${game.view.board(state, { child: family.current, keys, tunes: snapshot.tunes })}
        .hint=${status.name === 'playing' ? game.view.hint(state) : undefined}
        .isNew=${runner.isNew}
        .covered=${covered}
        .decided=${session.isDecided}
        .muted=${family.device.muted}
        .microphone=${microphone?.state ?? 'closed'}
        .nextLabel=${game.rules.isToy ? this.nextLabel : undefined}
        @action=${({ detail, timeStamp }: Emitted<'action'>) => session.move(detail, timeStamp)}
        @stopped=${() => session.remind()}
        @delete-tune=${this.deleteTune}
        @pause=${runner.pause}
        @next=${runner.pause}
        @restart=${restart}
      >
        ${covered ? nothing : this.renderNotice()}
      </play-screen>
      <p class="unseen" aria-live="polite">
        ${session.said && keyed(session.said, html`<span>${session.said.words}</span>`)}
      </p>
      ${status.name === 'paused' ? this.renderPause(restart) : nothing}
      ${status.name === 'asking-to-restart' ? this.renderQuestion(false, restart) : nothing}
      ${status.name === 'over' ? this.renderResult(session, status.result) : nothing}
    `;
  }

  private renderPause(restart: () => void): TemplateResult {
    return html`<pause-dialog
      .canPlay=${this.controller.sounds.isLoaded}
      .canChangeGame=${this.hasStartScreen}
      .notice=${this.renderNotice()}
      .skipLabel=${this.setup.microphone && this.nextLabel}
      @continue=${this.continue}
      @restart=${restart}
      @change-game=${this.changeGame}
    ></pause-dialog>`;
  }

  private renderResult(session: Session, result: Result): TemplateResult {
    const { family } = this;
    const { plays } = this.runner.snapshot;
    const { view } = this.setup.game;
    const { state } = session.game;
    return html`<result-dialog
      .heading=${view.resultTitle(state)}
      .scene=${view.resultScene?.(state, plays, family.current)}
      .next=${view.next?.(state, plays)}
      .result=${result}
      .view=${view}
      .state=${state}
      .pin=${family.device.pin}
      .trouble=${this.trouble}
      .nextLabel=${this.nextLabel}
      .canChangeGame=${this.hasStartScreen}
      @play-again=${() => this.controller.playAgain(session)}
      @change-game=${this.changeGame}
    ></result-dialog>`;
  }

  private renderWait(notice: TemplateResult): TemplateResult {
    return html`${homeButton()}
      <main class="middle">
        <h1 class="unseen">${this.setup.entry.title()}</h1>
        ${notice}
      </main>`;
  }

  private renderScreen(): TemplateResult {
    const { status } = this.runner;
    switch (status.name) {
      case 'loading':
        return this.renderWait(this.renderNotice());
      case 'read-failed':
        if (this.trouble?.needsReload) return this.renderWait(troubleAlert(this.trouble));
        return this.renderWait(
          alert(
            msg(str`Your games could not be read. ${storageCause(status.error)}`),
            status.retry,
          ),
        );
      case 'needs-grown-up':
        return html`<grown-up-dialog></grown-up-dialog>`;
      case 'time-used-up':
        return html`<goodbye-dialog .family=${this.family}></goodbye-dialog>`;
      case 'choosing':
      case 'asking-to-replace':
        return this.renderStart(status.options);
      default:
        return this.renderPlay(status.session);
    }
  }

  protected override render(): TemplateResult {
    return html`<div class="screen" @home=${this.goHome}>
      ${guard([], () => backdrop(this.setup.entry.colour))} ${this.renderScreen()}
    </div>`;
  }
}
