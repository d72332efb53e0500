import { msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { extraTimeOn, hasMicrophone, type Family } from '../../platform/storage/family.ts';
import { withJoin } from '../../platform/storage/roster-changes.ts';
import { childOf, childrenOf } from '../../core/profiles.ts';
import type { Child } from '../../core/records.ts';
import { nameInSentence } from '../../ui/animals.ts';
import { localDay } from '../../platform/clock.ts';
import { dialogStyles } from '../../ui/dialog.ts';
import { backupButton } from '../save-button.ts';
import type { ParentServices } from '../services.ts';
import { calm, calmDialog } from '../../ui/calm.ts';
import { UpkeepChange, type Question } from '../upkeep-change.ts';
import { childChooser, childChooserStyles } from './child-chooser.ts';
import { minutesInWords, profileInWords, settingsInWords } from './child-words.ts';

/** Removes a child, joins another profile to theirs, and undoes a join. */
@customElement('remove-or-join')
export class RemoveOrJoin extends LitElement {
  static override styles = [
    calm,
    childChooserStyles,
    dialogStyles,
    calmDialog,
    css`
      dl {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 4px 12px;
        width: 100%;
        margin: 0;
        padding: 10px 14px;
        border-radius: var(--radius);
        background: var(--violet-wash);
        text-align: start;
      }
      dd {
        margin: 0;
        font-weight: 600;
      }
    `,
  ];

  @property({ attribute: false }) child!: Child;
  @property({ attribute: false }) family!: Family;
  @property({ attribute: false }) services!: ParentServices;

  @state() private otherId?: string;

  private readonly change = new UpkeepChange(this);

  private readonly removal = (): Question => ({
    heading: msg(str`Remove ${nameInSentence(this.child)}?`),
    warning: msg(
      'They will no longer be offered as a player. Their games are kept, and you can undo this under “Removed children” until you delete them for good.',
    ),
    extra: backupButton(this.services.backups, this.family),
    yes: msg('Yes, remove'),
    work: () => this.services.upkeep.remove(this.child.id),
    isDestructive: true,
  });

  private readonly joining = (): Question => {
    const { child } = this;
    const others = this.family.children.filter(({ id }) => id !== child.id);
    const other = others.find(({ id }) => id === this.otherId);
    return {
      heading: msg(str`Which profile is also ${nameInSentence(child)}?`),
      warning: other
        ? msg(
            str`${profileInWords(other)} will become part of ${profileInWords(child)}, with all its games and the settings below. You can undo this.`,
          )
        : msg('Join two profiles only if they are the same child.'),
      extra: html`
        <div class="row">${childChooser(others, other, ({ id }) => (this.otherId = id))}</div>
        ${other && this.renderResult(other)}
      `,
      yes: msg('Join them'),
      work: other && (() => this.services.upkeep.join(other.id, child.id)),
    };
  };

  private renderResult(other: Child): TemplateResult {
    const { roster, device } = this.family;
    const joined = childrenOf(withJoin(roster, other.id, this.child.id));
    const current = joined.find(({ id }) => id === this.child.id) ?? this.child;
    const { minutes } = extraTimeOn({ current, device }, localDay());
    const settings = [
      ...settingsInWords(current),
      { label: msg('Microphone'), value: hasMicrophone({ current, device }) && msg('Yes') },
      { label: msg('Extra time today'), value: minutes && minutesInWords(minutes) },
    ].filter(({ value }) => value);
    return html`<dl>
      ${settings.map(
        ({ label, value }) =>
          html`<dt>${label}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>`;
  }

  private renderJoined(): TemplateResult[] {
    const joinedIds = this.child.profileIds.slice(1);
    return this.family.roster.profiles
      .filter(({ id }) => joinedIds.includes(id))
      .map(
        (profile) => html`
          <div class="row">
            <p class="note">
              ${msg(str`Joined to this profile: ${profileInWords(childOf(profile))}.`)}
            </p>
            <button
              class="button"
              @click=${() => this.change.run(() => this.services.upkeep.undoJoin(profile.id))}
            >
              ${msg('Undo join')}
            </button>
          </div>
        `,
      );
  }

  protected override render(): TemplateResult {
    const join = html`<button class="button" @click=${this.change.ask(this.joining)}>
      ${msg('Join with another profile')}
    </button>`;
    return html`
      <div class="stack">
        ${this.renderJoined()}
        <div class="row">
          <button class="button danger" @click=${this.change.ask(this.removal)}>
            ${msg('Remove this child')}
          </button>
          ${this.family.children.length > 1 ? join : nothing}
        </div>
        ${this.change.render()}
      </div>
    `;
  }
}
