import * as v from 'valibot';
import type { GameState, Rules } from './game-rules.ts';
import type { Best, Child, Options, Play, SavedGame, Settings } from './records.ts';

/** What belongs to the device and not to a child. A damaged value gives way to its default. */
export const DeviceSchema = v.object({
  childId: v.fallback(v.nullable(v.string()), null),
  muted: v.fallback(v.boolean(), false),
  /** Kept as typed: the gate stops small children, not anyone who can open this database. */
  pin: v.fallback(v.nullable(v.string()), null),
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

/**
 * The storage service, as the rest of the app sees it. No method rejects, because play must go on:
 * a failed read gives an empty answer, and the failure is reported to whoever made the store.
 */
export interface Store {
  device(): Promise<Device>;
  changeDevice(change: Partial<Device>): Promise<void>;

  /** Oldest first, and never empty: a first child exists without any form. */
  children(): Promise<Child[]>;
  saveChild(child: Child): Promise<void>;
  /** Deletes all that is the child's, and leaves a marker. */
  removeChild(childId: string): Promise<void>;

  settings(shelf: Shelf): Promise<Options | undefined>;
  saveSettings(settings: Settings): Promise<void>;

  savedGame(shelf: Shelf): Promise<SavedGame<GameState> | undefined>;
  saveGame(saved: SavedGame): Promise<void>;

  /** Adds the play, updates the best and deletes the saved game, all or nothing. */
  logPlay(play: Play): Promise<void>;
  /** Oldest first. */
  plays(shelf: Shelf): Promise<Play[]>;
  stintsOn(childId: string, day: string): Promise<Stint[]>;
  bests(childId: string): Promise<Best[]>;
}
