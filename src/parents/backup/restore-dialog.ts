import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { childOf } from '../../core/profiles.ts';
import { ANIMALS, type Child } from '../../core/records.ts';
import { PRACTICE } from '../../learning/practice.ts';
import type {
  Arrival,
  Backup,
  Match,
  Preview,
  RestoreChoices,
} from '../../platform/storage/backup/service.ts';
import { alert } from '../../ui/alert.ts';
import { animalName, animalPicture, childName, nameInSentence } from '../../ui/animals.ts';
import { localDay } from '../../platform/clock.ts';
import { dialog, dialogStyles } from '../../ui/dialog.ts';
import { emit, signal } from '../../ui/events.ts';
import { formatDay, plural } from '../../platform/language/format.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { profileInWords, settingsInWords } from '../children/child-words.ts';
import { failureInWords } from './words.ts';

export const NO_CHOICES: RestoreChoices = { bringBack: [], keepAsHere: [] };

function changesIn({ before, child, joined, parted }: Arrival, own: readonly Match[]): string[] {
  if (!before) return [];
  const isMatched = own.some(({ isTicked }) => isTicked);
  const none = msg('none', { desc: 'A setting that is not set.' });
  const old = settingsInWords(before).map(({ value = none }) => value);
  return [
    ...(isMatched ? [] : joined).map((other) =>
      msg(
        str`${profileInWords(other)} is joined with ${nameInSentence(before)}, as on the other device.`,
      ),
    ),
    ...parted.map((other) =>
      msg(str`The join with ${profileInWords(other)} is undone, as on the other device.`),
    ),
    ...settingsInWords(child).flatMap(({ label, value = none }, place) =>
      value === old[place] ? [] : msg(str`${label} changes from “${old[place]}” to “${value}”.`),
    ),
  ];
}

const matchesOf = ({ child }: Arrival, matches: readonly Match[]): Match[] =>
  matches.filter(({ theirs }) => child.profileIds.includes(theirs.id));

/** It stays the same as a match is ticked, so that the box keeps the focus. */
const rowKey = (arrival: Arrival, matches: readonly Match[]): string =>
  (matchesOf(arrival, matches)[0]?.theirs ?? arrival.before ?? arrival.child).id;

const withPicture = (child: Child): string =>
  `${nameInSentence(child)} (${animalName(child.animal)})`;

/** What a new child comes with, beyond the name and the picture that head their row. */
function comesWith({ before, child }: Arrival, { archive }: Backup): string[] {
  const offered = archive.children.find(({ id }) => id === child.id);
  if (before || !offered) return [];
  const { animal } = childOf(offered);
  return [
    ...settingsInWords(child)
      .slice(2)
      .flatMap(({ label, value }) => (value ? msg(str`${label}: ${value}.`) : [])),
    animal === offered.animal && animal !== child.animal
      ? msg(str`The picture changes from “${animalName(animal)}” to “${animalName(child.animal)}”.`)
      : '',
  ];
}

/**
 * What a backup would add and change, and the question whether to go ahead.
 *
 * @fires restore - With the parent's choices.
 * @fires cancel-restore
 */
