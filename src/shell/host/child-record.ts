import type { GameState } from '../../core/game-rules.ts';
import type { Best, Options, Play, SavedGame } from '../../core/records.ts';
import type { ChildRecords } from '../../core/store.ts';
import { addSummaries, beats, bestOn, summaryOfPlay, type Summary } from '../../core/summary.ts';
import { localDay, MINUTE_MS } from '../../ui/days.ts';
import { askToKeepStorage } from '../../ui/keep-storage.ts';

/** What the result dialog tells. */
export interface Result {
  readonly play: Play;
  readonly best: Best | undefined;
  /** An earlier best score was beaten. */
  readonly isNewBest: boolean;
}

/** One child's past in one game: read once, then kept in step, so that no tap waits for storage. */
export class ChildRecord {
  private readonly msSinceRead = new Map<string, number>();

  private constructor(
    private readonly records: ChildRecords,
    private readonly game: string,
    public plays: readonly Play[],
    public settings: Options | undefined,
    /** The game that was in progress when the record was read. */
    readonly savedGame: SavedGame<GameState> | undefined,
    private summary: Summary,
    private readonly msWhenRead: number,
  ) {}

  static async read(records: ChildRecords, game: string): Promise<ChildRecord> {
    const read = await Promise.all([
      records.plays(game),
      records.settings(game),
      records.savedGame(game),
      records.summary(),
      records.msPlayedOn(localDay()),
    ]);
    return new ChildRecord(records, game, ...read);
  }

  /** In all games, whether finished or not. */
  get minutesToday(): number {
    return (
      [...this.msSinceRead.values()].reduce((sum, ms) => sum + ms, this.msWhenRead) / MINUTE_MS
    );
  }

  saveSettings(options: Options): void {
    this.settings = options;
    void this.records.saveSettings(this.game, options);
  }

  saveGame(game: SavedGame): void {
    this.noteTime(game);
    void this.records.saveGame(game);
  }

  log(play: Play): Result {
    const earlier = bestOn(this.summary, play.game, play.level);
    this.summary = addSummaries([this.summary, summaryOfPlay(play)]);
    const best = bestOn(this.summary, play.game, play.level);
    // Another tab may already have logged this game as abandoned.
    this.plays = [...this.plays.filter(({ id }) => id !== play.id), play];
    this.noteTime(play);
    void this.records.logPlay(play);
    // Now there is something to lose.
    if (this.plays.length === 1) void askToKeepStorage();
    const isNewBest = !!best?.score && !!earlier?.score && beats(best.score, earlier.score);
    return { play, best, isNewBest };
  }

  private noteTime({ id, playedMs }: Play | SavedGame): void {
    this.msSinceRead.set(id, playedMs - (id === this.savedGame?.id ? this.savedGame.playedMs : 0));
  }
}
