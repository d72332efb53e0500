import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Options } from '../../core/records.ts';
import type { Device } from '../../core/store.ts';
import { backdrop, backdropStyles } from '../../ui/backdrop.ts';
import { emit, type Emitted } from '../../ui/events.ts';
import { base, screen } from '../../ui/styles.ts';
import type { Result } from './child-record.ts';
import { Flow } from './flow.ts';
import './goodbye.ts';
import './pause-dialog.ts';
import './play-screen.ts';
import './result-dialog.ts';
import type { Session } from './session.ts';
import './sound-notice.ts';
import type { Stage } from './stage.ts';
import './start-screen.ts';

/**
 * Shows whichever of a game's screens its flow has come to.
 *
 * @fires mute
 */
@customElement('game-host')
export class GameHost extends LitElement {
  static override styles = [base, screen, backdropStyles];

  @property({ attribute: false }) stage!: Stage;
  @property({ attribute: false }) device!: Device;

  private flow!: Flow;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('stage')) this.flow = new Flow(this, this.stage);
    if (changed.has('device')) this.flow.setMuted(this.device.muted);
  }

  /** The dialog has said that the game needs sound, so going on means turning it on. */
  private continue(): void {
    if (this.flow.lacksSound) {
      emit(this, 'mute', false);
      this.flow.setMuted(false);
    }
    this.flow.resume();
  }

  private renderNotice(): TemplateResult {
    const { sounds, lacksSound } = this.flow;
    return html`<sound-notice
      .problem=${sounds.problem}
      .lacksSound=${lacksSound}
      @retry=${() => sounds.retry()}
    ></sound-notice>`;
  }

  private renderStart(options: Options): TemplateResult {
    const { flow } = this;
    const { entry, game, record, child } = this.stage;
    return html`
      <start-screen
        .heading=${entry.title()}
        .content=${game.view.startScreen(options, record.plays, child)}
        .canPlay=${flow.sounds.isLoaded}
        .muted=${this.device.muted}
        @choose=${({ detail }: Emitted<'choose'>) => flow.choose(detail)}
        @sound=${({ detail }: Emitted<'sound'>) => flow.sounds.sample(detail)}
        @play=${() => flow.play(options)}
      >
        ${this.renderNotice()}
      </start-screen>
    `;
  }

  private renderPlay(session: Session): TemplateResult {
    const { flow } = this;
    const { entry, game, record } = this.stage;
    const { state } = session.game;
    const result = session.isOver ? flow.result : undefined;
    const covered = session.paused || session.isOver;
    return html`
      <play-screen
        .heading=${entry.title()}
        .status=${game.view.status(state)}
        .board=${game.view.board(state, { child: this.stage.child, tunes: [] })}
        .hint=${game.view.hint(state)}
        .isNew=${record.plays.every(({ outcome }) => outcome === 'abandoned')}
        .covered=${covered}
        .decided=${session.isDecided}
        .muted=${this.device.muted}
        @action=${({ detail }: Emitted<'action'>) => session.act(detail)}
        @pause=${flow.pause}
        @restart=${() => flow.restart()}
      >
        ${covered ? nothing : this.renderNotice()}
      </play-screen>
      ${result ? this.renderResult(session, result) : nothing}
      ${session.paused && !result ? this.renderPause() : nothing}
    `;
  }

  private renderPause(): TemplateResult {
    const { flow } = this;
    return html`<pause-dialog
      .canPlay=${flow.sounds.isLoaded}
      .notice=${this.renderNotice()}
      @continue=${this.continue}
      @restart=${() => flow.restart()}
      @change-game=${() => flow.changeGame()}
    ></pause-dialog>`;
  }

  private renderResult({ game: { state } }: Session, result: Result): TemplateResult {
    const { flow } = this;
    const { game, record, child } = this.stage;
    return html`<result-dialog
      .heading=${game.view.resultTitle(state)}
      .scene=${game.view.resultScene?.(state, record.plays, child)}
      .next=${game.view.next?.(state, record.plays)}
      .result=${result}
      .view=${game.view}
      .state=${state}
      .pin=${this.device.pin}
      @play-again=${() => flow.playAgain()}
      @change-game=${() => flow.changeGame()}
    ></result-dialog>`;
  }

  private renderScreen(): TemplateResult | undefined {
    const { isResting, choosing, session } = this.flow;
    if (isResting) return html`<goodbye-dialog .child=${this.stage.child}></goodbye-dialog>`;
    return choosing ? this.renderStart(choosing) : session && this.renderPlay(session);
  }

  protected override render(): TemplateResult {
    return html`<div class="screen">
      ${guard([], () => backdrop(this.stage.entry.colour))} ${this.renderScreen()}
    </div>`;
  }
}
