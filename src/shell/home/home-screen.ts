import { msg } from '@lit/localize';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import installIcon from 'icon:material-symbols/install-mobile-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Best, Child } from '../../core/records.ts';
import type { Store } from '../../core/store.ts';
import { GAMES } from '../../games/registry.ts';
import { alert, alertStyles } from '../../ui/alert.ts';
import { muteButton, roundButton } from '../../ui/buttons.ts';
import '../../ui/credits.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { signal } from '../../ui/events.ts';
import { base, screen, toys } from '../../ui/styles.ts';
import type { Installer } from '../installer.ts';
import type { OfflineStatus } from '../offline.ts';
import './game-tile.ts';
import { homeStyles } from './home-styles.ts';
import './ios-steps.ts';
import { offlineFailure, offlineNote, offlineNoteStyles } from './offline-note.ts';

/**
 * A tile for each game, and whether the app is ready to play offline.
 *
 * @fires mute
 * @fires install - Asks for the browser's own install prompt.
 * @fires retry-download
 */
@customElement('home-screen')
export class HomeScreen extends LitElement {
  static override styles = [
    base,
    screen,
    toys,
    alertStyles,
    dialogStyles,
    offlineNoteStyles,
    homeStyles,
  ];

  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) child?: Child;
  @property({ type: Boolean }) muted = false;
  @property({ attribute: false }) offline!: OfflineStatus;
  @property() installWay: Installer['way'] = 'none';
  @property() storageFailure?: string;

  @state() private bests: readonly Best[] = [];
  @state() private sheet?: { heading: string; content: TemplateResult };

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('child') || !this.child) return;
    void this.store.bests(this.child.id).then((bests) => (this.bests = bests));
  }

  private starsIn(game: string): number {
    return this.bests.reduce((sum, best) => sum + (best.game === game ? best.totalStars : 0), 0);
  }

  private install(): void {
    if (this.installWay === 'prompt') signal(this, 'install');
    else this.sheet = { heading: msg('Install Fanfare'), content: html`<ios-steps></ios-steps>` };
  }

  private showCredits(): void {
    this.sheet = { heading: msg('Credits'), content: html`<app-credits></app-credits>` };
  }

  private renderSheet(): TemplateResult | typeof nothing {
    if (!this.sheet) return nothing;
    const close = (): void => (this.sheet = undefined);
    return dialog({
      heading: this.sheet.heading,
      onDismiss: close,
      content: html`
        <div class="sheet" tabindex="0">${this.sheet.content}</div>
        <button class="toy pill" autofocus @click=${close}>${msg('Close')}</button>
      `,
    });
  }

  protected override render(): TemplateResult {
    const failure = offlineFailure(this.offline);
    return html`
      <header>
        <h1>${trumpet} ${msg('Fanfare')}</h1>
        ${
          this.installWay === 'none'
            ? nothing
            : roundButton(msg('Install'), installIcon, () => this.install())
        }
        ${muteButton(this, this.muted)}
      </header>
      <main>
        ${GAMES.map(
          (entry) => html`<game-tile .entry=${entry} .stars=${this.starsIn(entry.id)}></game-tile>`,
        )}
      </main>
      ${this.storageFailure ? alert(this.storageFailure) : nothing}
      ${failure ? alert(failure, () => signal(this, 'retry-download')) : nothing}
      <footer>
        ${offlineNote(this.offline)}
        <button @click=${this.showCredits}>${msg('Credits')}</button>
      </footer>
      ${this.renderSheet()}
    `;
  }
}
