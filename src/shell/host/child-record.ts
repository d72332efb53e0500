import { beats, withPlay } from '../../core/bests.ts';
import type { GameState, Rules } from '../../core/game-rules.ts';
import type { Best, Options, Play, SavedGame } from '../../core/records.ts';
import type { Shelf, Shelves, Stint, Store } from '../../core/store.ts';
import { localDay, MINUTE_MS } from '../../ui/days.ts';
import { askToKeepStorage } from '../../ui/keep-storage.ts';
import { playOf } from './play-log.ts';

/** What the result dialog tells. */
export interface Result {
  readonly play: Play;
  readonly best: Best;
  /** An earlier best score was beaten. */
  readonly isNewBest: boolean;
}

/** One child's past in one game: read once, then kept in step, so that no tap waits for storage. */
export class ChildRecord {
  private readonly bests = new Map<string, Best>();
  private readonly stints = new Map<string, Stint>();

  private constructor(
    private readonly shelves: Shelves,
    readonly shelf: Shelf,
    public plays: readonly Play[],
    public settings: Options | undefined,
    /** The game that was in progress when the record was read. */
    readonly savedGame: SavedGame<GameState> | undefined,
  ) {}

  static async read(store: Store, shelf: Shelf): Promise<ChildRecord> {
    const shelves = await store.shelves();
    const [plays, settings, savedGame, bests, stints] = await Promise.all([
      shelves.plays(shelf),
      shelves.settings(shelf),
      shelves.savedGame(shelf),
      store.bests(shelf.childId),
      shelves.stintsOn(shelf.childId, localDay()),
    ]);
    const record = new ChildRecord(shelves, shelf, plays, settings, savedGame);
    for (const stint of stints) record.stints.set(stint.id, stint);
    for (const best of bests) if (best.game === shelf.game) record.bests.set(best.level, best);
    return record;
  }

  /** In all games, whether finished or not. */
  get minutesToday(): number {
    const today = localDay();
    const stints = [...this.stints.values()].filter(({ day }) => day === today);
    return stints.reduce((sum, { playedMs }) => sum + playedMs, 0) / MINUTE_MS;
  }

  saveSettings(options: Options): void {
    this.settings = options;
    void this.shelves.saveSettings(this.shelf, options);
  }

  saveGame(game: SavedGame, rules: Rules): void {
    this.stints.set(game.id, game);
    void this.shelves.saveGame(this.shelf, game, (displaced) => playOf(rules, displaced));
  }

  log(play: Play): Result {
    const earlier = this.bests.get(play.level);
    const best = withPlay(earlier, play);
    // Another tab may already have logged this game as abandoned.
    this.plays = [...this.plays.filter(({ id }) => id !== play.id), play];
    this.bests.set(play.level, best);
    this.stints.set(play.id, play);
    void this.shelves.logPlay(play);
    // Now there is something to lose.
    if (this.plays.length === 1) void askToKeepStorage();
    const isNewBest = !!best.score && !!earlier?.score && beats(best.score, earlier.score);
    return { play, best, isNewBest };
  }
}
