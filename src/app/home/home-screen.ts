import { msg, str } from '@lit/localize';
import installIcon from 'icon:material-symbols/install-mobile-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { causeOf } from '../../core/errors.ts';
import { isOffered, type Family } from '../../platform/storage/family.ts';
import type { Best, Child } from '../../core/records.ts';
import type { StorageTrouble, Store } from '../../platform/storage/service.ts';
import { GAMES } from '../../games/registry.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { alert } from '../../ui/alert.ts';
import { animalPicture, childName } from '../../ui/animals.ts';
import { muteButton } from '../../ui/buttons.ts';
import { signal } from '../../ui/events.ts';
import { gamePicture } from '../../ui/game-picture.ts';
import { troubleAlert } from '../../ui/trouble-alert.ts';
import { setTitle } from '../../ui/title.ts';
import type { Installer } from '../../platform/offline/installer.ts';
import type { OfflineStatus } from '../../platform/offline/offline.ts';
import { parseRoute } from '../router.ts';
import type { LessonReading } from '../../today/read-lesson.ts';
import { homeLayout } from './home-layout.ts';
import type { SheetName } from './home-sheet.ts';
import { offlineFailure, offlineNote } from './offline-note.ts';

/** The page that was left last, whose link gets the focus back. */
let cameFrom: string | undefined;
addEventListener('hashchange', ({ oldURL }) => (cameFrom = parseRoute(new URL(oldURL).hash).page));

/**
 * A tile for Today, the band and each game, whose turn it is, and whether the app is ready to play offline.
 *
 * @fires mute
 * @fires install - Asks for the browser's own install prompt.
 * @fires retry-download
 */
@customElement('home-screen')
export class HomeScreen extends LitElement {
  @property({ attribute: false }) store!: Store;
  /** The tiles show before this has been read. */
  @property({ attribute: false }) family?: Family;
  @property({ attribute: false }) offline!: OfflineStatus;
  @property() installWay: Installer['way'] = 'none';
  @property({ attribute: false }) trouble?: StorageTrouble;
  /** Why the page that was asked for cannot be shown. */
  @property({ attribute: false }) loadError?: unknown;
  /** It opens with the question who is playing. */
  @property({ type: Boolean }) asksWho = false;

  @state() private bests: readonly Best[] = [];
  @state() private lesson?: LessonReading;
  @state() private sheet?: SheetName;

  private sheetOpener?: HTMLElement;

  /** Its styles are in the page, where they dress the still home screen before any script runs. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('asksWho') && this.asksWho) void this.open('children');
    const { family } = this;
    if (!family || !changed.has('family')) return;
    const { current } = family;
    if (current === changed.get('family')?.current) return;
    if (current.id !== changed.get('family')?.current.id)
      [this.bests, this.lesson] = [[], undefined];
    // Without them a tile shows no count at all, and its game says what is wrong.
    this.readBests(current).catch(() => null);
    this.readLesson(family).catch(() => null);
  }

  private async readBests(child: Child): Promise<void> {
    await afterPaint();
    const { bests } = await (await this.store.recordsOf(child.id)).summary();
    if (child === this.family?.current) this.bests = bests;
  }

  private async readLesson(family: Family): Promise<void> {
    await afterPaint();
    const [{ readLessonAtHome }, records] = await Promise.all([
      import('../../today/read-lesson.ts'),
      this.store.recordsOf(family.current.id),
    ]);
    if (!this.isConnected) return;
    const lesson = await readLessonAtHome(records, family);
    if (family.current === this.family?.current) this.lesson = lesson;
  }

  protected override firstUpdated(): void {
    [...this.querySelectorAll('a')].find(({ hash }) => hash === `#/${cameFrom}`)?.focus();
  }

  protected override updated(): void {
    setTitle();
  }

  private starsIn(game: string): number {
    return this.bests.reduce((sum, best) => sum + (best.game === game ? best.totalStars : 0), 0);
  }

  private async open(sheet: SheetName, event?: Event): Promise<void> {
    this.sheetOpener = event?.currentTarget as HTMLElement | undefined;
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

  private renderFooter(): TemplateResult {
    const install = html`
      <button class="toy pill" @click=${this.install}>${installIcon} ${msg('Install')}</button>
    `;
    return html`
      <p role="status">${offlineNote(this.offline)}</p>
      ${this.installWay === 'none' ? nothing : install}
      <button class="credits" @click=${(event: Event) => this.open('credits', event)}>
        ${msg('Credits')}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { family, sheet } = this;
    const failure = offlineFailure(this.offline);
    const layout = homeLayout({
      controls: html`
        ${family && this.renderChild(family.current)}
        ${muteButton(this, family?.device.muted ?? false)}
      `,
      games: GAMES.filter((entry) => (family ? isOffered(entry, family) : !entry.needsMicrophone)),
      picture: gamePicture,
      starsIn: (game) => this.starsIn(game),
      isTodayDone: this.lesson?.isFinished,
      isTodayFirst: this.lesson?.isTodayFirst,
      isDayOver: this.lesson?.hasTime === false && !this.asksWho,
      isTodayOpen: this.lesson?.isOpen,
      alerts: html`
        ${this.loadError ? alert(msg(str`This page could not be loaded: ${causeOf(this.loadError)}`), () => location.reload()) : nothing}
        ${this.trouble ? troubleAlert(this.trouble) : nothing}
        ${failure ? alert(failure, () => signal(this, 'retry-download')) : nothing}
      `,
      footer: this.renderFooter(),
    });
    return html`
      ${layout}
      ${sheet && html`<home-sheet .name=${sheet} .family=${family} @close-sheet=${this.closeSheet}></home-sheet>`}
    `;
  }
}
