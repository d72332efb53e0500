import { msg, str } from '@lit/localize';
import { causeOf } from '../core/errors.ts';
import type { StorageTrouble } from '../platform/storage/service.ts';

/** Why storage failed, as a sentence. */
export function storageCause(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return msg('The device’s storage is full.');
  if (name === 'VersionError')
    return msg('A newer version of Fanfare has been opened. Reload this page.');
  return msg(str`The browser said: ${causeOf(error).replace(/\.$/, '')}.`);
}

function whatWaits({ plays, hasGameInHand, hasSettings, isSafeToClose }: StorageTrouble): string {
  const parts = [
    plays > 0 && msg(str`results of games (${plays})`),
    hasGameInHand && msg('the game in hand'),
    hasSettings && msg('changed settings'),
  ].filter((part) => part !== false);
  // Not `formatParts`, which would bring every formatter into the first screen.
  const list = new Intl.ListFormat(document.documentElement.lang || 'en', { style: 'narrow' });
  const waiting = list.format(parts);
  if (!waiting) return '';
  return isSafeToClose
    ? msg(str`Waiting, and kept even if Fanfare is closed: ${waiting}.`)
    : msg(str`Waiting, and safe while Fanfare stays open: ${waiting}.`);
}

export function troubleInWords(trouble: StorageTrouble): string {
  if (trouble.isBlocked)
    return msg(
      'Fanfare is open in another tab or window, which holds up this one. Close the other, and this one goes on by itself.',
    );
  return [
    msg(str`Progress is not being saved. ${storageCause(trouble.error)}`),
    trouble.isUnread && msg('Earlier games may be missing until it can be read.'),
    whatWaits(trouble),
  ]
    .filter(Boolean)
    .join(' ');
}
