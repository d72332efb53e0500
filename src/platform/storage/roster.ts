// Reads and writes who plays on this device.
import { childrenOf, mergeProfiles, type Profile, type Roster } from '../../core/profiles.ts';
import type { StoreName, Transaction } from './schema.ts';

export const ROSTER_STORES: StoreName[] = ['children', 'joinings', 'removedChildren'];

export async function readRoster(transaction: Transaction): Promise<Roster> {
  return {
    profiles: await transaction.objectStore('children').getAll(),
    joinings: await transaction.objectStore('joinings').getAll(),
    removedIds: await transaction.objectStore('removedChildren').getAllKeys(),
  };
}

export function withProfiles(roster: Roster, more: readonly Profile[]): Roster {
  const profiles = new Map(roster.profiles.map((profile) => [profile.id, profile]));
  for (const profile of more) {
    const held = profiles.get(profile.id);
    profiles.set(profile.id, held ? mergeProfiles(held, profile) : profile);
  }
  return { ...roster, profiles: [...profiles.values()] };
}

/** Another tab may have deleted a child since this one last looked, and must not find them back. */
export async function wasDeleted(transaction: Transaction, childId: string): Promise<boolean> {
  const isMarked = (await transaction.objectStore('removedChildren').count(childId)) > 0;
  return isMarked && (await transaction.objectStore('children').count(childId)) === 0;
}

export async function writeProfile(
  transaction: Transaction<'readwrite'>,
  profile: Profile,
): Promise<void> {
  if (await wasDeleted(transaction, profile.id)) return;
  const children = transaction.objectStore('children');
  const stored = await children.get(profile.id);
  await children.put(stored ? mergeProfiles(stored, profile) : profile);
}

/** Reading and adding in one transaction keeps two tabs that open together from making a child each. */
export async function ensureAChild(
  transaction: Transaction<'readwrite'>,
  makeFirst: (roster: Roster) => Profile,
): Promise<Roster> {
  const roster = await readRoster(transaction);
  if (childrenOf(roster).length > 0) return roster;
  const first = makeFirst(roster);
  await transaction.objectStore('children').put(first);
  return withProfiles(roster, [first]);
}
