import { msg, str } from '@lit/localize';
import trumpet from 'icon:fluent-emoji-flat/trumpet';
import installIcon from 'icon:material-symbols/install-mobile-rounded';
import lock from 'icon:material-symbols/lock-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Family } from '../../core/family.ts';
import type { Best, Child } from '../../core/records.ts';
import type { StorageTrouble, Store } from '../../core/store.ts';
import { GAMES } from '../../games/registry.ts';
import { alert, alertStyles } from '../../ui/alert.ts';
import { animalPicture, childName } from '../../ui/animals.ts';
import { muteButton } from '../../ui/buttons.ts';
import { signal } from '../../ui/events.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { base, screen, toys } from '../../ui/styles.ts';
import { setTitle } from '../../ui/title.ts';
import type { Installer } from '../installer.ts';
import type { OfflineStatus } from '../offline.ts';
import { parseRoute } from '../router.ts';
import './game-tile.ts';
import type { SheetName } from './home-sheet.ts';
import { homeStyles } from './home-styles.ts';
import { offlineFailure, offlineNote } from './offline-note.ts';

/** The page that was left last, whose link gets the focus back. */
let cameFrom: string | undefined;
addEventListener('hashchange', ({ oldURL }) => (cameFrom = parseRoute(new URL(oldURL).hash).page));

/**
 * A tile for each game, whose turn it is, and whether the app is ready to play offline.
 *
 * @fires mute
 * @fires install - Asks for the browser's own install prompt.
 * @fires retry-download
 */
@customElement('home-screen')
export class HomeScreen extends LitElement {
  static override styles = [base, screen, toys, alertStyles, homeStyles];

  @property({ attribute: false }) store!: Store;
  /** The tiles show before this has been read. */
  @property({ attribute: false }) family?: Family;
  @property({ attribute: false }) offline!: OfflineStatus;
  @property() installWay: Installer['way'] = 'none';
  @property({ attribute: false }) trouble?: StorageTrouble;

  @state() private bests: readonly Best[] = [];
  @state() private sheet?: SheetName;

  private sheetOpener?: HTMLElement;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('family') || !this.family) return;
    void this.store.bests(this.family.current.id).then((bests) => (this.bests = bests));
  }

  protected override firstUpdated(): void {
    if (cameFrom === undefined) return;
    const links = [...this.renderRoot.querySelectorAll<HTMLElement>('[data-page]')];
    const link = links.find(({ dataset }) => dataset.page === cameFrom);
    // A tile has its link only once it has been drawn.
    void this.updateComplete.then(() => link?.focus());
  }

  protected override updated(): void {
    setTitle();
  }

  private starsIn(game: string): number {
    return this.bests.reduce((sum, best) => sum + (best.game === game ? best.totalStars : 0), 0);
  }

  private async open(sheet: SheetName, { currentTarget }: Event): Promise<void> {
    this.sheetOpener = currentTarget as HTMLElement;
    await import('./home-sheet.ts');
    this.sheet = sheet;
  }

  private async closeSheet(): Promise<void> {
    this.sheet = undefined;
    await this.updateComplete;
    this.sheetOpener?.focus();
  }

  private install(event: Event): void {
    if (this.installWay === 'prompt') signal(this, 'install');
    else void this.open('ios-steps', event);
  }

  private renderChild(child: Child): TemplateResult {
    return html`
      <button
        class="toy pill child"
        aria-label=${msg(str`Who is playing? ${childName(child)}`)}
        @click=${(event: Event) => this.open('children', event)}
      >
        ${animalPicture(child.animal)} <bdi>${childName(child)}</bdi>
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { family, sheet } = this;
    const failure = offlineFailure(this.offline);
    return html`
      <div class="screen">
        <header>
          <h1>${trumpet} ${msg('Fanfare')}</h1>
          ${family && this.renderChild(family.current)}
          ${muteButton(this, family?.device.muted ?? false)}
          <a
            class="toy round"
            href="#/parents"
            data-page="parents"
            aria-label=${msg('Parents')}
            title=${msg('Parents')}
            >${lock}</a
          >
        </header>
        <main>
          ${GAMES.map((entry) => html`<game-tile data-page=${entry.id} .entry=${entry} .stars=${this.starsIn(entry.id)}></game-tile>`)}
        </main>
        ${this.trouble ? alert(msg(str`Progress is not being saved. ${storageCause(this.trouble.error)}`)) : nothing}
        ${failure ? alert(failure, () => signal(this, 'retry-download')) : nothing}
        <footer>
          <p role="status">${offlineNote(this.offline)}</p>
          ${
            this.installWay === 'none'
              ? nothing
              : html`<button class="toy pill" @click=${this.install}>
                  ${installIcon} ${msg('Install')}
                </button>`
          }
          <button class="credits" @click=${(event: Event) => this.open('credits', event)}>
            ${msg('Credits')}
          </button>
        </footer>
      </div>
      ${sheet && html`<home-sheet .name=${sheet} .family=${family} @close-sheet=${this.closeSheet}></home-sheet>`}
    `;
  }
}
