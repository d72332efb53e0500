import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import padlock from 'icon:material-symbols/lock-rounded';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import { hasMicrophone, type Family } from '../platform/storage/family.ts';
import type { Roster } from '../core/profiles.ts';
import type { Child } from '../core/records.ts';
import type { StorageTrouble } from '../platform/storage/service.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { alert } from '../ui/alert.ts';
import { homeButton } from '../ui/buttons.ts';
import type { Emitted } from '../ui/events.ts';
import { isFocusLost } from '../ui/focus.ts';
import { askToKeepStorage } from '../platform/storage/keep-storage.ts';
import { replaceRoute } from '../ui/navigation.ts';
import { troubleAlert } from '../ui/trouble-alert.ts';
import { setTitle } from '../ui/title.ts';
import { ignoreComposingEnter } from '../ui/typing.ts';
import './about-tab.ts';
import { areaStyles } from './area-styles.ts';
import './backup/backup-tab.ts';
import { reminder, reminderStyles } from './backup/reminder.ts';
import { addChildButton, childChooser, childChooserStyles } from './children/child-chooser.ts';
import './children/children-tab.ts';
import './children/guest-button.ts';
import './class/class-offer.ts';
import './class/class-tab.ts';
import './class/paste-names.ts';
import '../ui/gate.ts';
import { Lock } from './lock.ts';
import './report/progress-panel.ts';
import './report/progress-tab.ts';
import { readReport, type Report } from './report/reports.ts';
import type { ParentServices } from './services.ts';
import { Speaker } from './speaker.ts';
import { calm } from '../ui/calm.ts';
import { tabList, tabStyles } from './tab-list.ts';

export { loadParentServices } from './services.ts';

type Tab = 'progress' | 'children' | 'class' | 'backup' | 'about';

const tabNames = (): Record<Tab, string> => ({
  progress: msg('Progress'),
  children: msg('Children'),
  class: msg('Class', { desc: 'A school class.' }),
  backup: msg('Backup'),
  about: msg('About'),
});

const selectedIn = ({ children, current }: Family, id: string | undefined): Child =>
  children.find((child) => child.id === id) ?? current;

const childIdsOf = ({ children }: Family): string => children.map(({ id }) => id).join();

/**
 * The gate, and the tabs behind it. It is made anew on each visit, and so is locked again. When it
 * locks by itself the open tab is kept, out of the page, with any chosen backup or pasted list.
 */
@customElement('parents-area')
export class ParentsArea extends LitElement {
  static override styles = [calm, childChooserStyles, tabStyles, reminderStyles, areaStyles];

