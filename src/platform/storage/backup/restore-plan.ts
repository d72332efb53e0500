// What a restore will do to the family, worked out apart from the database.
import { BackupRefusal, type Archive, type Arrival, type RestoreChoices } from './service.ts';
import {
  changeProfile,
  childOf,
  childrenOf,
  freeAnimals,
  idsOf,
  ownerOf,
  type Joining,
  type Profile,
  type Roster,
} from '../../../core/profiles.ts';
import { ANIMALS } from '../../../core/records.ts';
import { withProfiles } from '../roster.ts';

export interface Plan {
  readonly roster: Roster;
  /** Whether this profile's records are taken. Those of a child who was deleted here are not. */
  readonly accepts: (id: string | undefined) => boolean;
}

/** A record's text, whatever the order of its keys. */
export const contentOf = (record: unknown): string =>
  JSON.stringify(record, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Whether an offered record beats the one held. A tie is settled by content, so that the order of two backups does not matter. */
export function isLater(
  offered: { changedAt?: number },
  held: { changedAt?: number } | undefined,
): boolean {
  if (!held) return true;
  const lead = (offered.changedAt ?? 0) - (held.changedAt ?? 0);
  return lead > 0 || (lead === 0 && contentOf(offered) > contentOf(held));
}

function mergeJoinings(all: readonly Joining[]): Joining[] {
  const latest = new Map<string, Joining>();
  for (const joining of all)
    if (isLater(joining, latest.get(joining.id))) latest.set(joining.id, joining);
  return [...latest.values()];
}

/** A child on this device keeps their animal. One who arrives with the same gets a free one. */
function withOwnAnimals(roster: Roster, before: Roster): Roster {
  const children = childrenOf(roster);
  if (children.length > ANIMALS.length) throw new BackupRefusal({ kind: 'too-many-children' });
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
    .map((profile) => changeProfile(profile, { animal: spare.shift() }, 0));
  return withProfiles(roster, changed);
}

/** `unusedIds` are the profiles that the app made by itself, which give way to children who arrive. */
export function planRestore(
  held: Roster,
  unusedIds: readonly string[],
  backup: Archive,
  { bringBack, keepAsHere }: RestoreChoices,
): Plan {
  const joinings = mergeJoinings([...held.joinings, ...backup.joinings]);
  const ownersOf = (ids: readonly string[]): Set<string> =>
    new Set(ids.map((id) => ownerOf(joinings, id)));
  const known = ownersOf(held.profiles.map(({ id }) => id));
  const wanted = ownersOf([...bringBack, ...childrenOf(held).map(({ id }) => id)]);
  const removedHere = ownersOf(held.removedIds);
  const accepts: Plan['accepts'] = (id = '') => {
    const owner = ownerOf(joinings, id);
    return known.has(owner) || wanted.has(owner) || !removedHere.has(owner);
  };

  const arriving = backup.children.filter(({ id }) => accepts(id));
  // A removal on another device never hides a child who is present on this one.
  const removedIds = [
    ...new Set([...held.removedIds, ...removedHere, ...backup.removedIds]),
  ].filter((id) => !wanted.has(ownerOf(joinings, id)));
  const merged = withProfiles({ profiles: held.profiles, joinings, removedIds }, arriving);

  const keptOwners = ownersOf(keepAsHere);
  const kept = merged.profiles.flatMap((profile) => {
    const here = held.profiles.find(({ id }) => id === profile.id);
    if (!here || !keptOwners.has(ownerOf(joinings, profile.id))) return [];
    const { name, animal, dailyLimitMinutes, hiddenGames, isTodayFirst } = childOf(here);
    return changeProfile(
      profile,
      {
        name,
        dailyLimitMinutes,
        hiddenGames,
        isTodayFirst,
        ...(here.animal === animal && { animal }),
      },
      Date.now(),
    );
  });

  const givesWay = ({ id }: Profile): boolean =>
    unusedIds.includes(id) && arriving.every((other) => other.id !== id);
  const roster = withProfiles(merged, kept);
  const rest = { ...roster, profiles: roster.profiles.filter((profile) => !givesWay(profile)) };
  return { accepts, roster: withOwnAnimals(childrenOf(rest).length > 0 ? rest : roster, held) };
}

/** `newPlays` counts, by profile, the backup's plays that the device lacks. */
export function arrivalsOf(
  held: Roster,
  { roster }: Plan,
  backup: Archive,
  newPlays: ReadonlyMap<string, number>,
): Arrival[] {
  const { joinings } = roster;
  const inBackup = backup.children.map(({ id }) => ownerOf(joinings, id));
  const everyone = withProfiles(roster, backup.children);
  const here = childrenOf(held);
  return [...childrenOf(roster), ...childrenOf(everyone, 'removed')]
    .filter(({ id }) => inBackup.includes(id))
    .map((child) => {
      const ids = idsOf(joinings, child.id);
      const known =
        here.find(({ id }) => id === child.id) ?? here.find(({ id }) => ids.includes(id));
      const offered = backup.children.find(({ id }) => id === child.id);
      return {
        child,
        before: known ?? {
          ...child,
          animal: ANIMALS.find((animal) => animal === offered?.animal) ?? child.animal,
        },
        status: roster.removedIds.includes(child.id) ? 'removed' : known ? 'known' : 'new',
        newPlays: ids.reduce((sum, id) => sum + (newPlays.get(id) ?? 0), 0),
      };
    });
}
