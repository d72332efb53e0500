// Changes to who plays here. Each is worked out apart from the database, so that it can be shown first.
import {
  changeProfile,
  childrenOf,
  freeAnimals,
  overrulesOf,
  type Joining,
  type Roster,
} from '../../core/profiles.ts';
import { ANIMALS, nextStamp } from '../../core/records.ts';
import { withProfiles } from './roster.ts';
import { keysUnder, type Transaction } from './schema.ts';

export function withJoining(roster: Roster, joining: Joining): Roster {
  const earlier = roster.joinings.find(({ id }) => id === joining.id);
  const changedAt = nextStamp(Date.now(), earlier?.changedAt ?? 0);
  const others = roster.joinings.filter((each) => each !== earlier);
  return { ...roster, joinings: [...others, { ...earlier, ...joining, changedAt }] };
}

/** What was overruled in an earlier join of this profile counts again. */
export function withJoin(roster: Roster, id: string, into: string): Roster {
  const cleared = roster.profiles.flatMap((profile) => {
    const overrules = overrulesOf(profile).filter((each) => !each.startsWith(`${id} `));
    return overrules.length === overrulesOf(profile).length
      ? []
      : changeProfile(profile, { overrules }, Date.now());
  });
  return withJoining(withProfiles(roster, cleared), { id, into, isUndone: false });
}

export function withoutJoins(roster: Roster, ids: readonly string[]): Roster {
  const apart = ids.reduce(
    (each, id) => withJoining(each, { id, into: id, isUndone: true }),
    roster,
  );
  if (childrenOf(apart).length <= ANIMALS.length) return apart;
  return { ...apart, removedIds: [...new Set([...apart.removedIds, ...ids])] };
}

/** A child who was here keeps their animal. One who comes with the same gets a free one. */
export function withOwnAnimals(roster: Roster, before: Roster): Roster {
  const children = childrenOf(roster);
  const hadIt = childrenOf(before).map(({ id, animal }) => `${id} ${animal}`);
  const inTurn = [true, false].flatMap((had) =>
    children.filter(({ id, animal }) => hadIt.includes(`${id} ${animal}`) === had),
  );
  const clashing = inTurn.filter(
    (child) => inTurn.find(({ animal }) => animal === child.animal) !== child,
  );
  const spare = freeAnimals(children);
  // The smallest stamp that wins, so that this never beats a picture that a parent chose.
  const changed = roster.profiles
    .filter(({ id }) => clashing.some((child) => child.id === id))
    .map((profile) => changeProfile(profile, { animal: spare.shift() ?? profile.animal }, 0));
  return withProfiles(roster, changed);
}

export const withoutProfile = (roster: Roster, id: string | undefined): Roster => ({
  ...roster,
  profiles: roster.profiles.filter((profile) => profile.id !== id),
});

/** The only child, if the app made that profile by itself and nothing has been done with it. */
export async function placeholderOf(
  transaction: Transaction,
  roster: Roster,
): Promise<string | undefined> {
  const [id, other] = childrenOf(roster).flatMap(({ profileIds }) => profileIds);
  const profile = roster.profiles.find((each) => each.id === id);
  if (other || profile?.changedAt !== 0) return undefined;
  const stores = ['plays', 'savedGames', 'settings', 'tunes'] as const;
  const keys = await Promise.all(
    stores.map(async (name) => transaction.objectStore(name).getKey(keysUnder(profile.id))),
  );
  return keys.some(Boolean) ? undefined : id;
}

export async function writeRoster(
  transaction: Transaction<'readwrite'>,
  held: Roster,
  { profiles, joinings, removedIds }: Roster,
): Promise<void> {
  const children = transaction.objectStore('children');
  const removed = transaction.objectStore('removedChildren');
  await children.clear();
  for (const profile of profiles) await children.put(profile);
  for (const joining of joinings) await transaction.objectStore('joinings').put(joining);
  for (const id of held.removedIds) if (!removedIds.includes(id)) await removed.delete(id);
  for (const id of removedIds)
    if (!held.removedIds.includes(id)) await removed.put({ id, removedAt: Date.now() });
}
