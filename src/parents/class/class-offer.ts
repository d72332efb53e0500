import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ANIMALS } from '../../core/records.ts';
import { formatParts, formatNumber } from '../../platform/language/format.ts';
import type {
  Backup,
  Match,
  Preview,
  RestoreChoices,
} from '../../platform/storage/backup/service.ts';
import type { Family } from '../../platform/storage/family.ts';
import { alert } from '../../ui/alert.ts';
import { calm } from '../../ui/calm.ts';
import { signal, type Emitted } from '../../ui/events.ts';
import { NO_CHOICES } from '../backup/restore-dialog.ts';
import '../backup/undo-matches.ts';
import { failureInWords } from '../backup/words.ts';
import type { ParentServices } from '../services.ts';
import { linkFaultInWords } from '../share/link-view.ts';
import { LONGEST_CLASS_LINK, readClassLink, type Room } from './class-link.ts';
import { changeRoom, roomNames } from './class-settings.ts';

interface Offer {
  readonly backup: Backup;
  readonly preview: (choices: RestoreChoices) => Preview;
  /** What the link switches on that is off here. */
  readonly room: readonly (keyof Room)[];
}

const failure = (error: unknown): TemplateResult =>
  alert(msg(str`That did not work. ${failureInWords(error)} Nothing was changed.`));

/**
 * Shows what a class link would add to this device, and adds it.
 *
 * @fires class-cancelled
 */
@customElement('class-offer')
export class ClassOffer extends LitElement {
  static override styles = calm;

  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;
  /** Read once. */
  @property() link = '';

  @state() private outcome?: 'busy' | { matches: readonly Match[] } | { error: unknown };

  private readonly reading = new Task(this, { args: () => [], task: () => this.read() });

  /** Gives the offer, or why the link is refused. */
  private async read(): Promise<Offer | string> {
    const { roster, device } = this.family;
    const read = readClassLink(this.link, roster.profiles);
    if (read === 'too-long')
      return msg(
        str`A class link holds at most ${ANIMALS.length} children in ${formatNumber(LONGEST_CLASS_LINK)} characters. This one is longer.`,
      );
    if (typeof read === 'string') return linkFaultInWords(read);
    const archive = {
      children: read.profiles,
      ...{ removedIds: [], joinings: [], settings: [], tunes: [] },
      ...{ keptReports: [], setAside: [], plays: [] },
    };
    const preview = await this.services.backups.preview(archive);
    // It throws if there is no room.
    preview(NO_CHOICES);
    const room = (['takesTurns', 'isNoisy'] as const).filter(
      (key) => read.room[key] && !device[key],
    );
    return { backup: { archive, savedAt: undefined, unreadable: 0 }, preview, room };
  }

  private async add({ backup, preview, room }: Offer, choices: RestoreChoices): Promise<void> {
    this.outcome = 'busy';
    try {
      await this.services.backups.restore(backup, choices, () => undefined);
      for (const key of room) changeRoom(this.family, key, true);
      await this.family.actions.reload();
      this.outcome = { matches: preview(choices).matches };
    } catch (error) {
      this.outcome = { error };
    }
  }

  private renderOffer(offer: Offer): unknown {
    const { outcome } = this;
    if (outcome === 'busy') return undefined;
    if (outcome && 'error' in outcome) return failure(outcome.error);
    if (outcome)
      return html`<section class="card screen-only">
        <p role="status">${msg('The class is set up on this device.')}</p>
        <undo-matches
          .family=${this.family}
          .services=${this.services}
          .offered=${outcome.matches}
        ></undo-matches>
      </section>`;
    const switchedOn = formatParts(offer.room.map((key) => roomNames()[key]));
    return html`<restore-dialog
      .preview=${offer.preview}
      .backup=${offer.backup}
      .asLink=${{ heading: msg('Add a class'), yes: msg('Add the class'), note: switchedOn && msg(str`Switched on too: ${switchedOn}.`) }}
      @restore=${({ detail }: Emitted<'restore'>) => this.add(offer, detail)}
      @cancel-restore=${() => signal(this, 'class-cancelled')}
    ></restore-dialog>`;
  }

  protected override render(): unknown {
    return this.reading.render({
      complete: (offer) => (typeof offer === 'string' ? alert(offer) : this.renderOffer(offer)),
      error: failure,
    });
  }
}
