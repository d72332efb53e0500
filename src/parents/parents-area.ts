import { msg } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Family } from '../core/family.ts';
import type { Child } from '../core/records.ts';
import type { StorageTrouble } from '../core/store.ts';
import { alert } from '../ui/alert.ts';
import { animalPicture, childName } from '../ui/animals.ts';
import { homeButton } from '../ui/buttons.ts';
import type { Emitted } from '../ui/events.ts';
import { isFocusLost } from '../ui/focus.ts';
import { askToKeepStorage } from '../ui/keep-storage.ts';
import { troubleInWords } from '../ui/storage-words.ts';
import { setTitle } from '../ui/title.ts';
import './about-tab.ts';
import './backup/backup-tab.ts';
import './children/children-tab.ts';
import './gate.ts';
import { areaStyles } from './area-styles.ts';
import './report/progress-tab.ts';
import type { ParentServices } from './services.ts';
import { Speaker } from './speaker.ts';
import { calm } from './styles.ts';
import { tabList, tabStyles } from './tab-list.ts';

type Tab = 'progress' | 'children' | 'backup' | 'about';

const tabNames = (): Record<Tab, string> => ({
  progress: msg('Progress'),
  children: msg('Children'),
  backup: msg('Backup'),
  about: msg('About'),
});

/** Long enough to pick a file or print, which hide the page on a phone. */
const LOCK_AFTER_HIDDEN_MS = 120_000;
/** A few weeks of play. */
const MANY_UNSAVED_PLAYS = 40;

/** The gate, and the tabs behind it. It is made anew on each visit, and so is locked again. */
@customElement('parents-area')
export class ParentsArea extends LitElement {
  static override styles = [calm, tabStyles, areaStyles];

  @property({ attribute: false }) services!: ParentServices;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) offlineNote?: TemplateResult | string;
  @property({ attribute: false }) trouble?: StorageTrouble;

  @state() private isUnlocked = false;
  @state() private tab: Tab = 'progress';
  @state() private selectedId?: string;
  @state() private counts = { plays: 0, setAside: 0 };

  @query('[aria-selected=true]') private selectedTab?: HTMLElement;
  @query('[aria-pressed=true]') private selectedChild?: HTMLElement;

  private readonly speaker = new Speaker(this, () => this.services.loadPlayer());
  private hiddenAt = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.lockIfLeft);
    // The log is read while the parent works out the sum, so that the report is there at once.
    void this.services.reports
      .of(this.family.current.id)
      .then(() => Promise.all([this.recount(), this.speaker.prepare()]));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.lockIfLeft);
  }

  private readonly lockIfLeft = (): void => {
    if (document.hidden) {
      this.hiddenAt = Date.now();
      return;
    }
    this.services.reports.forget();
    if (Date.now() - this.hiddenAt > LOCK_AFTER_HIDDEN_MS) this.isUnlocked = false;
  };

  private async recount(): Promise<void> {
    this.counts = await this.services.store.count();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('family');
    if (before && before.children.length !== this.family.children.length) this.noteChangedLog();
  }

  protected override updated(changed: PropertyValues<this>): void {
    setTitle(...(this.isUnlocked ? [tabNames()[this.tab]] : []), msg('Parents'));
    // Adding, removing or joining a child replaces the panel, and the button that did it.
    const before = changed.get('family');
    if (before && before.children.length !== this.family.children.length && isFocusLost())
      (this.selectedChild ?? this.selectedTab)?.focus();
  }

  private noteChangedLog(): void {
    this.services.reports.forget();
    void this.recount();
  }

  private async show(tab: Tab): Promise<void> {
    this.isUnlocked = true;
    this.tab = tab;
    await this.updateComplete;
    this.selectedTab?.focus({ preventScroll: true });
  }

  private unlock(): void {
    void askToKeepStorage();
    void this.show(this.tab);
  }

  private get unsavedPlays(): number {
    return Math.max(0, this.counts.plays - this.family.device.playsBackedUp);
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

  private renderReminder(): TemplateResult | typeof nothing {
    if (this.unsavedPlays < MANY_UNSAVED_PLAYS) return nothing;
    return html`
      <p class="note reminder screen-only">
        ${msg('A good many games are in no backup yet.')}
        <button class="button" @click=${() => this.show('backup')}>${msg('Keep a copy')}</button>
      </p>
    `;
  }

  private renderPanel(): TemplateResult {
    const { family, services } = this;
    const child = family.children.find(({ id }) => id === this.selectedId) ?? family.current;
    const perChild = (panel: TemplateResult): TemplateResult =>
      html`${this.renderChildPicker(child)} ${keyed(child.id, panel)}`;
    switch (this.tab) {
      case 'progress':
        return perChild(
          html`<progress-tab .child=${child} .family=${family} .services=${services}
            >${this.renderReminder()}</progress-tab
          >`,
        );
      case 'children':
        return perChild(
          html`<children-tab
            .child=${child}
            .family=${family}
            .services=${services}
          ></children-tab>`,
        );
      case 'backup':
        return html`<backup-tab
          .family=${family}
          .backups=${services.backups}
          .unsavedPlays=${this.unsavedPlays}
        ></backup-tab>`;
      case 'about':
        return html`<about-tab
          .family=${family}
          .offlineNote=${this.offlineNote}
          .setAside=${this.counts.setAside}
        ></about-tab>`;
    }
  }

  private renderInside(): TemplateResult {
    const problems = [this.trouble && troubleInWords(this.trouble), this.speaker.problem];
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
        @log-changed=${this.noteChangedLog}
      >
        ${this.renderPanel()}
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
    return html`
      <div class="page stack">
        <header class="row screen-only">
          ${homeButton()}
          <h1>${msg('Parents')}</h1>
          ${this.isUnlocked ? tabList(tabNames(), this.tab, (tab) => void this.show(tab)) : nothing}
        </header>
        <main class="stack">${this.isUnlocked ? this.renderInside() : this.renderGate()}</main>
      </div>
    `;
  }
}
