import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { causeOf } from '../../core/errors.ts';
import type { RouteOptions } from '../../core/game-rules.ts';
import type { GameEntry } from '../../core/game-view.ts';
import type { Child } from '../../core/records.ts';
import { alert, alertStyles } from '../../ui/alert.ts';
import { backdrop, backdropStyles } from '../../ui/backdrop.ts';
import { homeButton } from '../../ui/buttons.ts';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { base, screen, toys } from '../../ui/styles.ts';
import type { Services } from '../services.ts';
import { ChildRecord } from './child-record.ts';
import type { Stage } from './game-host.ts';

/** A game's route: fetches the game, the sound and the child's record, then hands over to the host. */
@customElement('game-page')
export class GamePage extends LitElement {
  static override styles = [
    base,
    screen,
    toys,
    alertStyles,
    backdropStyles,
    css`
      .scenery {
        display: contents;
      }
      .waiting {
        flex: 1;
        width: min(60vmin, 100%);
        min-height: 0;
        margin: auto;
        opacity: 0.5;
      }
      .waiting > svg {
        width: 100%;
        height: 100%;
      }
    `,
  ];

  @property({ attribute: false }) entry!: GameEntry;
  @property({ attribute: false }) route!: RouteOptions;
  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) services!: Services;
  @property({ type: Boolean }) muted = false;

  @state() private stage?: Stage;
  @state() private failure?: string;

  protected override firstUpdated(): void {
    this.load().catch((error: unknown) => (this.failure = causeOf(error)));
  }

  private async load(): Promise<void> {
    const { entry, route, child, services } = this;
    const [game, player] = await Promise.all([
      entry.load(),
      services.loadPlayer(),
      import('./game-host.ts'),
    ]);
    const shelf = { childId: child.id, game: entry.id, schemas: game.rules.schemas };
    const record = new ChildRecord(services.store, shelf);
    await record.read();
    this.stage = { entry, game, player, record, route, child };
  }

  private renderWaiting(): TemplateResult {
    // A browser remembers a script that failed to load, so only a reload tries it again.
    return html`
      ${homeButton()}
      ${
        this.failure
          ? alert(msg(str`The game could not be loaded: ${this.failure}`), () => location.reload())
          : nothing
      }
      <div class="waiting">${this.entry.tile}</div>
    `;
  }

  protected override render(): TemplateResult {
    return html`
      <div class="scenery" ${cssVars(palette(this.entry.colour))}>${backdrop}</div>
      ${
        this.stage
          ? html`<game-host .stage=${this.stage} .muted=${this.muted}></game-host>`
          : this.renderWaiting()
      }
    `;
  }
}
