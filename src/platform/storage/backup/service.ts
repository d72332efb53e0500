// What the parents' area and storage say to each other about backups.
import type { Joining, Profile } from '../../../core/profiles.ts';
import type { Child, KeptReport, Play, Settings, Tune } from '../../../core/records.ts';
import type { Pair } from '../../../core/same-child.ts';
import type { SetAside } from '../schema.ts';

/** Enough of a play to plan with. Whole, a class's plays would not fit in a phone's memory. */
export type ListedPlay = Pick<Play, 'id' | 'playedMs' | 'outcome' | 'isInHand'> & {
  readonly childId: string;
};

/** All of a family's records, whether or not this release can read them. */
export interface Archive {
  readonly children: readonly Profile[];
  readonly removedIds: readonly string[];
  readonly joinings: readonly Joining[];
  readonly settings: readonly Settings[];
  readonly tunes: readonly Tune[];
  readonly keptReports: readonly KeptReport[];
  readonly setAside: readonly SetAside[];
  readonly plays: readonly ListedPlay[];
}

/** Over half a million plays, and just under the longest text that a browser can hold. */
export const LARGEST_BACKUP_MB = 500;

/** Why a backup cannot be made or restored. */
export type BackupFault =
  | {
      readonly kind:
        | 'empty'
        | 'too-big'
        | 'too-deep'
        | 'foreign'
        | 'cut'
        | 'encoding'
        | 'garbled'
        | 'too-many-children';
    }
  | { readonly kind: 'newer'; readonly version: number }
  /** `place` counts from 1, and is missing if the list itself is at fault. */
  | { readonly kind: 'damaged'; readonly list: keyof Archive; readonly place?: number };

export class BackupRefusal extends Error {
  constructor(readonly fault: BackupFault) {
    super(fault.kind);
  }
}

export interface Backup {
  readonly archive: Archive;
  /** Its plays are read from here again, as they are written. */
  readonly file?: Blob;
  readonly savedAt: number | undefined;
  /** How many of its records this release cannot read. They are kept all the same. */
  readonly unreadable: number;
}

/** What restoring a backup would do for one of its children. */
export interface Arrival {
  readonly child: Child;
  /** The child as this device has them now. */
  readonly before: Child | undefined;
  readonly status: 'new' | 'known' | 'removed';
  /** Profiles that another device has joined to this child's, or parted from it. */
  readonly joined: readonly Child[];
  readonly parted: readonly Child[];
  readonly newPlays: number;
  /** Those that are here already, and went further on the other device. */
  readonly longerPlays: number;
}

/** A child of the backup's who may be one of this device's. If it is ticked, the two are joined. */
export interface Match extends Pair {
  readonly isTicked: boolean;
}

export interface Preview {
  readonly arrivals: readonly Arrival[];
  readonly matches: readonly Match[];
  /** The children too many. More matches must be ticked before it can be restored. */
  readonly excess: number;
  /** The empty profile that the app made, if it gives way. */
  readonly dropped: Child | undefined;
  /** Those who are removed to make room. */
  readonly removed: readonly Child[];
  /** The game, or other kind of record, that each is for. */
  readonly newSettings: readonly string[];
  readonly newReports: number;
  readonly newTunes: number;
  readonly deletedTunes: number;
}

/** A parent's answers to a preview, as lists of children's ids. */
export interface RestoreChoices {
  readonly bringBack: readonly string[];
  /** Their settings and joins stay as this device has them. */
  readonly keepAsHere: readonly string[];
  /** By arriving child: who they are here, or null for nobody. Any other is matched if that is sure. */
  readonly sameAs?: Readonly<Record<string, string | null>>;
}

/** From 0 to 1. */
export type OnProgress = (share: number) => void;

/** These reject with a `BackupRefusal`, or with storage's own error. They have then changed nothing. */
export interface Backups {
  write(onProgress: OnProgress): Promise<{ file: Blob; plays: number }>;
  read(file: Blob, onProgress: OnProgress): Promise<Backup>;
  /** Gives the preview for any choices, which throws where no match could make room. */
  preview(archive: Archive): Promise<(choices: RestoreChoices) => Preview>;
  /** One transaction. Returns how many plays it added. */
  restore(backup: Backup, choices: RestoreChoices, onProgress: OnProgress): Promise<number>;
}
