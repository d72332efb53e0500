import * as v from 'valibot';
import { beats, withPlay } from '../../core/bests.ts';
import type { GameState, Rules } from '../../core/game-rules.ts';
import {
  SavedGameSchema,
  type Best,
  type Options,
  type Play,
  type SavedGame,
} from '../../core/records.ts';
import type { Shelf, Stint, Store } from '../../core/store.ts';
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
  plays: readonly Play[] = [];
  settings?: Options;
  /** The game that was in progress when the record was read. */
  savedGame?: SavedGame<GameState>;
  private readonly bests = new Map<string, Best>();
  private readonly stints = new Map<string, Stint>();

  constructor(
    private readonly store: Store,
    readonly shelf: Shelf,
  ) {}

  async read(): Promise<void> {
    const { store, shelf } = this;
    let bests, stints;
    [this.plays, this.settings, this.savedGame, bests, stints] = await Promise.all([
      store.plays(shelf),
      store.settings(shelf),
      store.savedGame(shelf),
      store.bests(shelf.childId),
      store.stintsOn(shelf.childId, localDay()),
    ]);
    for (const stint of stints) this.stints.set(stint.id, stint);
    for (const best of bests) if (best.game === shelf.game) this.bests.set(best.level, best);
  }

  /** In all games, whether finished or not. */
  get minutesToday(): number {
    const today = localDay();
    const stints = [...this.stints.values()].filter(({ day }) => day === today);
    return stints.reduce((sum, { playedMs }) => sum + playedMs, 0) / MINUTE_MS;
  }

  saveSettings(options: Options): void {
    const { childId, game } = this.shelf;
    this.settings = options;
    void this.store.saveSettings({ childId, game, options, changedAt: Date.now() });
  }

  saveGame(game: SavedGame, rules: Rules): void {
    this.stints.set(game.id, game);
    const schema = v.object({ ...SavedGameSchema.entries, state: rules.schemas.state });
    void this.store.saveGame(game, (displaced) => {
      const checked = v.safeParse(schema, displaced);
      return checked.success ? playOf(rules, checked.output) : undefined;
    });
  }

  log(play: Play): Result {
    const earlier = this.bests.get(play.level);
    const best = withPlay(earlier, play);
    this.plays = [...this.plays, play];
    this.bests.set(play.level, best);
    this.stints.set(play.id, play);
    void this.store.logPlay(play);
    // Now there is something to lose.
    if (this.plays.length === 1) void askToKeepStorage();
    const isNewBest = !!best.score && !!earlier?.score && beats(best.score, earlier.score);
    return { play, best, isNewBest };
  }
}
