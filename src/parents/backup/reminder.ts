import { msg } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';

/** A few weeks of play. */
const MANY_UNSAVED_PLAYS = 40;

export const reminderStyles = css`
  .reminder {
    justify-content: space-between;
    padding: 10px var(--card-padding);
    border-radius: var(--radius);
    background: var(--violet-wash);
  }
`;

/** A calm word about backups, once there is much to lose. */
export const reminder = (
  unsavedPlays: number,
  toBackup: () => void,
): TemplateResult | typeof nothing =>
  unsavedPlays < MANY_UNSAVED_PLAYS
    ? nothing
    : html`
        <p class="row reminder screen-only">
          ${msg('A good many games are in no backup yet.')}
          <button class="button" @click=${toBackup}>${msg('Keep a copy')}</button>
        </p>
      `;
