// What a restore will do, worked out apart from the database.
import type { Archive, Preview } from '../../core/backup.ts';
import { contentOf, keeping, merge, standingIds } from './merge.ts';

/** What a device holds. */
export interface Holdings extends Archive {
  readonly removedIds: readonly string[];
  /** The children who have a game in hand. */
  readonly playingIds: readonly string[];
}

/** Whether this is the profile that the app made by itself, and nothing has been done with it. */
function isUnusedFirst({ children, settings, plays, playingIds }: Holdings, id: string): boolean {
  return (
    children.find((child) => child.id === id)?.changedAt === 0 &&
    !playingIds.includes(id) &&
    !settings.some(({ childId }) => childId === id) &&
    !plays.some(({ players }) => players.includes(id))
  );
}

/** Everything that the device holds after the restore. */
export function restored(held: Holdings, backup: Archive, bringBack: readonly string[]): Archive {
  const standing = standingIds([...held.joinings, ...backup.joinings]);
  const unwanted = new Set(held.removedIds.map(standing));
  for (const id of [...bringBack, ...held.children.map((child) => child.id)])
    unwanted.delete(standing(id));
  const arriving = keeping(backup, (id) => !unwanted.has(standing(id)));
  const givingWay = held.children.filter(
    ({ id }) => arriving.children.length > 0 && isUnusedFirst(held, id),
  );
  return merge(
    { ...held, children: held.children.filter((child) => !givingWay.includes(child)) },
    arriving,
  );
}

export function previewOf(held: Holdings, backup: Archive): Preview {
  const after = restored(held, backup, held.removedIds);
  const standing = standingIds(after.joinings);
  const [inBackup, known, removed] = [
    backup.children.map(({ id }) => id),
    held.children.map(({ id }) => id),
    held.removedIds,
  ].map((ids) => new Set(ids.map(standing)));
  const heldPlays = new Set(held.plays.map(({ id }) => id));
  const newPlays = new Map<string | undefined, number>();
  for (const { id, players } of after.plays) {
    if (!heldPlays.has(id)) newPlays.set(players[0], (newPlays.get(players[0]) ?? 0) + 1);
  }
  const heldSettings = new Set(held.settings.map(contentOf));
  return {
    arrivals: after.children
      .filter(({ id }) => inBackup?.has(id))
      .sort((a, b) => a.createdAt - b.createdAt)
      .map((child) => ({
        child,
        status: known?.has(child.id) ? 'known' : removed?.has(child.id) ? 'removed' : 'new',
        newPlays: newPlays.get(child.id) ?? 0,
      })),
    newSettings: after.settings.filter((settings) => !heldSettings.has(contentOf(settings))).length,
  };
}
