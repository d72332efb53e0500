import { msg, str } from '@lit/localize';
import listIcon from 'icon:material-symbols/content-paste-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Family } from '../../platform/storage/family.ts';
import { ANIMALS, type Animal, type Child } from '../../core/records.ts';
import { alert } from '../../ui/alert.ts';
import { animalPicture } from '../../ui/animals.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { formatNumber, plural } from '../../platform/language/format.ts';
import { animalsToGive } from '../children/child-chooser.ts';
import type { ParentServices } from '../services.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import {
  LONGEST_LIST,
  LONGEST_NAME,
  MOST_NAMES,
  readNameList,
  type ListFault,
  type NameList,
} from './name-list.ts';

interface Entry {
  readonly name: string;
  /** Why it is not ticked at first. */
  readonly doubt: string | undefined;
  readonly isTicked: boolean;
}

function faultInWords(list: ListFault): string {
  switch (list.fault) {
    case 'too-long':
      return msg(
        str`This text is too long: over ${formatNumber(LONGEST_LIST)} characters. Copy only the names.`,
      );
    case 'no-names':
      return msg('No names were found. Put each name on a line of its own.');
    case 'too-many':
      return msg(
        str`This list has over ${MOST_NAMES} names, and a device holds ${ANIMALS.length} children. Copy only one class.`,
      );
    case 'long-name':
      return msg(
        str`“${list.name.slice(0, 20)}…” is too long for a name: over ${LONGEST_NAME} characters. Put each name on a line of its own.`,
      );
  }
}

const spelling = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, ' ');

