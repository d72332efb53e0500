import { msg, str } from '@lit/localize';
import done from 'icon:material-symbols/check-circle-rounded';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { OfflineStatus } from '../offline.ts';

export const offlineNoteStyles = css`
  .offline {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    line-height: 1.1;
  }
  .offline svg {
    flex: none;
    width: 1.3em;
    color: var(--green);
  }
  progress {
    width: min(8em, 18vw);
    accent-color: var(--violet);
  }
`;

/** The download's progress, and then that it is done. */
export function offlineNote(status: OfflineStatus): TemplateResult {
  const saving = msg('Saving for offline play');
  return html`
    <p class="offline" role="status">
      ${status.phase === 'ready' ? html`${done} ${msg('Ready to play offline')}` : nothing}
      ${
        status.phase === 'saving'
          ? html`<progress aria-label=${saving} value=${status.share}></progress> ${saving}`
          : nothing
      }
      ${
        status.phase === 'unsupported'
          ? msg('Offline play needs HTTPS and a window that is not private.')
          : nothing
      }
    </p>
  `;
}

/** Why the app is not ready to play offline, if something went wrong. */
export function offlineFailure(status: OfflineStatus): string | undefined {
  if (status.phase === 'refused')
    return msg(str`Offline play could not be set up: ${status.cause}`);
  if (status.phase !== 'incomplete') return undefined;
  return msg(
    'Some files could not be saved for offline play. Check the connection and free space.',
  );
}
