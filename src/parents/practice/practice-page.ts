import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Child } from '../../core/records.ts';
import {
  isUnderWay,
  MOST_PARTS,
  PRACTICE,
  practiceIn,
  resultOf,
  splitPart,
} from '../../learning/practice.ts';
import { localDay } from '../../platform/clock.ts';
import { formatDay, formatList, formatNumber, plural } from '../../platform/language/format.ts';
import { isOffered, type Family } from '../../platform/storage/family.ts';
import type { StorageTrouble } from '../../platform/storage/service.ts';
import { storageCause } from '../../ui/storage-words.ts';
import { alert } from '../../ui/alert.ts';
import { nameInSentence } from '../../ui/animals.ts';
import { homeButton } from '../../ui/buttons.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { cssVars, palette } from '../../ui/css-vars.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { gamePicture } from '../../ui/game-picture.ts';
import '../../ui/gate.ts';
import { setTitle } from '../../ui/title.ts';
import { troubleAlert } from '../../ui/trouble-alert.ts';
import { areaStyles } from '../area-styles.ts';
import { childChooser, childChooserStyles } from '../children/child-chooser.ts';
import { Lock } from '../lock.ts';
import { closedTo } from '../report/reports.ts';
import type { ParentServices } from '../services.ts';
import { linkFaultInWords } from '../share/link-view.ts';
import { withoutControls } from '../share/link.ts';
import { Speaker } from '../speaker.ts';
import { hearButton } from './hear-button.ts';
import { LONGEST_PRACTICE_LINK, readPractice, type Asked, type ReadPractice } from './link.ts';
import { doneInWords, exerciseName, gameName } from './words.ts';

export { loadParentServices } from '../services.ts';

const QUOTED = { texts: 5, letters: 40 };

/** A stranger's text is shown short, and cannot turn the sentence around it. */
const quoted = (texts: readonly string[]): string =>
  formatList(
    texts.slice(0, QUOTED.texts).map((text) => {
      const plain = withoutControls(text);
      return `“\u2068${plain.slice(0, QUOTED.letters)}${plain[QUOTED.letters] ? '…' : ''}\u2069”`;
    }),
  );

function faultsOf(link: ReturnType<typeof readPractice>): string[] {
  if (link === 'newer') return [linkFaultInWords(link)];
  if (link === 'too-long')
    return [
      msg(
        str`This link is longer than ${formatNumber(LONGEST_PRACTICE_LINK)} characters. Ask for it again.`,
      ),
    ];
  const { parts, unknown, surplus, badDays } = link;
  return [
    parts.length + unknown.length === 0 && linkFaultInWords('cut'),
    unknown.length > 0 &&
      msg(
        str`Left out: ${quoted(unknown)}. The link is damaged, or needs a newer version of Fanfare.`,
      ),
    surplus.length > 0 &&
      msg(str`Left out: ${quoted(surplus)}. A link holds ${MOST_PARTS} parts at most.`),
    badDays !== undefined &&
      msg(str`The number of days must be from 1 to 14, not ${quoted([badDays])}.`),
  ].filter((fault) => fault !== false);
}