/** Adds a whole class from a pasted list, after a preview. */
@customElement('paste-names')
export class PasteNames extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    css`
      :host {
        display: contents;
      }
      .panel {
        --dialog-width: 40em;
      }
      .panel > .stack {
        flex: 0 1 auto;
        width: calc(100% + 12px);
        min-height: 5em;
        padding: 6px;
        overflow-y: auto;
        text-align: start;
      }
      @media (max-height: 480px) {
        .panel > .stack {
          flex: none;
        }
      }
      .panel > .alert {
        width: 100%;
      }
      textarea {
        padding: 8px 12px;
        border: 2px solid var(--ink-soft);
        border-radius: 12px;
        color: inherit;
        font: inherit;
        font-weight: 400;
        resize: none;
      }
      .names {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 11em), 1fr));
        gap: 0 12px;
        padding: 0;
        list-style: none;
      }
      .tick {
        display: flex;
        align-items: center;
        gap: 8px;
        font-weight: 400;
      }
      .tick input {
        flex: none;
        width: 24px;
        min-height: 44px;
        margin: 0;
        accent-color: var(--violet);
      }
      .tick img {
        flex: none;
        width: 1.8em;
      }
      .tick .note {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  @state() private isOpen = false;
  @state() private list?: NameList | ListFault;
  @state() private reading?: readonly string[];
  @state() private entries: readonly Entry[] = [];
  /** The profile that the app made by itself, if nobody has played as it. The first name takes it. */
  @state() private unused?: Child;

  @query('.opener') private opener!: HTMLElement;

  private async open(): Promise<void> {
    const { children, roster } = this.family;
    const made = children.find(({ id }) =>
      roster.profiles.some((profile) => profile.id === id && profile.changedAt === 0),
    );
    this.unused = undefined;
    this.read('');
    this.isOpen = true;
    if (!made) return;
    // A log that cannot be read may hold plays, so the profile is then left alone.
    const marks = await this.services
      .recordsOf(made.id)
      .then((records) => records.marks())
      .catch(() => undefined);
    if (marks && Object.keys(marks).length === 0) this.unused = made;
  }

  private readonly close = (): void => {
    this.isOpen = false;
    void this.updateComplete.then(() => this.opener.focus());
  };

  private read(text: string): void {
    const list = text.trim() ? readNameList(text) : undefined;
    this.list = list;
    this.choose(list && 'readings' in list && list.isClear ? list.readings[0] : undefined);
  }

  private choose(reading: readonly string[] | undefined): void {
    const present = this.family.children.map(({ name }) => spelling(name));
    const listed = reading?.map(spelling) ?? [];
    this.reading = reading;
    this.entries = (reading ?? []).map((name, place) => {
      const isRepeat = listed.indexOf(spelling(name)) < place;
      const doubt = present.includes(spelling(name))
        ? msg('Already on this device.')
        : isRepeat
          ? msg('Repeated. Tick it if this is another child.')
          : undefined;
      return { name, doubt, isTicked: !doubt };
    });
  }

  private get animals(): Animal[] {
    return [...(this.unused ? [this.unused.animal] : []), ...animalsToGive(this.family)];
  }

  private add(ticked: readonly Entry[]): void {
    const { unused, family } = this;
    const children = this.animals.flatMap((animal, place) => {
      const name = ticked[place]?.name;
      return name ? { name, animal } : [];
    });
    if (unused) family.actions.change(unused.id, { name: children.shift()?.name ?? '' });
    family.actions.addAll(children);
    this.close();
  }

  private renderReadings({ readings, isClear }: NameList): TemplateResult {
    const choice = (names: readonly string[]): TemplateResult => html`
      <label class="tick">
        <input
          type="radio"
          name="reading"
          .checked=${live(names === this.reading)}
          @change=${() => this.choose(names)}
        />
        <span dir="auto" translate="no"
          >${names.slice(0, 3).join(' · ')}${names.length > 3 ? ' …' : ''}</span
        >
      </label>
    `;
    const question = msg('This list can be read in more than one way. Which is right?');
    return html`
      ${isClear || this.reading ? html`<p class="note">${question}</p>` : alert(question)}
      <div role="radiogroup" aria-label=${question}>${readings.map(choice)}</div>
    `;
  }

  private renderEntry(entry: Entry, animal: Animal | undefined): TemplateResult {
    const toggle = (): void => {
      this.entries = this.entries.map((each) =>
        each === entry ? { ...entry, isTicked: !entry.isTicked } : each,
      );
    };
    return html`
      <li>
        <label class="tick">
          <input type="checkbox" .checked=${live(entry.isTicked)} @change=${toggle} />
          ${animal && animalPicture(animal)}
          <span>
            <bdi translate="no">${entry.name}</bdi>
            ${entry.doubt && html`<span class="note">${entry.doubt}</span>`}
          </span>
        </label>
      </li>
    `;
  }

  private renderDialog(): TemplateResult {
    const { list, entries, animals } = this;
    const ticked = entries.filter(({ isTicked }) => isTicked);
    const count = ticked.length;
    const excess = count - animals.length;
    return dialog({
      heading: msg('Add a class'),
      onDismiss: this.close,
      content: html`
        <div class="stack">
          <label>
            ${msg('Paste or type the names')}
            <textarea
              rows="4"
              dir="auto"
              autofocus
              autocomplete="off"
              spellcheck="false"
              @input=${({ target }: Event) => this.read((target as HTMLTextAreaElement).value)}
            ></textarea>
          </label>
          ${list && 'fault' in list ? alert(faultInWords(list)) : nothing}
          ${list && 'readings' in list && list.readings.length > 1 ? this.renderReadings(list) : nothing}
          <p class="note" ?hidden=${!entries.some(({ doubt }) => doubt)}>
            ${msg('Names that are repeated or already here are not ticked.')}
          </p>
          <ul class="names" ?hidden=${entries.length === 0}>
            ${entries.map((entry) => this.renderEntry(entry, animals[ticked.indexOf(entry)]))}
          </ul>
        </div>
        ${excess > 0 ? alert(msg(str`A device holds ${ANIMALS.length} children. Untick ${excess} of these names.`)) : nothing}
        <div class="row">
          <button class="button" @click=${this.close}>${msg('Cancel')}</button>
          <button
            class="button main"
            ?disabled=${count === 0 || excess > 0}
            @click=${() => this.add(ticked)}
          >
            ${plural(count, msg(str`Add ${count} child`), msg(str`Add ${count} children`))}
          </button>
        </div>
      `,
    });
  }

  protected override render(): TemplateResult {
    return html`
      <button class="button opener" @click=${this.open}>${listIcon} ${msg('Add a class')}</button>
      ${this.isOpen ? this.renderDialog() : nothing}
    `;
  }
}
