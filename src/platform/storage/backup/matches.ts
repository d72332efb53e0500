// Joins the children who arrive in a backup to those of the same name who are here.
import type { Archive, Match, RestoreChoices } from './service.ts';
import { childrenOf, type Roster } from '../../../core/profiles.ts';
import type { Child } from '../../../core/records.ts';
import { pairsOf } from '../../../core/same-child.ts';

/** Whether one of a device's own children is in this child, however the merge has joined them. */
function isFrom(roster: Roster): (child: Child) => boolean {
  const ids = new Set(childrenOf(roster).map(({ id }) => id));
  return ({ profileIds }) => profileIds.some((id) => ids.has(id));
}

/** Two children are never offered if either device already holds them as two. */
export function matchesIn(
  merged: Roster,
  held: Roster,
  { children: profiles, joinings, removedIds }: Omit<Archive, 'plays'>,
  { keepAsHere, sameAs = {} }: RestoreChoices,
): Match[] {
  const [isOurs, isInBackup] = [isFrom(held), isFrom({ profiles, joinings, removedIds })];
  const children = childrenOf(merged).filter(({ id }) => !keepAsHere.includes(id));
  const pairs = pairsOf(
    children.filter(isOurs),
    children.filter((child) => !isOurs(child)),
    (ours, theirs) => !isInBackup(ours) || !isInBackup(theirs),
  );
  const taken = new Set<Child>();
  return pairs.map(({ ours, theirs, isSure }) => {
    const isWanted = theirs.id in sameAs ? sameAs[theirs.id] === ours.id : isSure;
    const isTicked = isWanted && !taken.has(ours);
    if (isTicked) taken.add(ours);
    return { ours, theirs, isSure, isTicked };
  });
}
