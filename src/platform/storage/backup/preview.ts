// Reads off a restore's plan what it changes.
import type { Arrival, Preview } from './service.ts';
import { childOf, childrenOf, ownerOf, type Roster } from '../../../core/profiles.ts';
import type { Child } from '../../../core/records.ts';
import { withProfiles } from '../roster.ts';
import { contentOf, type Plan } from './restore-plan.ts';

const everyoneOf = (roster: Roster): Child[] => [
  ...childrenOf(roster),
  ...childrenOf(roster, 'removed'),
];

export function previewOf(plan: Plan): Preview {
  const { held, roster, replaced } = plan;
  const counts = new Map<string, { newPlays: number; longerPlays: number }>();
  for (const { childId, listed, newPlays } of plan.plays) {
    const owner = ownerOf(roster.joinings, childId);
    const count = counts.get(owner) ?? { newPlays: 0, longerPlays: 0 };
    count.newPlays += newPlays;
    count.longerPlays += listed.size - newPlays;
    counts.set(owner, count);
  }

  const [wereHere, here] = [childrenOf(held), childrenOf(roster)];
  const known = everyoneOf(held);
  // A child who was deleted here is shown as the file has them.
  const deleted = plan.children.filter(({ id }) => roster.profiles.every((each) => each.id !== id));
  const shown = withProfiles(roster, deleted);
  const profiles = [...held.profiles, ...shown.profiles];
  const beyond = (child: Child, other: Child): Child[] =>
    child.profileIds
      .filter((id) => !other.profileIds.includes(id))
      .flatMap((id) => profiles.find((profile) => profile.id === id) ?? [])
      .map(childOf);

  const arrivals = [...here, ...childrenOf(shown, 'removed')].flatMap((child): Arrival[] => {
    const before = [wereHere, known]
      .flatMap((some) => child.profileIds.flatMap((id) => some.filter((each) => each.id === id)))
      .at(0);
    const count = counts.get(child.id);
    const isOffered = plan.children.some(({ id }) => child.profileIds.includes(id));
    if (!isOffered && !count && contentOf(before) === contentOf(child)) return [];
    return [
      {
        child,
        before,
        status: !here.includes(child) ? 'removed' : before ? 'known' : 'new',
        joined: before ? beyond(child, before) : [],
        parted: before ? beyond(before, child) : [],
        ...(count ?? { newPlays: 0, longerPlays: 0 }),
      },
    ];
  });

  const gone = wereHere.filter(({ id }) => here.every((each) => !each.profileIds.includes(id)));
  return {
    arrivals,
    matches: plan.matches,
    excess: plan.excess,
    dropped: gone.find(({ id }) => !roster.removedIds.includes(id)),
    removed: gone.filter(({ id }) => roster.removedIds.includes(id)),
    newSettings: plan.settings.map(({ game }) => game),
    newReports: plan.keptReports.length,
    newTunes: plan.tunes.filter(({ isDeleted }) => !isDeleted).length,
    deletedTunes: plan.tunes.filter((tune) => tune.isDeleted && replaced.has(tune)).length,
  };
}
