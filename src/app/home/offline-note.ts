import { msg, str } from '@lit/localize';
import done from 'icon:material-symbols/check-circle-rounded';
import { html, type TemplateResult } from 'lit';
import type { OfflineStatus } from '../../platform/offline/offline.ts';

/** The download's progress, and then that it is done. */
export function offlineNote(status: OfflineStatus): TemplateResult | string {
  const saving = msg('Saving for offline play');
  switch (status.phase) {
    case 'ready':
      return html`${done} ${msg('Ready to play offline')}`;
    case 'saving':
      return html`<progress aria-label=${saving} value=${status.share}></progress> ${saving}`;
    case 'unsupported':
      return msg('Offline play needs HTTPS and a window that is not private.');
    default:
      return '';
  }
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
