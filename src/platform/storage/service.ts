// The storage service, as the rest of the app sees it. docs/data.md describes what it keeps.
import * as v from 'valibot';
import type { Backups } from './backup/service.ts';
import type { GameState } from '../../core/game-rules.ts';
import { LANGUAGES, NOTE_NAMINGS } from '../language/languages.ts';
import type { Marks, PastPlay } from '../../core/marks.ts';
import { PinHashSchema } from './pin.ts';
import type { Profile, Roster } from '../../core/profiles.ts';
import { CountSchema, InstantSchema } from '../../core/fields.ts';
import type { KeptReport, Options, Play, SavedGame, Tune } from '../../core/records.ts';
import type { Summary } from '../../core/summary.ts';

/** What belongs to the device, and is in no backup. A damaged value gives way to its default. */
export const DeviceSchema = v.object({
  childId: v.fallback(v.nullable(v.string()), null),
  /** Only a parent may change who is playing. */
  isChildLocked: v.fallback(v.boolean(), false),
  /** A class shares the device, and each child hands it on after a turn. */
  takesTurns: v.fallback(v.boolean(), false),
  turnStartedAt: v.fallback(InstantSchema, 0),
  /** It stands in a noisy room, and marks every play so. */
  isNoisy: v.fallback(v.boolean(), false),
  /** When the app was last touched, to the minute. */
  lastUsedAt: v.fallback(v.nullable(InstantSchema), null),
  /** By child: `minutes` given for one day. They count from the limit, or from `after` minutes if that is later. */
  extraTime: v.fallback(
    v.record(
      v.string(),
      v.object({ day: v.string(), minutes: CountSchema, after: v.optional(CountSchema) }),
    ),
    {},
  ),
  /** By child: how many of the band have been welcomed here. */
  bandWelcomed: v.fallback(v.record(v.string(), CountSchema), {}),
  /** By child and slot: the day of the last lesson whose end they saw. */
  lessonCelebrated: v.fallback(v.record(v.string(), v.string()), {}),
  /** By child: the time spent listening to the band on one day, which is no play but counts as time. */
  bandTime: v.fallback(v.record(v.string(), v.object({ day: v.string(), ms: CountSchema })), {}),
  /** The ids of the children for whom a parent has turned the microphone on. */
  microphoneFor: v.fallback(v.array(v.string()), []),
  muted: v.fallback(v.boolean(), false),
  /** The `voiceURI` that a parent picked for the spoken guide. */
  guideVoice: v.fallback(v.nullable(v.string()), null),
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  /** Null follows the language. */
  noteNames: v.fallback(v.nullable(v.picklist(NOTE_NAMINGS)), null),
  pin: v.fallback(v.nullable(PinHashSchema), null),
  lastBackupAt: v.fallback(v.nullable(InstantSchema), null),
  /** How many of the logged plays are known to be in a backup. */
  playsBackedUp: v.fallback(CountSchema, 0),
});
export type Device = v.InferOutput<typeof DeviceSchema>;

/** Why storage is failing, and what is waiting for it to come back. */
export interface StorageTrouble {
  readonly error: unknown;
  /** Another tab keeps the database from being upgraded. Nothing has failed, and nothing can be read. */
  readonly isBlocked: boolean;
  /** The family could not be read, so the profile that is playing may not be the child's own. */
  readonly isUnread: boolean;
  /** The database will not open, which only a reload may mend. */
  readonly needsReload: boolean;
  readonly plays: number;
  readonly hasGameInHand: boolean;
  readonly hasSettings: boolean;
  /** Closing the app would lose nothing: whatever waits has a copy in a second place. */
  readonly isSafeToClose: boolean;
}

/**
 * One child's records, with those of the profiles joined to theirs. A read that fails rejects.
 * A write never does, because play must go on: it waits, where reads find it, and is tried again.
 */
export interface ChildRecords {
  /** In the order played, without those that this release cannot read. */
  plays(game: string): Promise<readonly Play[]>;
  /** The same plays, of which only the latest are whole, and so quick however long the log. */
  history(game: string): Promise<readonly PastPlay[]>;
  /** Adds the play, updates the summary and drops the saved game, all or nothing. */
  logPlay(play: Play): Promise<void>;
  summary(): Promise<Summary>;
  /** One for each play, and far quicker to read than the plays. */
  marks(): Promise<Marks>;
  /** In all games, whether logged or still in hand. */
  msPlayedOn(day: string): Promise<number>;

  /** Under a name that is no game's it is unchecked, and its reader must check it. */
  settings(game: string): Promise<Options | undefined>;
  saveSettings(game: string, options: Options): Promise<void>;

  savedGame(slot: string): Promise<SavedGame<GameState> | undefined>;
  /** A copy is stale, and is not written, if another tab has saved or ended that game since it was read. */
  saveGame(saved: SavedGame): Promise<'saved' | 'stale'>;
  /** Puts a saved game that cannot be played out of the way, without deleting it. */
  setGameAside(slot: string, reason: string): Promise<void>;

  /** Oldest first, without the deleted ones. */
  tunes(): Promise<Tune[]>;
  saveTune(tune: Tune): Promise<void>;
}

/** What only a parent does. Each is one transaction: if it rejects, nothing has changed. */
export interface Upkeep {
  remove(childId: string): Promise<void>;
  bringBack(childId: string): Promise<void>;
  deleteForGood(childId: string): Promise<void>;
  /** Makes the profile `id` part of the child `into`. */
  join(id: string, into: string): Promise<void>;
  /** If the device has no room for them all, these profiles come apart as removed children. */
  undoJoin(...ids: string[]): Promise<void>;
  keptReports(): Promise<KeptReport[]>;
  /** Each takes the place of its child's report, unless that is newer. */
  keepReport(...reports: KeptReport[]): Promise<void>;
  removeReport(id: string): Promise<void>;
  eraseEverything(): Promise<void>;
  /** For all children together. */
  count(): Promise<{ plays: number; setAside: number }>;
}

export interface Store {
  /**
   * There is always a child: a first one exists without any form. If nothing can be read, it gives
   * what it last read, or else a new profile, and reports the trouble.
   */
  family(): Promise<{ roster: Roster; device: Device }>;
  changeDevice(change: Partial<Device>): Promise<void>;
  /** Merges it, field by field, with what is stored. */
  saveProfile(profile: Profile): Promise<void>;

  // These load their code on demand, to keep the first screen small, and reject if they cannot.
  recordsOf(childId: string): Promise<ChildRecords>;
  upkeep(): Promise<Upkeep>;
  backups(): Promise<Backups>;
}
