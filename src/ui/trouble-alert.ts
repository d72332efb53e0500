import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { StorageTrouble } from '../platform/storage/service.ts';
import { troubleInWords } from './storage-words.ts';
import { alert } from './alert.ts';

/** From the home screen, where a newer version may take over. */
function reload(): void {
  history.replaceState(null, '', '#/');
  location.reload();
}

/** Says what is wrong with storage, and offers a reload where that may help. Needs `alertStyles` and `toys`. */
export const troubleAlert = (trouble: StorageTrouble): TemplateResult =>
  alert(
    troubleInWords(trouble),
    trouble.needsReload && !trouble.isBlocked ? reload : undefined,
    msg('Reload'),
  );