/** What a teacher's link asks for. A grown-up adds it to one child's Today. */
@customElement('practice-page')
export class PracticePage extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    childChooserStyles,
    areaStyles,
    css`
      .page {
        max-width: 34em;
      }
      h1 {
        flex: 1 1 0;
        font-size: 1.3em;
      }
      ol {
        padding: 0;
      }
      li > p {
        flex: 1 1 6em;
      }
      li > .alert {
        width: 100%;
      }
      li b {
        display: block;
      }
      .picture {
        flex: none;
        width: 56px;
        height: 56px;
        padding: 4px;
        overflow: clip;
        border-radius: 14px;
        background: var(--face);
        forced-color-adjust: none;
      }
      .picture > svg {
        width: 100%;
        height: 100%;
        overflow: visible;
      }
      [role='status']:empty {
        position: absolute;
      }
    `,
  ];

  @property({ attribute: false }) services!: ParentServices;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) trouble?: StorageTrouble;

  @state() private chosenId?: string;
  @state() private isAtGate = false;

  @query('main .main') private mainButton?: HTMLElement;

  private readonly link = readPractice(location.hash);
  private readonly lock = new Lock(this);
  private readonly speaker = new Speaker(this, () => this.services.loadPlayer());

  /** The practice that leads this child's Today already, or how their last one ended. */
  private readonly held = new Task(this, {
    args: () => [this.child.id] as const,
    task: async ([childId]) => {
      const records = await this.services.recordsOf(childId);
      const practice = practiceIn(await records.settings(PRACTICE));
      const result = practice && resultOf(practice, await records.marks(), closedTo(this.here));
      const isHeld = result && isUnderWay(result, localDay());
      return isHeld ? { childId, practice } : { childId, ended: result };
    },
  });

  private get child(): Child {
    return this.family.children.find(({ id }) => id === this.chosenId) ?? this.family.current;
  }

  private get here(): Family {
    return { ...this.family, current: this.child };
  }

  protected override firstUpdated(): void {
    void this.speaker.prepare();
  }

  protected override updated(): void {
    setTitle(msg('Practice from a teacher'));
  }

  /** The same parts with other days go on from where the child is. */
  private async add({ parts, days }: Asked): Promise<void> {
    const held = this.held.value?.practice;
    const from = held?.parts.join() === parts.join() ? held.from : localDay();
    this.lock.open();
    const records = await this.services.recordsOf(this.child.id);
    await records.saveSettings(PRACTICE, { parts, days, from });
    await this.held.run();
    await this.leaveGate();
  }

  private async leaveGate(): Promise<void> {
    this.isAtGate = false;
    await this.updateComplete;
    this.mainButton?.focus();
  }

  private renderPart(part: string): TemplateResult | undefined {
    const { games } = this.services;
    const entry = games.find((game) => game.entry.id === splitPart(part).game)?.entry;
    if (!entry) return undefined;
    const why = this.child.hiddenGames.includes(entry.id)
      ? msg('This game is hidden, so this part is left out. You can show it under “Children”.')
      : msg('This game needs the microphone. A parent can turn it on under Children.');
    return html`<li class="row">
      <div class="picture" ${cssVars(palette(entry.colour))}>${gamePicture(entry.id)}</div>
      <p><b>${gameName(part)}</b> ${exerciseName(part)}</p>
      ${hearButton(part, this.speaker, games)} ${isOffered(entry, this.here) ? nothing : alert(why)}
    </li>`;
  }

  private renderAdding(asked: Asked): TemplateResult {
    const { child, family, held } = this;
    if (held.error)
      return alert(
        msg(str`The games could not be read. ${storageCause(held.error)}`),
        () => void held.run(),
      );
    const isRead = held.value?.childId === child.id;
    const practice = isRead ? held.value.practice : undefined;
    const isAdded = practice?.parts.join() === asked.parts.join() && practice.days === asked.days;
    const ended = isRead ? held.value.ended : undefined;
    const mayStart = this.lock.isOpen || child === family.current;
    const name = nameInSentence(child);
    const news = (): unknown => {
      if (isAdded) return msg(str`It is in ${name}’s Today.`);
      if (practice) return msg(str`It will replace the practice that ${name} has now.`);
      // A link that is opened again must not look like new work, whose count would start afresh.
      if (ended?.parts.map(({ part }) => part).join() !== asked.parts.join()) return nothing;
      return html`${msg(str`Practice set on ${formatDay(ended.from, 'day')}`)}<br />
        <b>${doneInWords(ended)}</b>`;
    };
    const add = (): unknown => (this.lock.isOpen ? this.add(asked) : (this.isAtGate = true));
    const handOver = (): void => family.actions.changeDevice({ childId: child.id });
    return html`
      <p role="status">${news()}</p>
      ${isAdded ? nothing : html`<button class="button main" ?disabled=${!isRead} @click=${add}>${msg('Add to Today')}</button>`}
      ${isAdded && mayStart ? html`<a class="button main" href="#/today" @click=${handOver}>${msg('Start today’s lesson')}</a>` : nothing}
    `;
  }

  private renderPractice(asked: ReadPractice): TemplateResult {
    const { parts, days } = asked;
    const { children, device } = this.family;
    const gate = html`
      <parents-gate .pin=${device.pin} @unlock=${() => this.add(asked)}></parents-gate>
      <button class="button" @click=${this.leaveGate}>${msg('Cancel')}</button>
    `;
    return html`
      <section class="card">
        <h2>
          ${plural(days, msg(str`To play on ${days} day`), msg(str`To play on ${days} days`))}
        </h2>
        <ol class="stack">
          ${parts.map((part) => this.renderPart(part))}
        </ol>
      </section>
      <section class="card">
        <div class="row" role="group" aria-label=${msg('Child')} ?hidden=${children.length < 2}>
          ${childChooser(children, this.child, ({ id }) => (this.chosenId = id))}
        </div>
        ${this.renderAdding(asked)}
        <p class="note">
          ${msg('It comes first in Today until it is done, for two weeks at most. “Share report”, under Parents, shows the teacher how it went.')}
        </p>
      </section>
      <p class="note">
        ${msg('If your child plays in the app on an iPhone or iPad, paste this link there, under Parents and Class.')}
      </p>
      ${this.isAtGate ? dialog({ heading: msg('Ask a grown-up'), content: gate, onDismiss: () => void this.leaveGate() }) : nothing}
    `;
  }

  protected override render(): TemplateResult {
    const { link, trouble } = this;
    const problems = [faultsOf(link), this.speaker.problem ?? []].flat();
    return html`
      <div class="page stack">
        <header class="row">
          ${homeButton()}
          <h1>${msg('Practice from a teacher')}</h1>
        </header>
        <main class="stack">
          ${trouble && troubleAlert(trouble)} ${problems.map((problem) => alert(problem))}
          ${typeof link === 'object' && link.parts.length > 0 ? this.renderPractice(link) : nothing}
        </main>
      </div>
    `;
  }
}
