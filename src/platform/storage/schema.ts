// The database's object stores and their keys.
import type { DBSchema, IDBPTransaction, StoreNames } from 'idb';
import type { Joining, Profile } from '../../core/profiles.ts';
import { isCount, stampOf } from '../../core/fields.ts';
import type { KeptReport, Play, SavedGame, Settings, Tune } from '../../core/records.ts';
import type { Summary } from '../../core/summary.ts';
import type { PackedMarks } from './packing.ts';

type PlayKey = [childId: string, game: string, stamp: number, id: string];

/** Which tab saved a game, and how many saves that tab had made. */
export type Revision = readonly [tab: string, count: number];

export type StoredGame = SavedGame & { revision?: Revision };

/** What is kept beside a profile's log, and can be worked out from it again. */
export interface Totals {
  readonly format: number;
  readonly summary: Summary;
  /** One play of each kind that could not be read, and so is not in the summary. */
  readonly leftOut: readonly Play[];
}

/** A record that was moved out of the way because it could not be used, kept whole. */
export interface SetAside {
  readonly from: string;
  readonly at: number;
  readonly reason: string;
  readonly record: unknown;
}

export interface Schema extends DBSchema {
  device: { key: string; value: unknown };
  children: { key: string; value: Profile };
  /** A marker outlasts deletion for good, so that a restore asks before it brings the child back. */
  removedChildren: { key: string; value: { id: string; removedAt: number } };
  joinings: { key: string; value: Joining };
  settings: { key: [childId: string, game: string]; value: Settings };
  savedGames: { key: [childId: string, slot: string]; value: StoredGame };
  plays: { key: PlayKey; value: Play; indexes: { id: string } };
  /** A claim says that the totals are being added up. */
  summaries: {
    key: string;
    value:
      | (Omit<Totals, 'summary'> & { summary: string; claim?: never })
      | { claim: string; format?: never };
  };
  /** They hold only while the profile has totals. */
  marks: { key: [childId: string, game: string]; value: PackedMarks };
  tunes: { key: [childId: string, id: string]; value: Tune };
  keptReports: { key: string; value: KeptReport };
  setAside: { key: number; value: SetAside };
}
export type StoreName = StoreNames<Schema>;
export type Transaction<Mode extends IDBTransactionMode = IDBTransactionMode> = IDBPTransaction<
  Schema,
  StoreName[],
  Mode
>;

export const ALL_STORES: StoreName[] = [
  'device',
  'children',
  'removedChildren',
  'joinings',
  'settings',
  'savedGames',
  'plays',
  'summaries',
  'marks',
  'tunes',
  'keptReports',
  'setAside',
];

/** Every key that starts with these parts: an array sorts after any string or number. */
export const keysUnder = (...parts: string[]): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

/** Whether a record says which play it is and whose. That is enough to keep it in the log. */
export function canBeFiled(record: unknown): record is Play {
  const { id, game, players } = Object(record) as Partial<Play>;
  return [id, game, Array.isArray(players) && players[0]].every(
    (part) => part && typeof part === 'string',
  );
}

/** Leaves room to count on from any stamp. */
const LARGEST_STAMP = 2 ** 52;

/** One child's plays of one game lie together and in order, so reading them touches no others. */
export function keyOf(play: Play): PlayKey {
  const stamp = stampOf(play);
  return [
    play.players[0] ?? '',
    play.game,
    isCount(stamp) && stamp < LARGEST_STAMP ? stamp : 0,
    play.id,
  ];
}

export const setAsideFrom = (from: string, record: unknown, reason: string): SetAside => ({
  from,
  at: Date.now(),
  reason,
  record,
});
