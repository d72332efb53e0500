import type { GameState, Rules } from '../core/game-rules.ts';
import { causeOf } from '../core/errors.ts';
import { ownScoreOf, type PastPlay } from '../core/marks.ts';
import { newGame, playOf, type Deal } from '../core/plays.ts';
import type { Child, Learner, Melody, Options, Play, SavedGame, Tune } from '../core/records.ts';
import type { ChildRecords } from '../platform/storage/service.ts';
import {
  addSummaries,
  beats,
  bestOn,
  learnerOf,
  summaryOf,
  type Summary,
} from '../core/summary.ts';
import { localDay, momentNow } from '../platform/clock.ts';
import { newId } from '../platform/ids.ts';
import type { GameSetup } from './setup.ts';
import type { Result } from './status.ts';

/** What a screen needs of the child's records. Each screen reads it afresh. */
export interface Snapshot {
  readonly plays: readonly PastPlay[];
  readonly summary: Summary;
  readonly learner: Learner;
  readonly settings: Options | undefined;
  readonly saved: SavedGame<GameState> | undefined;
  readonly tunes: readonly Tune[];
}

/** The host's reads and writes, for one child and one game. It keeps nothing itself. */
export class GameRecords {
  private readonly records: ChildRecords;
  private readonly rules: Rules;
  /** Where this child's games of this kind are kept. */
  private readonly place: Pick<Deal, 'childId' | 'game' | 'slot' | 'lesson'>;

  constructor({ entry, game, records, lesson }: GameSetup, childId: string) {
    this.records = records;
    this.rules = game.rules;
    const slot = lesson?.slot ?? entry.id;
    this.place = { childId, game: entry.id, slot, ...(lesson && { lesson: lesson.tag }) };
  }

  async snapshot(child: Child): Promise<Snapshot> {
    const { records, place } = this;
    const [plays, summary, settings, saved, tunes] = await Promise.all([
      records.history(place.game),
      records.summary(),
      records.settings(place.game),
      this.savedGame(),
      records.tunes(),
    ]);
    return {
      plays,
      summary,
      learner: learnerOf(child, summary, localDay()),
      settings,
      saved,
      tunes,
    };
  }

  /** All that a lesson's game needs until its result. None of it grows with the log. */
  async shortSnapshot(learner: Learner): Promise<Snapshot> {
    const [saved, tunes] = await Promise.all([this.savedGame(), this.records.tunes()]);
    return { plays: [], summary: summaryOf([]), learner, settings: undefined, saved, tunes };
  }

  async savedGame(): Promise<SavedGame<GameState> | undefined> {
    const saved = await this.records.savedGame(this.place.slot);
    if (saved?.game !== this.place.game) return undefined;
    try {
      // A game that its own rules cannot read would otherwise fail at every opening.
      playOf(this.rules, saved);
      this.rules.voices(saved.state.options);
      return saved;
    } catch (error) {
      this.setAside(error);
      return undefined;
    }
  }

  save(game: SavedGame<GameState>): Promise<'saved' | 'stale'> {
    return this.records.saveGame({ ...game, state: this.rules.toSave?.(game.state) ?? game.state });
  }

  setAside(error: unknown): void {
    void this.records.setGameAside(this.place.slot, causeOf(error));
  }

  deal(deal: Pick<Deal, 'options' | 'seed' | 'isSeeded' | 'learner'>): SavedGame<GameState> {
    return newGame(this.rules, { ...this.place, ...deal, id: newId() }, momentNow());
  }

  /** Logs a game as it stands, unless it has had no move. */
  log(game: SavedGame<GameState>): Play | undefined {
    const play = playOf(this.rules, game);
    if (play) void this.records.logPlay(play);
    return play;
  }

  /** What a game with no fixed end has reached counts from the moment that it stops. It may still go on. */
  logReached(game: SavedGame<GameState>): void {
    const play = playOf(this.rules, game);
    if (play && play.outcome !== 'abandoned')
      void this.records.logPlay({ ...play, isInHand: true });
  }

  saveSettings(options: Options): void {
    void this.records.saveSettings(this.place.game, options);
  }

  newTune(melody: Melody): Tune {
    const { childId } = this.place;
    return { ...melody, id: newId(), childId, createdAt: Date.now(), isDeleted: false };
  }
}

/** Stands in for a fresh read while storage is failing, so that a child still sees their result. */
export const withPlay = (snapshot: Snapshot, play: Play): Snapshot => ({
  ...snapshot,
  plays: [...snapshot.plays, play],
  summary: addSummaries([snapshot.summary, summaryOf([play])]),
  saved: undefined,
});

export function resultOf(play: Play, { plays, summary }: Snapshot): Result {
  const { id, game, level } = play;
  const best = bestOn(summary, game, level);
  const others = plays.filter((other) => other.level === level && other.id !== id);
  const [earlier, score] = [others.flatMap((other) => ownScoreOf(other) ?? []), best?.score];
  const isNewBest = !!score && earlier.length > 0 && earlier.every((each) => beats(score, each));
  return { play, best, isNewBest };
}
