import { msg, str } from '@lit/localize';
import { causeOf } from '../core/errors.ts';
import type { StorageTrouble } from '../core/store.ts';

/** Why storage failed, as a sentence. */
export function storageCause(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return msg('The device’s storage is full.');
  if (name === 'VersionError')
    return msg('A newer version of Fanfare has been opened. Reload this page.');
  return msg(str`The browser said: ${causeOf(error)}.`);
}

export function troubleInWords({
  error,
  plays,
  hasGameInHand,
  hasSettings,
}: StorageTrouble): string {
  const waiting = [
    plays > 0 && msg(str`results of games (${plays})`),
    hasGameInHand && msg('the game in hand'),
    hasSettings && msg('changed settings'),
  ].filter(Boolean);
  const trouble = msg(str`Progress is not being saved. ${storageCause(error)}`);
  if (waiting.length === 0) return trouble;
  return `${trouble} ${msg(str`Waiting, and safe while Fanfare stays open: ${waiting.join(', ')}.`)}`;
}
