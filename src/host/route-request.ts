import type { GameState, RouteOptions, Rules } from '../core/game-rules.ts';
import type { PastPlay } from '../core/marks.ts';
import {
  NEW_LEARNER,
  type Learner,
  type Lesson,
  type Options,
  type SavedGame,
} from '../core/records.ts';

/** What a route with options asks for. */
export interface RouteRequest {
  /** Those that the route leaves out are the defaults, and not the child's last choice. */
  readonly options: Options;
  /** The options that the route names. */
  readonly named: readonly string[];
  readonly seed: number | undefined;
}

function readSeed(text = ''): number | undefined {
  return /^\d+$/.test(text) ? Number(BigInt.asUintN(32, BigInt(text))) : undefined;
}

export function readRequest(
  rules: Rules,
  route: RouteOptions,
  plays: readonly PastPlay[],
  learner: Learner,
): RouteRequest | undefined {
  const seed = readSeed(route.seed);
  const anyChild = { ...NEW_LEARNER, isGuest: learner.isGuest };
  const options = rules.readOptions(route, plays, seed === undefined ? learner : anyChild);
  const named = Object.keys(options).filter((key) => Object.hasOwn(route, key));
  return named.length > 0 || seed !== undefined ? { options, named, seed } : undefined;
}

/** Whether the route asks for nothing different from this game. */
export function allows(request: RouteRequest | undefined, game: SavedGame<GameState>): boolean {
  if (!request) return true;
  const { options, named, seed = game.seed } = request;
  return seed === game.seed && named.every((key) => options[key] === game.state.options[key]);
}

/** Whether the game was begun at this place in this lesson. */
export const isAtPlace = ({ lesson }: SavedGame, { day, place, source }: Lesson): boolean =>
  lesson?.day === day && lesson.place === place && lesson.source === source;
