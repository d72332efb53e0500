// Turns a game in hand into the records that are stored.
import type { GameState, Rules } from '../../core/game-rules.ts';
import {
  NEW_LEARNER,
  SAVED_GAME_VERSION,
  type Options,
  type Play,
  type SavedGame,
} from '../../core/records.ts';
import type { Shelf } from '../../core/store.ts';
import { localDay } from '../../ui/days.ts';
import { newId } from '../ids.ts';

export function newGame(
  rules: Rules,
  shelf: Shelf,
  options: Options,
  seed: number,
): SavedGame<GameState> {
  const now = new Date();
  return {
    version: SAVED_GAME_VERSION,
    id: newId(),
    childId: shelf.childId,
    game: shelf.game,
    rulesVersion: rules.version,
    seed,
    startedAt: now.getTime(),
    day: localDay(now),
    utcOffsetMinutes: 0 - now.getTimezoneOffset(),
    playedMs: 0,
    state: rules.start(options, seed, NEW_LEARNER),
  };
}

/** The play to log if the game ends here: abandoned unless decided, and none before a first move. */
export function playOf(rules: Rules, saved: SavedGame<GameState>): Play | undefined {
  const record = rules.record(saved.state);
  if (!record) return undefined;
  const { rival, reached, ...ownFields } = record;
  const outcome = rules.outcome(saved.state) ?? reached;
  const { id, childId, game, rulesVersion, seed, startedAt, day, utcOffsetMinutes, playedMs } =
    saved;
  return {
    id,
    players: rival ? [childId, rival] : [childId],
    game,
    rulesVersion,
    seed,
    startedAt,
    day,
    utcOffsetMinutes,
    playedMs,
    outcome: outcome?.result ?? 'abandoned',
    score: outcome?.score ?? null,
    stars: outcome?.stars ?? 0,
    ...ownFields,
  };
}
