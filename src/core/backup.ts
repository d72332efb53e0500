// What the parents' area and storage say to each other about backups.
import type { Rules } from './game-rules.ts';
import type { Child, Joining, Play, Settings } from './records.ts';

/** All of a family's records. Bests follow from the plays, and the PIN stays on the device. */
export interface Archive {
  readonly children: readonly Child[];
  readonly joinings: readonly Joining[];
  readonly settings: readonly Settings[];
  readonly plays: readonly Play[];
}

/** Each game's record checks, by its id. */
export type GameChecks = ReadonlyMap<string, Rules['schemas']>;

export const LARGEST_BACKUP_MB = 100;

/** Why a file cannot be restored. */
export type BackupFault =
  | { readonly kind: 'empty' | 'too-big' | 'too-deep' | 'foreign' | 'cut' }
  | { readonly kind: 'newer'; readonly version: number }
  /** `where` is a path into the file, such as plays.12.day, with what was expected there. */
  | { readonly kind: 'damaged'; readonly where: string };

export type BackupReading =
  { readonly archive: Archive; readonly savedAt: number } | { readonly fault: BackupFault };

/** What restoring a backup would do for one of its children. */
export interface Arrival {
  readonly child: Child;
  readonly status: 'new' | 'known' | 'removed';
  readonly newPlays: number;
}

export interface Preview {
  readonly arrivals: readonly Arrival[];
  readonly newSettings: number;
}

/** From 0 to 1. */
export type OnProgress = (share: number) => void;

/** Unlike the store's methods, these reject when storage fails. They have then changed nothing. */
export interface Backups {
  write(): Promise<{ file: Blob; plays: number }>;
  read(file: Blob, onProgress: OnProgress): Promise<BackupReading>;
  preview(archive: Archive): Promise<Preview>;
  /** One transaction. A child who was removed here comes back only if listed in `bringBack`. */
  restore(archive: Archive, bringBack: readonly string[], onProgress: OnProgress): Promise<void>;
  /** Makes one child of two, with the name and picture of `kept`. Returns that child's id. */
  join(kept: Child, other: Child): Promise<string>;
}