@customElement('restore-dialog')
export class RestoreDialog extends LitElement {
  static override styles = [
    calm,
    dialogStyles,
    calmDialog,
    css`
      :host {
        display: contents;
      }
      ul {
        display: grid;
        gap: 12px;
        width: 100%;
        min-height: 5em;
        padding: 0;
        overflow-y: auto;
        text-align: start;
      }
      li {
        display: grid;
        grid-template-columns: 44px minmax(0, 1fr);
        align-items: start;
        gap: 12px;
      }
      li img {
        width: 100%;
      }
      .tick {
        margin-block: 4px;
        font-weight: 400;
      }
      .change {
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) backup!: Backup;
  @property({ attribute: false }) preview!: (choices: RestoreChoices) => Preview;

  /** A class link has no games, and words of its own. */
  @property({ attribute: false }) asLink?: { heading: string; yes: string; note: string };

  @state() private choices = NO_CHOICES;
  @state() private refusal?: string;

  /** The rows' keys, as first shown. */
  private order: string[] = [];

  /** In a class, a question must not lie far down the list, nor move once it is answered. */
  private inOrder(arrivals: readonly Arrival[], matches: readonly Match[]): Arrival[] {
    const urgency = (arrival: Arrival): number => {
      const own = matchesOf(arrival, matches);
      if (own.some(({ isSure }) => !isSure)) return 2;
      return Number(changesIn(arrival, own).length > 0);
    };
    const keys = [...arrivals]
      .sort((a, b) => urgency(b) - urgency(a))
      .map((each) => rowKey(each, matches));
    this.order = [...new Set([...this.order, ...keys])];
    return this.order.flatMap((key) => arrivals.filter((each) => rowKey(each, matches) === key));
  }

  private choose(change: Partial<RestoreChoices>, box: HTMLInputElement): void {
    const choices = { ...this.choices, ...change };
    try {
      this.preview(choices);
      this.choices = choices;
      this.refusal = undefined;
    } catch (error) {
      box.checked = !box.checked;
      this.refusal = failureInWords(error);
    }
  }

  private renderTick(
    label: string,
    isTicked: boolean,
    toggled: Partial<RestoreChoices>,
  ): TemplateResult {
    const onChange = ({ target }: Event): void => this.choose(toggled, target as HTMLInputElement);
    return html`<label class="tick">
      <input type="checkbox" .checked=${live(isTicked)} @change=${onChange} /> ${label}
    </label>`;
  }

  /** Ticking takes the child here away from a namesake who had them. */
  private renderMatch(
    { ours, theirs, isSure, isTicked }: Match,
    all: readonly Match[],
  ): TemplateResult {
    const rivals = all.filter((each) => each.ours === ours && each.isTicked);
    const sameAs = {
      ...this.choices.sameAs,
      ...Object.fromEntries(rivals.map((each) => [each.theirs.id, null])),
      [theirs.id]: isTicked ? null : ours.id,
    };
    const label = isSure
      ? msg(str`Same child as ${nameInSentence(ours)} on this device`)
      : msg(str`${withPicture(theirs)} there is ${withPicture(ours)} here`);
    return this.renderTick(label, isTicked, { sameAs });
  }

  private renderChoice(
    name: 'bringBack' | 'keepAsHere',
    id: string,
    isOpen: boolean,
    label: string,
  ): TemplateResult | typeof nothing {
    const isTicked = this.choices[name].includes(id);
    if (!isOpen && !isTicked) return nothing;
    const others = this.choices[name].filter((each) => each !== id);
    return this.renderTick(label, isTicked, { [name]: isTicked ? others : [...others, id] });
  }

  private renderArrival(arrival: Arrival, matches: readonly Match[]): TemplateResult {
    const { child, before = child, status, newPlays, longerPlays } = arrival;
    const own = matchesOf(arrival, matches);
    const isMatched = own.some(({ isTicked }) => isTicked);
    const changes = changesIn(arrival, own);
    const standing = {
      new: msg('New on this device.'),
      known: msg('Already on this device.'),
      removed: msg('Was removed.'),
    };
    return html`
      <li>
        ${animalPicture(child.animal)}
        <div>
          <h3><bdi>${childName(child)}</bdi></h3>
          <p>
            ${standing[status]}
            ${this.asLink ? '' : plural(newPlays, msg(str`${newPlays} game to add.`), msg(str`${newPlays} games to add.`))}
            ${longerPlays > 0 ? msg(str`Games here that went further there: ${longerPlays}.`) : ''}
            ${comesWith(arrival, this.backup).join(' ')}
          </p>
          ${own.map((match) => this.renderMatch(match, matches))}
          ${changes.map((change) => html`<p class="change">${change}</p>`)}
          ${this.renderChoice('keepAsHere', before.id, changes.length > 0 && !isMatched, msg('Leave these as they are'))}
          ${this.renderChoice('bringBack', child.id, status === 'removed', msg('Bring this child back'))}
        </div>
      </li>
    `;
  }

  protected override render(): TemplateResult {
    const { arrivals, dropped, removed, matches, excess, ...more } = this.preview(this.choices);
    const { savedAt, unreadable } = this.backup;
    const cancel = (): void => signal(this, 'cancel-restore');
    return dialog({
      heading:
        this.asLink?.heading ??
        (savedAt === undefined
          ? msg('Backup')
          : msg(str`Backup of ${formatDay(localDay(new Date(savedAt)))}`)),
      onDismiss: cancel,
      content: html`
        ${matches.length > 0 ? html`<p>${msg('A ticked name is one child, with the games of both devices. You can undo this.')}</p>` : nothing}
        <ul tabindex="0">
          ${repeat(
            this.inOrder(arrivals, matches),
            (arrival) => rowKey(arrival, matches),
            (arrival) => this.renderArrival(arrival, matches),
          )}
        </ul>
        ${removed.map((child) => html`<p class="change">${msg(str`A device holds ${ANIMALS.length} children, so ${nameInSentence(child)} moves to “Removed children”. Their games are kept.`)}</p>`)}
        ${excess > 0 ? alert(msg(str`A device holds ${ANIMALS.length} children. Match ${excess} more of these names.`)) : nothing}
        ${this.refusal && alert(this.refusal)}
        ${unreadable > 0 ? alert(msg(str`Records that this version cannot read, because they are newer or damaged: ${unreadable}. They are kept whole, and left out of the figures.`)) : nothing}
        <p class="note">
          ${dropped && msg(str`The empty profile “${nameInSentence(dropped)}” makes way.`)}
          ${more.newSettings.some((game) => game !== PRACTICE) ? msg('Newer difficulty settings come too.') : ''}
          ${more.newSettings.includes(PRACTICE) ? msg('Changes to a teacher’s practice come too.') : ''}
          ${more.newTunes > 0 ? msg('Recorded tunes come too.') : ''}
          ${more.deletedTunes > 0 ? msg('Tunes that were deleted there are deleted here.') : ''}
          ${more.newReports > 0 ? msg('Shared reports come too.') : ''}
          ${this.asLink?.note ?? msg('No game that is already here will be lost or doubled.')}
        </p>
        <div class="row">
          <button class="button" @click=${cancel}>${msg('Cancel')}</button>
          <button
            class="button main"
            autofocus
            ?disabled=${excess > 0}
            @click=${() => emit(this, 'restore', this.choices)}
          >
            ${this.asLink?.yes ?? msg('Restore')}
          </button>
        </div>
      `,
    });
  }
}
