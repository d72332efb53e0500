import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { causeOf } from '../core/errors.ts';
import type { Family } from '../core/family.ts';
import type { Child } from '../core/records.ts';
import type { SoundPlayer } from '../core/sound.ts';
import type { Store } from '../core/store.ts';
import { alert } from '../ui/alert.ts';
import { animalPicture, childName } from '../ui/animals.ts';
import { homeButton } from '../ui/buttons.ts';
import type { Emitted } from '../ui/events.ts';
import './about-tab.ts';
import './children/children-tab.ts';
import { loadGames, type LoadedGame } from './games.ts';
import './gate.ts';
import './report/progress-tab.ts';
import { Speaker } from './speaker.ts';
import { calm } from './styles.ts';
import { tabList, tabStyles } from './tab-list.ts';

type Tab = 'progress' | 'children' | 'about';

/** Long enough to pick a file or print, which hide the page on a phone. */
const LOCK_AFTER_HIDDEN_MS = 120_000;

/** The gate, and the tabs behind it. It is made anew on each visit, and so is locked again. */
@customElement('parents-area')
export class ParentsArea extends LitElement {
  static override styles = [
    calm,
    tabStyles,
    css`
      :host {
        min-height: 100dvh;
        padding: max(14px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right))
          max(28px, env(safe-area-inset-bottom)) max(12px, env(safe-area-inset-left));
        box-sizing: border-box;
        background: var(--paper);
        font-size: 1.0625rem;
      }
      .page {
        max-width: 1040px;
        margin: auto;
      }
      h1 {
        flex: 1 0 auto;
        font-size: 1.5em;
      }
      .gate {
        justify-self: center;
        width: min(100%, 24em);
        margin-top: 6vh;
        text-align: center;
      }
      .button bdi {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @media print {
        :host {
          min-height: 0;
          padding: 0;
          background: none;
          font-size: 9.5pt;
          print-color-adjust: exact;
        }
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) loadPlayer!: () => Promise<SoundPlayer>;
  @property({ attribute: false }) offlineNote?: TemplateResult | string;
  @property() storageFailure?: string;

  @state() private isUnlocked = false;
  @state() private tab: Tab = 'progress';
  @state() private selectedId?: string;
  @state() private games?: readonly LoadedGame[];
  @state() private loadFailure?: string;

  @query('[aria-selected=true]') private selectedTab?: HTMLElement;

  private readonly speaker = new Speaker(this, () => this.loadPlayer());
  private hiddenAt = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.lockIfLeft);
    void this.speaker.prepare();
    loadGames().then(
      (games) => (this.games = games),
      (error: unknown) =>
        (this.loadFailure = msg(str`This page could not be loaded: ${causeOf(error)}`)),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.lockIfLeft);
  }

  private readonly lockIfLeft = (): void => {
    if (document.hidden) this.hiddenAt = Date.now();
    else if (Date.now() - this.hiddenAt > LOCK_AFTER_HIDDEN_MS) this.isUnlocked = false;
  };

  private async unlock(): Promise<void> {
    this.isUnlocked = true;
    await this.updateComplete;
    this.selectedTab?.focus({ preventScroll: true });
  }

  private renderChildPicker(selected: Child): TemplateResult | typeof nothing {
    const { children } = this.family;
    if (children.length === 1) return nothing;
    const pick = (child: Child): TemplateResult => html`
      <button
        class="button"
        aria-pressed=${child === selected}
        @click=${() => (this.selectedId = child.id)}
      >
        ${animalPicture(child.animal)} <bdi>${childName(child)}</bdi>
      </button>
    `;
    return html`<div class="row screen-only" role="group" aria-label=${msg('Child')}>
      ${children.map(pick)}
    </div>`;
  }

  private renderPanel(games: readonly LoadedGame[]): TemplateResult {
    const { family, store } = this;
    const child = family.children.find(({ id }) => id === this.selectedId) ?? family.current;
    if (this.tab === 'about') return html`<about-tab .offlineNote=${this.offlineNote}></about-tab>`;
    const panel =
      this.tab === 'progress'
        ? html`<progress-tab
            .child=${child}
            .family=${family}
            .store=${store}
            .games=${games}
          ></progress-tab>`
        : html`<children-tab
            .child=${child}
            .family=${family}
            .store=${store}
            .games=${games}
          ></children-tab>`;
    return html`${this.renderChildPicker(child)} ${keyed(child.id, panel)}`;
  }

  private renderInside(): TemplateResult {
    const problems = [this.storageFailure, this.speaker.problem];
    return html`
      <div class="stack screen-only" ?hidden=${!problems.some(Boolean)}>
        ${problems.map((problem) => problem && alert(problem))}
      </div>
      <div
        id="panel"
        class="stack"
        role="tabpanel"
        aria-labelledby="tab-${this.tab}"
        @notes=${({ detail }: Emitted<'notes'>) => this.speaker.play(detail)}
        @select-child=${({ detail }: Emitted<'select-child'>) => (this.selectedId = detail)}
      >
        ${this.games && this.renderPanel(this.games)}
        ${this.loadFailure && alert(this.loadFailure, () => location.reload())}
      </div>
    `;
  }

  private renderGate(): TemplateResult {
    return html`
      <section class="card gate">
        <p class="note">${msg('This part is for grown-ups.')}</p>
        <parents-gate .pin=${this.family.device.pin} @unlock=${this.unlock}></parents-gate>
      </section>
    `;
  }

  protected override render(): TemplateResult {
    const labels = { progress: msg('Progress'), children: msg('Children'), about: msg('About') };
    return html`
      <div class="page stack">
        <header class="row screen-only">
          ${homeButton()}
          <h1>${msg('Parents')}</h1>
          ${this.isUnlocked ? tabList(labels, this.tab, (tab) => (this.tab = tab)) : nothing}
        </header>
        <main class="stack">${this.isUnlocked ? this.renderInside() : this.renderGate()}</main>
      </div>
    `;
  }
}
