import { msg, str } from '@lit/localize';
import listIcon from 'icon:material-symbols/content-paste-rounded';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import type { Family } from '../../platform/storage/family.ts';
import { ANIMALS, type Animal, type Child } from '../../core/records.ts';
import { spelling } from '../../core/same-child.ts';
import { alert } from '../../ui/alert.ts';
import { animalPicture } from '../../ui/animals.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { formatParts, formatNumber, plural } from '../../platform/language/format.ts';
import { animalsToGive } from '../children/child-chooser.ts';
import type { ParentServices } from '../services.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { emit } from '../../ui/events.ts';
import { isClassLink } from './class-link.ts';
import { columnPicker, columnPickerStyles } from './column-picker.ts';
import type { Layout } from './list-columns.ts';
import { entriesOf, LONGEST_LIST, MOST_NAMES, readNameList, type NameList } from './name-list.ts';

interface Line {
  readonly name: string;
  readonly note: string | undefined;
  /** An alert names it, until the teacher has ticked or unticked it. */
  readonly isInDoubt: boolean;
  readonly isTicked: boolean;
}

const NAMES_IN_ALERT = 3;

function inAlert(lines: readonly Line[]): string {
  const named = lines
    .slice(0, NAMES_IN_ALERT)
    .map(({ name }) => name.replace(/(?<=^.{20}).+/u, '…'));
  const list = formatParts(named.map((name) => `“\u2068${name}\u2069”`));
  return lines.length > named.length ? `${list} (+${lines.length - named.length})` : list;
}

/** Adds a whole class from a pasted list, after a preview. */
@customElement('paste-names')
export class PasteNames extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    columnPickerStyles,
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
      .names {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 11em), 1fr));
        gap: 0 12px;
        padding: 0;
        list-style: none;
      }
      .tick {
        font-weight: 400;
      }
      .tick img {
        flex: none;
        width: 1.8em;
      }
      .tick.left-out bdi {
        color: var(--ink-soft);
      }
      .tick.in-doubt {
        margin: 2px -4px;
        padding: 0 4px;
        border-radius: 12px;
        background: var(--gold-wash);
      }
      .tick .note {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  @state() private isOpen = false;
  @state() private list?: ReturnType<typeof readNameList>;
  /** Missing until the teacher has changed the proposed one. */
  @state() private layout?: Layout;
  @state() private lines: readonly Line[] = [];
  /** The profile that the app made by itself, if nobody has played as it. The first name takes it. */
  @state() private unused?: Child;

  @query('.opener') private opener!: HTMLElement;

  private async open(): Promise<void> {
    const { children, roster } = this.family;
    const made = children.find(
      ({ id, profileIds }) =>
        profileIds.length === 1 &&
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
    if (isClassLink(text)) {
      this.isOpen = false;
      emit(this, 'class-link', text);
      return;
    }
    this.list = text.trim() ? readNameList(text) : undefined;
    this.lay(undefined);
  }

  private lay(layout: Layout | undefined): void {
    const { list } = this;
    const entries = typeof list === 'object' ? entriesOf(list, layout ?? list.layout) : [];
    const present = this.family.children.map(({ name }) => spelling(name));
    const listed = new Set<string>();
    this.layout = layout;
    this.lines = entries.map(({ name, is }) => {
      const line = (isTicked: boolean, note?: string): Line => ({
        name,
        note,
        isTicked,
        isInDoubt: !!note && is !== 'heading',
      });
      if (is === 'heading' || is === 'skipped') return line(false, msg('Skipped.'));
      if (present.includes(spelling(name))) return line(false, msg('Already on this device.'));
      if (listed.has(spelling(name)))
        return line(false, msg('Repeated. Tick it if this is another child.'));
      listed.add(spelling(name));
      return line(true, is === 'odd' ? msg('Is this one child?') : undefined);
    });
  }

  private get animals(): Animal[] {
    return [...(this.unused ? [this.unused.animal] : []), ...animalsToGive(this.family)];
  }

  private add(ticked: readonly Line[]): void {
    const { unused, family } = this;
    const children = this.animals.flatMap((animal, place) => {
      const name = ticked[place]?.name;
      return name ? { name, animal } : [];
    });
    if (unused) family.actions.change(unused.id, { name: children.shift()?.name ?? '' });
    family.actions.addAll(children);
    this.close();
  }

  private warnings(list: NameList, excess: number): (string | false)[] {
    const inDoubt = this.lines.filter(({ isInDoubt }) => isInDoubt);
    const leftOut = inDoubt.filter(({ isTicked }) => !isTicked);
    const odd = inDoubt.filter(({ isTicked }) => isTicked);
    if (!this.lines.some(({ isTicked, isInDoubt }) => isTicked || isInDoubt))
      return [msg('No names were found. Put each name on a line of its own.')];
    return [
      excess > 0 &&
        msg(str`A device holds ${ANIMALS.length} children. Untick ${excess} of these names.`),
      !list.isSure &&
        !this.layout &&
        msg('This list can be read in more than one way. Check its columns.'),
      leftOut.length > 0 && msg(str`Left out: ${inAlert(leftOut)}. Tick any that is a child.`),
      odd.length > 0 && msg(str`Unlike the other names: ${inAlert(odd)}.`),
    ];
  }

  private warning(excess: number): string | undefined {
    const { list } = this;
    if (list === 'too-long')
      return msg(
        str`This text is too long: over ${formatNumber(LONGEST_LIST)} characters. Copy only the names.`,
      );
    if (list === 'too-many')
      return msg(
        str`This list has over ${MOST_NAMES} names, and a device holds ${ANIMALS.length} children. Copy only one class.`,
      );
    return list && this.warnings(list, excess).filter(Boolean).join(' ');
  }

  private renderLine(line: Line, animal: Animal | undefined): TemplateResult {
    const { name, note, isTicked, isInDoubt } = line;
    const toggled = { name, note: undefined, isTicked: !isTicked, isInDoubt: false };
    return html`
      <li>
        <label class="tick ${classMap({ 'left-out': !isTicked, 'in-doubt': isInDoubt })}">
          <input
            type="checkbox"
            .checked=${live(isTicked)}
            @change=${() => (this.lines = this.lines.map((each) => (each === line ? toggled : each)))}
          />
          ${animal && animalPicture(animal)}
          <span>
            <bdi translate="no">${name}</bdi> ${note && html`<span class="note">${note}</span>`}
          </span>
        </label>
      </li>
    `;
  }

  private renderDialog(): TemplateResult {
    const { list, lines, animals } = this;
    const ticked = lines.filter(({ isTicked }) => isTicked);
    const count = ticked.length;
    const excess = count - animals.length;
    const warning = this.warning(excess);
    return dialog({
      heading: msg('Add a class'),
      onDismiss: this.close,
      content: html`
        <div class="stack">
          <label>
            ${msg('Paste or type the names')}
            <textarea
              rows="3"
              dir="auto"
              autofocus
              autocomplete="off"
              spellcheck="false"
              @input=${({ target }: Event) => this.read((target as HTMLTextAreaElement).value)}
            ></textarea>
          </label>
          ${typeof list === 'object' ? columnPicker(list, this.layout ?? list.layout, (layout) => this.lay(layout)) : nothing}
          <p class="note" ?hidden=${!ticked.some(({ name }) => !name.includes(' '))}>
            ${msg('A group’s name can pass for a child’s. Untick any such line.')}
          </p>
          <ul class="names" ?hidden=${lines.length === 0}>
            ${lines.map((line) => this.renderLine(line, animals[ticked.indexOf(line)]))}
          </ul>
        </div>
        ${warning ? alert(warning) : nothing}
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
