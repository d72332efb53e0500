// The parts of an upgrade that cannot be done inside its transaction.
import type { Database } from '../database.ts';
import { canHash, hashPin, type PinHash } from '../pin.ts';
import { UPGRADED_UP_TO } from './database.ts';

/** The first screen and the first game load before old plays are rewritten. */
const REWRITE_AFTER_MS = 3000;

const rewriting = new WeakSet<Database>();

/** Gives the change that the device's stored values need. What fails is taken up at the next launch. */
export async function finishUpgrade(
  database: Database,
  device: Record<string, unknown>,
): Promise<{ pin?: PinHash }> {
  if (UPGRADED_UP_TO in device && !rewriting.has(database)) {
    rewriting.add(database);
    const rewrite = async (): Promise<void> =>
      (await import('./upgrade-log.ts')).upgradeLog(database);
    setTimeout(() => void rewrite().catch(() => null), REWRITE_AFTER_MS);
  }
  // Version 1 kept the PIN as typed.
  if (typeof device.pin !== 'string') return {};
  return {
    pin: canHash(crypto) ? await hashPin(crypto, device.pin) : { salt: '', rounds: 1, hash: '' },
  };
}