  @property({ attribute: false }) services!: ParentServices;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) offlineNote?: TemplateResult | string;
  @property({ attribute: false }) trouble?: StorageTrouble;
  /** The code of a shared report that was opened on this device, to be kept once the gate is passed. */
  @property() linkToKeep?: string;
  /** The same for a link that sets up a class. */
  @property() classLink?: string;

  @state() private tab: Tab = 'progress';
  @state() private selectedId?: string;

  @query('[aria-selected=true]') private selectedTab?: HTMLElement;
  @query('[aria-pressed=true], select') private selectedChild?: HTMLElement;

  private readonly speaker = new Speaker(this, () => this.services.loadPlayer());
  private readonly lock = new Lock(this);

  /** Everything that changes the log also has the family read again, which makes a new roster. */
  private readonly counts = new Task(this, {
    args: () => [this.tab !== 'children' && this.family.roster] as const,
    task: async () => {
      // Counting walks every child's log, and the report's own reads would queue behind it.
      await Promise.allSettled([this.report?.reading]);
      return this.services.upkeep.count();
    },
  });
  private report?: { key: string; roster: Roster; reading: Promise<Report> };

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.classLink !== undefined) this.tab = 'class';
    this.addEventListener('keydown', ignoreComposingEnter, { capture: true });
    // The log is read while the parent works out the sum, so that the report is there at once.
    void Promise.allSettled([this.reportOn(this.family.current)])
      // The sound loads once the report has been drawn, and does not hold it up.
      .then(afterPaint)
      .then(() => this.speaker.prepare());
  }

  /** A child who has just been removed stays selected, so that the tab can say so and undo it. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('family');
    const id = before && selectedIn(before, this.selectedId).id;
    if (id && this.family.children.every((child) => child.id !== id)) this.selectedId = id;
  }

  private haveChildrenChanged(changed: PropertyValues<this>): boolean {
    const before = changed.get('family');
    return !!before && childIdsOf(before) !== childIdsOf(this.family);
  }

  protected override updated(changed: PropertyValues<this>): void {
    setTitle(...(this.lock.isOpen ? [tabNames()[this.tab]] : []), msg('Parents'));
    // Adding, removing or joining a child replaces the panel, and often the button that did it.
    if (this.haveChildrenChanged(changed) && (this.tab === 'children' || isFocusLost()))
      (this.selectedChild ?? this.selectedTab)?.focus();
  }

  private reportOn(child: Child): Promise<Report> {
    const { roster, device } = this.family;
    const key = `${child.id} ${hasMicrophone({ current: child, device })}`;
    if (this.report?.key !== key || this.report.roster !== roster) {
      const reading = this.services
        .recordsOf(child.id)
        .then((records) => readReport(records, child, device));
      this.report = { key, roster, reading };
    }
    return this.report.reading;
  }

  private async showTab(tab: Tab): Promise<void> {
    // Only Progress can show a kept report.
    if (tab !== 'progress') this.selectedId &&= selectedIn(this.family, this.selectedId).id;
    if (tab !== 'class') this.classLink = undefined;
    this.tab = tab;
    await this.updateComplete;
    this.selectedTab?.focus();
  }

  private readonly showChild = ({ id }: { id: string }): void => {
    this.selectedId = id;
  };

  private showReportOf({ detail }: Emitted<'show-child'>): void {
    this.selectedId = detail;
    void this.showTab('progress');
  }

  private forgetLink(): void {
    this.linkToKeep = undefined;
    replaceRoute('parents');
  }

  private offerClass(link: string | undefined): void {
    this.classLink = link;
    void this.showTab('class');
  }

  private unlock(): void {
    if (this.classLink !== undefined) replaceRoute('parents');
    void askToKeepStorage();
    this.lock.open();
    void this.showTab(this.tab);
  }

  private renderPanel(): TemplateResult {
    const { family, services } = this;
    const counts = this.counts.value ?? { plays: 0, setAside: 0 };
    const child = selectedIn(family, this.selectedId);
    const siblings = family.children.length > 1 ? family.children : [];
    const unsavedPlays = Math.max(0, counts.plays - family.device.playsBackedUp);
    const forChild = (panel: TemplateResult): unknown => keyed(child.profileIds.join(), panel);
    switch (this.tab) {
      case 'progress':
        return html`<progress-panel
          .family=${family}
          .services=${services}
          .child=${child}
          .selectedId=${this.selectedId}
          .select=${this.showChild}
          .isUnused=${this.counts.value?.plays === 0}
          .offered=${this.linkToKeep}
          @offer-taken=${this.forgetLink}
          @show-child=${this.showReportOf}
        >
          ${forChild(html`
            <progress-tab
              .child=${child}
              .family=${family}
              .games=${services.games}
              .recordsOf=${services.recordsOf}
              .report=${this.reportOn(child)}
              @retry=${() => family.actions.reload()}
            >
              ${reminder(unsavedPlays, () => void this.showTab('backup'))}
            </progress-tab>
          `)}
        </progress-panel>`;
      case 'children':
        return html`
          <div class="row screen-only" role="group" aria-label=${msg('Child')}>
            ${childChooser(siblings, child, this.showChild)}
            ${addChildButton(family, this.showChild)}
            <paste-names .family=${family} .services=${services}></paste-names>
            <guest-button .family=${family}></guest-button>
          </div>
          ${forChild(
            html`<children-tab
              .selectedId=${this.selectedId}
              .child=${child}
              .family=${family}
              .services=${services}
            ></children-tab>`,
          )}
        `;
      case 'class':
        return html`${this.classLink === undefined ? nothing : keyed(this.classLink, html`<class-offer .family=${family} .services=${services} .link=${this.classLink} @class-cancelled=${() => this.offerClass(undefined)}></class-offer>`)}
          <class-tab
            .family=${family}
            .services=${services}
            @show-child=${this.showReportOf}
          ></class-tab>`;
      case 'backup':
        return html`<backup-tab
          .family=${family}
          .services=${services}
          .unsavedPlays=${unsavedPlays}
        ></backup-tab>`;
      case 'about':
        return html`<about-tab
          .family=${family}
          .offlineNote=${this.offlineNote}
          .setAside=${counts.setAside}
        ></about-tab>`;
    }
  }

  private renderInside(): TemplateResult {
    const { trouble } = this;
    const { problem } = this.speaker;
    return html`
      <div class="stack screen-only" ?hidden=${!trouble && !problem}>
        ${trouble && troubleAlert(trouble)} ${problem && alert(problem)}
      </div>
      <div
        id="panel"
        class="stack"
        role="tabpanel"
        aria-labelledby="tab-${this.tab}"
        @class-link=${({ detail }: Emitted<'class-link'>) => this.offerClass(detail)}
        @notes=${({ detail }: Emitted<'notes'>) => this.speaker.play(detail)}
      >
        ${this.renderPanel()}
      </div>
    `;
  }

  private renderGate(): TemplateResult {
    return html`
      <section class="card gate">
        <div class="emblem">${padlock}</div>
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
          ${this.lock.isOpen ? tabList(tabNames(), this.tab, (tab) => void this.showTab(tab)) : nothing}
        </header>
        <main class="stack">
          ${cache(this.lock.isOpen ? this.renderInside() : nothing)}
          ${this.lock.isOpen ? nothing : this.renderGate()}
        </main>
      </div>
    `;
  }
}
