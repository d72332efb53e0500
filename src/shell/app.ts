import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Family } from '../core/family.ts';
import type { GameEntry } from '../core/game-view.ts';
import { DRUMS, INSTRUMENTS } from '../core/sound.ts';
import type { StorageTrouble } from '../core/store.ts';
import { GAMES } from '../games/registry.ts';
import type { Emitted } from '../ui/events.ts';
import { replaceRoute } from '../ui/navigation.ts';
import { BAND, TODAY } from './home/home-layout.ts';
import './home/home-screen.ts';
import { offlineFailure, offlineNote } from './home/offline-note.ts';
import type { TileSounds } from './home/tile-sounds.ts';
import type { GameSetup } from './host/game-host.ts';
import { Household } from './household.ts';
import { Installer } from './installer.ts';
import { followLanguage } from './language.ts';
import './lazy-page.ts';
import { Offline } from './offline.ts';
import { REPORT, Router } from './router.ts';
import type { Services } from './services.ts';
import type { LessonSetup } from './today/lesson-controller.ts';

const PARENTS = 'parents';

/** Shows the screen that the route names, and holds what all screens share. */
@customElement('fanfare-app')
export class FanfareApp extends LitElement {
  @property({ attribute: false }) storageTrouble?: StorageTrouble;

  private readonly router = new Router(this, [
    ...[...GAMES, TODAY, BAND].map(({ id }) => id),
    PARENTS,
    REPORT,
  ]);
  private readonly offline = new Offline(this);
  private readonly installer = new Installer(this);
  readonly household: Household;

  private warmth: 'cold' | 'warming' | 'warm' = 'cold';
  private needsFamily = false;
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

  /** Reading the family makes a first child, which a visit to a shared report must not do. */
  rereadFamily(): void {
    if (this.needsFamily) void this.household.reload();
  }

  protected override updated(): void {
    if (!this.needsFamily && this.router.route.page !== REPORT) {
      this.needsFamily = true;
      this.rereadFamily();
    }
    const isAtHome = this.router.route.page === '';
    if (isAtHome && this.offline.status.phase === 'ready' && this.warmth === 'cold') {
      void this.warmUp();
    }
    // An update reloads the page, which must lose nothing that is waiting to be saved.
    const isSafe = this.storageTrouble?.isSafeToClose ?? true;
    this.offline.setAtRest(isAtHome && isSafe && this.warmth !== 'warming');
    const { family } = this.household;
    if (family) void followLanguage(family.device, this.offline.saveLanguage);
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
      import('./today/today-screen.ts'),
    ]);
    this.tileSounds = await loadTileSounds(player);
    await player.load([...INSTRUMENTS, ...DRUMS]);
  }

  protected override render(): unknown {
    const { route } = this.router;
    const { family } = this.household;
    if (route.page === REPORT) return keyed(route, this.renderSharedReport());
    // The home screen also holds what must come before a game: who is playing, or what blocks storage.
    const isHeldUp = family
      ? this.household.mustAsk && route.page !== PARENTS
      : this.storageTrouble;
    if (route.page === '' || isHeldUp) return this.renderHome(family);
    if (!family) return nothing;
    if (route.page === TODAY.id) return keyed(route, this.renderToday(family));
    if (route.page === BAND.id) return keyed(route, this.renderBand(family));
    const entry = GAMES.find(({ id }) => id === route.page);
    return keyed(route, entry ? this.renderGame(entry, family) : this.renderParents(family));
  }

  private renderHome(family: Family | undefined): TemplateResult {
    return html`<home-screen
      .store=${this.services.store}
      .family=${family}
      .offline=${this.offline.status}
      .installWay=${this.installer.way}
      .trouble=${this.storageTrouble}
      .asksWho=${this.household.mustAsk}
      @click=${(click: Event) => family && this.tileSounds?.(click, family.device.muted)}
      @install=${() => this.installer.prompt()}
      @retry-download=${() => this.offline.retry()}
    ></home-screen>`;
  }

  private renderGame(entry: GameEntry, family: Family): unknown {
    const { store, loadPlayer, loadMicrophone } = this.services;
    const route = this.router.route.options;
    const load = async (): Promise<{ setup: GameSetup; closed: unknown }> => {
      const [game, player, microphone, records] = await Promise.all([
        entry.load(),
        loadPlayer(),
        entry.needsMicrophone ? loadMicrophone() : undefined,
        store.recordsOf(family.current.id),
        import('./host/game-host.ts'),
      ]);
      const { hiddenGames, isTodayFirst } = family.current;
      const mayBeClosed =
        hiddenGames.includes(entry.id) || (isTodayFirst && entry.group === 'more');
      return {
        setup: { entry, game, player, microphone, records, route },
        closed:
          mayBeClosed &&
          (await (await import('./today/closed-game.ts')).closedGame(entry, family, records)),
      };
    };
    const content = ({ setup, closed }: Awaited<ReturnType<typeof load>>): unknown =>
      closed ||
      html`<game-host
        .setup=${setup}
        .family=${family}
        .trouble=${this.storageTrouble}
        @leave-route=${() => replaceRoute(entry.id)}
      ></game-host>`;
    return keyed(
      family.current.id,
      html`<lazy-page .game=${entry} .load=${load} .content=${content}></lazy-page>`,
    );
  }

  private renderToday(family: Family): unknown {
    const { store, loadPlayer, loadMicrophone } = this.services;
    const load = async (): Promise<LessonSetup> => {
      const [player, records] = await Promise.all([
        loadPlayer(),
        store.recordsOf(family.current.id),
        import('./today/today-screen.ts'),
      ]);
      return { player, records, loadMicrophone };
    };
    const content = (setup: unknown): TemplateResult =>
      html`<today-screen
        .setup=${setup}
        .family=${family}
        .trouble=${this.storageTrouble}
      ></today-screen>`;
    return keyed(
      family.current.id,
      html`<lazy-page .game=${TODAY} .load=${load} .content=${content}></lazy-page>`,
    );
  }

  private renderSharedReport(): TemplateResult {
    return html`<lazy-page
      .load=${() => import('../parents/share/shared-report.ts')}
      .content=${() => html`<shared-report></shared-report>`}
    ></lazy-page>`;
  }

  private renderBand(family: Family): unknown {
    const load = async (): Promise<unknown> =>
      (await import('./band/setup.ts')).loadBand(this.services, family.current);
    const content = (setup: unknown): TemplateResult =>
      html`<band-screen .setup=${setup} .family=${family}></band-screen>`;
    return keyed(
      family.current.id,
      html`<lazy-page .game=${BAND} .load=${load} .content=${content}></lazy-page>`,
    );
  }

  private renderParents(family: Family): TemplateResult {
    const { status } = this.offline;
    const load = async (): Promise<unknown> =>
      (await import('../parents/services.ts')).loadParentServices(this.services);
    const content = (services: unknown): TemplateResult =>
      html`<parents-area
        .services=${services}
        .family=${family}
        .linkToKeep=${this.router.route.options.keep}
        .offlineNote=${offlineFailure(status) ?? offlineNote(status)}
        .trouble=${this.storageTrouble}
      ></parents-area>`;
    return html`<lazy-page .load=${load} .content=${content}></lazy-page>`;
  }
}
