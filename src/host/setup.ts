import type { RouteOptions } from '../core/game-rules.ts';
import type { Game, GameEntry } from '../core/game-view.ts';
import type { Learner, Lesson, Options, Purpose } from '../core/records.ts';
import type { Microphone } from '../platform/audio/microphone-service.ts';
import type { SoundPlayer } from '../platform/audio/service.ts';
import type { ChildRecords } from '../platform/storage/service.ts';

/** Everything that hosting one game takes, loaded. */
export interface GameSetup {
  readonly entry: GameEntry;
  readonly game: Game;
  readonly player: SoundPlayer;
  readonly microphone?: Microphone;
  readonly records: ChildRecords;
  /** What the address asks for. */
  readonly route?: RouteOptions;
  /**
   * Skips the start screen, and the daily limit, which the lesson has looked at. Its game is kept
   * in a slot of its own, and displaces no other.
   */
  readonly lesson?: {
    readonly options: Options;
    readonly slot: string;
    readonly tag: Lesson;
    readonly purpose: Purpose;
    /** These two are given, so that the game can begin without reading a long log. */
    readonly learner: Learner;
    readonly isNew: boolean;
  };
}
