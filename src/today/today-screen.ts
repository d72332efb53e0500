import { msg, str } from '@lit/localize';
import playIcon from 'icon:material-symbols/play-arrow-rounded';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { causeOf } from '../core/errors.ts';
import type { Family } from '../platform/storage/family.ts';
import type { StorageTrouble } from '../platform/storage/service.ts';
import { alert, alertStyles } from '../ui/alert.ts';
import { bigHomeButton, homeButton, muteButton } from '../ui/buttons.ts';
import { TODAY } from '../ui/destinations.ts';
import { emit } from '../ui/events.ts';
import { troubleAlert } from '../ui/trouble-alert.ts';
import { base, screen, toys } from '../ui/styles.ts';
import '../host/game-host.ts';
import '../host/goodbye.ts';
import { LessonController } from './lesson-controller.ts';
import './lesson-end.ts';
import { meadow, meadowStyles } from './meadow.ts';
import type { LessonSetup, Position } from './position.ts';
import type { LessonReading } from './read-lesson.ts';
import './trail.ts';

/**
 * The day's lesson: its trail, each of its games in turn, and its end.
 *
 * @fires mute
 */
@customElement('today-screen')
export class TodayScreen extends LitElement {
  static override styles = [
    base,
    screen,
    toys,
    meadowStyles,
    alertStyles,
    css`
      header {
        display: flex;
        align-items: center;
        justify-content: space-between;
      }
      h1 {
        font-size: var(--text-title);
        line-height: 1;
        text-align: center;
      }
      main {
        display: flex;
        flex: 1;
        flex-direction: column;
        justify-content: center;
        gap: var(--gap);
        min-height: 0;
      }
      today-trail,
      lesson-end {
        position: relative;
        flex: 1;
        min-height: 0;
      }
      main > p {
        font-size: var(--text-large);
        text-align: center;
      }
      .go {
        flex: none;
        align-self: center;
        min-width: min(100%, 9em);
        margin-bottom: var(--edge);
      }
      .away {
        visibility: hidden;
      }
    `,
  ];

  /** Read once. Another child takes another element. */
  @property({ attribute: false }) setup!: LessonSetup;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) trouble?: StorageTrouble;
  @property({ attribute: false }) destination = TODAY;
  /** What a finished lesson shows, if not the band. */
  @property({ attribute: false }) ending?: (lesson: LessonReading) => TemplateResult;

  @query('.go') private goButton?: HTMLButtonElement | null;

  private controller!: LessonController;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('family');
    if (!this.hasUpdated)
      this.controller = new LessonController(this, this.setup, () => this.family);
    // The family is made afresh whenever the tab comes back, and at midnight.
    else if (before && before.current !== this.family.current) this.controller.refresh();
    this.setup.player.muted = this.family.device.muted;
  }

  protected override updated(): void {
    if (!this.shadowRoot?.activeElement) this.goButton?.focus();
  }

  /** The notice has said that the games need sound, so starting means turning it on. */
  private start(): void {
    if (this.family.device.muted) this.turnSoundOn();
    this.controller.start();
  }

  private turnSoundOn(): void {
    this.setup.player.muted = false;
    emit(this, 'mute', false);
  }

  private renderTrail(position: Position): TemplateResult {
    const { phase, sounds } = this.controller;
    return html`
      <today-trail
        .stops=${position.stops}
        .animal=${this.family.current.animal}
        .destination=${this.destination}
      ></today-trail>
      <game-notice
        .progress=${sounds.progress}
        .loadError=${sounds.error}
        .lacksSound=${this.family.device.muted}
        @retry-sound=${() => sounds.retry()}
        @sound-on=${this.turnSoundOn}
      ></game-notice>
      <button
        class="toy go ${phase === 'waiting' ? '' : 'away'}"
        ?disabled=${!sounds.isLoaded}
        @click=${this.start}
      >
        ${playIcon} ${msg('Start')}
      </button>
    `;
  }

  private renderMain(): unknown {
    const { position, phase, failure } = this.controller;
    if (failure && this.trouble?.needsReload) return troubleAlert(this.trouble);
    if (failure)
      return alert(
        msg(str`This page could not be loaded: ${causeOf(failure.error)}`),
        failure.retry,
      );
    if (!position) return nothing;
    if (position.round) return this.renderTrail(position);
    if (!position.lesson.isFinished)
      return html`<p>
          ${msg('There is nothing for Today. A parent can choose the games under Children.')}
        </p>
        ${bigHomeButton()}`;
    if (this.ending) return this.ending(position.lesson);
    return html`<lesson-end
      .lesson=${position.lesson}
      .stops=${position.stops}
      .isFresh=${phase === 'celebrating'}
    ></lesson-end>`;
  }

  protected override render(): TemplateResult {
    const { controller, family } = this;
    if (controller.phase === 'playing')
      return html`<game-host
        .setup=${controller.position?.round}
        .family=${family}
        .trouble=${this.trouble}
        .nextLabel=${msg('Next')}
        @next=${() => controller.goOn()}
        @skip=${() => controller.skip()}
        @leave=${() => controller.leave()}
      ></game-host>`;
    const { lesson, round } = controller.position ?? {};
    const isDayOver = !round && lesson?.hasTime === false;
    if (isDayOver && !lesson.isFinished)
      return html`<div class="screen">
        ${guard([], meadow)}<goodbye-dialog .family=${family}></goodbye-dialog>
      </div>`;
    return html`
      <div class="screen">
        ${guard([], meadow)}
        <header>
          <span class=${isDayOver ? 'away' : ''}>${homeButton()}</span>
          <h1>${this.destination.title()}</h1>
          ${muteButton(this, family.device.muted)}
        </header>
        <main>${this.renderMain()}</main>
      </div>
    `;
  }
}
