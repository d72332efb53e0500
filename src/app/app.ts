import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Family } from '../platform/storage/family.ts';
import { hasOlderLook } from '../core/growing.ts';
import { localDay } from '../platform/clock.ts';
import { showLook } from '../ui/look.ts';
import { DRUMS, INSTRUMENTS } from '../core/sound.ts';
import type { StorageTrouble } from '../platform/storage/service.ts';
import { GAMES } from '../games/registry.ts';
import { afterPaint } from '../ui/after-paint.ts';
import type { Emitted } from '../ui/events.ts';
import { BAND, FIRST_GRADE, TODAY } from '../ui/destinations.ts';
import './home/home-screen.ts';
import type { TileSounds } from './home/tile-sounds.ts';
import { Household } from './household.ts';
import { Installer } from '../platform/offline/installer.ts';
import { followLanguage } from '../platform/language/follow-language.ts';
import { Offline } from '../platform/offline/offline.ts';
import type * as Pages from './pages.ts';
import { isForAnyone, PARENTS, parseRoute, PRACTICE, Router, SHARED_PAGES } from './router.ts';
import type { Services } from '../platform/services.ts';

/** Shows the screen that the route names, and holds what all screens share. */
@customElement('fanfare-app')
export class FanfareApp extends LitElement {
  @property({ attribute: false }) storageTrouble?: StorageTrouble;

  private readonly router = new Router(this, [
    ...[...GAMES, TODAY, BAND].map(({ id }) => id),
    PARENTS,
    PRACTICE,
    FIRST_GRADE.id,
    ...SHARED_PAGES,
  ]);
  private readonly offline = new Offline(this);
  private readonly installer = new Installer(this);
  readonly household: Household;

  /** Until they have loaded, every route shows the home screen. */
  @state() private pages?: typeof Pages;
  @state() private pagesError?: unknown;

  private warmth: 'cold' | 'warming' | 'warm' = 'cold';
  private needsFamily = false;
  private needsPages = false;
  private tileSounds?: TileSounds;

  constructor(private readonly services: Services) {
    super();
    this.household = new Household(this, services.store);
  }

  /** The home screen takes its styles from the page. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override firstUpdated(): void {
    this.offline.start();
    this.addEventListener('mute', (event) => {
      this.household.changeDevice({ muted: (event as Emitted<'mute'>).detail });
    });
  }

  /** Reading the family makes a first child, which a visit to a shared report or tune must not do. */
  rereadFamily(): void {
    if (this.needsFamily) void this.household.reload();
  }

  /** May be called before the app is on the page, so that the read overlaps the first paint. */
  async readFamily(): Promise<void> {
    if (this.needsFamily || SHARED_PAGES.includes(parseRoute(location.hash).page)) return;
    this.needsFamily = true;
    await this.household.reload();
  }

  protected override updated(): void {
    void this.readFamily();
    const isAtHome = this.router.route.page === '';
    if (!this.needsPages && (!isAtHome || this.household.family)) void this.loadPages(isAtHome);
    if (isAtHome && this.pages && this.offline.status.phase === 'ready' && this.warmth === 'cold') {
      void this.warmUp();
    }
    // An update reloads the page, which must lose nothing that is waiting to be saved.
    const isSafe = this.storageTrouble?.isSafeToClose ?? true;
    this.offline.setAtRest(isAtHome && isSafe && this.warmth !== 'warming');
    const { family } = this.household;
    if (family) showLook(hasOlderLook(family.current, localDay()));
    if (family) void followLanguage(family.device, this.offline.saveLanguage);
  }

  /** At home they wait, as running their script would hold up the child's own picture. */
  private async loadPages(isAtHome: boolean): Promise<void> {
    this.needsPages = true;
    if (isAtHome) await afterPaint();
    try {
      this.pages = await import('./pages.ts');
    } catch (error) {
      this.pagesError = error;
    }
  }

  /** While a child picks a tile, loads from the device what the games share. */
  private async warmUp(): Promise<void> {
    this.warmth = 'warming';
    // If this fails, the game that needs it says so.
    await this.loadShared().catch(() => null);
    this.warmth = 'warm';
    this.requestUpdate();
  }

  private async loadShared(): Promise<void> {
    const [{ loadTileSounds }, player] = await Promise.all([
      import('./home/tile-sounds.ts'),
      this.services.loadPlayer(),
      import('../today/today-screen.ts'),
    ]);
    this.tileSounds = await loadTileSounds(player);
    await player.load([...INSTRUMENTS, ...DRUMS]);
  }

  protected override render(): unknown {
    const { pages, services, storageTrouble: trouble } = this;
    const { route } = this.router;
    const { family } = this.household;
    if (SHARED_PAGES.includes(route.page) && pages)
      return keyed(route, pages.sharedPage(route, services));
    // The home screen also holds what must come before a game: who is playing, or what blocks storage.
    const isHeldUp = family ? this.household.mustAsk && !isForAnyone(route) : trouble;
    if (route.page === '' || isHeldUp || !pages) return this.renderHome(this.household.players);
    if (!family) return nothing;
    const offline = this.offline.status;
    const { players = family } = this.household;
    return keyed(route, pages.familyPage({ route, services, family, players, trouble, offline }));
  }

  private renderHome(family: Family | undefined): TemplateResult {
    return html`<home-screen
      .store=${this.services.store}
      .family=${family}
      .offline=${this.offline.status}
      .installWay=${this.installer.way}
      .trouble=${this.storageTrouble}
      .loadError=${this.router.route.page ? this.pagesError : undefined}
      .asksWho=${this.household.asksAtHome}
      @click=${(click: Event) => family && this.tileSounds?.(click, family.device.muted)}
      @install=${() => this.installer.prompt()}
      @retry-download=${() => this.offline.retry()}
    ></home-screen>`;
  }
}
