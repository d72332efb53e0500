// How a game in hand becomes a logged play.
import type { GameState, Rules } from './game-rules.ts';
import { DATA_VERSION, type Learner, type Options, type Play, type SavedGame } from './records.ts';

/** When a play began, by the device's clock and calendar. */
export type Moment = Pick<Play, 'startedAt' | 'day' | 'utcOffsetMinutes'>;

type TimePlayed = Pick<Play, 'day' | 'playedMs' | 'msByDay'>;

export interface Deal extends Pick<
  SavedGame,
  'id' | 'childId' | 'game' | 'slot' | 'seed' | 'isSeeded' | 'lesson' | 'purpose'
> {
  readonly options: Options;
  readonly learner: Learner;
}

export const newGame = (
  rules: Rules,
  { options, ...deal }: Deal,
  now: Moment,
): SavedGame<GameState> => ({
  version: DATA_VERSION,
  ...deal,
  ...now,
  rulesVersion: rules.version,
  playedMs: 0,
  state: rules.start(options, deal.seed, deal.learner),
});

export const msByDayOf = ({ day, playedMs, msByDay }: TimePlayed): Record<string, number> =>
  msByDay ?? { [day]: playedMs };

/** Adds time to the day on which it was spent. */
export function withTime<Game extends TimePlayed>(game: Game, day: string, ms: number): Game {
  const playedMs = game.playedMs + ms;
  if (day === game.day && !game.msByDay) return { ...game, playedMs };
  const before = msByDayOf(game);
  return { ...game, playedMs, msByDay: { ...before, [day]: (before[day] ?? 0) + ms } };
}

/** Dates a game anew, as at its first move. Time already spent stays on its own day. */
export const datedAt = <Game extends TimePlayed & Moment>(game: Game, now: Moment): Game =>
  now.day === game.day || game.playedMs === 0
    ? { ...game, ...now }
    : { ...game, ...now, msByDay: msByDayOf(game) };

/** The play to log if the game ends here, or none before its first move. */
export function playOf(rules: Rules, saved: SavedGame<GameState>): Play | undefined {
  const record = rules.record(saved.state);
  if (!record) return undefined;
  const { rival, reached, grade, ...ownFields } = record;
  const outcome = rules.outcome(saved.state) ?? reached;
  const { id, game, rulesVersion, seed, startedAt, day, utcOffsetMinutes, playedMs } = saved;
  const { childId, msByDay, learner, lesson, purpose, isNoisy } = saved;
  return {
    ...{ id, game, rulesVersion, seed, startedAt, day, utcOffsetMinutes, playedMs },
    ...(msByDay && { msByDay }),
    ...(learner && { learner }),
    ...(lesson && { lesson }),
    ...(purpose && { purpose }),
    ...(isNoisy && { isNoisy }),
    players: rival ? [childId, rival] : [childId],
    outcome: outcome?.result ?? (rules.isToy ? 'done' : 'abandoned'),
    score: outcome?.score ?? null,
    stars: outcome?.stars ?? 0,
    ...ownFields,
    // A game that was left or restarted is no try at its step.
    ...(outcome && grade && { grade }),
  };
}

type Copy = Pick<Play, 'outcome' | 'isInHand' | 'playedMs'>;

const hasEnded = ({ outcome, isInHand }: Copy): boolean => outcome !== 'abandoned' && !isInHand;

/** One game can be logged twice, as from two tabs. A copy that has ended wins, and then the longer. */
export const supersedes = (play: Copy, logged: Copy): boolean =>
  hasEnded(play) === hasEnded(logged) ? play.playedMs > logged.playedMs : hasEnded(play);
