// Merging is a union: doing it twice adds nothing, and the order of two archives does not matter.
import type { Archive } from '../../core/backup.ts';
import type { Child, Joining, Play } from '../../core/records.ts';
import { supersedes } from '../plays.ts';

/** Maps each id to the one that stands for all the profiles joined with it: the first in sort order. */
export function standingIds(joinings: readonly Joining[]): (id: string) => string {
  const pointers = new Map<string, string>();
  const follow = (id: string): string => {
    const passed = [];
    let standing = id;
    for (let next = pointers.get(id); next !== undefined; next = pointers.get(next)) {
      passed.push(standing);
      standing = next;
    }
    for (const each of passed) pointers.set(each, standing);
    return standing;
  };
  for (const { id, into } of joinings) {
    const [a, b] = [follow(id), follow(into)];
    if (a !== b) pointers.set(a < b ? b : a, a < b ? a : b);
  }
  return follow;
}

/** A record's text, whatever the order of its keys. */
export const contentOf = (record: unknown): string =>
  JSON.stringify(record, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

const byContent = <T>(held: T, offered: T): T =>
  contentOf(offered) > contentOf(held) ? offered : held;

function later<T extends { changedAt: number }>(held: T, offered: T): T {
  if (held.changedAt === offered.changedAt) return byContent(held, offered);
  return offered.changedAt > held.changedAt ? offered : held;
}

function oneChild(held: Child, offered: Child): Child {
  const createdAt = Math.min(held.createdAt, offered.createdAt);
  return later({ ...held, createdAt }, { ...offered, createdAt });
}

function onePlay(held: Play, offered: Play): Play {
  if (supersedes(offered, held)) return offered;
  return supersedes(held, offered) ? held : byContent(held, offered);
}

/** In order of their keys, with `choose` deciding between two of one key. */
function union<T>(
  records: readonly T[],
  keyOf: (record: T) => string,
  choose: (held: T, offered: T) => T,
): T[] {
  const chosen = new Map<string, T>();
  for (const record of records) {
    const held = chosen.get(keyOf(record));
    chosen.set(keyOf(record), held ? choose(held, record) : record);
  }
  return [...chosen].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, record]) => record);
}

/** A play that is not changed comes back as the same object, so that it need not be written again. */
export function merge(...archives: readonly Archive[]): Archive {
  const joinings = archives.flatMap((archive) => archive.joinings);
  const standing = standingIds(joinings);
  const joined = [...new Set(joinings.flatMap(({ id, into }) => [id, into]))].sort();
  const children = archives
    .flatMap((archive) => archive.children)
    .map((child) => ({ ...child, id: standing(child.id) }));
  const settings = archives
    .flatMap((archive) => archive.settings)
    .map((each) => ({ ...each, childId: standing(each.childId) }));
  const plays = archives
    .flatMap((archive) => archive.plays)
    .map((play) =>
      play.players.every((id) => standing(id) === id)
        ? play
        : { ...play, players: play.players.map(standing) },
    );
  return {
    children: union(children, ({ id }) => id, oneChild),
    joinings: joined.filter((id) => standing(id) !== id).map((id) => ({ id, into: standing(id) })),
    settings: union(settings, ({ childId, game }) => JSON.stringify([childId, game]), later),
    plays: union(plays, ({ id }) => id, onePlay),
  };
}

/** The archive with only the children that `keeps` approves of, and their records. */
export function keeping(archive: Archive, keeps: (childId: string) => boolean): Archive {
  const standing = standingIds(archive.joinings);
  const isKept = (id = ''): boolean => keeps(standing(id));
  return {
    children: archive.children.filter(({ id }) => isKept(id)),
    joinings: archive.joinings,
    settings: archive.settings.filter(({ childId }) => isKept(childId)),
    plays: archive.plays.filter(({ players }) => isKept(players[0])),
  };
}
