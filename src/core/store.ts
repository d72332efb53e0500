import * as v from 'valibot';
import type { Backups, GameChecks } from './backup.ts';
import type { GameState, Rules } from './game-rules.ts';
import { LANGUAGES, NOTE_NAMINGS } from './languages.ts';
import {
  CountSchema,
  InstantSchema,
  type Best,
  type Child,
  type Options,
  type Play,
  type SavedGame,
} from './records.ts';

/** What belongs to the device and not to a child. A damaged value gives way to its default. */
export const DeviceSchema = v.object({
  childId: v.fallback(v.nullable(v.string()), null),
  muted: v.fallback(v.boolean(), false),
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  /** Null follows the language. */
  noteNames: v.fallback(v.nullable(v.picklist(NOTE_NAMINGS)), null),
  /** Kept as typed: the gate stops small children, not anyone who can open this database. */
  pin: v.fallback(v.nullable(v.string()), null),
  lastBackupAt: v.fallback(v.nullable(InstantSchema), null),
  /** How many of the logged plays are known to be in a backup. */
  playsBackedUp: v.fallback(CountSchema, 0),
});
export type Device = v.InferOutput<typeof DeviceSchema>;

/** One child's share of one game, with the checks that its records must pass. */
export interface Shelf {
  readonly childId: string;
  readonly game: string;
  readonly schemas: Rules['schemas'];
}

/** The time spent on one game, finished or not. */
export type Stint = Pick<Play, 'id' | 'day' | 'playedMs'>;

/** The play to log for a game that ends unfinished, or none before its first move. */
export type AsPlay = (saved: SavedGame<GameState>) => Play | undefined;

/** Why storage is failing, and what is waiting in memory for it to come back. */
export interface StorageTrouble {
  readonly error: unknown;
  readonly plays: number;
  readonly hasGameInHand: boolean;
  readonly hasSettings: boolean;
}

/**
 * The storage service, as the rest of the app sees it. No read or write rejects, because play must
 * go on. A write that fails waits in memory, where reads still find it, and is tried again.
 */
export interface Store {
  device(): Promise<Device>;
  changeDevice(change: Partial<Device>): Promise<void>;

  /** Oldest first, and never empty: a first child exists without any form. */
  children(): Promise<Child[]>;
  saveChild(child: Child): Promise<void>;
  /** Deletes all that is the child's, and leaves a marker. */
  removeChild(childId: string): Promise<void>;

  bests(childId: string): Promise<Best[]>;
  /** Puts a saved game that cannot be played out of the way, without deleting it. */
  setGameAside(childId: string, game: string, reason: string): Promise<void>;

  // These two load their code on demand, to keep the first screen small, and reject if they cannot.
  shelves(): Promise<Shelves>;
  backups(checks: GameChecks): Promise<Backups>;
}

/** The part of the store that holds each child's games. It treats failures as the store does. */
export interface Shelves {
  settings(shelf: Shelf): Promise<Options | undefined>;
  saveSettings(shelf: Shelf, options: Options): Promise<void>;

  savedGame(shelf: Shelf): Promise<SavedGame<GameState> | undefined>;
  /** If it displaces a game that another tab saved, that one is logged as `asPlay` reads it. */
  saveGame(shelf: Shelf, saved: SavedGame, asPlay: AsPlay): Promise<void>;

  /** Adds the play, updates the best and deletes the saved game, all or nothing. */
  logPlay(play: Play): Promise<void>;
  /** Oldest first. */
  plays(shelf: Shelf): Promise<Play[]>;
  stintsOn(childId: string, day: string): Promise<Stint[]>;

  /** For all children together. */
  count(): Promise<{ plays: number; setAside: number }>;
}
