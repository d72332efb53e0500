// What a restore will do to the family, worked out apart from the database.
import {
  BackupRefusal,
  type Archive,
  type ListedPlay,
  type Match,
  type RestoreChoices,
} from './service.ts';
import {
  changeProfile,
  childOf,
  childrenOf,
  idsOf,
  ownerOf,
  type Joining,
  type Profile,
  type Roster,
} from '../../../core/profiles.ts';
import { ANIMALS } from '../../../core/records.ts';
import { withJoin, withJoining, withoutProfile, withOwnAnimals } from '../roster-changes.ts';
import { withProfiles } from '../roster.ts';
import { ownerOfSetAside } from '../upkeep.ts';
import { matchesIn } from './matches.ts';

/** One profile's, so that a plan takes no longer for a long log. */
export interface OfferedPlays {
  readonly childId: string;
  readonly listed: Set<ListedPlay>;
  newPlays: number;
}

/** A backup's profiles, with those of its other records that the device lacks or has an older copy of. */
export interface Offer extends Omit<Archive, 'plays'> {
  readonly plays: readonly OfferedPlays[];
  readonly held: Roster;
  /** The empty profile that the app made, which gives way to children who arrive. */
  readonly placeholderId: string | undefined;
  /** By offered record, the device's older copy. */
  readonly replaced: ReadonlyMap<object, object>;
}

/** The change itself: the new roster, and just the records to write. The preview shows nothing else. */
export interface Plan extends Offer {
  readonly roster: Roster;
  readonly matches: readonly Match[];
  /** It is written only if this is 0. */
  readonly excess: number;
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

/** These children's profiles, and all that they are joined to on either side. */
function linkedTo(childIds: readonly string[], sides: (readonly Joining[])[]): Set<string> {
  const ids = new Set(childIds);
  for (const id of ids)
    for (const joinings of sides) idsOf(joinings, id).forEach((each) => ids.add(each));
  return ids;
}

/** Says again, with a later stamp, what the device has, so that the same backup does not ask twice. */
function withJoiningsAsHeld(merged: Roster, held: Roster, ids: ReadonlySet<string>): Roster {
  return merged.joinings
    .filter((joining) => ids.has(joining.id) && !held.joinings.includes(joining))
    .reduce((roster, { id }) => {
      const here = held.joinings.find((joining) => joining.id === id);
      return withJoining(roster, {
        id,
        into: here?.into ?? id,
        isUndone: !here || !!here.isUndone,
      });
    }, merged);
}

function withProfilesAsHeld(merged: Roster, held: Roster, ids: ReadonlySet<string>): Roster {
  const fieldsOf = (profile: Profile): Record<string, unknown> => ({
    ...{ ...childOf(profile), overrules: [], ...profile },
    ...{ createdAt: 0, changedAt: 0, stamps: {} },
  });
  const restated = merged.profiles.flatMap((profile) => {
    const here = held.profiles.find(({ id }) => id === profile.id);
    if (!here || !ids.has(here.id)) return [];
    const changed = Object.entries(fieldsOf(here)).filter(
      ([field, value]) => contentOf(fieldsOf(profile)[field]) !== contentOf(value),
    );
    return changed.length > 0
      ? changeProfile(profile, Object.fromEntries(changed), Date.now())
      : [];
  });
  return withProfiles(merged, restated);
}

/** A profile with which the device was only tried is removed, with its games, if the room is needed. */
function withRoom(roster: Roster, { held, children }: Offer): Pick<Plan, 'roster' | 'excess'> {
  const present = childrenOf(roster);
  const here = childrenOf(held).map(({ id }) => id);
  const excess = present.length - Math.max(ANIMALS.length, here.length);
  if (excess <= 0) return { roster, excess: 0 };
  const trials = present
    .filter(({ profileIds }) => children.every(({ id }) => !profileIds.includes(id)))
    .filter(({ id, name }) => here.includes(id) && (!name || here.length === 1));
  if (trials.length < excess) return { roster, excess: excess - trials.length };
  const removedIds = [...roster.removedIds, ...trials.slice(0, excess).map(({ id }) => id)];
  return { roster: { ...roster, removedIds }, excess: 0 };
}

export function planRestore(offer: Offer, choices: RestoreChoices): Plan {
  const { bringBack, keepAsHere } = choices;
  const { held } = offer;
  const joined = { ...held, joinings: mergeJoinings([...held.joinings, ...offer.joinings]) };
  const keptIds = linkedTo(keepAsHere, [held.joinings, joined.joinings]);
  const { joinings } = withJoiningsAsHeld(joined, held, keptIds);

  const ownersOf = (ids: readonly string[]): Set<string> =>
    new Set(ids.map((id) => ownerOf(joinings, id)));
  const known = ownersOf(held.profiles.map(({ id }) => id));
  const wanted = ownersOf([...bringBack, ...childrenOf(held).map(({ id }) => id)]);
  const removedHere = ownersOf(held.removedIds);
  /** Not the records of a child who was deleted here. */
  const accepts = (id: string): boolean => {
    const owner = ownerOf(joinings, id);
    return known.has(owner) || wanted.has(owner) || !removedHere.has(owner);
  };

  const arriving = offer.children.filter(({ id }) => accepts(id));
  // A removal on another device never hides a child who is present on this one.
  const removedIds = [...new Set([...held.removedIds, ...removedHere, ...offer.removedIds])].filter(
    (id) => !wanted.has(ownerOf(joinings, id)),
  );
  const all = withProfiles({ profiles: held.profiles, joinings, removedIds }, arriving);
  const apart = withProfilesAsHeld(all, held, keptIds);
  const matches = matchesIn(apart, held, offer, choices);
  const ticked = matches.filter(({ isTicked }) => isTicked);
  const merged = ticked.reduce(
    (each, { ours, theirs }) => withJoin(each, theirs.id, ours.id),
    apart,
  );

  const offeredIds = [...offer.children, ...offer.joinings].map(({ id }) => id);
  const rest = withoutProfile(merged, offer.placeholderId);
  const givesWay = childrenOf(rest).length > 0 && !offeredIds.includes(offer.placeholderId ?? '');
  const takenIds = new Set(offeredIds.filter(accepts));
  const { roster, excess } = withRoom(givesWay ? rest : merged, offer);
  if (excess > new Set(matches.map(({ theirs }) => theirs)).size - ticked.length)
    throw new BackupRefusal({ kind: 'too-many-children' });
  return {
    ...offer,
    matches,
    excess,
    roster: withOwnAnimals(roster, held),
    plays: offer.plays.filter(({ childId }) => takenIds.has(childId)),
    settings: offer.settings.filter(({ childId }) => takenIds.has(childId)),
    tunes: offer.tunes.filter(({ childId }) => takenIds.has(childId)),
    setAside: offer.setAside.filter((each) => accepts(String(ownerOfSetAside(each)))),
  };
}
